//! The ways in which mazes of any shape are drawn and marked.

use super::plans::{Plan, Point, Tiling, between};
use crate::gallery::scene::Scene;

const SHAPES: [Tiling; 5] =
    [Tiling::Round, Tiling::Hexagons, Tiling::Triangles, Tiling::Masked, Tiling::Wavy];
const LETTER_S: &str = "M2.6-3.4C1.5-5.6-3-5.4-3-2.6C-3 .4 3-.6 3 2.5C3 5.6-2 5.5-3 3.2";
const LETTER_G: &str = "M3.4-3.3C1-6.5-4-5-4 0C-4 5.5 1.5 5.6 3.8 3.8V.3H.6";
const LETTER_E: &str = "M3-4.7H-2.8V4.7H3M-2.8 0H2.4";

/// A maze on its page, with what a reading of it should say.
pub struct Drawing<'a> {
    pub scene: &'a mut Scene,
    pub plan: Plan,
    /// Pixels to the unit of the plan.
    pub unit: f32,
    ink: &'static str,
    /// The cells that are marked as the start and the goal.
    pub ends: Option<[usize; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn on(scene: &'a mut Scene, tilings: &[Tiling], is_open: bool) -> Self {
        let (tiling, radius) = (scene.pick(tilings), scene.rng.i32(5..8));
        let loops = scene.pick(&[0, 0, 1, 3]);
        let plan = Plan::new(tiling, radius, loops, is_open, &mut scene.rng);
        let (unit, ink) =
            (scene.between(19.0..28.0), scene.pick(&["black", "#124", "#333", "#531"]));
        scene.size = [unit * (2.4 * radius as f32 + 2.0); 2];
        Self { scene, plan, unit, ink, ends: None }
    }

    fn any(scene: &'a mut Scene) -> Self {
        let is_open = scene.rng.u8(..4) > 0;
        Self::on(scene, &SHAPES, is_open)
    }

    /// Where a point of the plan lies, from the top left of the scene's board.
    pub fn at(&self, point: Point) -> Point {
        point.map(|it| self.scene.size[0] / 2.0 + self.unit * it)
    }

    pub fn stroke(&mut self, line: &[Point], colour: &str, width: f32) {
        let points: Vec<String> =
            line.iter().map(|&it| self.at(it)).map(|[x, y]| format!("{x},{y}")).collect();
        self.scene.add(&format!(
            "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='{width}' \
             stroke-linecap='round' stroke-linejoin='round'/>",
            points.join(" ")
        ));
    }

    pub fn walls(&mut self, width: f32) {
        self.plan.walls.clone().iter().for_each(|wall| self.stroke(wall, self.ink, width));
    }

    fn thin_walls(mut self) -> Self {
        let width = self.scene.between(1.8..3.5);
        self.walls(width);
        self
    }

    /// The passages, as lines from the middle of one cell to the middle of the next.
    fn corridors(&mut self, colour: &str, width: f32) {
        for (one, other, middle) in self.plan.passages.clone() {
            let line = [self.plan.centres[one], middle, self.plan.centres[other]];
            self.stroke(&line, colour, width);
        }
    }

    /// Marks two cells that lie far apart.
    fn choose_ends(&mut self) -> [Point; 2] {
        let count = self.plan.centres.len();
        let mut ends = [self.scene.rng.usize(1..count / 4), self.scene.rng.usize(count / 2..count)];
        self.scene.rng.shuffle(&mut ends);
        self.ends = Some(ends);
        ends.map(|cell| self.at(self.plan.centres[cell]))
    }

    /// The entrances as the start and the goal, with the way out of each.
    fn choose_entrances(&mut self) -> [(Point, Point); 2] {
        let mut entrances = [self.plan.entrances[0], self.plan.entrances[1]];
        self.scene.rng.shuffle(&mut entrances);
        self.ends = Some(entrances.map(|it| it.1));
        entrances.map(|(gap, cell)| {
            let [x, y] = [0, 1].map(|axis| gap[axis] - self.plan.centres[cell][axis]);
            (self.at(gap), [x, y].map(|it| it / x.hypot(y) * self.unit))
        })
    }

    fn letter(&mut self, path: &str, [x, y]: Point, height: f32) {
        let (scale, ink) = (height / 10.0, self.ink);
        self.scene.add(&format!(
            "<path d='{path}' transform='translate({x} {y}) scale({scale})' fill='none' \
             stroke='{ink}' stroke-width='1.4'/>"
        ));
    }
}

pub fn titled(scene: &mut Scene) -> Drawing<'_> {
    let drawing = Drawing::any(scene).thin_walls();
    drawing.scene.page = drawing.scene.pick(&["white", "ivory", "#dfeaf5"]);
    drawing.scene.add_title(drawing.ink);
    drawing
}

pub fn hairlines(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::any(scene);
    drawing.scene.page = "none";
    drawing.walls(1.0);
    drawing
}

pub fn thick(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::on(scene, &[Tiling::Round, Tiling::Hexagons, Tiling::Wavy], true);
    drawing.ink = drawing.scene.pick(&["black", "#2a6b2a", "#a22"]);
    let width = drawing.unit * drawing.scene.between(0.22..0.38);
    drawing.walls(width);
    drawing
}

pub fn light_on_dark(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::any(scene);
    drawing.scene.page = drawing.scene.pick(&["black", "#123", "#2b2b2b"]);
    drawing.ink = drawing.scene.pick(&["white", "#4fd", "#fd5"]);
    drawing.thin_walls()
}

/// Corridors cut out of a page that is all wall.
pub fn carved(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::on(scene, &[Tiling::Hexagons, Tiling::Masked, Tiling::Wavy], false);
    drawing.scene.page = drawing.ink;
    drawing.corridors("white", 0.58 * drawing.unit);
    drawing
}

/// Corridors as tubes, with the page between them.
pub fn outlined(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::on(scene, &[Tiling::Hexagons, Tiling::Wavy], false);
    drawing.corridors(drawing.ink, 0.6 * drawing.unit + 3.5);
    drawing.corridors("white", 0.6 * drawing.unit);
    drawing
}

pub fn framed(scene: &mut Scene) -> Drawing<'_> {
    let drawing = Drawing::any(scene).thin_walls();
    let side = drawing.scene.size[0];
    if drawing.scene.rng.bool() {
        drawing.scene.add_window();
    } else {
        drawing.scene.add_axes(drawing.unit, side / 6.0, 0.0);
    }
    drawing
}

/// On blotchy, speckled paper.
pub fn textured(scene: &mut Scene) -> Drawing<'_> {
    let drawing = Drawing::any(scene);
    let (scene, side) = (&mut *drawing.scene, drawing.unit * 19.0);
    scene.page = "#eadcb8";
    for blotch in 0..500 {
        let centre = [0; 2].map(|_| scene.between(0.0..side));
        let radius = if blotch < 60 { scene.between(10.0..60.0) } else { scene.between(0.5..2.0) };
        scene.disc(centre, radius, if blotch < 60 { "#8652100c" } else { "#65431028" }, "none");
    }
    drawing.thin_walls()
}

/// A sheen leaves the walls on one side with a fifth to a half of their contrast.
pub fn half_in_glare(scene: &mut Scene) -> Drawing<'_> {
    half_veiled(scene, "#fff2")
}

pub fn half_in_shadow(scene: &mut Scene) -> Drawing<'_> {
    half_veiled(scene, "#00000018")
}

fn half_veiled<'a>(scene: &'a mut Scene, veil: &str) -> Drawing<'a> {
    let mut drawing = Drawing::any(scene);
    drawing.scene.page = "white";
    drawing.walls(3.0);
    let from = drawing.scene.between(0.5..0.75) * drawing.scene.size[0];
    for band in 0..drawing.scene.rng.u8(5..12) {
        drawing.scene.rect([from + 3.0 * f32::from(band), -99.0, 999.0, 999.0], veil);
    }
    drawing
}

/// With an unsteady pen of uneven weight, on ruled paper.
pub fn hand_drawn(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::any(scene);
    let side = drawing.scene.size[0];
    for y in (0..side as usize).step_by(17).map(|it| it as f32) {
        drawing.scene.line(&[[0.0, y], [side, y]], "#cfe0f2", 1.0);
    }
    for mut wall in drawing.plan.walls.clone() {
        let ends = [wall[0], wall[4]];
        for point in &mut wall[1..4] {
            *point = point.map(|it| it + drawing.scene.between(-0.035..0.035));
        }
        wall[4] = between(ends[0], ends[1], drawing.scene.between(1.0..1.08));
        let (ink, width) =
            (drawing.scene.pick(&["#334", "#445", "#223"]), drawing.scene.between(1.8..2.6));
        drawing.stroke(&wall, ink, width);
    }
    drawing
}

pub fn solved(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::on(scene, &SHAPES, true).thin_walls();
    let [(first, from), (last, to)] = [drawing.plan.entrances[0], drawing.plan.entrances[1]];
    let route = [vec![first], drawing.plan.route(from, to), vec![last]].concat();
    let colour = drawing.scene.pick(&["red", "#06f", "#f90", "#0a3"]);
    let width = drawing.scene.between(2.0..6.0);
    drawing.stroke(&route, colour, width);
    drawing
}

pub fn many_colours(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = Drawing::any(scene);
    for wall in drawing.plan.walls.clone() {
        let hue = (wall[2][0] * 25.0).rem_euclid(360.0) as u32;
        drawing.stroke(&wall, &format!("hsl({hue}, 90%, 35%)"), 3.0);
    }
    drawing
}

fn markable(scene: &mut Scene, is_open: bool) -> Drawing<'_> {
    let tilings = [Tiling::Round, Tiling::Hexagons, Tiling::Squares, Tiling::Squares];
    Drawing::on(scene, &tilings, is_open).thin_walls()
}

pub fn spots(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = markable(scene, false);
    let colours = drawing.scene.pick(&[["lime", "red"], ["#070", "#a00"], ["#5c6", "#e55"]]);
    let radius = drawing.unit * drawing.scene.between(0.2..0.32);
    for (centre, colour) in drawing.choose_ends().into_iter().zip(colours) {
        drawing.scene.disc(centre, radius, colour, "none");
    }
    drawing
}

pub fn letters_inside(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = markable(scene, false);
    let letters = [LETTER_S, drawing.scene.pick(&[LETTER_G, LETTER_E])];
    for (centre, letter) in drawing.choose_ends().into_iter().zip(letters) {
        drawing.letter(letter, centre, 0.5 * drawing.unit);
    }
    drawing
}

pub fn letters_outside(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = markable(scene, true);
    for ((gap, out), letter) in drawing.choose_entrances().into_iter().zip([LETTER_S, LETTER_G]) {
        drawing.letter(letter, [gap[0] + out[0], gap[1] + out[1]], 0.8 * drawing.unit);
    }
    drawing
}

pub fn arrows(scene: &mut Scene) -> Drawing<'_> {
    let mut drawing = markable(scene, true);
    let colour = drawing.scene.pick(&[drawing.ink, "#06c", "red"]);
    let shape = drawing.scene.pick(&[
        "M-.6-.07H.15V-.26L.6 0L.15.26V.07H-.6Z",
        "M-.5-.14H.05V-.32L.5 0L.05.32V.14H-.5Z",
        "M-.6-.04H.42L.2-.22L.26-.28L.6 0L.26.28L.2.22L.42.04H-.6Z",
    ]);
    for (([x, y], out), sense) in drawing.choose_entrances().into_iter().zip([-1.0, 1.0]) {
        let ([across, down], [x, y]) =
            (out.map(|it| sense * it), [x + 0.8 * out[0], y + 0.8 * out[1]]);
        let matrix = format!("{across} {down} {} {across} {x} {y}", -down);
        drawing
            .scene
            .add(&format!("<path d='{shape}' transform='matrix({matrix})' fill='{colour}'/>"));
    }
    drawing
}

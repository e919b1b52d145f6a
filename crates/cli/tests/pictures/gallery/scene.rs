//! A drawing in the making, as SVG, and the things that surround a board in real pictures.

use std::ops::Range;

use fastrand::Rng;
use image::RgbaImage;
use resvg::{tiny_skia, usvg};

/// The board lies from `0, 0` to `size`, and `margins` (left, top, right, bottom) go round it.
pub struct Scene {
    pub rng: Rng,
    pub size: [f32; 2],
    pub margins: [f32; 4],
    pub page: &'static str,
    pub is_crisp: bool,
    shapes: String,
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let margins = [rng.u32(4..60) as f32; 4];
        Self { rng, size: [0.0; 2], margins, page: "white", is_crisp: false, shapes: String::new() }
    }

    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + self.rng.f32() * (range.end - range.start)
    }

    pub fn whole(&mut self, range: Range<u32>) -> f32 {
        self.rng.u32(range) as f32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    pub fn add(&mut self, shape: &str) {
        self.shapes += shape;
    }

    pub fn rect(&mut self, [x, y, width, height]: [f32; 4], fill: &str) {
        self.add(&format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{fill}'/>"
        ));
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, fill: &str, outline: &str) {
        self.add(&format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}' stroke='{outline}' stroke-width='1.5'/>"));
    }

    pub fn line(&mut self, points: &[[f32; 2]], colour: &str, width: f32) {
        let points: Vec<String> = points.iter().map(|[x, y]| format!("{x},{y}")).collect();
        let style =
            format!("fill='none' stroke='{colour}' stroke-width='{width}' stroke-linecap='square'");
        self.add(&format!("<polyline points='{}' {style}/>", points.join(" ")));
    }

    /// Short strokes, lighter and darker than what lies under them, as of grass, fur or gravel.
    /// There is one for every 30 pixels or so, and `strength` is their opacity.
    pub fn texture(&mut self, [x, y, width, height]: [f32; 4], length: f32, strength: f32) {
        for shade in ["black", "#ffd"] {
            let mut path = String::new();
            for _ in 0..(width * height / 60.0) as usize {
                let (x, y) = (self.between(x..x + width), self.between(y..y + height));
                let lean = self.between(-0.6..0.6) * length;
                path += &format!("M{x:.1} {y:.1}l{lean:.1} -{length:.1}");
            }
            self.add(&format!("<path d='{path}' stroke='{shade}' stroke-opacity='{strength}'/>"));
        }
    }

    /// Marks with the strokes and the rhythm of letters, so that no font is needed.
    pub fn writing(&mut self, [mut x, y]: [f32; 2], letters: usize, height: f32, colour: &str) {
        const LETTERS: [&str; 8] = [
            "M0 0V10M6 0V10M0 5H6",
            "M6 0H0V10H6M0 5H5",
            "M3 3a3 3.5 0 1 0 .1 0",
            "M0 10L3 0L6 10",
            "M0 0H6M3 0V10",
            "M0 10V3Q6 1 6 6V10",
            "M6 1Q-3 2 3 5T0 9",
            "",
        ];
        for _ in 0..letters {
            let (path, scale) = (self.pick(&LETTERS), height / 10.0);
            self.add(&format!("<path d='M0 0{path}' transform='translate({x} {y}) scale({scale})' fill='none' stroke='{colour}' stroke-width='1.2'/>"));
            x += height * self.between(0.8..1.0);
        }
    }

    pub fn add_title(&mut self, ink: &str) {
        let height = self.between(10.0..26.0);
        self.margins =
            [self.whole(20..150), self.whole(60..140), self.whole(20..150), self.whole(50..200)];
        let above = self.between(8.0..25.0);
        self.writing([0.0, -height - above], 14, height, ink);
        self.writing([0.0, self.size[1] + above], 30, 9.0, ink);
    }

    /// A title bar, a frame, and a side panel with buttons and text.
    pub fn add_window(&mut self) {
        let ([width, height], gap, panel) = (self.size, self.whole(8..50), self.whole(100..500));
        self.margins = [gap + 30.0, gap + 70.0, gap + panel + 30.0, gap + self.whole(30..300)];
        let (left, top, right, bottom) = (-gap, -gap, width + gap + panel, height + gap);
        self.rect([left, top - 32.0, right - left, 32.0], "#3b5998");
        self.writing([left + 10.0, top - 22.0], 12, 11.0, "white");
        self.rect([width + gap, top, panel, bottom - top], "#e4e4e4");
        self.line(
            &[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
            "#555",
            2.0,
        );
        for row in 0..(height / 44.0) as usize {
            let corner = [width + gap + 12.0, row as f32 * 44.0];
            if row % 3 == 0 {
                self.rect([corner[0], corner[1], panel - 24.0, 30.0], "#bbb");
            }
            self.writing(
                [corner[0] + 6.0, corner[1] + 10.0],
                (panel / 14.0) as usize,
                10.0,
                "#222",
            );
        }
    }

    /// A plot's frame, `gap` from the board, with ticks and numbers.
    pub fn add_axes(&mut self, gap: f32, step: f32, first: f32) {
        let (right, bottom) = (self.size[0] + gap, self.size[1] + gap);
        self.margins = [gap + 70.0, gap + 50.0, gap + 50.0, gap + 60.0];
        self.line(
            &[[-gap, -gap], [right, -gap], [right, bottom], [-gap, bottom], [-gap, -gap]],
            "black",
            1.0,
        );
        for at in (0..60).map(|tick| first + tick as f32 * step) {
            if at < right {
                self.line(&[[at, bottom], [at, bottom + 4.0]], "black", 1.0);
                self.writing([at - 7.0, bottom + 10.0], 2, 9.0, "black");
            }
            if at < bottom {
                self.line(&[[-gap - 4.0, at], [-gap, at]], "black", 1.0);
                self.writing([-gap - 28.0, at - 4.0], 2, 9.0, "black");
            }
        }
    }

    pub fn render(&self) -> RgbaImage {
        let [left, top, right, bottom] = self.margins;
        let (width, height) =
            ((left + self.size[0] + right).ceil(), (top + self.size[1] + bottom).ceil());
        let (page, shapes, edges) =
            (self.page, &self.shapes, if self.is_crisp { "crispEdges" } else { "auto" });
        render(&format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' shape-rendering='{edges}'>\
             <rect width='100%' height='100%' fill='{page}'/><g transform='translate({left} {top})'>{shapes}</g></svg>"
        ))
    }
}

pub fn render(svg: &str) -> RgbaImage {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let data = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    RgbaImage::from_raw(size.width(), size.height(), data).unwrap()
}

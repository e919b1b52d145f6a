//! Fling and domino boards in many styles.

use gridproof::{Setup, Size};

use super::scene::Scene;

/// A board on which about `share` of the squares hold 1.
pub struct Squares {
    pub setup: Setup,
    pub cell: f32,
}

impl Squares {
    pub fn new(scene: &mut Scene, size: Size, share: f32) -> Self {
        let cell = scene.between(30.0..66.0);
        let mut cells: Vec<u8> =
            size.squares().map(|_| u8::from(scene.rng.f32() < share)).collect();
        cells[size.cols + 1] = 1;
        scene.size = [size.cols as f32 * cell, size.rows as f32 * cell];
        Self { setup: Setup::new(size, cells), cell }
    }

    /// Each square's rectangle, its colour of the chequer, and whether it holds 1.
    pub fn each(&self) -> impl Iterator<Item = ([f32; 4], usize, bool)> {
        self.setup.cells.iter().enumerate().map(|(index, &cell)| {
            let (row, col) = (index / self.setup.cols, index % self.setup.cols);
            (
                [col as f32 * self.cell, row as f32 * self.cell, self.cell, self.cell],
                (row + col) % 2,
                cell == 1,
            )
        })
    }
}

pub fn outline(scene: &mut Scene, [x, y, width, height]: [f32; 4], ink: &str, pen: f32) {
    scene.line(
        &[[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]],
        ink,
        pen,
    );
}

pub fn middle([x, y, width, height]: [f32; 4]) -> [f32; 2] {
    [x + width / 2.0, y + height / 2.0]
}

fn surround(scene: &mut Scene) {
    match scene.rng.u8(..3) {
        0 => scene.add_window(),
        1 => scene.add_title("#777"),
        _ => {}
    }
}

fn fling_board(scene: &mut Scene) -> Squares {
    let size = if scene.rng.bool() {
        Size::new(8, 7)
    } else {
        Size::new(scene.rng.usize(4..11), scene.rng.usize(4..11))
    };
    let share = scene.between(0.06..0.3);
    let board = Squares::new(scene, size, share);
    surround(scene);
    board
}

/// Balls of one colour or of many: flat, glossy, or furry with eyes.
fn draw_balls(scene: &mut Scene, board: Squares) -> Vec<Setup> {
    const COLOURS: [&str; 6] = ["#d22", "#25d", "#fc0", "#a3c", "#f80", "#666"];
    let (radius, look, one) =
        (board.cell * scene.between(0.32..0.45), scene.rng.u8(..4), scene.pick(&COLOURS));
    for [x, y] in board.each().filter(|it| it.2).map(|it| middle(it.0)) {
        let colour = if look == 0 { one } else { scene.pick(&COLOURS) };
        scene.disc([x, y], radius, colour, if look == 1 { "black" } else { "none" });
        if look == 2 {
            scene.disc([x - radius / 3.0, y - radius / 3.0], radius / 3.0, "#fff9", "none");
        }
        for hair in 0..if look == 3 { 40 } else { 0 } {
            let ((sin, cos), shade) =
                ((hair as f32).sin_cos(), scene.pick(&[colour, "#0004", "#fff4"]));
            scene.line(
                &[0.5, 1.08].map(|far| [x + far * radius * cos, y + far * radius * sin]),
                shade,
                1.5,
            );
        }
        for eye in [-0.3, 0.3].into_iter().filter(|_| look == 3) {
            scene.disc([x + eye * radius, y - radius / 5.0], radius / 4.0, "white", "black");
        }
    }
    vec![board.setup]
}

pub fn fling_ruled(scene: &mut Scene) -> Vec<Setup> {
    let (page, ink) =
        scene.pick(&[("white", "black"), ("white", "#ccc"), ("#123", "#456"), ("#eda", "#753")]);
    scene.page = page;
    let (board, pen) = (fling_board(scene), scene.between(1.2..3.0));
    board.each().for_each(|(square, ..)| outline(scene, square, ink, pen));
    draw_balls(scene, board)
}

pub fn fling_on_grass(scene: &mut Scene) -> Vec<Setup> {
    scene.page = "#3a7a2a";
    let board = fling_board(scene);
    board.each().for_each(|(square, colour, _)| scene.rect(square, ["#6ab83e", "#559f30"][colour]));
    for _ in 0..2500 {
        let [x, y] = scene.size.map(|side| scene.between(0.0..side));
        let (lean, shade) = (scene.between(-3.0..3.0), scene.pick(&["#0001", "#fff1"]));
        scene.line(&[[x, y], [x + lean, y - 6.0]], shade, 1.5);
    }
    draw_balls(scene, board)
}

/// No lines: each place is a ring, a dot, a pale disc or a rounded tile.
pub fn fling_places(scene: &mut Scene) -> Vec<Setup> {
    scene.page = "#f4f4f4";
    let (board, look) = (fling_board(scene), scene.rng.u8(..4));
    for (square @ [x, y, cell, _], ..) in board.each() {
        match look {
            0 => scene.disc(middle(square), 0.42 * cell, "none", "#bbb"),
            1 => scene.disc(middle(square), 0.07 * cell, "#999", "none"),
            2 => scene.disc(middle(square), 0.36 * cell, "#ccd", "none"),
            _ => scene.add(&format!(
                "<rect x='{}' y='{}' width='{2}' height='{2}' rx='5' fill='#cbb'/>",
                x + 2.0,
                y + 2.0,
                cell - 4.0
            )),
        }
    }
    draw_balls(scene, board)
}

/// Circles drawn with a pen on a ruled board.
pub fn fling_outlined(scene: &mut Scene) -> Vec<Setup> {
    let board = fling_board(scene);
    board.each().for_each(|(square, ..)| outline(scene, square, "#444", 1.5));
    for (square, ..) in board.each().filter(|it| it.2) {
        let centre = middle(square).map(|it| it + scene.between(-0.03..0.03) * board.cell);
        let radius = board.cell * scene.between(0.3..0.36);
        scene.disc(centre, radius, "none", "black");
    }
    vec![board.setup]
}

fn domino_board(scene: &mut Scene) -> Squares {
    let (size, share) =
        (Size::new(scene.rng.usize(5..12), scene.rng.usize(5..12)), scene.between(0.82..0.98));
    let mut board = Squares::new(scene, size, share);
    if scene.rng.bool() {
        (board.setup.cells[0], board.setup.cells[size.area() - 1]) = (0, 0);
    }
    surround(scene);
    board
}

pub fn domino_chequered(scene: &mut Scene) -> Vec<Setup> {
    let colours = scene.pick(&[
        ["#f0d9b5", "#b58863"],
        ["#ffce9e", "#d18b47"],
        ["#bbb", "#444"],
        ["#ddb", "#795"],
    ]);
    let (board, hole, is_ruled) =
        (domino_board(scene), scene.pick(&["white", "white", "#c22"]), scene.rng.bool());
    board.each().for_each(|(square, colour, is_there)| {
        scene.rect(square, if is_there { colours[colour] } else { hole })
    });
    board
        .each()
        .filter(|it| is_ruled && it.2)
        .for_each(|(square, ..)| outline(scene, square, "black", 1.0));
    vec![board.setup]
}

/// Missing squares are filled in or crossed out.
pub fn domino_ruled(scene: &mut Scene) -> Vec<Setup> {
    let (board, fill, pen) =
        (domino_board(scene), scene.pick(&["black", "#999", "none"]), scene.between(1.2..4.0));
    for (square @ [x, y, cell, _], _, is_there) in board.each() {
        scene.rect(square, if is_there { "none" } else { fill });
        for ends in [[0.2, 0.8], [0.8, 0.2]].into_iter().filter(|_| !is_there && fill == "none") {
            scene.line(
                &[[x + 0.2 * cell, y + ends[0] * cell], [x + 0.8 * cell, y + ends[1] * cell]],
                "#c00",
                2.5,
            );
        }
    }
    board.each().for_each(|(square, ..)| outline(scene, square, "#222", pen));
    vec![board.setup]
}

/// A diamond of outlined squares, which are plain or black and white.
pub fn domino_shape(scene: &mut Scene) -> Vec<Setup> {
    let (order, dark) = (scene.rng.usize(2..6), scene.pick(&["white", "#222", "#9bd"]));
    let size = Size::new(2 * order, 2 * order);
    let mut board = Squares::new(scene, size, 1.0);
    let from_middle = |at: usize| (2 * at + 1).abs_diff(2 * order);
    board.setup.cells = size
        .squares()
        .map(|it| u8::from(from_middle(it.row) + from_middle(it.col) <= 2 * order))
        .collect();
    board
        .each()
        .filter(|it| it.2)
        .for_each(|(square, colour, _)| scene.rect(square, ["white", dark][colour]));
    board.each().filter(|it| it.2).for_each(|(square, ..)| outline(scene, square, "black", 2.0));
    vec![board.setup]
}

/// Missing squares hold a counter, a ring, a dot, a slash or hatching, on a chequer or among rules.
pub fn domino_marked(scene: &mut Scene) -> Vec<Setup> {
    let (board, look) = (domino_board(scene), scene.rng.u8(..5));
    let grounds = scene.pick(&[["#f0d9b5", "#b58863"], ["white", "#bbb"], ["white", "white"]]);
    board.each().for_each(|(square, colour, _)| scene.rect(square, grounds[colour]));
    board.each().for_each(|(square, ..)| outline(scene, square, "#222", 1.2));
    for (square @ [x, y, cell, _], ..) in board.each().filter(|it| !it.2) {
        match look {
            0 => scene.disc(middle(square), 0.33 * cell, "black", "none"),
            1 => scene.disc(middle(square), 0.33 * cell, "none", "#c00"),
            2 => scene.disc(middle(square), 0.09 * cell, "black", "none"),
            3 => scene.line(&[[x, y + cell], [x + cell, y]], "black", 1.5),
            _ => {
                for far in [0.25, 0.5, 0.75, 1.0].map(|share| share * cell) {
                    scene.line(&[[x, y + far], [x + far, y]], "black", 1.0);
                    scene.line(
                        &[[x + cell - far, y + cell], [x + cell, y + cell - far]],
                        "black",
                        1.0,
                    );
                }
            }
        }
    }
    vec![board.setup]
}

/// Every square that is there holds a label, and the others are black.
pub fn domino_labelled(scene: &mut Scene) -> Vec<Setup> {
    let board = domino_board(scene);
    for (square @ [x, y, cell, _], _, is_there) in board.each() {
        scene.rect(square, if is_there { "white" } else { "black" });
        outline(scene, square, "#222", 1.5);
        scene.writing([x + 0.3 * cell, y + 0.35 * cell], 2, 0.25 * cell, "black");
    }
    vec![board.setup]
}

/// Balls so small that a grid of half the pitch suits them better, or one pale ball among bold ones.
pub fn fling_faint(scene: &mut Scene) -> Vec<Setup> {
    let (board, are_small) = (fling_board(scene), scene.rng.bool());
    board.each().for_each(|(square, ..)| outline(scene, square, "black", 1.2));
    for (index, (square, ..)) in board.each().filter(|it| it.2).enumerate() {
        let (radius, first) = if are_small { (0.17, "#d22") } else { (0.37, "#ddd") };
        let colour = if index == 0 { first } else { "#25d" };
        scene.disc(middle(square), radius * board.cell, colour, "none");
    }
    vec![board.setup]
}

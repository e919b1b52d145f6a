//! Fling as games draw it: textured balls on a textured ground, with scenery and buttons.

use std::f32::consts::TAU;

use gridproof::{Setup, Size};

use super::boards::{Squares, middle, outline};
use super::scene::Scene;

const FURS: [&str; 9] = ["#c11", "#11b", "#19d", "#d2b", "#81c", "#d71", "#cb1", "#2c2", "#2a2a2a"];

fn level(scene: &mut Scene) -> Squares {
    let share = scene.between(0.03..0.25);
    let mut board = Squares::new(scene, Size::new(8, 7), share);
    board.setup.cells[scene.rng.usize(20..56)] = 1;
    board
}

/// Rules or a chequer that barely show through the blades.
fn grass(scene: &mut Scene, board: &Squares, area: [f32; 4]) {
    let green = scene.pick(&["#46692a", "#5a9a30", "#7ab648", "#35601f"]);
    scene.rect(area, green);
    let (look, faint) = (scene.rng.u8(..3), scene.between(0.07..0.16));
    for (square, colour, _) in board.each() {
        if look != 0 && colour == 1 {
            scene.rect(square, &format!("rgba(255,255,160,{})", faint / 2.0));
        }
        if look != 1 {
            outline(scene, square, &format!("rgba(0,0,0,{faint})"), board.cell / 22.0);
        }
    }
    let strength = scene.between(0.06..0.18);
    scene.texture(area, board.cell / 9.0, strength);
}

fn furballs(scene: &mut Scene, board: Squares, furs: &[&str]) -> Vec<Setup> {
    let (radius, lift) = (board.cell * scene.between(0.38..0.48), scene.pick(&[0.0, 0.05]));
    let (has_shadow, shag) = (scene.rng.bool(), scene.between(1.0..1.16));
    for [x, y] in board.each().filter(|it| it.2).map(|it| middle(it.0)) {
        let (y, fur) = (y - lift * board.cell, scene.pick(furs));
        if has_shadow {
            scene.disc([x + 0.12 * radius, y + 0.2 * radius], radius, "#0004", "none");
        }
        scene.disc([x, y], 0.94 * radius, fur, "none");
        for _ in 0..120 {
            let ((sin, cos), from) = (scene.between(0.0..TAU).sin_cos(), scene.between(0.2..0.8));
            let shade = if from > 0.6 { fur } else { scene.pick(&["#0004", "#fff3"]) };
            let hair = [from, shag * (from + 0.2)].map(|it| it * radius);
            scene.line(&hair.map(|far| [x + far * cos, y + far * sin]), shade, 1.2);
        }
        let facing = scene.pick(&[0.0, 0.0, 0.25, 0.5, 0.75]) * TAU;
        for (sin, cos) in [facing - 0.7, facing + 0.7].map(f32::sin_cos) {
            let eye = [x + 0.48 * radius * sin, y - 0.48 * radius * cos];
            scene.disc(eye, 0.24 * radius, "white", "none");
            scene.disc(eye, 0.1 * radius, "black", "none");
        }
    }
    vec![board.setup]
}

/// The board alone, or on a white page.
pub fn lawn(scene: &mut Scene) -> Vec<Setup> {
    let board = level(scene);
    scene.margins = scene.pick(&[[0.0; 4], [8.0, 60.0, 200.0, 40.0]]);
    grass(scene, &board, [0.0, 0.0, scene.size[0], scene.size[1]]);
    furballs(scene, board, &FURS)
}

/// Green balls are hardly brighter than the coarse grass, and differ from it mostly in hue.
pub fn green_on_green(scene: &mut Scene) -> Vec<Setup> {
    let board = level(scene);
    let area = [0.0, 0.0, scene.size[0], scene.size[1]];
    scene.rect(area, "#529837");
    board.each().for_each(|(square, ..)| outline(scene, square, "#0003", board.cell / 30.0));
    scene.texture(area, board.cell / 16.0, 0.2);
    furballs(scene, board, &["#3cbe3c", "#3cbe3c", "#c11", "#11b"])
}

/// Grass that goes on past the board, with sky, bushes, flowers, a score and round buttons.
pub fn game(scene: &mut Scene) -> Vec<Setup> {
    let board = level(scene);
    let ([width, height], cell) = (scene.size, board.cell);
    let [side, above, below] = [0.0..0.7, 1.2..2.4, 1.5..2.4].map(|it| cell * scene.between(it));
    (scene.margins, scene.page) = ([side, above, side, below], "#8cf");
    let (wide, verge) = (width + 2.0 * side, cell * scene.between(0.2..0.7));
    grass(scene, &board, [-side, -verge, wide, height + verge + below]);
    for _ in 0..14 {
        let (x, radius) = (scene.between(-side..width), cell * scene.between(0.15..0.4));
        let leaves = scene.pick(&["#241", "#362", "#483"]);
        scene.disc([x, -verge - 0.6 * radius], radius, leaves, "none");
    }
    for _ in 0..12 {
        let flower = [scene.between(0.0..width), scene.between(0.0..height + verge)];
        let petals = scene.pick(&["white", "#fe6"]);
        scene.disc(flower, cell / 18.0, petals, "none");
    }
    scene.writing([10.0, 8.0 - above], 9, 0.35 * cell, "white");
    let panel = scene.pick(&["#642", "#222", "none"]);
    scene.rect([-side, height + 0.3 * cell, wide, below], panel);
    let radius = cell * scene.pick(&[0.27, 0.42, 0.6]);
    for x in [0.14, 0.39, 0.61, 0.86].map(|it| it * width) {
        let y = height + 0.15 * cell + below / 2.0;
        if panel == "none" {
            scene.rect([x - 0.7 * cell, y - 0.3 * cell, 1.4 * cell, 0.6 * cell], "#c93");
        } else {
            scene.disc([x, y], radius, "#eb4", "#420");
        }
        scene.writing([x - 0.2 * cell, y - 0.1 * cell], 2, 0.22 * cell, "#420");
    }
    furballs(scene, board, &FURS)
}

/// Glossy marbles, some of them pale, on grained wood.
pub fn marbles(scene: &mut Scene) -> Vec<Setup> {
    let board = level(scene);
    let [width, height] = scene.size;
    scene.page = scene.pick(&["#222", "#eee", "#853"]);
    scene.rect([-12.0, -12.0, width + 24.0, height + 24.0], "#d2a465");
    for _ in 0..90 {
        let (y, lean) = (scene.between(0.0..height), scene.between(-9.0..9.0));
        let pen = scene.between(0.6..3.0);
        scene.line(&[[0.0, y], [width / 2.0, y + lean], [width, y]], "#6311", pen);
    }
    board.each().for_each(|(square, ..)| outline(scene, square, "#531", 1.0));
    let radius = board.cell * scene.between(0.28..0.47);
    for [x, y] in board.each().filter(|it| it.2).map(|it| middle(it.0)) {
        let glass = scene.pick(&["#111", "#f4f4ee", "#a22", "#27a"]);
        scene.disc([x + 2.0, y + 2.0], radius, "#0003", "none");
        scene.disc([x, y], radius, glass, "none");
        for part in [0.7, 0.45, 0.2] {
            scene.disc([x - radius / 4.0, y - radius / 4.0], part * radius, "#fff3", "none");
        }
    }
    vec![board.setup]
}

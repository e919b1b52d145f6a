//! Pictures that show no board, though some look like one.

use std::f32::consts::TAU;

use gridproof::{Setup, Size, Square};

use super::scene::Scene;

pub fn doodle(scene: &mut Scene) -> Vec<Setup> {
    scene.size = [500.0; 2];
    scene.pick(&[face, prose, blobs])(scene);
    Vec::new()
}

pub fn odd_maze(scene: &mut Scene) -> Vec<Setup> {
    scene.size = [500.0; 2];
    scene.pick(&[round_maze, honeycomb])(scene);
    Vec::new()
}

pub fn qr_code(scene: &mut Scene) -> Vec<Setup> {
    let (side, module) = (scene.pick(&[21, 25, 29, 33]), scene.whole(4..14));
    (scene.size, scene.margins) = ([side as f32 * module; 2], [4.0 * module; 4]);
    for Square { row, col } in Size::new(side, side).squares() {
        let eyes = [(3, 3), (3, side - 4), (side - 4, 3)];
        let ring = eyes.map(|(y, x)| row.abs_diff(y).max(col.abs_diff(x))).into_iter().min();
        let is_dark = match ring {
            Some(ring @ 0..=4) => ring != 2 && ring != 4,
            _ if row == 6 || col == 6 => (row + col) % 2 == 0,
            _ => scene.rng.bool(),
        };
        if is_dark {
            scene.rect([col as f32 * module, row as f32 * module, module, module], "black");
        }
    }
    Vec::new()
}

/// Coins of several sizes, laid out by hand in rows.
pub fn coins(scene: &mut Scene) -> Vec<Setup> {
    let (size, step) = (Size::new(scene.rng.usize(3..6), scene.rng.usize(4..8)), 64.0);
    scene.size = [size.cols as f32 * step, size.rows as f32 * step];
    scene.page = scene.pick(&["#333", "#753", "white"]);
    let (shake, gaps) = (scene.between(3.0..9.0), scene.pick(&[0.0, 0.3]));
    for Square { row, col } in size.squares() {
        let middle = [col, row].map(|at| (at as f32 + 0.5) * step + scene.between(-shake..shake));
        let (radius, metal) = (scene.between(17.0..27.0), scene.pick(&["#bbb", "#c96", "#db5"]));
        if scene.rng.f32() >= gaps {
            scene.disc(middle, radius, metal, "#555");
            scene.writing([middle[0] - 9.0, middle[1] - 6.0], 2, 11.0, "#666");
        }
    }
    scene.texture([0.0, 0.0, scene.size[0], scene.size[1]], 2.0, 0.1);
    Vec::new()
}

pub fn crossword(scene: &mut Scene) -> Vec<Setup> {
    numbered_grid(scene, |_, begins_word| begins_word)
}

/// The numbers name the letters of a hidden word, and not the beginnings of words.
pub fn prize_crossword(scene: &mut Scene) -> Vec<Setup> {
    numbered_grid(scene, |scene, _| scene.rng.f32() < 0.3)
}

fn numbered_grid(scene: &mut Scene, has_number: fn(&mut Scene, bool) -> bool) -> Vec<Setup> {
    let (side, cell) = (scene.pick(&[9, 11, 13, 15]), scene.whole(26..42));
    let (size, is_latticed) = (Size::new(side, side), scene.rng.bool());
    scene.size = [side as f32 * cell; 2];
    let mut blocks: Vec<bool> = size
        .squares()
        .map(|it| is_latticed && it.row % 2 == 1 && it.col % 2 == 1 || scene.rng.f32() < 0.12)
        .collect();
    (0..size.area() / 2).for_each(|at| blocks[size.area() - 1 - at] = blocks[at]);
    let is_open = |row: usize, col: usize| row.max(col) < side && !blocks[row * side + col];
    for Square { row, col } in size.squares() {
        let [x, y] = [col, row].map(|at| at as f32 * cell);
        let fill = if is_open(row, col) { "white" } else { "black" };
        scene.add(&format!(
            "<rect x='{x}' y='{y}' width='{cell}' height='{cell}' fill='{fill}' stroke='black'/>"
        ));
        let across = !is_open(row, col.wrapping_sub(1)) && is_open(row, col + 1);
        let down = !is_open(row.wrapping_sub(1), col) && is_open(row + 1, col);
        if has_number(scene, across || down) {
            scene.writing([x + 3.0, y + 3.0], 2, 0.25 * cell, "black");
        }
    }
    Vec::new()
}

fn round_maze(scene: &mut Scene) {
    let step = scene.between(14.0..35.0);
    let at = |radius: f32, angle: f32| [250.0 + radius * angle.cos(), 250.0 + radius * angle.sin()];
    for ring in 1..(250.0 / step) as usize {
        let (radius, turn) = (ring as f32 * step, TAU / (6 * ring) as f32);
        for angle in (0..6 * ring).map(|cell| cell as f32 * turn) {
            if scene.rng.f32() < 0.6 {
                scene.line(
                    &[0.0, 0.25, 0.5, 0.75, 1.0].map(|part| at(radius, angle + part * turn)),
                    "black",
                    2.0,
                );
            }
            if scene.rng.f32() < 0.4 {
                scene.line(&[at(radius, angle), at(radius + step, angle)], "black", 2.0);
            }
        }
    }
}

fn honeycomb(scene: &mut Scene) {
    let side = scene.between(12.0..25.0);
    let count = (280.0 / side) as usize;
    for (row, col) in (0..count * count).map(|at| (at / count, at % count)) {
        let (x, y) =
            ((col as f32 + (row % 2) as f32 / 2.0) * 1.732 * side, row as f32 * 1.5 * side);
        let corner = |at: u8| (TAU * f32::from(at) / 6.0).sin_cos();
        for wall in 0..3 {
            if scene.rng.f32() < 0.66 {
                scene.line(
                    &[wall, wall + 1]
                        .map(corner)
                        .map(|(sin, cos)| [x + side * sin, y + side * cos]),
                    "black",
                    2.0,
                );
            }
        }
    }
}

fn face(scene: &mut Scene) {
    let (radius, apart) = (scene.between(150.0..240.0), scene.between(50.0..90.0));
    scene.disc([250.0; 2], radius, "#fc9", "black");
    scene.disc([250.0 - apart, 200.0], 22.0, "#432", "none");
    scene.disc([250.0 + apart, 200.0], 22.0, "#432", "none");
    scene.add("<path d='M170 310Q250 390 330 310M250 230V280H265' fill='none' stroke='#922' stroke-width='7'/>");
}

fn prose(scene: &mut Scene) {
    let height = scene.between(9.0..22.0);
    for line in 0..(300.0 / height) as usize {
        scene.writing(
            [0.0, line as f32 * height * 1.6],
            (540.0 / height) as usize,
            height,
            "black",
        );
    }
}

fn blobs(scene: &mut Scene) {
    for _ in 0..scene.rng.usize(10..120) {
        let [x, y, width, height] =
            [500.0, 500.0, 120.0, 120.0].map(|most| scene.between(5.0..most));
        let fill = format!("#{:06x}", scene.rng.u32(..1 << 24));
        if scene.rng.bool() {
            scene.rect([x, y, width, height], &fill)
        } else {
            scene.disc([x, y], width / 2.0, &fill, "none")
        }
    }
}

//! Pictures that are no flat maze, though they have lines and gaps.

use std::f32::consts::TAU;

use super::plans::Tiling;
use super::styles::Drawing;
use crate::gallery::scene::Scene;

/// Tubes, of which some pass under others.
pub fn weave(scene: &mut Scene) {
    const SIDE: usize = 9;
    let (unit, inset) = (scene.between(26.0..40.0), scene.between(0.58..0.72));
    let is_filled = scene.rng.bool();
    scene.size = [unit * (SIDE + 1) as f32; 2];
    let mut groups: Vec<usize> = (0..SIDE * SIDE).collect();
    let mut join = |one: usize, other: usize| {
        let [one, other] = [groups[one], groups[other]];
        groups.iter_mut().filter(|it| **it == one).for_each(|it| *it = other);
        one != other
    };
    let crossings = [2 * SIDE + 2, 2 * SIDE + 6, 6 * SIDE + 3, 5 * SIDE + 6];
    let (mut lower, mut upper) = (Vec::new(), Vec::new());
    for cell in crossings {
        lower.push([cell - SIDE, cell + SIDE]);
        upper.push([cell - 1, cell + 1]);
        for [one, other] in [[cell - SIDE, cell + SIDE], [cell - 1, cell], [cell, cell + 1]] {
            join(one, other);
        }
    }
    let mut sides: Vec<[usize; 2]> = (0..SIDE * SIDE)
        .flat_map(|cell| [[cell, cell + 1], [cell, cell + SIDE]])
        .filter(|&[one, other]| other < SIDE * SIDE && (other % SIDE != 0 || other - one > 1))
        .filter(|cells| cells.iter().all(|cell| !crossings.contains(cell)))
        .collect();
    scene.rng.shuffle(&mut sides);
    lower.extend(sides.into_iter().filter(|&[one, other]| join(one, other)));
    let at = |cell: usize| [cell % SIDE, cell / SIDE].map(|it| (it + 1) as f32 * unit);
    if is_filled {
        scene.rect([unit / 2.0, unit / 2.0, SIDE as f32 * unit, SIDE as f32 * unit], "black");
    }
    for (colour, width) in [("black", inset * unit + 4.0), ("white", inset * unit)] {
        lower.iter().chain(&upper).for_each(|cells| scene.line(&cells.map(at), colour, width));
    }
    for [x, y] in crossings.map(at) {
        let half = inset * unit / 2.0 + 1.0;
        for y in [y - half, y + half] {
            scene.line(&[[x - half, y], [x + half, y]], "black", 2.0);
        }
    }
}

pub fn qr_code(scene: &mut Scene) {
    let (count, module) = (scene.pick(&[21, 25, 33]), scene.whole(7..14));
    scene.size = [count as f32 * module; 2];
    for (row, col) in (0..count * count).map(|it: i32| (it / count, it % count)) {
        let eyes = [(3, 3), (3, count - 4), (count - 4, 3)];
        let ring = eyes.map(|(y, x)| (row - y).abs().max((col - x).abs())).into_iter().min();
        if ring.filter(|&it| it <= 4).map_or_else(|| scene.rng.bool(), |it| it != 2 && it != 4) {
            scene.rect([col as f32 * module, row as f32 * module, module, module], "black");
        }
    }
}

pub fn crossword(scene: &mut Scene) {
    let unit = scene.whole(24..36);
    scene.size = [11.0 * unit; 2];
    for [x, y] in (0..121).map(|it| [it % 11, it / 11].map(|it| it as f32 * unit)) {
        if scene.rng.u8(..5) == 0 {
            scene.rect([x, y, unit, unit], "black");
        } else if scene.rng.u8(..3) == 0 {
            scene.writing([x + 3.0, y + 3.0], 2, 6.0, "black");
        }
        scene.line(
            &[[x, y], [x + unit, y], [x + unit, y + unit], [x, y + unit], [x, y]],
            "black",
            1.5,
        );
    }
}

pub fn coins(scene: &mut Scene) {
    scene.size = [420.0; 2];
    scene.page = scene.pick(&["white", "#333"]);
    for [x, y] in (0..25).map(|it| [it % 5, it / 5].map(|it| 42.0 + it as f32 * 84.0)) {
        let radius = scene.between(30.0..44.0);
        scene.disc([x, y], radius, "#c9a04a", "#432");
        scene.disc([x, y], 0.8 * radius, "none", "#542");
        scene.writing([x - 14.0, y - 8.0], 2, 16.0, "#432");
    }
}

pub fn boxed_text(scene: &mut Scene) {
    let height = scene.between(12.0..40.0);
    scene.size = [440.0; 2];
    for line in 0..(270.0 / height) as usize {
        scene.writing(
            [15.0, 15.0 + line as f32 * height * 1.5],
            (420.0 / height) as usize,
            height,
            "black",
        );
    }
    scene.line(&[[0.0, 0.0], [440.0, 0.0], [440.0, 440.0], [0.0, 440.0], [0.0, 0.0]], "black", 2.0);
}

/// Loops of the pen within a ring, as in a child's drawing or a map.
pub fn scribble(scene: &mut Scene) {
    scene.size = [440.0; 2];
    scene.disc([220.0; 2], 215.0, "none", "black");
    for _ in 0..scene.rng.usize(3..25) {
        let [from, bend, to] = [0; 3].map(|_| {
            let ((sin, cos), radius) =
                (scene.between(0.0..TAU).sin_cos(), scene.between(60.0..215.0));
            format!("{} {}", 220.0 + radius * cos, 220.0 + radius * sin)
        });
        scene.add(&format!(
            "<path d='M{from}Q{bend} {to}' fill='none' stroke='black' stroke-width='2'/>"
        ));
    }
}

/// The lower part of a maze is missing, and with it any knowledge of its loops.
pub fn cut_off(scene: &mut Scene) {
    let mut drawing = Drawing::on(scene, &[Tiling::Round, Tiling::Hexagons], true);
    drawing.walls(2.5);
    drawing.scene.size[1] *= 0.55;
    drawing.scene.margins[3] = 0.0;
}

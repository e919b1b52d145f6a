//! Pictures that show no board.

use std::f32::consts::TAU;

use gridproof::Setup;

use super::scene::Scene;

pub fn any(scene: &mut Scene) -> Vec<Setup> {
    scene.size = [500.0; 2];
    let draw = scene.pick(&[round_maze, honeycomb, face, prose, blobs]);
    draw(scene);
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

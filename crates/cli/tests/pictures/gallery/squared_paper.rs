//! Regions to tile, drawn on paper whose squares go on past them.

use gridproof::{Direction, Setup, Size};

use super::boards::Squares;
use super::scene::Scene;

/// A region whose rows all cross its middle, on a sheet that the picture cuts off.
fn region(scene: &mut Scene) -> Squares {
    let size = Size::new(scene.rng.usize(4..9), scene.rng.usize(5..10));
    let mut board = Squares::new(scene, size, 1.0);
    for row in board.setup.cells.chunks_mut(size.cols).skip(1) {
        row[..scene.rng.usize(..size.cols / 2)].fill(0);
        row[size.cols - scene.rng.usize(..size.cols / 2)..].fill(0);
    }
    scene.margins = [0; 4].map(|_| board.cell * scene.between(0.3..3.0));
    board
}

fn rule(scene: &mut Scene, cell: f32) {
    let ink = scene.pick(&["#9bd", "#999", "#444"]);
    for at in (-4..16).map(|line| line as f32 * cell) {
        scene.line(&[[at, -300.0], [at, 999.0]], ink, 1.0);
        scene.line(&[[-300.0, at], [999.0, at]], ink, 1.0);
    }
}

pub fn outlined(scene: &mut Scene) -> Vec<Setup> {
    let board = region(scene);
    rule(scene, board.cell);
    let size = Size::new(board.setup.rows, board.setup.cols);
    let (ink, pen) = (scene.pick(&["black", "#11d", "#c11"]), scene.between(3.0..5.0));
    for (square, ([x, y, cell, _], _, is_there)) in size.squares().zip(board.each()) {
        let [a, b, c, d] = [[x, y], [x + cell, y], [x, y + cell], [x + cell, y + cell]];
        for (side, ends) in Direction::ALL.into_iter().zip([[a, b], [c, d], [a, c], [b, d]]) {
            let next = size.neighbour(square, side);
            if is_there && next.is_none_or(|it| board.setup.cells[it.row * size.cols + it.col] == 0)
            {
                scene.line(&ends, ink, pen);
            }
        }
    }
    vec![board.setup]
}

pub fn painted(scene: &mut Scene) -> Vec<Setup> {
    let (board, paint) = (region(scene), scene.pick(&["#fc6", "#8c8", "#bbb"]));
    board.each().filter(|it| it.2).for_each(|(square, ..)| scene.rect(square, paint));
    rule(scene, board.cell);
    vec![board.setup]
}

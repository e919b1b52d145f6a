//! Drawings, layers and figures, through the public interface.

mod answers;
mod figures;
mod layers;
mod random;

use gridproof::figure::{Drawing, Figure, Paint, Shape, View};
use gridproof::{
    Budget, Direction, Draw, Explanation, Move, Notation, Puzzle, SolveOptions, Square,
};

const FLING: &str = "..B..\n.....\nB.B.B\n.....\n.....";
const MAZE: &str = "2 3\n _ _ _\n|   |_|\n|_ _|_|\n";

fn read<B: Notation>(text: &str) -> B {
    B::read(text, None).unwrap().boards.remove(0)
}

fn finish<T>(work: impl AsyncFnOnce(&Budget) -> T) -> T {
    let budget = Budget::unlimited();
    budget.run(work(&budget))
}

fn explained<B: Draw>(board: &B) -> (Explanation, B::Evidence) {
    finish(async |budget| {
        board.explain(&board.solve(SolveOptions::default(), budget).await, budget).await
    })
}

fn step(row: usize, col: usize, direction: Direction) -> Move {
    Move { from: Square::new(row, col), direction }
}

/// The whole board after `position` steps.
fn seen<B: Puzzle>(board: &B, drawing: &dyn Drawing<B>, position: f64) -> Figure {
    let mut view = View::whole(board.size(), 60.0, 1.0);
    view.position = position;
    drawing.draw(board, &view)
}

fn shapes(figure: &Figure) -> impl Iterator<Item = (Paint, &Shape)> {
    figure.runs.iter().flat_map(|run| run.shapes.iter().map(|shape| (run.paint, shape)))
}

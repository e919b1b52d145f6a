//! A board that stays in the module, is edited there, and is shared with jobs and drawings.

use std::any::Any;
use std::rc::Rc;

use gridproof::{CellChange, Edit, Puzzle, PuzzleKind, Setup};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::arguments::own;
use crate::boundary::{Failure, Fallible};

/// A checked board of any puzzle.
#[wasm_bindgen]
#[derive(Clone)]
pub struct BoardHandle {
    kind: PuzzleKind,
    board: Rc<dyn Any>,
}

impl BoardHandle {
    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    pub fn board<B: 'static>(&self) -> Fallible<Rc<B>> {
        let message = || "This board is another puzzle's.".into();
        Rc::clone(&self.board).downcast().map_err(|_| Failure::Argument { message: message() })
    }
}

#[wasm_bindgen]
impl BoardHandle {
    /// Checks the cells.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<PuzzleKind>, rows: usize, cols: usize, cells: Vec<u8>) -> Fallible<Self> {
        let (kind, setup) = (own(puzzle)?, Setup { rows, cols, cells });
        Ok(for_puzzle!(kind, B => Self { kind, board: Rc::new(B::from_setup(setup)?) }))
    }

    /// Another handle on the board as it is now.
    pub fn share(&self) -> Self {
        self.clone()
    }

    /// Changes a square, and returns its old byte. The board is copied only if a job still uses it.
    #[wasm_bindgen(js_name = replaceCell)]
    pub fn replace_cell(&mut self, index: usize, byte: u8) -> Fallible<u8> {
        with_board!(self, board: B => {
            let cols = board.size().cols;
            let square = gridproof::Square::new(index / cols, index % cols);
            if board.size().contains(square) && board.cell(square) == byte {
                return Ok(byte);
            }
            let mut board: Rc<B> = board;
            self.board = Rc::new(());
            let before = Rc::make_mut(&mut board).apply(CellChange(index, byte));
            self.board = board;
            Ok(before?)
        })
    }
}

#[cfg(feature = "maze")]
mod maze_games {
    use gridproof::maze::{Board, Goal};

    use super::*;

    /// Chooses a maze's game: none, or whether it is to walk a route.
    #[wasm_bindgen(js_name = setGoal)]
    pub fn set_goal(handle: &mut BoardHandle, is_route: Option<bool>) -> Fallible<()> {
        let goal = is_route.map(|is_route| if is_route { Goal::Route } else { Goal::Loop });
        let mut maze = handle.board::<Board>()?;
        if maze.goal() != goal {
            handle.board = Rc::new(());
            Rc::make_mut(&mut maze).set_goal(goal);
            handle.board = maze;
        }
        Ok(())
    }

    /// Whether a maze has two ends to walk between.
    #[wasm_bindgen(js_name = hasEnds)]
    pub fn has_ends(handle: &BoardHandle) -> Fallible<bool> {
        Ok(handle.board::<Board>()?.has_ends())
    }
}

//! Checks a maze's evidence by walking it, one step at a time.

use super::{Board, MazeOutcome};
use crate::{Direction, Flaw, Message, Puzzle, Square, message};

pub(super) fn check(board: &Board, outcome: &MazeOutcome) -> Result<(), Flaw> {
    match *outcome {
        MazeOutcome::LoopFree { passages, regions, loops, .. } => {
            require(loops == 0, message!("verify-maze-counts-loops"))?;
            check_figures(board, passages, regions, loops)
        }
        MazeOutcome::HasLoop { passages, regions, loops, ref cycle, .. } => {
            let mut walker = Walker::new(board);
            cycle
                .iter()
                .try_for_each(|&cell| walker.enter(cell))
                .and_then(|()| walker.close())
                .map_err(Flaw)?;
            check_figures(board, passages, regions, loops)
        }
        MazeOutcome::Unknown {} => Ok(()),
    }
}

fn check_figures(board: &Board, passages: usize, regions: usize, loops: usize) -> Result<(), Flaw> {
    let mut seen = vec![false; board.size.area()];
    let mut is_new = |square| !std::mem::replace(&mut seen[board.size.index(square)], true);
    let (mut cells, mut exits, mut floods) = (0, 0, 0);
    let mut waiting = Vec::new();
    for start in board.size.squares().filter(|&square| board.is_cell(square)) {
        if is_new(start) {
            floods += 1;
            waiting.push(start);
        }
        while let Some(square) = waiting.pop() {
            cells += 1;
            for next in Direction::ALL.into_iter().filter_map(|way| board.step(square, way)) {
                exits += 1;
                if is_new(next) {
                    waiting.push(next);
                }
            }
        }
    }
    require(passages == exits / 2, message!("verify-maze-passages"))?;
    require(regions == floods, message!("verify-maze-regions"))?;
    require(loops == passages + regions - cells, message!("verify-maze-loops"))
}

/// Walks a loop a cell at a time, and refuses the first step that breaks a rule.
pub(super) struct Walker<'a> {
    board: &'a Board,
    seen: Vec<bool>,
    pub first: Option<Square>,
    pub last: Option<Square>,
    pub cells: usize,
}

impl<'a> Walker<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, seen: vec![false; board.size.area()], first: None, last: None, cells: 0 }
    }

    pub fn enter(&mut self, cell: Square) -> Result<(), Message> {
        self.check_step(cell)?;
        if std::mem::replace(&mut self.seen[self.board.size.index(cell)], true) {
            return Err(message!("verify-maze-visits-twice", square = self.board.name_of(cell)));
        }
        (self.first, self.last) = (self.first.or(Some(cell)), Some(cell));
        self.cells += 1;
        Ok(())
    }

    /// Checks the step back to the first cell.
    pub fn close(&self) -> Result<(), Message> {
        let first = self.first.filter(|_| self.cells >= 4);
        self.check_step(first.ok_or(message!("verify-maze-loop-too-short"))?)
    }

    fn check_step(&self, to: Square) -> Result<(), Message> {
        let (board, name) = (self.board, |square| self.board.name_of(square));
        Err(match self.last.map(|from| (from, from.direction_to(to))) {
            _ if !board.size.contains(to) => {
                message!("verify-maze-off-board", number = self.cells + 1)
            }
            _ if !board.is_cell(to) => message!("verify-maze-solid", square = name(to)),
            Some((from, None)) => message!("verify-maze-jumps", from = name(from), to = name(to)),
            Some((from, Some(way))) if board.step(from, way).is_none() => {
                message!("verify-maze-through-wall", from = name(from), to = name(to))
            }
            _ => return Ok(()),
        })
    }
}

fn require(holds: bool, flaw: Message) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(flaw)) }
}

//! Checks a maze's evidence by walking it, one step at a time.

use super::{Board, MazeOutcome};
use crate::{Direction, Flaw, Message, Puzzle, Square, message};

pub(super) fn check(board: &Board, outcome: &MazeOutcome) -> Result<(), Flaw> {
    match *outcome {
        MazeOutcome::LoopFree { passages, regions, loops } => {
            require(loops == 0, message!("verify-maze-counts-loops"))?;
            check_figures(board, passages, regions, loops)
        }
        MazeOutcome::HasLoop { passages, regions, loops, ref cycle } => {
            if let Some((_, flaw)) = first_fault_of_loop(board, cycle) {
                return Err(Flaw(flaw));
            }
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

/// What is wrong with a loop, and the index of the cell at which that shows.
pub(super) fn first_fault_of_loop(board: &Board, cycle: &[Square]) -> Option<(usize, Message)> {
    let mut seen = vec![false; board.size.area()];
    for (index, &to) in cycle.iter().chain(cycle.first()).enumerate() {
        if index == cycle.len() && index < 4 {
            break;
        }
        let from = index.checked_sub(1).map(|before| cycle[before]);
        let name = |square| board.name_of(square);
        let flaw = match from.map(|from| (from, from.direction_to(to))) {
            _ if !board.size.contains(to) => {
                message!("verify-maze-off-board", number = index + 1)
            }
            _ if !board.is_cell(to) => message!("verify-maze-solid", square = name(to)),
            Some((from, None)) => message!("verify-maze-jumps", from = name(from), to = name(to)),
            Some((from, Some(way))) if board.step(from, way).is_none() => {
                message!("verify-maze-through-wall", from = name(from), to = name(to))
            }
            _ if index < cycle.len()
                && std::mem::replace(&mut seen[board.size.index(to)], true) =>
            {
                message!("verify-maze-visits-twice", square = name(to))
            }
            _ => continue,
        };
        return Some((index, flaw));
    }
    (cycle.len() < 4).then(|| (cycle.len(), message!("verify-maze-loop-too-short")))
}

fn require(holds: bool, flaw: Message) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(flaw)) }
}

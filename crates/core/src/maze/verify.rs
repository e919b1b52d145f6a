//! Checks a maze's evidence by walking it, one step at a time.

use super::{Board, MazeOutcome};
use crate::{Direction, Flaw, Puzzle, Square};

pub(super) fn check(board: &Board, outcome: &MazeOutcome) -> Result<(), Flaw> {
    match *outcome {
        MazeOutcome::LoopFree { passages, regions, loops } => {
            require(loops == 0, "a maze with no loop cannot count any")?;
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
    require(passages == exits / 2, "the number of passages is wrong")?;
    require(regions == floods, "the number of regions is wrong")?;
    require(loops == passages + regions - cells, "the number of loops is wrong")
}

/// What is wrong with a loop, and the index of the cell at which that shows.
pub(super) fn first_fault_of_loop(board: &Board, cycle: &[Square]) -> Option<(usize, String)> {
    let mut seen = vec![false; board.size.area()];
    for (index, &to) in cycle.iter().chain(cycle.first()).enumerate() {
        if index == cycle.len() && index < 4 {
            break;
        }
        let from = index.checked_sub(1).map(|before| cycle[before]);
        let step = |from| format!("from {} to {}", board.name_of(from), board.name_of(to));
        let flaw = match from.map(|from| (from, from.direction_to(to))) {
            _ if !board.size.contains(to) => {
                format!("cell {} of the loop is off the board", index + 1)
            }
            _ if !board.is_cell(to) => format!("{} is solid", board.name_of(to)),
            Some((from, None)) => format!("the loop jumps {}", step(from)),
            Some((from, Some(way))) if board.step(from, way).is_none() => {
                format!("the loop goes through a wall {}", step(from))
            }
            _ if index < cycle.len()
                && std::mem::replace(&mut seen[board.size.index(to)], true) =>
            {
                format!("the loop visits {} twice", board.name_of(to))
            }
            _ => continue,
        };
        return Some((index, flaw));
    }
    (cycle.len() < 4).then(|| (cycle.len(), "a loop needs at least 4 cells".into()))
}

fn require(holds: bool, flaw: &str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(flaw.into())) }
}

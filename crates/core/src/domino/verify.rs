//! Checks a report's evidence by the plain rules, with none of the solver's logic.
//!
//! A count has no short proof, so it is only checked to be a number that agrees with the verdict.

use super::{Board, DominoOutcome, Shortfall};
use crate::{Direction, Flaw, Message, Puzzle, Square, message};

pub(super) fn check(board: &Board, outcome: &DominoOutcome) -> Result<(), Flaw> {
    let (tiling, dominoes, reason, tilings) = match outcome {
        DominoOutcome::Tileable { tiling, dominoes, tilings } => (tiling, dominoes, None, tilings),
        DominoOutcome::Untileable { tiling, dominoes, reason, tilings } => {
            (tiling, dominoes, Some(reason), tilings)
        }
        DominoOutcome::Unknown {} => return Ok(()),
    };
    let bare = check_dominoes(board, tiling, *dominoes)?;
    if let Some(count) = tilings {
        let positive = count.starts_with(|first| first != '0')
            && count.bytes().all(|digit| digit.is_ascii_digit());
        require(
            if reason.is_some() { count == "0" } else { positive },
            message!("verify-domino-count"),
        )?;
    }
    match reason {
        None => {
            return bare.first().map_or(Ok(()), |&at| {
                require_at(board, at, false, message!("verify-domino-bare"))
            });
        }
        Some(Shortfall::ColourCount { dark, light }) => check_colours(board, *dark, *light)?,
        Some(Shortfall::Bottleneck { squares, neighbours }) => {
            check_bottleneck(board, squares, neighbours)?
        }
    }
    check_no_more_fit(board, tiling, bare)
}

fn require(holds: bool, otherwise: Message) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(otherwise)) }
}

fn require_at(board: &Board, square: Square, holds: bool, flaw: Message) -> Result<(), Flaw> {
    if holds {
        Ok(())
    } else {
        Err(Flaw(message!("verify-at-square", flaw, square = board.name_of(square))))
    }
}

fn mark(tiling: &[String], square: Square) -> u8 {
    tiling[square.row].as_bytes()[square.col]
}

/// The square that the mark on `square` points to.
fn other_half(board: &Board, tiling: &[String], square: Square) -> Option<Square> {
    let direction = match mark(tiling, square) {
        b'>' => Direction::Right,
        b'<' => Direction::Left,
        b'v' => Direction::Down,
        b'^' => Direction::Up,
        _ => return None,
    };
    board.size().neighbour(square, direction)
}

fn touching(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    let beside =
        Direction::ALL.into_iter().filter_map(move |way| board.size().neighbour(square, way));
    beside.filter(|&other| board.is_present(other))
}

/// Returns the bare squares.
fn check_dominoes(board: &Board, tiling: &[String], dominoes: usize) -> Result<Vec<Square>, Flaw> {
    let size = board.size();
    let same_size = tiling.len() == size.rows && tiling.iter().all(|row| row.len() == size.cols);
    require(same_size, message!("verify-domino-size"))?;
    let (mut bare, mut halves) = (Vec::new(), 0);
    for square in size.squares() {
        let removed = mark(tiling, square) == b'#';
        require_at(
            board,
            square,
            removed != board.is_present(square),
            message!("verify-domino-other-board"),
        )?;
        if mark(tiling, square) == b'.' {
            bare.push(square);
        } else if !removed {
            let back = other_half(board, tiling, square)
                .and_then(|other| other_half(board, tiling, other));
            require_at(board, square, back == Some(square), message!("verify-domino-half"))?;
            halves += 1;
        }
    }
    require(halves / 2 == dominoes, message!("verify-domino-miscounted"))?;
    Ok(bare)
}

fn check_colours(board: &Board, dark: usize, light: usize) -> Result<(), Flaw> {
    let mut counts = [0, 0];
    for square in board.size().squares().filter(|&square| board.is_present(square)) {
        counts[usize::from(board.is_dark(square))] += 1;
    }
    require(counts == [light, dark], message!("verify-domino-colours-miscounted"))?;
    require(dark != light, message!("verify-domino-colours-equal"))
}

pub(super) fn check_bottleneck(
    board: &Board,
    squares: &[Square],
    neighbours: &[Square],
) -> Result<(), Flaw> {
    let size = board.size();
    require(neighbours.len() < squares.len(), message!("verify-domino-enough-neighbours"))?;
    let mut listed = vec![false; size.area()];
    for &square in squares.iter().chain(neighbours) {
        require(board.is_present(square), message!("verify-domino-absent-square"))?;
        require(
            !std::mem::replace(&mut listed[size.index(square)], true),
            message!("verify-named-twice"),
        )?;
    }
    let mut touched = vec![false; size.area()];
    for &square in squares {
        require(
            board.is_dark(square) == board.is_dark(squares[0]),
            message!("verify-domino-mixed-colours"),
        )?;
        for other in touching(board, square) {
            require_at(
                board,
                other,
                listed[size.index(other)],
                message!("verify-domino-neighbour-missing"),
            )?;
            touched[size.index(other)] = true;
        }
    }
    require(
        neighbours.iter().all(|&other| touched[size.index(other)]),
        message!("verify-domino-neighbour-apart"),
    )
}

/// One more domino would fit only if sliding dominoes could bring two bare squares together.
fn check_no_more_fit(
    board: &Board,
    tiling: &[String],
    mut could_be_bare: Vec<Square>,
) -> Result<(), Flaw> {
    could_be_bare.retain(|&square| board.is_dark(square));
    let mut seen = vec![false; board.size().area()];
    while let Some(square) = could_be_bare.pop() {
        for other in touching(board, square) {
            if !std::mem::replace(&mut seen[board.size().index(other)], true) {
                could_be_bare.push(
                    other_half(board, tiling, other)
                        .ok_or_else(|| Flaw(message!("verify-domino-more-fit")))?,
                );
            }
        }
    }
    Ok(())
}

//! Rows of balls and empty squares.

use crate::text::symbol::{EMPTY_SQUARES, is_space};
use crate::text::{Block, Draft, Grid, Outcome};
use crate::{Reading, message};

pub(super) const X_IS_EMPTY: &Reading =
    &Reading::new("x-is-empty", message!("fling-reading-x-is-empty"));
pub(super) const X_IS_BALL: &Reading =
    &Reading::new("x-is-ball", message!("fling-reading-x-is-ball"));
pub(super) const SPACES_ARE_EMPTY: &Reading =
    &Reading::new("spaces-are-empty", message!("fling-reading-spaces-are-empty"));
pub(super) const SPACES_SEPARATE: &Reading =
    &Reading::new("spaces-separate", message!("fling-reading-spaces-separate"));
pub(super) const ONE_IS_BALL: &Reading =
    &Reading::new("one-is-ball", message!("fling-reading-one-is-ball"));
pub(super) const ZERO_IS_BALL: &Reading =
    &Reading::new("zero-is-ball", message!("fling-reading-zero-is-ball"));

const BALLS: &[u8] = b"BO@*1";

pub(super) async fn read(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let mut grid = Grid::squares(block, draft).await?;
    let has_rings_and_discs =
        draft.task.alphabet[usize::from(b'O')] != '\0' && grid.counts.has(b"@");
    let usual = |symbol: u8| {
        if symbol == b'O' && has_rings_and_discs { b'.' } else { symbol.to_ascii_uppercase() }
    };
    grid.translate(&usual, draft).await?;
    let counts = grid.counts.clone();
    let (has_balls, has_empty, has_x) =
        (counts.has(BALLS), counts.has(EMPTY_SQUARES), counts.has(b"X"));
    let is_known =
        |symbol| EMPTY_SQUARES.contains(&symbol) || BALLS.contains(&symbol) || symbol == b'X';
    grid.check_symbols(&|symbol| is_space(symbol) || is_known(symbol), |found| {
        message!("fling-text-not-a-square", found)
    })?;
    grid.check_symbols(&|symbol| symbol != b'X' || !has_balls || !has_empty, |found| {
        message!("fling-text-x-is-either", found)
    })?;

    let draws_empty_squares = has_empty || has_balls && has_x;
    let uses_spaces = !draws_empty_squares && counts.has(b" ");
    let [ball, empty] =
        [BALLS, EMPTY_SQUARES].map(|kind| counts.commonest(&|symbol| kind.contains(&symbol)));
    grid.check_symbols(&|symbol| !BALLS.contains(&symbol) || Some(symbol) == ball, |found| {
        message!("fling-text-second-ball", found)
    })?;
    grid.check_symbols(
        &|symbol| !EMPTY_SQUARES.contains(&symbol) || Some(symbol) == empty,
        |found| message!("fling-text-second-empty", found),
    )?;
    let size_says_spaced = block.size_line.map(|line| line.size.cols < grid.size.cols);
    if uses_spaces
        && grid.is_spaced()
        && size_says_spaced.unwrap_or_else(|| draft.guess(false, SPACES_SEPARATE, SPACES_ARE_EMPTY))
    {
        grid.narrow(2, draft).await?;
        draft.note(message!("fling-text-spaces-separate"));
    } else if uses_spaces {
        draft.note(message!("fling-text-spaces-are-empty"));
    }
    grid.check_shape(uses_spaces, draft)?;
    grid.check_symbols(&|symbol| uses_spaces || !is_space(symbol), |found| {
        message!("fling-text-stray-space", found)
    })?;
    // O and X are used both ways round, but balls are the fewer.
    // A 0 is round too, so it may be the ball wherever it is the rarer symbol.
    let has_few_zeros = (2..grid.size.area().div_ceil(2)).contains(&counts.of(b"0"));
    let x_is_ball = has_x
        && match ball == Some(b'O') && counts.of(b"O") > counts.of(b"X") {
            _ if counts.has(b"0") && counts.of(b"0") < counts.of(b"X") => {
                draft.guess(!has_few_zeros, X_IS_BALL, X_IS_EMPTY)
            }
            true => draft.guess(counts.of(b"O") > 2 * counts.of(b"X"), X_IS_BALL, X_IS_EMPTY),
            false => draft.choose(has_empty || uses_spaces && !has_balls, X_IS_BALL, X_IS_EMPTY),
        };
    if has_x {
        draft.note(if x_is_ball {
            message!("fling-text-x-is-ball")
        } else {
            message!("fling-text-x-is-empty")
        });
    }
    let is_asked = draft.asked_for(ZERO_IS_BALL) || draft.asked_for(ONE_IS_BALL);
    let zero_is_ball = (ball, empty) == (Some(b'1'), Some(b'0'))
        && (has_few_zeros || is_asked)
        && draft.guess(false, ZERO_IS_BALL, ONE_IS_BALL);
    // X stands against one other symbol, which takes the other meaning.
    let is_ball = |symbol| match has_x {
        true => (symbol == b'X') == x_is_ball,
        false => BALLS.contains(&symbol) != zero_is_ball,
    };
    draft.gathered.unmistakable = counts.has(b"BO@") || counts.has(b"*") && has_empty;
    draft.gathered.is_judge_input = block.size_line.is_some() && block.counts.has_only(b"B.");
    grid.finish(&|symbol| is_ball(symbol).into(), draft).await
}

//! Rows of balls and empty squares.

use crate::Reading;
use crate::text::symbol::{EMPTY_SQUARES, is_space};
use crate::text::{Block, Draft, Grid, Outcome};

pub(super) const X_IS_EMPTY: Reading = Reading::new("x-is-empty", "X is an empty square");
pub(super) const X_IS_BALL: Reading = Reading::new("x-is-ball", "X is a ball");
pub(super) const SPACES_ARE_EMPTY: Reading =
    Reading::new("spaces-are-empty", "Spaces are empty squares");
pub(super) const SPACES_SEPARATE: Reading =
    Reading::new("spaces-separate", "Spaces separate squares");

const BALLS: &[u8] = b"BO@*1";

const UNKNOWN: &str = "is not a square: B, O, @, * or 1 is a ball, and . _ - or 0 is empty.";
const X_IS_EITHER: &str = "could be a ball or an empty square, as this board has both already.";
const SECOND_BALL: &str =
    "is a second kind of ball, and no square is empty. Use . for empty squares.";
const STRAY_SPACE: &str = "cannot be an empty square, as this board draws those with a symbol.";

pub(super) async fn read(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let mut grid = Grid::squares(block, draft).await?;
    grid.translate(&|symbol| symbol.to_ascii_uppercase(), draft).await?;
    let counts = grid.counts.clone();
    let (has_balls, has_empty, has_x) =
        (counts.has(BALLS), counts.has(EMPTY_SQUARES), counts.has(b"X"));
    let is_known =
        |symbol| EMPTY_SQUARES.contains(&symbol) || BALLS.contains(&symbol) || symbol == b'X';
    grid.check_symbols(&|symbol| is_space(symbol) || is_known(symbol), UNKNOWN)?;
    grid.check_symbols(&|symbol| symbol != b'X' || !has_balls || !has_empty, X_IS_EITHER)?;

    let draws_empty_squares = has_empty || has_balls && has_x;
    let uses_spaces = !draws_empty_squares && counts.has(b" ");
    let mixes_balls = counts.kinds(&|symbol| BALLS.contains(&symbol)).len() > 1;
    if mixes_balls && !draws_empty_squares && !uses_spaces {
        grid.check_symbols(&|symbol| symbol == grid.symbols[0] || is_space(symbol), SECOND_BALL)?;
    }
    let size_says_spaced = block.size_line.map(|line| line.size.cols < grid.size.cols);
    if uses_spaces
        && grid.is_spaced()
        && size_says_spaced
            .unwrap_or_else(|| draft.choose(false, SPACES_SEPARATE, SPACES_ARE_EMPTY))
    {
        grid.narrow(2, draft).await?;
        draft.note("Every second column was read as a gap between squares.");
    } else if uses_spaces {
        draft.note("Spaces were read as empty squares.");
    }
    grid.check_shape(uses_spaces, draft)?;
    grid.check_symbols(&|symbol| uses_spaces || !is_space(symbol), STRAY_SPACE)?;
    if mixes_balls {
        draft.found.doubtful = true;
        draft.note("Several different symbols were all read as balls.");
    }
    let x_is_ball =
        has_x && draft.choose(has_empty || uses_spaces && !has_balls, X_IS_BALL, X_IS_EMPTY);
    if has_x {
        draft.note_symbol(b'X', if x_is_ball { "a ball" } else { "an empty square" });
    }
    // X stands against one other symbol, which takes the other meaning.
    let is_ball =
        |symbol| if has_x { (symbol == b'X') == x_is_ball } else { BALLS.contains(&symbol) };
    draft.found.unmistakable = counts.has(b"BO@") || counts.has(b"*") && has_empty;
    draft.found.is_judge_input = block.size_line.is_some() && block.counts.has_only(b"B.");
    grid.finish(&|symbol| is_ball(symbol).into(), draft).await
}

//! Reads a picture of a region: plain squares and marked ones, or two colours.

use crate::domino::Board;
use crate::text::symbol::{BLOCK, EMPTY_SQUARES, MISSING, PALE, is_space};
use crate::text::{self, Block, Draft, Fault, Grid, Outcome, Spread};
use crate::{Puzzle, Reading, Setup, message};

pub(super) const MARKS_REMOVED: &Reading =
    &Reading::new("marks-removed", message!("domino-reading-marks-removed"));
pub(super) const MARKS_PRESENT: &Reading =
    &Reading::new("marks-present", message!("domino-reading-marks-present"));

/// A smaller grid is too small for the lie of its symbols to tell anything.
const TELLING_AREA: usize = 9;
/// The symbols that set a square apart from the plain ones.
const MARKS: &[u8] = &[b'#', b'X', b'*', b'1', BLOCK];

/// `rows cols` and rows of `.` and `#`, with nothing to clean up. The row loops vectorise.
pub(crate) async fn read_clean(mut rest: &[u8], draft: &mut Draft<'_>) -> Outcome<Vec<Board>> {
    let size = text::judge_size(&mut rest)
        .filter(|size| size.area() <= rest.len())
        .ok_or(Fault::FOREIGN)?;
    draft.check_size(size, rest)?;
    let mut cells = Vec::with_capacity(size.area());
    for _ in 0..size.rows {
        let is_valid = |row: &&[u8]| {
            row.iter().fold(true, |all, &byte| all & ((byte == b'.') | (byte == b'#')))
        };
        let row = text::judge_line(&mut rest, size.cols).filter(is_valid).ok_or(Fault::FOREIGN)?;
        cells.extend(row.iter().map(|&byte| u8::from(byte == b'.')));
        draft.spend(size.cols / 8).await?;
    }
    let board =
        Board::from_setup(Setup::new(size, cells)).ok().filter(|_| rest.trim_ascii().is_empty());
    Ok(vec![board.ok_or(Fault::FOREIGN)?])
}

/// A chessboard in two colours, such as `x` and `o`, with anything else for a hole.
pub(super) async fn read_chequered(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let occurs = |colour: &u8| block.counts.of(&[*colour, colour.to_ascii_lowercase()]) > 1;
    let colours = [b"XO", b"BW", &[BLOCK, PALE], b"#."]
        .into_iter()
        .find(|colours| colours.iter().all(occurs))
        .ok_or(Fault::FOREIGN)?;
    let mut grid = Grid::squares(block, draft).await?;
    grid.translate(&|symbol| symbol.to_ascii_uppercase(), draft).await?;
    if grid.is_spaced() {
        grid.narrow(2, draft).await?;
    }
    let mut parities = [false; 2];
    for (row, symbols) in grid.rows().enumerate() {
        for (col, symbol) in
            symbols.iter().enumerate().filter(|(_, symbol)| colours.contains(symbol))
        {
            parities[(row + col + usize::from(*symbol == colours[0])) % 2] = true;
        }
        draft.spend(symbols.len()).await?;
    }
    let holes = grid.counts.kinds(&|symbol| !colours.contains(&symbol) && !is_space(symbol));
    // With no holes, `#` has its usual meaning.
    let has_holes = !holes.is_empty() || grid.counts.has(b" ");
    if parities == [true; 2]
        || colours == b"#." && !has_holes
        || holes.len() > 1
        || grid.size.rows < 2
    {
        return Err(Fault::FOREIGN);
    }
    grid.check_shape(holes.is_empty() && grid.counts.has(b" "), draft)?;
    draft.note(message!("domino-text-chequer"));
    grid.finish(&|symbol| colours.contains(&symbol).into(), draft).await
}

/// One symbol for plain squares and one for marked ones, or one symbol against spaces.
pub(super) async fn read(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    if block.is_list
        && block.text[0] == b'('
        && text::is_list_of_pairs(block.text)
        && !draft.asked_for(text::GRID)
    {
        return Err(Fault::at(block.text, message!("domino-text-pairs")));
    }
    let mut grid = Grid::squares(block, draft).await?;
    grid.translate(&|symbol| symbol.to_ascii_uppercase(), draft).await?;
    let counts = grid.counts.clone();
    let asked = draft.asked_for(MARKS_PRESENT) || draft.asked_for(MARKS_REMOVED);
    // A few O among X are balls, and so are O among dots.
    let o_is_plain = counts.has_only(b"OX") && (asked || counts.of(b"O") > counts.of(b"X"));
    let plain = counts.commonest(&|symbol| {
        EMPTY_SQUARES.contains(&symbol) || symbol == PALE || symbol == b'O' && o_is_plain
    });
    let mark = counts.commonest(&|symbol| MARKS.contains(&symbol));
    grid.check_symbols(
        &|symbol| [plain, mark].contains(&Some(symbol)) || is_space(symbol),
        |found| message!("domino-text-not-a-square", found),
    )?;

    // One symbol against spaces draws a shape. Dots alone need a space to show that it is meant.
    let is_shape = match (plain, mark) {
        (None, _) => counts.has(&[b' ', MISSING]),
        (Some(plain), None) => plain == b'.' && counts.has(b" "),
        (Some(_), Some(_)) => false,
    };
    let too_wide = block.size_line.is_none_or(|line| line.size.cols < grid.size.cols);
    if is_shape && too_wide && grid.is_spaced() {
        grid.narrow(2, draft).await?;
    }
    grid.check_shape(is_shape, draft)?;
    grid.check_symbols(&|symbol| is_shape || !is_space(symbol), |found| {
        message!("domino-text-not-a-square", found)
    })?;
    if is_shape && !asked && mark.is_some_and(|mark| grid.is_framed_by(mark)) && is_thin(&grid) {
        return Err(grid.fault(0, 0, message!("domino-text-walls")));
    }

    let mut marks_present = false;
    if let Some(mark) = mark {
        let is_usual = mark == b'#' && !is_shape;
        // The parquet problem's `n m a b` has two prices, and stars for what is to be covered.
        let is_parquet = mark == b'*'
            && block.size_line.is_some_and(|size| text::slices::numbers(size.line).len() == 4);
        if !is_usual || block.size_line.is_none() || asked {
            let is_drawn_shape = is_shape && grid.is_picture();
            let favoured = match mark {
                _ if is_usual || is_parquet => Some(is_parquet),
                _ if is_drawn_shape => {
                    is_connected(&grid, &|symbol| symbol == mark, draft).await?.then_some(true)
                }
                _ => favoured_marks(&grid, mark, draft).await?,
            };
            marks_present = match favoured {
                Some(are_present) => draft.choose(are_present, MARKS_PRESENT, MARKS_REMOVED),
                None => draft.guess(is_drawn_shape, MARKS_PRESENT, MARKS_REMOVED),
            };
            if !is_usual || marks_present || counts.of(b"#") * 2 > grid.size.area() {
                let symbol = draft.character(mark);
                draft.note(match marks_present {
                    true => message!("domino-text-mark-is-present", symbol),
                    false => message!("domino-text-mark-is-removed", symbol),
                });
            }
        }
        draft.gathered.unmistakable = is_usual;
    } else if is_shape {
        draft.note(message!("domino-text-spaces-are-removed"));
    }
    let is_present =
        |symbol| mark.map_or(!is_space(symbol), |mark| (symbol == mark) == marks_present);
    grid.finish(&|symbol| is_present(symbol).into(), draft).await
}

/// Whether the text shows that a `mark` with no usual meaning is a square to cover, or is not.
/// Holes are few and scattered, and a board is in one piece.
async fn favoured_marks(grid: &Grid<'_>, mark: u8, draft: &Draft<'_>) -> Outcome<Option<bool>> {
    let (marks, area) = (grid.counts.of(&[mark]), grid.size.area());
    let are_marks_fewer = marks * 2 <= area;
    let fewer = marks.min(area - marks);
    let is_fewer = |symbol| (symbol == mark) == are_marks_fewer;
    // So few squares in one piece are a hole, and no shape worth covering.
    let could_be_board = fewer > 3 && is_connected(grid, &is_fewer, draft).await?;
    if area >= TELLING_AREA && fewer * 3 <= area && !could_be_board {
        return Ok(Some(!are_marks_fewer));
    }
    let is_rest_whole = is_connected(grid, &|symbol| !is_fewer(symbol), draft).await?;
    // A shape cuts its background into pieces, but so does a thin line of holes its board.
    let is_shape = could_be_board && !is_rest_whole && fewer * 3 > area;
    let is_telling = area >= TELLING_AREA && (is_shape || is_rest_whole && !could_be_board);
    Ok(is_telling.then_some(is_shape == are_marks_fewer))
}

async fn is_connected(
    grid: &Grid<'_>,
    is_in: &dyn Fn(u8) -> bool,
    draft: &Draft<'_>,
) -> Outcome<bool> {
    Spread::is_connected(grid.size, &|index| is_in(grid.symbols[index]), draft).await
}

/// Whether little of the drawing is solid, as in a maze: few blocks of 3 by 2 are filled.
fn is_thin(grid: &Grid) -> bool {
    let is_filled = |row, col| (0..6).all(|at| !is_space(grid.at(row + at / 3, col + at % 3)));
    let filled = grid.size.squares().filter(|square| is_filled(square.row, square.col)).count();
    let has_inner_wall = |row: &[u8]| row[2..row.len() - 2].iter().any(|&symbol| !is_space(symbol));
    filled * 10 < grid.size.area()
        && grid.rows().skip(2).take(grid.size.rows - 4).any(has_inner_wall)
}

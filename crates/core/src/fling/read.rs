//! Reads boards from text.

use super::Board;
use crate::sentence::counted;
use crate::text::pieces::{after, filled_lines, has, lines, starts, trim};
use crate::text::symbol::{self, is_empty_square, is_space};
use crate::text::{self, BlankLines, Block, Draft, Fault, Grid, Outcome, Reader};
use crate::{Budget, Found, Puzzle, ReadAlone, ReadError, Reading, Size};

const X_IS_EMPTY: Reading = Reading::new("x-is-empty", "X is an empty square");
const X_IS_BALL: Reading = Reading::new("x-is-ball", "X is a ball");
const SPACES_ARE_EMPTY: Reading = Reading::new("spaces-are-empty", "Spaces are empty squares");
const SPACES_SEPARATE: Reading = Reading::new("spaces-separate", "Spaces separate squares");

const BALLS: &[u8] = b"BO@*1";
const EMPTY_SQUARES: &[u8] = b"._-0";

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    noun: "a Fling board",
    readings: &text::readings([X_IS_EMPTY, X_IS_BALL, SPACES_ARE_EMPTY, SPACES_SEPARATE]),
    check_size: Board::check_size,
    read: read_boards,
    is_damaged: |_| false,
};

impl ReadAlone for Board {
    async fn read_alone(
        text: &str,
        reading: Option<&str>,
        budget: &Budget,
    ) -> Result<Found<Self>, ReadError> {
        let judge = |text: &str| read_judge(text, &mut Draft::new(&READER, None)).ok();
        text::read(text, reading, judge, &READER, budget).await
    }
}

/// The judge format, with or without its count, and with any white space between its words.
fn read_judge(text: &str, draft: &mut Draft) -> Outcome<Vec<Board>> {
    let end = after(text, text.trim_ascii_end());
    let mut words = text.split_ascii_whitespace();
    let has_count = words.clone().nth(2).and_then(symbol::number).is_some();
    let count = if has_count { words.next() } else { None };
    let mut boards = Vec::new();
    while let Some(first) = words.next() {
        let size = symbol::number(first).zip(words.next().and_then(symbol::number));
        let no_size = || Fault::at(first, "a board should start here, with its rows and columns.");
        let size = size.map(|(rows, cols)| Size::new(rows, cols)).ok_or_else(no_size)?;
        draft.reserve(size, first)?;
        let mut board = Board::empty(size).map_err(|_| no_size())?;
        for balls in &mut board.rows[..size.rows] {
            let row =
                words.next().ok_or_else(|| Fault::at(end, "the last board is short of rows."))?;
            *balls = read_judge_row(row, size.cols)?;
        }
        boards.push(board);
    }
    if boards.is_empty() || count.is_some_and(|count| symbol::number(count) != Some(boards.len())) {
        return Err(text::wrong_count(count.unwrap_or(text), boards.len()));
    }
    Ok(boards)
}

fn read_judge_row(row: &str, cols: usize) -> Outcome<u16> {
    if let Some(col) = row.bytes().position(|byte| (byte != b'B') & (byte != b'.')) {
        return Err(Fault::character(&row[col..], "is not a square: B is a ball and . is empty."));
    }
    if row.len() != cols {
        let found = counted(row.len(), "square", "squares");
        return Err(Fault::at(row, &format!("this row has {found}, but the size says {cols}.")));
    }
    Ok(row.bytes().rev().fold(0, |balls, byte| balls << 1 | u16::from(byte == b'B')))
}

fn read_boards(text: &str, draft: &mut Draft) -> Outcome {
    if !has_rows_beside_a_size(text) {
        let blank_lines = |text: &str| {
            let spaced = lines(text).any(|line| has(trim(line), b" \t"));
            if spaced && !text::has_empty_symbol(text) {
                BlankLines::Rows
            } else {
                BlankLines::Gaps
            }
        };
        return text::for_each_board(text, draft, blank_lines, &mut read_grid);
    }
    for board in read_judge(text, draft)? {
        draft.unmistakable |= board.balls().next().is_some();
        draft.push(board.size(), board.to_setup().cells);
    }
    Ok(())
}

/// Whether `text` is in the judge format, but without a line each for the count, size and rows.
fn has_rows_beside_a_size(text: &str) -> bool {
    let is_number = |word: &&str| symbol::number(word).is_some();
    let mut words = text.split_ascii_whitespace();
    let numbers = words.clone().take(4).take_while(is_number).count();
    let first_row = words.nth(numbers).unwrap_or_default();
    let mut lines = filled_lines(text).skip(numbers.saturating_sub(2));
    let has_size_line = lines.next().is_some_and(|line| text::numbers::<2>(line).is_some());
    let rows_share_a_line =
        first_row.len() > 1 && lines.next().is_some_and(|line| has(trim(line), b" "));
    matches!(numbers, 2 | 3)
        && starts(first_row, b"B.")
        && (!has_size_line || rows_share_a_line && has(text, b"."))
}

fn read_grid(block: Block, draft: &mut Draft) -> Outcome {
    let mut grid = Grid::squares(block, draft)?;
    grid.translate(&|symbol| symbol.to_ascii_uppercase());
    let is_square = |symbol| is_space(symbol) || is_empty_square(symbol) || BALLS.contains(&symbol);
    let unknown = "is not a square: B, O, @, * or 1 is a ball, and . _ - or 0 is empty.";
    grid.check_symbols(&|symbol| is_square(symbol) || symbol == b'X', unknown)?;

    let counts = grid.counts();
    let (has_balls, has_x) = (counts.has(BALLS), counts.has(b"X"));
    if has_balls && counts.has(EMPTY_SQUARES) {
        let complaint = "could be a ball or an empty square, as this board has both already.";
        grid.check_symbols(&|symbol| symbol != b'X', complaint)?;
    }
    let draws_empty_squares = counts.has(EMPTY_SQUARES) || has_balls && has_x;
    let uses_spaces = !draws_empty_squares && counts.has(b" ");
    if counts.kinds(BALLS) > 1 && !draws_empty_squares && !uses_spaces {
        let complaint =
            "is a second kind of ball, and no square is empty. Use . for empty squares.";
        grid.check_symbols(&|symbol| symbol == grid.symbols[0] || is_space(symbol), complaint)?;
    }
    if uses_spaces {
        let size_says_spaced = block.size_line.map(|line| line.size.cols < grid.size.cols);
        if grid.is_spaced()
            && size_says_spaced
                .unwrap_or_else(|| draft.choose(false, SPACES_SEPARATE, SPACES_ARE_EMPTY))
        {
            grid.narrow(2);
            draft.note("Every second column was read as a gap between squares.");
        } else {
            draft.note("Spaces were read as empty squares.");
        }
    }
    grid.check_shape(uses_spaces, draft)?;
    grid.check_symbols(
        &|symbol| uses_spaces || !is_space(symbol),
        "cannot be an empty square, as this board draws those with a symbol.",
    )?;
    if counts.kinds(BALLS) > 1 {
        draft.doubtful = true;
        draft.note("Several different symbols were all read as balls.");
    }

    let x_is_ball = has_x
        && draft.choose(
            counts.has(EMPTY_SQUARES) || uses_spaces && !has_balls,
            X_IS_BALL,
            X_IS_EMPTY,
        );
    if has_x {
        draft.note(if x_is_ball {
            "X was read as a ball."
        } else {
            "X was read as an empty square."
        });
    }
    // X stands against one other symbol, which takes the other meaning.
    let is_ball =
        |symbol| if has_x { (symbol == b'X') == x_is_ball } else { BALLS.contains(&symbol) };
    draft.unmistakable |= counts.has(b"BO@") || counts.has(b"*") && counts.has(EMPTY_SQUARES);
    grid.translate(&|symbol| is_ball(symbol).into());
    draft.push(grid.size, grid.symbols);
    Ok(())
}

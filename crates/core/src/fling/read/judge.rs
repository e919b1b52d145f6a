//! The judge format, with or without its count, and with any white space between its words.

use crate::fling::Board;
use crate::text::slices::{after, filled_lines, has, number, numbers, starts};
use crate::text::{self, Block, Draft, Fault, Outcome};
use crate::{Puzzle, Size, message};

/// The words of `text`, up to the first that is too long for a row or a number.
fn words(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || {
        let start = text.trim_ascii_start();
        let word;
        (word, text) = start.split_at(
            start.iter().take(1 << 10).take_while(|byte| !byte.is_ascii_whitespace()).count(),
        );
        (!word.is_empty()).then_some(word)
    })
}

pub(crate) async fn read_clean(text: &[u8], draft: &mut Draft<'_>) -> Outcome<Vec<Board>> {
    let end = after(text, text.trim_ascii_end());
    let mut words = words(text);
    let has_count = words.clone().nth(2).and_then(number).is_some();
    let count = if has_count { words.next() } else { None };
    let mut boards = Vec::new();
    while let Some(first) = words.next() {
        let no_size = || Fault::at(first, message!("fling-text-no-size"));
        let (rows, cols) = number(first).zip(words.next().and_then(number)).ok_or_else(no_size)?;
        draft.reserve(Size::new(rows, cols), first)?;
        let mut board = Board::empty(Size::new(rows, cols)).map_err(|_| no_size())?;
        for balls in &mut board.rows[..rows] {
            let row =
                words.next().ok_or_else(|| Fault::at(end, message!("fling-text-missing-rows")))?;
            *balls = read_row(row, cols)?;
        }
        boards.push(board);
        draft.spend(rows * cols).await?;
    }
    if boards.is_empty() || count.is_some_and(|count| number(count) != Some(boards.len())) {
        return Err(text::wrong_count(count.unwrap_or(text), boards.len()));
    }
    draft.gathered.is_judge_input = true;
    Ok(boards)
}

fn read_row(row: &[u8], cols: usize) -> Outcome<u16> {
    if let Some(col) = row.iter().position(|&byte| (byte != b'B') & (byte != b'.')) {
        return Err(Fault::quoting(&row[col..], |found| {
            message!("fling-text-not-a-judge-square", found)
        }));
    }
    if row.len() != cols {
        return Err(Fault::at(row, message!("text-row-against-size", width = row.len(), cols)));
    }
    Ok(row.iter().rev().fold(0, |balls, &byte| balls << 1 | u16::from(byte == b'B')))
}

/// The same words without a line each for the count, the size and the rows.
pub(super) async fn read_run_together(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let leading = words(whole.text).take(4).map_while(number).count();
    let first_row = words(whole.text).nth(leading).unwrap_or_default();
    let mut lines = filled_lines(whole.text).skip(leading.saturating_sub(2));
    let has_size_line = lines.next().is_some_and(|line| numbers(line).len() == 2);
    let rows_share_a_line =
        first_row.len() > 1 && lines.next().is_some_and(|line| has(line.trim_ascii(), b" "));
    if !matches!(leading, 2 | 3)
        || !starts(first_row, b"B.")
        || has_size_line && !(rows_share_a_line && whole.counts.has(b"."))
    {
        return Err(Fault::FOREIGN);
    }
    for board in read_clean(whole.text, draft).await? {
        draft.push(board.size(), board.to_setup().cells);
        draft.spend(board.size().area()).await?;
    }
    draft.gathered.unmistakable = whole.counts.has(b"B");
    Ok(())
}

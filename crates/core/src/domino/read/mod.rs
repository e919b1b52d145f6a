//! Reads boards from text: a list of removed squares, or a picture of a region.

mod region;
mod squares;

use super::Board;
use crate::text::{self, BlankLines, Draft, Outcome, Reader};
use crate::{Budget, Found, Puzzle, ReadAlone, ReadError, Reading};

const MARKS_REMOVED: Reading = Reading::new("marks-removed", "# or 1 is a removed square");
const MARKS_PRESENT: Reading = Reading::new("marks-present", "# or 1 is a square to cover");
const COLUMN_ROW: Reading = Reading::new("column-row", "Holes are column, row");
const ROW_COLUMN: Reading = Reading::new("row-column", "Holes are row, column");

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    noun: "a domino board",
    readings: &text::readings([MARKS_REMOVED, MARKS_PRESENT, COLUMN_ROW, ROW_COLUMN]),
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
        text::read(text, reading, region::read_clean, &READER, budget).await
    }
}

fn read_boards(text: &str, draft: &mut Draft) -> Outcome {
    if squares::is_list_of_squares(text) {
        return squares::read(text, draft);
    }
    text::for_each_board(text, draft, |_| BlankLines::Gaps, &mut region::read)
        .map_err(|fault| squares::refuse_two_number_heading(text).unwrap_or(fault))
}

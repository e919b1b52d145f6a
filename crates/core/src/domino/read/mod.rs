//! Reads boards from text: a list of removed squares, a picture of a region, or a tiling.

mod holes;
mod plain;
mod region;
mod squares;

pub(crate) use plain::read_plain;
pub(crate) use region::read_clean;

use super::Board;

use crate::Puzzle;
use crate::text::{self, BlankLines, Form, GRID, Reader};
use holes::{COLUMN_ROW, HOLE_LIST, ROW_COLUMN};
use region::{MARKS_PRESENT, MARKS_REMOVED};

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    own_readings: &[MARKS_REMOVED, MARKS_PRESENT, COLUMN_ROW, ROW_COLUMN, HOLE_LIST],
    check_size: Board::check_size,
    most_squares: Board::MAX_SQUARES,
    forms: &[
        Form::named(HOLE_LIST, |text, draft| Box::pin(holes::read_named(text, draft))),
        Form::new(|text, draft| Box::pin(holes::read_counted(text, draft))),
        Form::new(|text, draft| Box::pin(squares::read(text, draft))),
        Form::named(GRID, |text, draft| {
            Box::pin(text::read_boards(text, BOARD_FORMS, |_| BlankLines::Gaps, draft))
        }),
    ],
};

const BOARD_FORMS: &[Form] = &[
    Form::new(|block, draft| Box::pin(region::read_tiling(block, draft))),
    Form::new(|block, draft| Box::pin(region::read_chequered(block, draft))),
    Form::new(|block, draft| Box::pin(region::read(block, draft))),
];

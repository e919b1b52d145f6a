//! Reads boards from text: a list of removed squares, a picture of a region, or a tiling.

mod holes;
mod plain;
mod region;
mod squares;
mod tiling;

pub(crate) use plain::read_plain;
pub(crate) use region::read_clean;

use super::Board;

use crate::text::{self, BlankLines, Form, GRID, Meaning, Reader};
use crate::{Puzzle, message};
use holes::{COLUMN_ROW, FROM_ONE, FROM_ZERO, HOLE_LIST, ROW_COLUMN};
use region::{MARKS_PRESENT, MARKS_REMOVED};
use tiling::{DOTS_PRESENT, DOTS_REMOVED};

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    own_readings: &[
        MARKS_REMOVED,
        MARKS_PRESENT,
        COLUMN_ROW,
        ROW_COLUMN,
        FROM_ZERO,
        FROM_ONE,
        HOLE_LIST,
        DOTS_PRESENT,
        DOTS_REMOVED,
    ],
    meanings: &[
        Meaning {
            name: "removed",
            label: message!("domino-meaning-removed"),
            cell: 0,
            symbols: "#Xx*1█",
            words: &[
                "removed", "hole", "missing", "blocked", "broken", "wall", "obstacle", "cut",
                "outside",
            ],
        },
        Meaning {
            name: "square",
            label: message!("domino-meaning-square"),
            cell: 1,
            symbols: ".0_-o ",
            words: &[
                "square",
                "cell",
                "free",
                "present",
                "open",
                "available",
                "cover",
                "board",
                "floor",
                "inside",
            ],
        },
    ],
    table_holds_squares: |_| true,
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
    Form::new(|block, draft| Box::pin(tiling::read(block, draft))),
    Form::new(|block, draft| Box::pin(region::read_chequered(block, draft))),
    Form::new(|block, draft| Box::pin(region::read(block, draft))),
];

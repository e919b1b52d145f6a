//! Reads boards from text: the judge format, a grid, or a list of balls.

mod grid;
mod judge;
mod plain;

pub(crate) use judge::read_clean;
pub(crate) use plain::read_plain;

use super::Board;

use crate::text::slices::{has, lines, number, words};
use crate::text::symbol::is_space;
use crate::text::{
    self, BlankLines, Block, Claim, Draft, Fault, Form, GRID, Meaning, Outcome, Reader,
};
use crate::{Puzzle, Reading, Size, Square, message};
use grid::{ONE_IS_BALL, SPACES_ARE_EMPTY, SPACES_SEPARATE, X_IS_BALL, X_IS_EMPTY, ZERO_IS_BALL};

const BALL_LIST: &Reading = &Reading::new("ball-list", message!("fling-reading-ball-list"));

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    own_readings: &[
        X_IS_EMPTY,
        X_IS_BALL,
        ONE_IS_BALL,
        ZERO_IS_BALL,
        SPACES_ARE_EMPTY,
        SPACES_SEPARATE,
        BALL_LIST,
    ],
    meanings: &[
        Meaning {
            name: "ball",
            label: message!("fling-meaning-ball"),
            cell: 1,
            symbols: "BbOo@*1●",
            words: &["ball", "furball", "piece", "occupied", "true"],
        },
        Meaning {
            name: "empty",
            label: message!("fling-meaning-empty"),
            cell: 0,
            symbols: "._-0· ",
            words: &["empty", "free", "blank", "nothing", "false"],
        },
    ],
    table_holds_squares: |cells| cells.sum(&|symbol| !is_space(symbol)) > 0,
    check_size: Board::check_size,
    most_squares: Board::MAX_SIDE * Board::MAX_SIDE,
    forms: &[
        Form::new(|text, draft| Box::pin(judge::read_run_together(text, draft))),
        Form::new(|text, draft| Box::pin(text::read_boards(text, BOARD_FORMS, blank_lines, draft))),
    ],
};

const BOARD_FORMS: &[Form] = &[
    Form::named(BALL_LIST, |block, draft| Box::pin(async move { read_ball_list(block, draft) })),
    Form::named(GRID, |block, draft| Box::pin(grid::read(block, draft))),
];

fn blank_lines(page: Block) -> BlankLines {
    let spaced = || lines(page.sample()).any(|line| has(line.trim_ascii(), b" \t"));
    match !page.counts.draws_empty_squares() && spaced() {
        false => BlankLines::Gaps,
        true if lines(page.text).any(<[u8]>::is_empty) => BlankLines::Either,
        true => BlankLines::Rows,
    }
}

/// `[(0, 2), (1, 4)]`: the row and column of each ball, from 0.
fn read_ball_list(block: Block, draft: &mut Draft) -> Outcome {
    if !block.is_list
        || !block.counts.has_only(b"0123456789,()[]{}")
        || !text::is_list_of_pairs(block.text)
    {
        return Err(Fault::FOREIGN);
    }
    // Pairs of 0 and 1 are also the rows of a narrow grid.
    let claim = if block.counts.has(b"23456789") { Claim::Plain } else { Claim::Foreign };
    draft.gathered.unlikely =
        claim == Claim::Foreign && block.text[0] != b'(' || block.size_line.is_some();
    let mut balls = Vec::new();
    let mut size = block.size_line.map_or(Size::new(0, 0), |line| line.size);
    let mut numbers = words(block.text, b",()[]{}");
    while let (Some(row), Some(col)) = (numbers.next(), numbers.next()) {
        let ball = Square::new(number(row).unwrap_or(0), number(col).unwrap_or(0));
        if block.size_line.is_none() {
            size = Size::new(
                size.rows.max(ball.row.saturating_add(1)),
                size.cols.max(ball.col.saturating_add(1)),
            );
        }
        draft.check_size(size, row)?;
        if balls.contains(&ball) || !size.contains(ball) {
            let message = message!("fling-text-misplaced-ball");
            return Err(Fault::at(row, message).claiming(claim));
        }
        balls.push(ball);
    }
    draft.reserve(size, block.text)?;
    draft.note(message!("fling-text-ball-list"));
    draft.push(size, size.squares().map(|square| balls.contains(&square).into()).collect());
    Ok(())
}

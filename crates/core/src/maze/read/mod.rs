//! Reads mazes from text: a drawing of thin walls, a number for each cell's walls, or tiles.

mod blocks;
mod drawing;
mod fit;
mod ink;
mod judge;
mod lattice;
mod numbered;
mod plain;
mod tiles;
mod wall_bits;

pub(crate) use numbered::binary_as_text;

pub(crate) use judge::read_clean;
pub(crate) use plain::read_plain;

use super::Board;

use crate::Puzzle;
use crate::text::{self, Block, Claim, Draft, Form, GRID, Outcome, Reader};
use ink::{NARROW_CELLS, WIDE_CELLS};
use numbered::WALL_NUMBERS;
use tiles::{SWAPPED_WALLS, USUAL_WALLS};

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    own_readings: &[USUAL_WALLS, SWAPPED_WALLS, NARROW_CELLS, WIDE_CELLS, WALL_NUMBERS],
    check_size: Board::check_size,
    most_squares: Board::MAX_SQUARES,
    forms: &[
        Form::named(WALL_NUMBERS, |text, draft| Box::pin(numbered::read_cell_lines(text, draft))),
        Form::new(|text, draft| Box::pin(numbered::read_with_ends(text, draft))),
        Form::new(|text, draft| Box::pin(blocks::read_map(text, draft))),
        Form::named(GRID, |text, draft| Box::pin(read_mazes(text, draft))),
    ],
};

const BOARD_FORMS: &[Form] = &[
    Form::new(|block, draft| Box::pin(drawing::read(block, draft))),
    Form::new(|block, draft| Box::pin(blocks::read_part_blocks(block, draft))),
    Form::named(WALL_NUMBERS, |block, draft| Box::pin(numbered::read_rows(block, draft))),
    Form::named(GRID, |block, draft| Box::pin(tiles::read(block, draft))),
];

async fn read_mazes(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    match text::read_boards(whole, BOARD_FORMS, drawing::blank_lines, draft).await {
        Err(fault) if drawing::is_all_walls(whole) => Err(fault.claiming(Claim::Unmistakable)),
        outcome => outcome,
    }
}

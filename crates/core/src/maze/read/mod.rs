//! Reads mazes from text: a drawing of thin walls, a number for each cell's walls, or tiles.

mod blocks;
mod drawing;
mod fit;
mod ink;
mod judge;
mod lattice;
mod numbered;
mod outer_wall;
mod plain;
mod records;
mod strays;
mod tiles;
mod wall_bits;
mod wide_tiles;

pub(crate) use judge::read_clean;
pub(crate) use numbered::binary_as_text;
pub(crate) use plain::read_plain;

use super::Board;
use super::cell::{GOAL, SOLID, START, TILE};
use crate::text::symbol::{BLOCK, is_space};

use crate::text::{self, Block, Claim, Draft, Form, GRID, Meaning, Outcome, Reader};
use crate::{Puzzle, message};
use drawing::{MARKS_ARE_OPEN, MARKS_ARE_WALLS};
use ink::{NARROW_CELLS, WIDE_CELLS};
use numbered::WALL_NUMBERS;
use tiles::{SWAPPED_WALLS, USUAL_WALLS};
use wide_tiles::{EVERY_TILE, WIDE_CORRIDORS};

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    own_readings: &[
        USUAL_WALLS,
        SWAPPED_WALLS,
        NARROW_CELLS,
        WIDE_CELLS,
        WIDE_CORRIDORS,
        EVERY_TILE,
        MARKS_ARE_OPEN,
        MARKS_ARE_WALLS,
        WALL_NUMBERS,
    ],
    meanings: &[
        Meaning {
            name: "wall",
            label: message!("maze-meaning-wall"),
            cell: TILE | SOLID,
            symbols: "#█1Xx■⬛",
            words: &[
                "wall",
                "blocked",
                "block",
                "obstacle",
                "solid",
                "barrier",
                "closed",
                "impassable",
                "rock",
            ],
        },
        Meaning {
            name: "floor",
            label: message!("maze-meaning-floor"),
            cell: TILE,
            symbols: ".0_·□⬜ ",
            words: &[
                "floor", "free", "open", "empty", "path", "passage", "corridor", "walkable",
                "passable", "road", "way", "route",
            ],
        },
        Meaning {
            name: "start",
            label: message!("maze-meaning-start"),
            cell: TILE | START,
            symbols: "S",
            words: &["start", "entrance", "entry"],
        },
        Meaning {
            name: "goal",
            label: message!("maze-meaning-goal"),
            cell: TILE | GOAL,
            symbols: "GEF",
            words: &["goal", "exit", "end", "finish", "target"],
        },
    ],
    // Ruled cells with anything else in them are a maze of thin walls.
    table_holds_squares: |cells| {
        let walls = cells.of(&[b'#', b'1', b'X', BLOCK]);
        walls > 3 && walls * 4 >= cells.sum(&|symbol| !is_space(symbol))
    },
    check_size: Board::check_size,
    most_squares: Board::MAX_SQUARES,
    forms: &[
        Form::new(|text, draft| Box::pin(records::read(text, draft))),
        Form::new(|text, draft| Box::pin(judge::read_run_together(text, draft))),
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

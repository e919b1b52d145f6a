//! Reads mazes from text: tiles, or a drawing of thin walls in any of its looks.
//!
//! Every drawing is a lattice of posts with walls between them. [`fit`] finds the lattice from the
//! drawing alone, [`judge`] from a size line, and [`lattice`] reads the walls off it.

mod fit;
mod ink;
mod judge;
mod lattice;
mod misfit;
mod tiles;

pub(crate) use tiles::is_walled_in;

use super::Board;
use super::cell::{GOAL, START, WALL_ABOVE};
use crate::text::{self, Block, Draft, Grid, Outcome, Reader};
use crate::{Budget, Found, Puzzle, ReadAlone, ReadError, Reading};

const USUAL_WALLS: Reading = Reading::new("usual-walls", "# or 1 is a wall");
const SWAPPED_WALLS: Reading = Reading::new("swapped-walls", "Swap walls and floor");
const NARROW_CELLS: Reading = Reading::new("narrow-cells", "Narrow cells");
const WIDE_CELLS: Reading = Reading::new("wide-cells", "Wide cells");

const COLLAPSED_SPACES: &str =
    "Copying from a web page can collapse spaces; try copying from the page’s source or a file.";
const PADDED_ROWS: &str = "Short rows were filled out with spaces. If the maze was copied from a \
                           web page, check that runs of spaces did not collapse.";
const SHORT_TOP: &str = "The top wall was read with a gap at its right end. If the first line \
                         lost its opening spaces, the gap belongs at the left.";
const STRAY_MARKS: &str = "Other characters were read as a route or labels, not as walls.";

pub(crate) const READER: Reader = Reader {
    kind: Board::KIND,
    noun: "a maze",
    readings: &text::readings([USUAL_WALLS, SWAPPED_WALLS, NARROW_CELLS, WIDE_CELLS]),
    check_size: Board::check_size,
    read: |text, draft| text::for_each_board(text, draft, ink::blank_lines, &mut read_maze),
    is_damaged: ink::is_all_walls,
};

impl ReadAlone for Board {
    async fn read_alone(
        text: &str,
        reading: Option<&str>,
        budget: &Budget,
    ) -> Result<Found<Self>, ReadError> {
        text::read(text, reading, judge::read_clean, &READER, budget).await
    }
}

fn read_maze(block: Block, draft: &mut Draft) -> Outcome {
    if !ink::is_drawing(block) {
        return tiles::read(block, draft);
    }
    draft.unmistakable = true;
    let maze = match block.size_line {
        Some(size_line) => judge::read(block, size_line, draft)?,
        None => fit::read(&mut Grid::picture(block, draft)?, None, draft)?,
    };
    draft.reserve(maze.size, block.text.trim_ascii_start())?;
    draft.doubtful |= maze.has_strays;
    // Its first spaces are easily lost, which moves a gap at its left end to the right.
    let top_may_have_moved =
        block.text.starts_with('_') && maze.cells[maze.size.cols - 1] & WALL_ABOVE == 0;
    for (applies, note) in [
        (top_may_have_moved, SHORT_TOP),
        (maze.short_rows > 0, PADDED_ROWS),
        (maze.has_strays, STRAY_MARKS),
        (
            maze.has_hidden_floor,
            "A mark stands where a floor would be drawn; that floor was read as open.",
        ),
    ] {
        if applies {
            draft.note(note);
        }
    }
    draft.push(maze.size, maze.cells);
    Ok(())
}

/// The start and goal flags that a symbol stands for.
fn mark(symbol: u8) -> u8 {
    match symbol {
        b'S' | b's' => START,
        b'G' | b'g' | b'E' | b'e' | b'F' => GOAL,
        b'&' => START | GOAL,
        _ => 0,
    }
}

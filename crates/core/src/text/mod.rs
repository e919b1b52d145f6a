//! What the readers of all puzzles share. Nothing here knows a puzzle.
//!
//! A puzzle first tries its judge format on the text as it is. Otherwise [`characters`] makes one
//! [`symbol`] of each character, and [`surroundings`] takes away what it can explain.
//! Then [`choose`] offers the text to each of the puzzle's [`Form`]s, which accounts for all of it
//! or declines. The last form is usually [`read_boards`], which finds each board and chooses again
//! among the forms of one board. Each step is a fixed number of passes, and spends from a budget.
//!
//! A reader that has nothing to go by only guesses, and [`read`] withholds the boards if the other
//! reading has another verdict. A person's own [`choice`] of cells and meanings needs no guess.

mod block;
mod boards;
mod captions;
mod characters;
mod choice;
mod choose;
mod clean;
mod decode;
mod draft;
mod fault;
mod grid;
mod labels;
mod layout;
mod legend;
mod lists;
pub(crate) mod notation;
pub(crate) mod plain;
mod prefix;
mod read;
mod rules;
mod samples;
pub(crate) mod slices;
mod spread;
mod surroundings;
pub(crate) mod symbol;
pub(crate) mod table;
mod totals;
mod trimming;

pub(crate) use block::{Block, SizeLine};
pub(crate) use boards::{BlankLines, ONE_BOARD, read_boards, wrong_count};
pub(crate) use captions::is_prose;
pub(crate) use choose::{Form, GRID};
pub(crate) use clean::{is_one_long_row, judge_line, judge_size, push_rows};
pub use decode::MAX_INPUT_BYTES;
pub(crate) use decode::decode;
pub(crate) use draft::{Draft, check_totals};
pub(crate) use fault::{Claim, Fault, Outcome};
pub(crate) use grid::{Grid, drawn_width};
pub(crate) use layout::{Layout, is_empty_record};
pub(crate) use legend::Meaning;
pub(crate) use lists::is_list_of_pairs;
pub(crate) use read::{Reader, Refusal};
pub(crate) use spread::Spread;

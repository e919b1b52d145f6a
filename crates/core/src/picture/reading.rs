//! The board in a picture, and how far to trust it.

use super::{Placement, Tracing};
use crate::{Argument, Direction, Message, Puzzle, Spot, message};

/// How many unsure places a warning names.
const NAMED: usize = 5;

/// The board in a picture, and how far to trust it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PictureReading<B> {
    /// The likeliest board.
    pub board: B,
    /// Where it lies.
    pub placement: Placement,
    /// False if the picture leaves open which squares are the board. Reading again with a
    /// placement answers that.
    pub is_placement_sure: bool,
    /// Where evenly spaced points of the board lie, a row at a time from corner to corner. Unlike
    /// the placement, it follows bent paper.
    pub mesh: Vec<Vec<[f32; 2]>>,
    /// The squares and walls that may have been misread.
    pub unsure: Vec<Spot>,
    /// The unsure places that could change the verdict, the most telling first.
    pub questions: Vec<Spot>,
    /// A sentence for each choice that was made.
    pub notes: Vec<Message>,
    /// Present if the board is a maze that was traced, and not read on a grid.
    pub tracing: Option<Tracing>,
}

impl<B: Puzzle> PictureReading<B> {
    /// Whether the board's verdict is the picture's, however the unsure places fall.
    pub fn is_settled(&self) -> bool {
        self.is_placement_sure && self.questions.is_empty()
    }

    /// A sentence that says what is unsure, if anything is.
    pub fn warning(&self) -> Option<Message> {
        if !self.is_placement_sure {
            Some(message!("picture-unsure-placement"))
        } else if !self.questions.is_empty() {
            Some(message!("picture-unsettled", places = self.names(&self.questions)))
        } else if !self.unsure.is_empty() {
            Some(message!("picture-unsure-harmless", places = self.names(&self.unsure)))
        } else {
            None
        }
    }

    fn names(&self, spots: &[Spot]) -> Message {
        let count = spots.len().saturating_sub(NAMED);
        let more = (count > 0).then(|| message!("picture-more-places", count).into());
        Message::list(spots.iter().take(NAMED).map(|&spot| self.name(spot)).chain(more))
    }

    fn name(&self, spot: Spot) -> Argument {
        let square = self.board.name_of(spot.square);
        let side = match spot.side {
            None => return square.into(),
            Some(Direction::Up) => "up",
            Some(Direction::Down) => "down",
            Some(Direction::Left) => "left",
            Some(Direction::Right) => "right",
        };
        message!("picture-wall", side, square).into()
    }
}

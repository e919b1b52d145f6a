//! What a player's taps and drags do, as data.

use serde::Serialize;

use crate::{Hint, IllegalMove, Message, Move, Play, Square, Turn};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameStatus {
    /// Whether it is won.
    pub won: bool,
    /// Whether it is not won and no move can be added.
    pub stuck: bool,
    /// Where the next move must start, in a game that has a walker.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walker: Option<Square>,
}

/// What a gesture has led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Response {
    /// Moves were made or taken back.
    Turn { turn: Turn },
    /// A square was taken in hand or, with none, let go of.
    Selected {
        #[serde(skip_serializing_if = "Option::is_none")]
        square: Option<Square>,
    },
    /// The rules do not allow it.
    Refused { why: Message },
}

impl From<Result<Turn, IllegalMove>> for Response {
    fn from(attempt: Result<Turn, IllegalMove>) -> Self {
        attempt.map_or_else(|IllegalMove(why)| Self::Refused { why }, |turn| Self::Turn { turn })
    }
}

impl Response {
    /// The turn in which only `moves` still stand.
    pub(crate) fn keeping(moves: Vec<Move>, summary: Message) -> Self {
        Self::Turn { turn: Turn { moves, won: false, stuck: false, summary } }
    }
}

/// A hint, and what following it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Advice {
    /// In a game that needs pieces lifted, its area shows what they wall in.
    #[serde(flatten)]
    pub hint: Hint,
    /// The squares of the pieces to lift.
    pub lift: Vec<Square>,
    /// The moves that stand once it is followed, if there is anything to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Vec<Move>>,
}

impl Advice {
    /// `hint`, followed by making its move or by taking back the latest ones.
    pub(crate) fn following(
        board: &impl Play,
        played: &[Move],
        hint: Hint,
    ) -> Result<Self, IllegalMove> {
        let after = match hint.next {
            Some(next) => Some(board.play(played, next)?.moves),
            None => (hint.take_back > 0).then(|| played[..played.len() - hint.take_back].to_vec()),
        };
        Ok(Self { hint, lift: Vec::new(), after })
    }
}

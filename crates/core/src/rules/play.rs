//! Playing a board, with hints. A game is the starting board and a list of moves.

use serde::{Deserialize, Serialize};

use crate::{Advice, Budget, Direction, GameStatus, Message, Puzzle, Response, Square, message};

/// A ball flung, a domino laid from one square over the next, or a step through a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Move {
    /// Where it starts.
    pub from: Square,
    /// Which way it goes.
    pub direction: Direction,
}

/// Why a move is against the rules, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub Message);

/// A game after a legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turn {
    /// The moves that now stand. A step back along a maze trail shortens them.
    pub moves: Vec<Move>,
    /// Whether the game is won.
    pub won: bool,
    /// Whether the game is not won and no move can be added.
    pub stuck: bool,
    /// What just happened and what is left, in a sentence or two.
    pub summary: Message,
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    /// It is won.
    Won,
    /// It can be won from here.
    Winnable,
    /// It can be won, but only after taking moves back.
    TakeBack,
    /// It could not be won from the start.
    Impossible,
    /// The budget ran out.
    Unknown,
}

/// Help from where a player stands, to be shown one stage at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Whether the game can still be won.
    pub outlook: Outlook,
    /// The fewest of the latest moves to take back before it can.
    pub take_back: usize,
    /// Where to look. Empty unless the game is winnable.
    pub area: Vec<Square>,
    /// A move that keeps a winnable game winnable, and brings the win nearer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Move>,
    /// A sentence for the outlook; in a winnable game, then one for the area and one for the move.
    pub stages: Vec<Message>,
}

impl Hint {
    pub(crate) fn winnable(area: Vec<Square>, look: Message, next: Move, play: Message) -> Self {
        let mut hint = Self::plain(Outlook::Winnable, message!("hint-winnable"));
        hint.stages.extend([look, play]);
        Self { area, next: Some(next), ..hint }
    }

    pub(crate) fn take_back(moves: usize) -> Self {
        Self {
            take_back: moves,
            ..Self::plain(Outlook::TakeBack, message!("hint-take-back", moves))
        }
    }

    pub(crate) fn impossible(why: Message) -> Self {
        Self::plain(Outlook::Impossible, why)
    }

    pub(crate) fn won() -> Self {
        Self::plain(Outlook::Won, message!("hint-won"))
    }

    pub(crate) fn unknown() -> Self {
        Self::plain(Outlook::Unknown, message!("hint-stopped"))
    }

    fn plain(outlook: Outlook, sentence: Message) -> Self {
        Self { outlook, take_back: 0, area: Vec::new(), next: None, stages: vec![sentence] }
    }
}

/// The rules of play, and what a pointer does by them. Each method refuses a list of `played` moves
/// that breaks them.
pub trait Play: Puzzle {
    /// The game after `played` and then `attempt`.
    fn play(&self, played: &[Move], attempt: Move) -> Result<Turn, IllegalMove>;

    /// Help for the game after `played`.
    async fn hint(&self, played: &[Move], budget: &Budget) -> Result<Hint, IllegalMove>;

    /// Where the game stands after `played`.
    fn standing(&self, played: &[Move]) -> Result<GameStatus, IllegalMove>;

    /// The legal directions from `square`, or nothing if no move can be taken hold of there.
    fn ways_from(
        &self,
        played: &[Move],
        square: Square,
    ) -> Result<Option<Vec<Direction>>, IllegalMove>;

    /// What a tap on `square` does, with `selected` in hand.
    fn tap(
        &self,
        played: &[Move],
        square: Square,
        selected: Option<Square>,
    ) -> Result<Response, IllegalMove>;

    /// Leads the walker, or a new one from `start`, to a square nearby. Nothing if there is no
    /// walker, or it is there already, or too far away to follow.
    fn lead(
        &self,
        _played: &[Move],
        _start: Square,
        _to: Square,
    ) -> Result<Option<Response>, IllegalMove> {
        Ok(None)
    }

    /// Help for the game after `played`.
    async fn advise(&self, played: &[Move], budget: &Budget) -> Result<Advice, IllegalMove> {
        let hint = self.hint(played, budget).await?;
        Advice::following(self, played, hint)
    }
}

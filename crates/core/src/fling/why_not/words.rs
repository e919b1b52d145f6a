//! The reasons, in words that a child can follow. Weights are not among those, so a position that
//! is too heavy is explained by its flings.

use crate::figure::Role;
use crate::fling::solve::explain::{joint, split};
use crate::fling::{Board, Why, draw};
use crate::words::spliced::counted;
use crate::{Mention, Move, Puzzle, Sentence, Square, TonedMention};

// What the sentences point at.
pub const STUCK: &str = "stuck";
pub const OUT_OF_REACH: &str = "out-of-reach";
pub const AREA: &str = "area";

fn tone(subject: &str) -> Role {
    match subject {
        STUCK | OUT_OF_REACH => Role::No,
        AREA => Role::Piece,
        _ => draw::tone(subject),
    }
}

pub fn name(board: &Board, Move { from, direction }: Move) -> String {
    format!("{} {}", board.name_of(from), direction.name())
}

/// How the position after `played` came to be the first lost one.
pub fn opening(board: &Board, played: &[Move]) -> String {
    let Some(&last) = played.last() else {
        return "This board is lost before the first fling.".into();
    };
    let (number, last) = (played.len(), name(board, last));
    format!("The game could be won until move {number}, {last}.")
}

pub fn in_short(why: &Why) -> &'static str {
    match why {
        Why::Moves | Why::Weights { .. } => "every fling loses",
        Why::NoBalls => "no balls",
        Why::NoMove => "no fling left",
        Why::Stranded { .. } => "stranded ball",
        Why::Split { .. } => "split in groups",
        Why::Corner { .. } => "stuck corner",
    }
}

/// What the drawing of `why` means, for a figure's key.
pub fn key(why: &Why) -> Option<&'static str> {
    Some(match why {
        Why::Moves | Why::Weights { .. } => {
            "Every fling loses: an arrow's number is the board it leads to, perhaps moved, mirrored or turned."
        }
        Why::Stranded { .. } => {
            "Stranded ball: no ball can reach the shaded squares, so the crossed one can never be hit or flung."
        }
        Why::Split { .. } => {
            "Split in groups: no group can ever strike another, so each keeps a ball."
        }
        Why::Corner { .. } => {
            "Stuck corner: the marked balls cannot be cleared, wherever in the outlined area the others stand."
        }
        Why::NoBalls | Why::NoMove => return None,
    })
}

pub fn in_full(position: &Board, why: &Why) -> (String, Vec<TonedMention>) {
    let Sentence { text, mentions } = match why {
        Why::Moves | Why::Weights { .. } => every_fling(position.legal_moves().len()),
        Why::NoBalls => "There are no balls, and a solved board has one.".into(),
        Why::NoMove => Sentence::from("No ball faces another across a gap, so nothing can be flung, and ")
            .say(&counted(position.ball_count(), "ball is left.", "balls are left.")),
        Why::Stranded { ball } => Sentence::default()
            .mention(STUCK, &format!("The ball on {}", position.name_of(*ball)))
            .say(" can never be hit or flung. That would take a ball in its row or column, across a gap. But a ball only ever moves in between two others, so none can reach ")
            .mention(OUT_OF_REACH, "the shaded squares")
            .say("."),
        Why::Split { groups } => split(position, groups),
        Why::Corner { cases, .. } => corner(position, &cases[0]),
    };
    let toned =
        |Mention { phrase, subject }| TonedMention { tone: tone(&subject), phrase, subject };
    (text, mentions.into_iter().map(toned).collect())
}

fn every_fling(count: usize) -> Sentence {
    if count == 1 {
        return Sentence::from("There is just ")
            .mention("flings", "one fling")
            .say(", and it loses. Try it, and see why.");
    }
    Sentence::from("There are ")
        .mention("flings", &format!("{count} flings"))
        .say(" to choose from, and every one loses. Try any, and see why.")
}

fn corner(position: &Board, stuck: &[Square]) -> Sentence {
    let name = |(index, &ball)| format!("{}{}", joint(index, stuck.len()), position.name_of(ball));
    let names: String = stuck.iter().enumerate().map(name).collect();
    let (noun, them) = if stuck.len() == 1 { ("ball", "it") } else { ("balls", "them") };
    Sentence::default()
        .mention(STUCK, &format!("The {noun} on {names}"))
        .say(" cannot be cleared away. The others can only move about in ")
        .mention(AREA, "the outlined area")
        .say(&format!(". Even if they could stand wherever they liked there to help, playing {them} always strands a ball."))
}

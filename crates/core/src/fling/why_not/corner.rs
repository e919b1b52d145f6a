//! A stuck corner as a game, for someone who wants to try clearing it.
//!
//! The player sees only the corner's balls, and is offered every fling that would disturb them, with
//! helpers put wherever that takes. Each leads to another of the corner's cases, and in the end to a
//! ball that nothing can touch.

use serde::Serialize;

use super::LosingLine;
use super::drawing::Lost;
use crate::figure::Drawing;
use crate::fling::draw::name_move;
use crate::fling::solve::explain::names;
use crate::fling::{Board, Why};
use crate::{IllegalMove, Message, Move, Puzzle, Square, message};

/// Where an attempt to clear a stuck corner stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CornerAttempt {
    /// What has become of the corner's balls.
    pub summary: Message,
    /// The flings that can be tried next. There are none once a ball is beyond reach.
    pub choices: Vec<Message>,
}

/// A fling that disturbs the corner.
struct Choice {
    /// The corner's balls, and the helpers that the fling needs.
    before: Board,
    fling: Move,
    helpers: Vec<Square>,
    /// The case that it leads to.
    case: usize,
}

impl Choice {
    fn name(&self) -> Message {
        let (fling, helpers) = (name_move(&self.before, self.fling), self.helpers.len());
        let squares = names(&self.before, &self.helpers);
        if helpers == 0 { fling } else { message!("lost-corner-choice", fling, helpers, squares) }
    }
}

/// One fling for each way to move a ball of the corner, with the fewest helpers that it takes.
///
/// Only helpers in the fling's own line matter, and two suffice: one to be flung or struck, and
/// one behind it that keeps it on the board.
fn choices(lost: &Lost) -> Vec<Choice> {
    let Why::Corner { area, cases } = &lost.why else { return Vec::new() };
    if lost.corner_has_cross() {
        return Vec::new();
    }
    let stuck = &cases[lost.case.unwrap_or(0)];
    let in_line = |one: Square, other: Square| one.row == other.row || one.col == other.col;
    let places: Vec<Square> =
        area.iter().copied().filter(|&at| stuck.iter().any(|&ball| in_line(ball, at))).collect();
    let mut teams = vec![Vec::new()];
    teams.extend(places.iter().map(|&at| vec![at]));
    for (index, &one) in places.iter().enumerate() {
        let partners = places[..index].iter().filter(|&&other| in_line(one, other));
        teams.extend(partners.map(|&other| vec![other, one]));
    }

    let mut choices: Vec<Choice> = Vec::new();
    for helpers in teams {
        let mut before = lost.position.cleared();
        stuck.iter().chain(&helpers).for_each(|&at| before.set_ball(at, true));
        for fling in before.legal_moves() {
            let left: Vec<Square> =
                before.after(fling).balls().filter(|ball| !area.contains(ball)).collect();
            let Some(case) = cases.iter().position(|case| *case == left) else { continue };
            let is_known =
                |other: &Choice| other.case == case && other.fling.direction == fling.direction;
            if left != *stuck && !choices.iter().any(is_known) {
                choices.push(Choice { before, fling, helpers: helpers.clone(), case });
            }
        }
    }
    choices
}

impl LosingLine {
    /// The stuck corner that the flings `tried` lead to, after the choices numbered in `chosen`.
    pub fn corner_attempt(
        &self,
        board: &Board,
        tried: &[Move],
        chosen: &[usize],
    ) -> Result<CornerAttempt, IllegalMove> {
        let lost = self.corner(board, tried, chosen)?;
        let choices: Vec<Message> = choices(&lost).iter().map(Choice::name).collect();
        let stuck = lost.stuck_balls();
        let summary = if lost.corner_has_cross() {
            message!("lost-corner-stranded")
        } else if choices.is_empty() {
            message!("lost-corner-frozen", balls = stuck.len(), squares = names(board, stuck))
        } else {
            message!("lost-corner-left", balls = stuck.len(), squares = names(board, stuck))
        };
        Ok(CornerAttempt { summary, choices })
    }

    /// The same, drawn. Its one step is the latest choice.
    pub fn corner_drawing(
        &self,
        board: &Board,
        tried: &[Move],
        chosen: &[usize],
    ) -> Result<Box<dyn Drawing<Board>>, IllegalMove> {
        Ok(Box::new(self.corner(board, tried, chosen)?))
    }

    fn corner(&self, board: &Board, tried: &[Move], chosen: &[usize]) -> Result<Lost, IllegalMove> {
        let mut lost = self.lost(board, tried)?;
        for &number in chosen {
            let choice = choices(&lost).into_iter().nth(number);
            let choice = choice.ok_or_else(|| IllegalMove(message!("lost-corner-no-choice")))?;
            (lost.case, lost.arrival) = (Some(choice.case), Some((choice.before, choice.fling)));
        }
        Ok(lost)
    }
}

//! Fling's layers: what one edit would do, which first moves win, and how many solutions there are.

use serde::{Deserialize, Serialize};

use super::board::{Plain, paint_board};
use super::name_move;
use crate::figure::{Drawing, Figure, Pen, Plane, Point, Role, View};
use crate::fling::{Board, FlingOutcome};
use crate::words::spliced::counted;
use crate::{
    Budget, Explore, Finding, Layer, MarkedFinding, Move, Puzzle, Question, Solve, SolveOptions,
    Square, Verdict,
};

/// More winning moves than this are counted but not named.
const MOST_NAMED: usize = 6;
const CHANGES: u8 = 1;
const UNDECIDED: u8 = 2;

/// What a layer puts on a Fling board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlingMarks(Marks);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Marks {
    /// The squares where an edit turns the verdict, and whether it turns it to yes.
    WhatIf {
        squares: Plane,
        to_solvable: bool,
    },
    FirstMoves(Vec<(Move, Verdict)>),
}

impl Explore for Board {
    type Marks = FlingMarks;

    const LAYERS: &'static [Layer] = &[
        Layer::drawn("what-if", "What if"),
        Layer::drawn("first-moves", "First moves"),
        Layer::in_words("count", "Count solutions"),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        draft: &mut dyn FnMut(MarkedFinding<FlingMarks>),
    ) -> Option<MarkedFinding<FlingMarks>> {
        Some(match question.layer {
            "what-if" => what_if(self, budget, draft).await,
            "first-moves" => first_moves(self, budget).await,
            "count" => (count(self, budget).await, None),
            _ => return None,
        })
    }

    fn marks_drawing(&self, marks: FlingMarks) -> Box<dyn Drawing<Self>> {
        Box::new(marks.0)
    }
}

fn solvable_word(is_solvable: bool) -> &'static str {
    if is_solvable { "solvable" } else { "unsolvable" }
}

async fn what_if(
    board: &Board,
    budget: &Budget,
    draft: &mut dyn FnMut(MarkedFinding<FlingMarks>),
) -> MarkedFinding<FlingMarks> {
    let to_solvable = match board.verdict(budget).await {
        Verdict::Unknown => return (Finding::stopped("search"), None),
        verdict => verdict == Verdict::No,
    };
    let finding = |verdicts: &[Verdict]| {
        let mark = |&verdict: &Verdict| match verdict {
            Verdict::Unknown => UNDECIDED,
            _ => u8::from(verdict == to_solvable.into()) * CHANGES,
        };
        let squares = Plane::new(board.size(), verdicts.iter().map(mark).collect());
        let [changes, open] =
            [CHANGES, UNDECIDED].map(|wanted| squares.squares_where(|mark| mark == wanted).count());
        let mut summary = format!(
            "There {} {} where adding or removing a ball would make this {}.",
            if changes == 1 { "is" } else { "are" },
            counted(changes, "square", "squares"),
            solvable_word(to_solvable)
        );
        if open > 0 {
            summary +=
                &format!(" Dots mark {} not yet decided.", counted(open, "square", "squares"));
        }
        (Finding::saying(summary), Some(FlingMarks(Marks::WhatIf { squares, to_solvable })))
    };
    let verdicts = board.what_if(budget, &mut |verdicts| draft(finding(verdicts))).await;
    let (found, marks) = finding(&verdicts);
    (
        if verdicts.contains(&Verdict::Unknown) { found.with_repeat("Try again") } else { found },
        marks,
    )
}

async fn first_moves(board: &Board, budget: &Budget) -> MarkedFinding<FlingMarks> {
    let rated = board.first_moves(budget).await.into_iter();
    let moves: Vec<_> = rated
        .map(|rated| (Move { from: rated.from, direction: rated.direction }, rated.verdict))
        .collect();
    let with = |wanted| moves.iter().filter(move |&&(_, verdict)| verdict == wanted);
    let winners: Vec<_> = with(Verdict::Yes).map(|&(fling, _)| name_move(board, fling)).collect();
    let (total, verb) = (
        counted(moves.len(), "first move", "first moves"),
        if winners.len() == 1 { "wins" } else { "win" },
    );
    let summary = match winners.len() {
        _ if moves.is_empty() => "No ball can be flung.".into(),
        count @ 1..=MOST_NAMED => format!("{count} of {total} {verb}: {}.", winners.join(", ")),
        count => format!("{count} of {total} {verb}."),
    };
    let finding = match with(Verdict::Unknown).count() {
        0 => Finding::saying(summary),
        open => Finding::saying(format!("{summary} Not decided: {open}.")).with_repeat("Try again"),
    };
    (finding, Some(FlingMarks(Marks::FirstMoves(moves))))
}

async fn count(board: &Board, budget: &Budget) -> Finding {
    let report = board.solve(SolveOptions { count: true }, budget).await;
    let digits = match report.outcome {
        FlingOutcome::Solvable { distinct_solutions, .. } => distinct_solutions,
        FlingOutcome::Unsolvable { .. } => Some("0".into()),
        FlingOutcome::Unknown { .. } => None,
    };
    Finding::count(digits, "solution", &report.overview, budget).await
}

impl Drawing<Board> for Marks {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_board(&mut pen, board);
        match self {
            Self::WhatIf { squares, to_solvable } => {
                for square in view.window.squares() {
                    match squares.at(square) {
                        CHANGES => pen.verdict_badge(square, *to_solvable, 0.17),
                        UNDECIDED => pen.disc(square, 0.05, Role::Muted),
                        _ => {}
                    }
                }
            }
            Self::FirstMoves(moves) => {
                moves.iter().for_each(|&(fling, verdict)| paint_rating(&mut pen, fling, verdict));
            }
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, position: f64) -> String {
        let mut words = Plain.describe(board, square, position);
        match self {
            Self::WhatIf { squares, to_solvable } if squares.at(square) == CHANGES => {
                words += &format!("; changing it makes the board {}", solvable_word(*to_solvable));
            }
            Self::WhatIf { .. } => {}
            Self::FirstMoves(moves) => {
                for (fling, verdict) in moves.iter().filter(|(fling, _)| fling.from == square) {
                    let rating = match verdict {
                        Verdict::Yes => "wins",
                        Verdict::No => "loses",
                        Verdict::Unknown => "is undecided",
                    };
                    words += &format!(", {} {rating}", fling.direction.name());
                }
            }
        }
        words
    }
}

fn paint_rating(pen: &mut Pen, fling: Move, verdict: Verdict) {
    let along = |distance| Point::from(fling.from).shifted(fling.direction, distance);
    let (role, width) = match verdict {
        Verdict::Yes => (Role::Yes, 0.09),
        Verdict::No => (Role::No, 0.045),
        Verdict::Unknown => (Role::Muted, 0.045),
    };
    pen.arrow(along(0.42), along(0.92), role, width);
    match verdict {
        Verdict::Unknown => pen.badge(along(0.34), "?", role, 0.17),
        _ => pen.verdict_badge(along(0.34), verdict == Verdict::Yes, 0.17),
    }
}

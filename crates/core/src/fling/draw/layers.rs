//! Fling's layers: what one edit would do, which first moves win, and how many solutions there are.

use serde::{Deserialize, Serialize};

use super::board::{Plain, paint_board};
use super::name_move;
use crate::figure::{Drawing, Figure, Pen, Plane, Point, Role, View};
use crate::fling::Board;
use crate::{
    Budget, Explore, Layer, LayerAnswer, MarkedAnswer, Message, Move, Puzzle, Question, Solve,
    Square, Verdict, message,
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
        Layer::drawn("what-if", message!("layer-what-if")),
        Layer::drawn("first-moves", message!("fling-layer-first-moves")),
        Layer::in_words("count", message!("fling-layer-count")),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        draft: &mut dyn FnMut(MarkedAnswer<FlingMarks>),
    ) -> Option<MarkedAnswer<FlingMarks>> {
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

async fn what_if(
    board: &Board,
    budget: &Budget,
    draft: &mut dyn FnMut(MarkedAnswer<FlingMarks>),
) -> MarkedAnswer<FlingMarks> {
    let to_solvable = match board.verdict(budget).await {
        Verdict::Unknown => return (LayerAnswer::stopped(), None),
        verdict => verdict == Verdict::No,
    };
    let answer_for = |verdicts: &[Verdict]| {
        let mark = |&verdict: &Verdict| match verdict {
            Verdict::Unknown => UNDECIDED,
            _ => u8::from(verdict == to_solvable.into()) * CHANGES,
        };
        let squares = Plane::new(board.size(), verdicts.iter().map(mark).collect());
        let [changes, open] =
            [CHANGES, UNDECIDED].map(|wanted| squares.squares_where(|mark| mark == wanted).count());
        let mut summary = message!("fling-what-if", squares = changes, solvable = to_solvable);
        if open > 0 {
            summary = summary.then(message!("fling-what-if-undecided", squares = open));
        }
        (LayerAnswer::saying(summary), Some(FlingMarks(Marks::WhatIf { squares, to_solvable })))
    };
    let verdicts = board.what_if(budget, &mut |verdicts| draft(answer_for(verdicts))).await;
    let (answer, marks) = answer_for(&verdicts);
    (if verdicts.contains(&Verdict::Unknown) { answer.with_retry() } else { answer }, marks)
}

async fn first_moves(board: &Board, budget: &Budget) -> MarkedAnswer<FlingMarks> {
    let rated = board.first_moves(budget).await.into_iter();
    let moves: Vec<_> = rated
        .map(|rated| (Move { from: rated.from, direction: rated.direction }, rated.verdict))
        .collect();
    let with = |wanted| moves.iter().filter(move |&&(_, verdict)| verdict == wanted);
    let names = with(Verdict::Yes).map(|&(fling, _)| name_move(board, fling));
    let summary = match (with(Verdict::Yes).count(), moves.len()) {
        (_, 0) => message!("fling-no-first-move"),
        (winners @ 1..=MOST_NAMED, moves) => {
            message!("fling-first-moves-named", winners, moves, names = Message::commas(names))
        }
        (winners, moves) => message!("fling-first-moves", winners, moves),
    };
    let answer = match with(Verdict::Unknown).count() {
        0 => LayerAnswer::saying(summary),
        open => {
            LayerAnswer::saying(summary.then(message!("fling-first-moves-undecided", moves = open)))
                .with_retry()
        }
    };
    (answer, Some(FlingMarks(Marks::FirstMoves(moves))))
}

async fn count(board: &Board, budget: &Budget) -> LayerAnswer {
    let exact = |count: u64| message!("fling-count", count);
    LayerAnswer::count(board, exact, |digits| message!("fling-count-digits", digits), budget).await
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

    fn describe(&self, board: &Board, square: Square, position: f64) -> Message {
        let mut words = Plain.describe(board, square, position);
        match self {
            Self::WhatIf { squares, to_solvable } if squares.at(square) == CHANGES => {
                words = words.with_aside(message!("fling-square-what-if", solvable = *to_solvable));
            }
            Self::WhatIf { .. } => {}
            Self::FirstMoves(moves) => {
                for (fling, verdict) in moves.iter().filter(|(fling, _)| fling.from == square) {
                    let (way, verdict) = (fling.direction.name(), verdict.name());
                    words = words.with_detail(message!("fling-square-rated", way, verdict));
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

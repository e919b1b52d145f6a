//! The domino layers: edits that give a tiling, the count, forced dominoes, random tilings, the tour.

use super::marks::{DominoMarks, Marks, toggled};
use super::random;
use super::tiling::Tiling;
use crate::domino::{Board, SampleError};
use crate::figure::{Drawing, Plane, SquareList};
use crate::{
    Action, Budget, Explore, Layer, LayerAnswer, MarkedAnswer, Puzzle, Question, Square, Stopped,
    Verdict, message,
};

type Search = Result<MarkedAnswer<Marks>, Stopped>;

impl Explore for Board {
    type Marks = DominoMarks;

    const LAYERS: &'static [Layer] = &[
        Layer::drawn("what-if", message!("layer-what-if")),
        Layer::in_words("count", message!("domino-layer-count")),
        Layer::drawn("forced", message!("domino-layer-forced")),
        Layer::drawn("another", message!("domino-layer-another")),
        Layer::drawn("heights", message!("domino-layer-heights")),
        Layer::drawn("chances", message!("domino-layer-chances")),
        Layer::drawn("growth", message!("domino-layer-growth")),
        Layer::drawn("tour", message!("domino-layer-tour")),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        _: &mut dyn FnMut(MarkedAnswer<DominoMarks>),
    ) -> Option<MarkedAnswer<DominoMarks>> {
        let result = match question.layer {
            "what-if" => what_if(self, question.picks, budget).await,
            "count" => Ok((count(self, budget).await, None)),
            "forced" => forced(self, budget).await,
            "another" => by_chance(random::another(self, question.seed, budget).await),
            "heights" => by_chance(random::heights(self, question.seed, budget).await),
            "chances" => by_chance(random::chances(self, budget).await),
            "growth" => by_chance(random::growth(self, question.seed)),
            "tour" => Ok(tour(self)),
            _ => return None,
        };
        let (answer, marks) = result.unwrap_or_else(|Stopped| (LayerAnswer::stopped(), None));
        Some((answer, marks.map(DominoMarks)))
    }

    fn marks_drawing(&self, marks: DominoMarks) -> Box<dyn Drawing<Self>> {
        marks.0.into_drawing(self)
    }
}

/// On an even board the first pick is a change. A second pick that gives a tiling makes both
/// changes, the same square again takes the first back, and any other square takes its place.
async fn what_if(board: &Board, picks: &[Square], budget: &Budget) -> Search {
    if board.cells.iter().fold(0, |parity, cell| parity ^ cell) == 1 {
        return changes_after(board, None, budget).await;
    }
    let size = board.size();
    let picks: Vec<Square> = picks.iter().copied().filter(|&pick| size.contains(pick)).collect();
    let first = match picks[..] {
        [first] => first,
        [.., first, second] if first != second => {
            if board.what_if(Some(first), budget).await?[size.index(second)] == Verdict::Yes {
                let changed = toggled(board, &[first, second]).to_setup();
                let (answer, marks) = changes_after(board, Some(first), budget).await?;
                let action = Some(Action { label: None, board: Some(changed) });
                return Ok((LayerAnswer { action, ..answer.with_picks(&[first]) }, marks));
            }
            second
        }
        _ => {
            return Ok((
                LayerAnswer::saying(message!("domino-what-if-pick")).with_picks(&[]),
                Some(Marks::Dominoes(Tiling::default())),
            ));
        }
    };
    let (answer, marks) = changes_after(board, Some(first), budget).await?;
    Ok((answer.with_picks(&[first]), marks))
}

async fn changes_after(board: &Board, first: Option<Square>, budget: &Budget) -> Search {
    let verdicts = board.what_if(first, budget).await?;
    let works: Vec<u8> =
        verdicts.iter().map(|&verdict| u8::from(verdict == Verdict::Yes)).collect();
    let places: usize = works.iter().map(|&works| usize::from(works)).sum();
    let summary = match first {
        Some(first) => message!("domino-what-if-after", square = board.name_of(first), places),
        None => message!("domino-what-if", places),
    };
    Ok((
        LayerAnswer::saying(summary),
        Some(Marks::WhatIf { first, works: Plane::new(board.size(), works) }),
    ))
}

async fn count(board: &Board, budget: &Budget) -> LayerAnswer {
    let exact = |count: u64| message!("domino-count", count);
    LayerAnswer::count(board, exact, |digits| message!("domino-count-digits", digits), budget).await
}

async fn forced(board: &Board, budget: &Budget) -> Search {
    let Some(rows) = board.forced(budget).await? else {
        return Ok((LayerAnswer::saying(SampleError::NoTiling.message()), None));
    };
    let tiling = Tiling::from_rows(board.size(), &rows);
    let summary = message!("domino-forced", dominoes = tiling.starts().count());
    Ok((LayerAnswer::saying(summary), Some(Marks::Dominoes(tiling))))
}

fn by_chance(result: random::Sampled) -> Search {
    match result {
        Ok((answer, marks)) => Ok((answer, marks.map(Marks::Random))),
        Err(SampleError::Stopped(stopped)) => Err(stopped),
        Err(why) => Ok((LayerAnswer::saying(why.message()), None)),
    }
}

fn tour(board: &Board) -> MarkedAnswer<Marks> {
    let Some(tour) = board.tour() else {
        return (LayerAnswer::saying(message!("domino-no-tour")), None);
    };
    let mut squares = SquareList::new(board.size(), &tour.squares);
    squares.push(tour.squares[0]);
    (LayerAnswer::saying(tour.summary), Some(Marks::Tour { squares, second_cut: tour.second_cut }))
}

//! The domino layers: edits that give a tiling, the count, forced dominoes, random tilings, the tour.

use super::marks::{DominoMarks, Marks, toggled};
use super::random;
use super::tiling::Tiling;
use crate::domino::{Board, DominoOutcome, SampleError};
use crate::figure::{Drawing, Plane, SquareList};
use crate::words::spliced::counted;
use crate::{
    Action, Budget, Explore, Finding, Layer, MarkedFinding, Puzzle, Question, Solve, SolveOptions,
    Square, Stopped, Verdict,
};

const NO_TILING: &str = "This board has no tiling.";
const PICK_FIRST: &str = "This board has an even number of squares, so it takes two changes. \
    Pick the first square to remove or restore.";
const NO_TOUR: &str = "The tour needs a rectangle of even area with exactly two squares removed.";

type Search = Result<MarkedFinding<Marks>, Stopped>;

impl Explore for Board {
    type Marks = DominoMarks;

    const LAYERS: &'static [Layer] = &[
        Layer::drawn("what-if", "What if"),
        Layer::in_words("count", "Count tilings"),
        Layer::drawn("forced", "Forced dominoes"),
        Layer::drawn("another", "Another tiling"),
        Layer::drawn("heights", "Heights"),
        Layer::drawn("chances", "Chance of each domino"),
        Layer::drawn("growth", "Grow a diamond"),
        Layer::drawn("tour", "Gomory’s tour"),
    ];

    async fn explore(
        &self,
        question: Question<'_>,
        budget: &Budget,
        _: &mut dyn FnMut(MarkedFinding<DominoMarks>),
    ) -> Option<MarkedFinding<DominoMarks>> {
        let found = match question.layer {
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
        let (finding, marks) = found.unwrap_or_else(|Stopped| (Finding::stopped("search"), None));
        Some((finding, marks.map(DominoMarks)))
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
                let (finding, marks) = changes_after(board, Some(first), budget).await?;
                let action = Some(Action { label: None, board: Some(changed) });
                return Ok((Finding { action, ..finding.with_picks(&[first]) }, marks));
            }
            second
        }
        _ => {
            return Ok((
                Finding::saying(PICK_FIRST).with_picks(&[]),
                Some(Marks::Dominoes(Tiling::default())),
            ));
        }
    };
    let (finding, marks) = changes_after(board, Some(first), budget).await?;
    Ok((finding.with_picks(&[first]), marks))
}

async fn changes_after(board: &Board, first: Option<Square>, budget: &Budget) -> Search {
    let verdicts = board.what_if(first, budget).await?;
    let works: Vec<u8> =
        verdicts.iter().map(|&verdict| u8::from(verdict == Verdict::Yes)).collect();
    let places = counted(works.iter().map(|&works| usize::from(works)).sum(), "place", "places");
    let opening = first.map_or("Removing".into(), |first| {
        format!("After changing {}, removing", board.name_of(first))
    });
    let summary = format!("{opening} or restoring one square gives a tiling in {places}.");
    Ok((
        Finding::saying(summary),
        Some(Marks::WhatIf { first, works: Plane::new(board.size(), works) }),
    ))
}

async fn count(board: &Board, budget: &Budget) -> Finding {
    let report = board.solve(SolveOptions { count: true }, budget).await;
    let digits = match report.outcome {
        DominoOutcome::Tileable { tilings, .. } | DominoOutcome::Untileable { tilings, .. } => {
            tilings
        }
        DominoOutcome::Unknown {} => None,
    };
    Finding::count(digits, "tiling", &report.overview, budget).await
}

async fn forced(board: &Board, budget: &Budget) -> Search {
    let Some(rows) = board.forced(budget).await? else {
        return Ok((Finding::saying(NO_TILING), None));
    };
    let tiling = Tiling::from_rows(board.size(), &rows);
    let summary = match tiling.starts().count() {
        0 => "No domino is in the same place in every tiling.".into(),
        count => format!("Every tiling uses the {} shown.", counted(count, "domino", "dominoes")),
    };
    Ok((Finding::saying(summary), Some(Marks::Dominoes(tiling))))
}

fn by_chance(found: random::Found) -> Search {
    match found {
        Ok((finding, marks)) => Ok((finding, marks.map(Marks::Random))),
        Err(SampleError::Stopped(stopped)) => Err(stopped),
        Err(why) => Ok((Finding::saying(why.to_string()), None)),
    }
}

fn tour(board: &Board) -> MarkedFinding<Marks> {
    let Some(tour) = board.tour() else { return (Finding::saying(NO_TOUR), None) };
    let mut squares = SquareList::new(board.size(), &tour.squares);
    squares.push(tour.squares[0]);
    (Finding::saying(tour.summary), Some(Marks::Tour { squares, second_cut: tour.second_cut }))
}

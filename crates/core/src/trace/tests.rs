//! What must hold of every walkthrough.

use std::collections::BTreeSet;

use super::{Moment, Step, Trace, Walkthrough};
use crate::figure::{Drawing, Figure, View};
use crate::testing::finish;
use crate::{Budget, Size, SolveOptions, Stopped, Wording, maze};

pub fn go(walk: &mut Walkthrough, moment: Moment) {
    finish(async |budget| walk.go_to(moment, budget).await).unwrap();
}

/// Every step, each checked to be a sentence on a line of the code, with squares for each mention.
pub fn steps_of(board: &impl Trace, algorithm: &str) -> Vec<Step> {
    let mut walk = board.walkthrough(algorithm).unwrap();
    let mut steps = vec![walk.step()];
    while walk.advance() {
        steps.push(walk.step());
    }
    for step in &steps {
        assert!(step.line < walk.algorithm().code.len(), "{step:?}");
        let Wording { text, spans } = step.says.wording();
        assert!(text.ends_with('.') && !text.contains(". "), "{text}");
        let mentioned = BTreeSet::from_iter(spans.iter().map(|span| &span.subject));
        assert_eq!(mentioned, step.references.iter().map(|it| &it.subject).collect(), "{text}");
    }
    steps
}

fn picture(walk: &Walkthrough, detailed: bool, share: f64) -> Figure {
    let mut view = View::whole(walk.size(), if detailed { 40.0 } else { 2.0 }, 1.0);
    (view.detailed, view.position) = (detailed, share);
    walk.draw(&(), &view)
}

/// Checks that each step can be shown, and looks the same when it is reached backwards.
pub fn check_every_step_shows<P: Trace>(board: &P, algorithm: &str) {
    let mut walk = board.walkthrough(algorithm).unwrap();
    let snapshot = |walk: &Walkthrough| {
        for structure in walk.data() {
            for (index, item) in structure.items.iter().enumerate() {
                assert!(item.parent.is_none_or(|parent| parent < index));
                assert!(item.squares.iter().all(|&square| board.size().contains(square)));
            }
        }
        assert!(
            board.size().squares().all(|at| !walk.describe(board, at, 1.0).to_string().is_empty())
        );
        let pictures = [(true, 0.0), (true, 0.4), (true, 1.0), (false, 1.0)];
        (walk.table_row(), walk.data(), pictures.map(|(near, share)| picture(walk, near, share)))
    };
    let mut snapshots = vec![snapshot(&walk)];
    while walk.advance() {
        snapshots.push(snapshot(&walk));
    }
    for (step, expected) in snapshots.iter().enumerate().rev() {
        go(&mut walk, Moment::Step(step as u64));
        assert!(snapshot(&walk) == *expected, "step {step} of {algorithm}");
    }
    let report = finish(async |budget| board.solve(SolveOptions::default(), budget).await);
    let verdict = finish(async |budget| board.verdict(budget).await);
    assert_eq!(serde_json::to_value(report).unwrap()["status"], P::status(verdict));
}

/// A maze with no loop and one corridor along each row.
fn comb(side: usize) -> maze::Board {
    let mut maze = maze::Board::open(Size::new(side, side)).unwrap();
    for square in Size::new(side, side).squares().filter(|square| square.col > 0) {
        maze.set_wall(square, crate::Direction::Down, true);
    }
    maze
}

#[test]
fn any_step_of_a_long_run_is_the_same_however_it_is_reached() {
    let maze = comb(90);
    let steps = steps_of(&maze, "dfs");
    let (mut walk, mut random) = (maze.walkthrough("dfs").unwrap(), fastrand::Rng::with_seed(1));
    for round in 0..200 {
        if round == 100 {
            go(&mut walk, Moment::End);
        }
        let step = random.usize(..steps.len());
        go(&mut walk, Moment::Step(step as u64));
        assert_eq!(walk.step(), steps[step]);
    }
}

#[test]
fn a_step_back_in_a_large_maze_repeats_little_of_the_run() {
    let mut walk = comb(316).walkthrough("dfs").unwrap();
    go(&mut walk, Moment::End);
    let (last, budget) = (walk.position(), Budget::unlimited());
    assert_eq!(last, 3 * 316 * 316);
    budget.run(walk.go_to(Moment::Step(last - 1), &budget)).unwrap();
    assert!(budget.progress().steps < 25 * last / 10);
    assert!(walk.bytes() < 34 << 20);
}

#[test]
fn a_step_past_the_end_is_the_last() {
    let mut walk = comb(3).walkthrough("dfs").unwrap();
    go(&mut walk, Moment::Step(u64::MAX));
    assert_eq!((walk.position(), walk.step().event, walk.outline().complete), (27, "done", true));
}

#[test]
fn a_survey_that_is_stopped_carries_on_and_leaves_the_step_alone() {
    let mut walk = comb(60).walkthrough("dfs").unwrap();
    let mut stops = 0;
    let outline = loop {
        let budget = Budget::of(20_000);
        match budget.run(walk.survey(&budget)) {
            Ok(outline) => break outline,
            Err(Stopped) => stops += 1,
        }
    };
    assert!(stops > 3);
    assert_eq!((outline.last, outline.key, walk.position()), (10_800, 10_800, 0));
}

#[test]
fn an_unknown_algorithm_is_refused_with_the_choices() {
    let refusal = comb(2).walkthrough("bfs").err().unwrap().to_string();
    assert_eq!(refusal, "there is no algorithm 'bfs' for this puzzle: choose dfs or union-find.");
}

use fastrand::Rng;

use crate::maze::{Board, cell};
use crate::testing::finish;
use crate::trace::tests::{check_every_step_shows, go, steps_of};
use crate::trace::{ItemState, Moment, Trace};
use crate::{Direction, Puzzle, Setup, Size, Solve, Square, Verdict};

/// Mazes of both kinds, from nearly open to nearly shut.
fn mazes(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let (size, shut) = (Size::new(random.usize(1..7), random.usize(1..7)), random.u8(30..70));
        if seed % 3 == 0 {
            let tile = |_| cell::TILE | if random.u8(..100) < shut { cell::SOLID } else { 0 };
            return Board::from_setup(Setup::new(size, size.squares().map(tile).collect()))
                .unwrap();
        }
        let mut maze = Board::open(size).unwrap();
        for square in size.squares() {
            for side in [Direction::Right, Direction::Down] {
                maze.set_wall(square, side, random.u8(..100) < shut);
            }
        }
        maze
    })
}

fn is_passage(maze: &Board, from: Square, to: Square) -> bool {
    from.direction_to(to).and_then(|side| maze.step(from, side)).is_some()
}

#[test]
fn both_algorithms_agree_with_the_solver() {
    for maze in mazes(600) {
        let has_loop = finish(async |budget| maze.verdict(budget).await) == Verdict::No;
        for algorithm in Board::ALGORITHMS {
            let last = steps_of(&maze, algorithm.name).pop().unwrap();
            assert_eq!(last.event, if has_loop { "loop" } else { "done" }, "{maze:?}");
        }
    }
}

#[test]
fn the_search_keeps_to_passages_and_its_loop_is_one() {
    for maze in mazes(300) {
        let (mut stack, mut seen) = (Vec::new(), Vec::new());
        for step in steps_of(&maze, "dfs") {
            if let Some((from, at)) = step.from.zip(step.at) {
                assert!(is_passage(&maze, from, at) && stack.last() == Some(&from));
            }
            match (step.event, step.at) {
                ("visit", Some(at)) => {
                    assert!(!seen.contains(&at));
                    seen.push(at);
                    stack.push(at);
                }
                ("skip", Some(at)) => assert_eq!(stack[stack.len() - 2], at),
                ("back", at) => assert_eq!(stack.pop(), at),
                ("loop", Some(at)) => {
                    let cycle = &step.references[2].squares;
                    assert!(cycle.len() >= 4 && cycle[0] == at && stack.ends_with(cycle));
                }
                ("done", _) => {
                    assert_eq!(
                        seen.len(),
                        maze.size().squares().filter(|&at| maze.is_cell(at)).count()
                    );
                }
                (event, _) => assert_eq!(event, "start"),
            }
        }
    }
}

#[test]
fn the_forest_always_shows_both_ways_up_from_the_passage() {
    for maze in mazes(150) {
        let mut walk = maze.walkthrough("union-find").unwrap();
        while walk.advance() {
            let (step, items) = (walk.step(), walk.data().remove(0).items);
            let Some((from, at)) = step.from.zip(step.at) else { continue };
            let [one, other] = [from, at].map(|end| {
                let index = items.iter().position(|item| item.squares == [end]);
                std::iter::successors(index, |&index| items[index].parent).last().unwrap()
            });
            assert!(is_passage(&maze, from, at));
            assert!(step.event == "find" || one == other);
        }
    }
}

#[test]
fn the_key_moment_is_the_loop() {
    let mut walk = Board::open(Size::new(2, 2)).unwrap().walkthrough("dfs").unwrap();
    go(&mut walk, Moment::Key);
    let says = "From r2c1 a passage leads to r1c1, which is seen and is not the parent: that closes a loop of 4 cells.";
    assert_eq!(walk.step().says, says);
    assert!(walk.data()[0].items.iter().all(|item| item.state == ItemState::Fault));
}

#[test]
fn every_step_can_be_shown() {
    for maze in mazes(12) {
        Board::ALGORITHMS
            .iter()
            .for_each(|algorithm| check_every_step_shows(&maze, algorithm.name));
    }
}

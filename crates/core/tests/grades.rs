//! Graded puzzles, measured afresh by plain players that share nothing with the generators.

use std::collections::HashSet;

use fastrand::Rng;
use gridproof::domino::{DominoOutcome, DominoRecipe, Impossibility, Shape, Shortfall};
use gridproof::fling::{FlingOutcome, FlingRecipe, LosingLine, Obstacle};
use gridproof::maze::{MazeOutcome, MazeRecipe};
use gridproof::{
    Budget, Direction, Generate, GenerateError, Grade, Move, Puzzle, Solve, SolveOptions, Square,
    domino, fling, maze,
};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
const SHAPES: [Shape; 3] = [Shape::Square, Shape::Aztec, Shape::Blob];

fn make<B: Generate>(recipe: B::Recipe, seed: u32) -> Result<B, GenerateError> {
    let budget = Budget::of(1 << 30);
    Ok(budget.run(B::generate(&recipe, seed, &budget))?.board)
}

fn outcome<B: Solve>(board: &B) -> B::Outcome {
    let budget = Budget::unlimited();
    budget.run(board.solve(SolveOptions::default(), &budget)).outcome
}

/// The mean of `measure` over some seeds must rise by `factor` from each grade to the next.
#[track_caller]
fn assert_rises(factor: f64, seeds: u32, mut measure: impl FnMut(Grade, u32) -> f64) {
    let totals = GRADES.map(|grade| (0..seeds).map(|seed| measure(grade, seed)).sum::<f64>());
    assert!(totals.is_sorted_by(|less, more| less * factor < *more), "{totals:?}");
}

fn fling_puzzle(balls: usize, solvable: bool, grade: Grade, seed: u32) -> fling::Board {
    make(FlingRecipe { balls, solvable, grade: Some(grade) }, seed).unwrap()
}

/// The balls beyond `from`, by their distance.
fn balls_ahead(board: &fling::Board, Move { from, direction }: Move) -> Vec<(usize, Square)> {
    let line = std::iter::successors(Some(from), |&at| board.size().neighbour(at, direction));
    line.enumerate().skip(1).filter(|&(_, at)| board.has_ball(at)).collect()
}

fn all_flings(board: &fling::Board) -> impl Iterator<Item = Move> {
    board.balls().flat_map(|from| Direction::ALL.map(|direction| Move { from, direction }))
}

/// Whether a ball can never be hit or flung, or no ball can be flung at all.
fn is_plainly_lost(board: &fling::Board) -> bool {
    let FlingOutcome::Unsolvable { reason, .. } = outcome(board) else { return false };
    match reason.obstacle {
        Obstacle::Split { groups } => groups.iter().any(|group| group.len() == 1),
        obstacle => obstacle == Obstacle::NoMove,
    }
}

/// The chance that flings at random, but none that plainly loses, leave one ball.
fn chance_of_winning(board: &fling::Board) -> f64 {
    let chance_after = |fling: Move| {
        let ahead = balls_ahead(board, fling);
        ahead.first().filter(|(distance, _)| *distance > 1)?;
        let mut after = *board;
        after.set_ball(fling.from, false);
        for (_, ball) in ahead {
            after.set_ball(ball, false);
            after.set_ball(board.size().neighbour(ball, fling.direction.opposite())?, true);
        }
        (!is_plainly_lost(&after)).then(|| chance_of_winning(&after))
    };
    let chances: Vec<_> = all_flings(board).filter_map(chance_after).collect();
    match chances.len() {
        0 => f64::from(board.balls().count() == 1),
        count => chances.iter().sum::<f64>() / count as f64,
    }
}

#[test]
fn harder_fling_puzzles_take_more_games_to_win() {
    for balls in 4..=7 {
        assert_rises(1.2, 8, |grade, seed| {
            let chance = chance_of_winning(&fling_puzzle(balls, true, grade, seed));
            assert!(chance > 0.0);
            1.0 / chance
        });
    }
}

#[test]
fn fling_puzzles_of_either_kind_show_the_rules_and_do_not_lie_in_a_line() {
    for (balls, grade) in (4..=8).flat_map(|balls| GRADES.map(|grade| (balls, grade))) {
        for solvable in [true, false] {
            let board = fling_puzzle(balls, solvable, grade, 9);
            assert_eq!(board.balls().count(), balls);
            assert_eq!(matches!(outcome(&board), FlingOutcome::Solvable { .. }), solvable);
            let lines: Vec<_> = all_flings(&board).map(|each| balls_ahead(&board, each)).collect();
            assert!(lines.iter().all(|ahead| ahead.len() < (balls / 2).max(3)), "{board:?}");
            assert!(lines.iter().any(|ahead| matches!(ahead[..], [(2.., _), _, ..])), "{board:?}");
            assert!(balls == 4 || lines.iter().any(|ahead| matches!(ahead[..], [(1, _), ..])));
        }
    }
}

#[test]
fn impossible_fling_puzzles_come_within_a_fling_and_have_short_proofs_that_grow() {
    for balls in [4, 5, 6] {
        assert_rises(1.1, 4, |grade, seed| {
            let (board, budget) = (fling_puzzle(balls, false, grade, seed), Budget::unlimited());
            let FlingOutcome::Unsolvable {
                reason: fling::Reason { obstacle: Obstacle::Exhausted { .. }, best },
                ..
            } = outcome(&board)
            else {
                panic!("{board:?} should be lost, but not at a glance");
            };
            assert_eq!(best.len(), balls - 2);
            let line = budget.run(LosingLine::of(&board, &[], &budget)).unwrap().unwrap();
            let tree = budget.run(line.tree(&board, &budget)).unwrap();
            assert!((1..=12).contains(&tree.len()));
            let cases = tree.iter().map(|branch| line.after(&board, &branch.tried));
            cases.map(|rebuttal| rebuttal.unwrap().cases.max(1) as f64).sum()
        });
    }
}

fn domino_recipe(shape: Shape, size: usize, grade: Option<Grade>) -> DominoRecipe {
    DominoRecipe { shape, size, tileable: true, reason: None, grade }
}

/// One game by a player who fills dead ends first, and otherwise works in reading order at random.
fn is_lost(board: &domino::Board, rng: &mut Rng) -> bool {
    let mut rest = board.clone();
    let mut bare: Vec<_> = board.size().squares().filter(|&at| board.is_present(at)).collect();
    loop {
        let beside = |at| {
            let all =
                Direction::ALL.into_iter().filter_map(move |way| board.size().neighbour(at, way));
            all.filter(|&other| rest.is_present(other))
        };
        let Some(&square) = bare.iter().min_by_key(|&&at| beside(at).take(2).count()) else {
            return false;
        };
        let Some(other) = rng.choice(beside(square).collect::<Vec<_>>()) else { return true };
        rest.set_present(square, false);
        rest.set_present(other, false);
        bare.retain(|&at| rest.is_present(at));
    }
}

#[test]
fn harder_domino_boards_are_lost_more_often() {
    let rng = &mut Rng::with_seed(1);
    for (shape, size) in [(Shape::Square, 6), (Shape::Square, 8), (Shape::Blob, 10)] {
        assert_rises(1.15, 6, |grade, seed| {
            let board: domino::Board = make(domino_recipe(shape, size, Some(grade)), seed).unwrap();
            assert!(matches!(outcome(&board), DominoOutcome::Tileable { .. }));
            (0..40).filter(|_| is_lost(&board, rng)).count() as f64
        });
    }
}

#[test]
fn an_impossible_domino_board_has_the_reason_asked_for() {
    for (shape, grade) in SHAPES.into_iter().flat_map(|shape| GRADES.map(|grade| (shape, grade))) {
        let shortfall = |reason| {
            let recipe = domino_recipe(shape, 10, Some(grade));
            let recipe = DominoRecipe { tileable: false, reason: Some(reason), ..recipe };
            match outcome(&make::<domino::Board>(recipe, 2).unwrap()) {
                DominoOutcome::Untileable { reason, .. } => reason,
                other => panic!("{other:?}"),
            }
        };
        assert!(matches!(shortfall(Impossibility::ColourCount),
            Shortfall::ColourCount { dark, light } if dark.abs_diff(light) == 2));
        let sizes = [2..=3, 4..=9, 10..=20];
        assert!(matches!(shortfall(Impossibility::Bottleneck),
            Shortfall::Bottleneck { squares, .. } if sizes[grade as usize].contains(&squares.len())));
    }
}

fn maze_of(rows: usize, cols: usize, loops: usize, grade: Grade, seed: u32) -> maze::Board {
    make(MazeRecipe { rows, cols, loops, grade: Some(grade), goal: None }, seed).unwrap()
}

/// How far a walker gets from `at` who turns at random, but never back.
fn walk(board: &maze::Board, mut at: Square, rng: &mut Rng) -> usize {
    let mut seen = HashSet::from([at]);
    loop {
        let ways = Direction::ALL.into_iter().filter(|&way| !board.has_wall(at, way));
        let next = ways.filter_map(|way| board.size().neighbour(at, way));
        match rng.choice(next.filter(|cell| !seen.contains(cell)).collect::<Vec<_>>()) {
            Some(cell) => at = cell,
            None => return seen.len(),
        }
        seen.insert(at);
    }
}

#[test]
fn harder_mazes_have_longer_wrong_turns_and_longer_loops() {
    let rng = &mut Rng::with_seed(1);
    for (rows, cols) in [(4, 4), (4, 30), (8, 8), (25, 25)] {
        assert_rises(1.05, 6, |grade, seed| {
            let board = maze_of(rows, cols, 0, grade, seed);
            assert!(matches!(outcome(&board), MazeOutcome::LoopFree { regions: 1, .. }));
            board.size().squares().map(|at| walk(&board, at, rng) as f64).sum()
        });
        for loops in [1, rows * cols / 16] {
            assert_rises(1.15, 3, |grade, seed| {
                match outcome(&maze_of(rows, cols, loops, grade, seed)) {
                    MazeOutcome::HasLoop { loops: found, cycle, .. } if found == loops => {
                        cycle.len() as f64
                    }
                    other => panic!("{other:?}"),
                }
            });
        }
    }
}

#[test]
fn a_recipe_that_no_board_fits_is_told_what_would() {
    let grade = Some(Grade::Hard);
    let fling = |balls| make::<fling::Board>(FlingRecipe { balls, solvable: true, grade }, 0).err();
    let domino = |recipe| make::<domino::Board>(recipe, 0).err();
    let maze = |rows, cols, loops| {
        make::<maze::Board>(MazeRecipe { rows, cols, loops, grade, goal: None }, 0).err()
    };
    let reason = Some(Impossibility::Bottleneck);
    for (refusal, advice) in [
        (fling(3), "at least 4 balls"),
        (fling(usize::MAX), "16 balls"),
        (domino(domino_recipe(Shape::Blob, 7, grade)), "a side of 8 to"),
        (domino(domino_recipe(Shape::Square, usize::MAX, grade)), "a side of 6 to"),
        (
            domino(DominoRecipe { reason, ..domino_recipe(Shape::Square, 8, grade) }),
            "Only an impossible",
        ),
        (maze(3, 50, 0), "at least 4 cells each way"),
        (maze(6, 6, 3), "room for 2 loops"),
        (maze(usize::MAX, usize::MAX, 0), "No such maze"),
    ] {
        assert!(refusal.unwrap().to_string().contains(advice), "{advice}");
    }
}

/// Rows of squares, each written by `symbol`, with spaces between them.
fn picture(board: &impl Puzzle, symbol: fn(u8) -> char) -> String {
    let cells = board.to_setup().cells;
    let rows = cells.chunks(board.size().cols).map(|row| row.iter().copied().map(symbol).collect());
    rows.collect::<Vec<String>>().join(" ")
}

/// People pass on recipes and seeds, so these boards, made by the first release, may never change.
#[test]
fn a_released_recipe_and_seed_keep_their_board() {
    let recipe = FlingRecipe { balls: 5, solvable: true, grade: None };
    let board: fling::Board = make(recipe, 1).unwrap();
    assert_eq!(
        picture(&board, |cell| if cell == 1 { 'B' } else { '.' }),
        "....... .....B. ..BB... ....... ....... ......B ..B.... ......."
    );
    for (shape, size, tileable, seed, released) in [
        (Shape::Square, 6, true, 0, "...##. .#.... ...#.# ...#.. ...... .##..."),
        (Shape::Square, 7, false, 1, ".....#. ...#... .#..### ##..... ....#.. #...... ....#.."),
        (
            Shape::Aztec,
            8,
            true,
            2,
            "###..### ##....## #.##...# ....##.. ........ #...#..# ##..#.## ###..###",
        ),
        (
            Shape::Aztec,
            10,
            false,
            3,
            "####..#### ###.#.#### ###.....## #........# .......... .....##... #.....#..# ##......## ###.#..### #####.####",
        ),
        (
            Shape::Blob,
            9,
            true,
            4,
            "#..###### ....##### ....##### ##.....#. ##.#.#... ##......# ###.#..## ###..#.## ###..#.##",
        ),
        (
            Shape::Blob,
            12,
            false,
            4_000_000_000,
            "#####....### #####....### #####...#### #####....#.. ###..##....# #.........## .......#..## .........### .....#...#.. ######...... ######..#.## ######...###",
        ),
    ] {
        let recipe = DominoRecipe { tileable, ..domino_recipe(shape, size, None) };
        let board: domino::Board = make(recipe, seed).unwrap();
        assert_eq!(picture(&board, |cell| if cell == 1 { '.' } else { '#' }), released);
    }
    for (rows, cols, loops, seed, released) in [
        (3, 4, 0, 0, "8745 8331 a221"),
        (5, 8, 2, 1, "85465445 91210331 91031003 90322301 b2222231"),
        (
            10,
            10,
            1,
            2,
            "8664564747 a031210303 9103111011 8302131121 a121223031 8312202313 9220030221 a213222101 8122101311 b222232231",
        ),
        (
            7,
            15,
            0,
            4_000_000_000,
            "866646564566655 920110313120311 a23112100303021 821112233021121 812303022301211 b21103202113031 a22322232322321",
        ),
    ] {
        let board: maze::Board =
            make(MazeRecipe { rows, cols, loops, grade: None, goal: None }, seed).unwrap();
        assert_eq!(picture(&board, |walls| char::from_digit(walls.into(), 16).unwrap()), released);
    }
}

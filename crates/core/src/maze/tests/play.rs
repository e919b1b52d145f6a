use fastrand::Rng;

use super::{cells, loops, mazes, neighbours, tiles, walls};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::maze::{Board, MazeRecipe};
use crate::testing::finish;
use crate::{Generate, Hint, IllegalMove, Move, Outlook, Play, Response, Square, Turn};

/// A loop of 8 tiles with a tail, and a region without a loop.
fn lasso() -> Board {
    tiles(&[
        ".....#.", //
        "##.#.#.", //
        "##...#.",
    ])
}

fn walk(board: &Board, start: [usize; 2], ways: &[Direction]) -> Result<Turn, IllegalMove> {
    let mut from = Square::from(start);
    let mut turn = board.play(&[], Move { from, direction: ways[0] })?;
    for pair in ways.windows(2) {
        from = board.step(from, pair[0]).unwrap();
        turn = board.play(&turn.moves, Move { from, direction: pair[1] })?;
    }
    Ok(turn)
}

fn hint(board: &Board, played: &[Move]) -> Hint {
    finish(async |budget| board.hint(played, budget).await).unwrap()
}

fn moves_along(trail: &[Square]) -> Vec<Move> {
    let step =
        |pair: &[Square]| Move { from: pair[0], direction: pair[0].direction_to(pair[1]).unwrap() };
    trail.windows(2).map(step).collect()
}

fn onward(board: &Board, trail: &[Square]) -> Vec<Square> {
    let before = trail.iter().rev().nth(1);
    neighbours(board, trail[trail.len() - 1]).filter(|next| Some(next) != before).collect()
}

/// Tries every way to extend `trail` by at most `steps`.
fn can_win(board: &Board, trail: &[Square], steps: usize) -> bool {
    let wins =
        |next| trail.contains(&next) || can_win(board, &[trail, &[next]].concat(), steps - 1);
    steps > 0 && onward(board, trail).into_iter().any(wins)
}

/// The steps that hints take to win, after checking that each promises fewer than the last.
fn follow_hints(board: &Board, mut moves: Vec<Move>) -> usize {
    let (start, mut promised) = (moves.len(), usize::MAX);
    loop {
        let hint = hint(board, &moves);
        let Some(next) = hint.next else {
            assert_eq!(hint.outlook, Outlook::Won);
            return moves.len() - start;
        };
        let steps =
            hint.stages[1].to_string().split(' ').find_map(|word| word.parse().ok()).unwrap();
        assert!(steps < promised && !hint.area.is_empty(), "{board:?} {moves:?}");
        (moves, promised) = (board.play(&moves, next).unwrap().moves, steps);
    }
}

#[test]
fn stepping_onto_the_trail_wins_and_ends_the_game() {
    let ways = [Right, Right, Right, Down, Down, Left, Left, Up, Up, Left];
    assert!(!walk(&lasso(), [0, 1], &ways[..8]).unwrap().won);
    let turn = walk(&lasso(), [0, 1], &ways[..9]).unwrap();
    assert_eq!((turn.won, &*turn.summary.to_string()), (true, "You closed a loop of 8 cells."));
    assert!(walk(&lasso(), [0, 1], &ways).is_err());
}

#[test]
fn stepping_straight_back_drops_the_last_move() {
    let turn = walk(&lasso(), [0, 0], &[Right, Right, Left]).unwrap();
    assert_eq!((turn.moves.len(), turn.won), (1, false));
    assert!(walk(&lasso(), [0, 0], &[Right, Left]).unwrap().moves.is_empty());
}

#[test]
fn a_walker_in_a_dead_end_is_stuck() {
    assert!(!walk(&lasso(), [0, 2], &[Left]).unwrap().stuck);
    assert!(walk(&lasso(), [0, 2], &[Left, Left]).unwrap().stuck);
}

#[test]
fn an_illegal_step_says_why() {
    let why = |board: &Board, start, way| walk(board, start, &[way]).unwrap_err().0;
    let thin = walls(&["+ +-+", "| | |", "+-+-+"]);
    assert_eq!(why(&thin, [0, 0], Right), "A wall blocks the way right from row 1, column 1.");
    assert_eq!(why(&thin, [0, 0], Up), "The way up from row 1, column 1 leads out of the maze.");
    assert_eq!(why(&thin, [usize::MAX, 0], Down), "That square is outside the maze.");
    assert_eq!(why(&lasso(), [0, 0], Down), "The tile at row 2, column 1 is solid.");
    assert_eq!(why(&lasso(), [1, 1], Up), "The tile at row 2, column 2 is solid.");
}

#[test]
fn moves_must_form_one_trail() {
    let step = |col, direction| Move { from: Square::new(0, col), direction };
    let jump = lasso().play(&[step(0, Right)], step(2, Right)).unwrap_err();
    assert_eq!(jump.0, "Carry on from the end of the trail, at row 1, column 2.");
    for played in [[step(0, Right), step(2, Right)], [step(0, Right), step(1, Left)]] {
        assert!(lasso().play(&played, step(3, Right)).is_err());
        assert!(finish(async |budget| lasso().hint(&played, budget).await).is_err());
    }
}

#[test]
fn a_region_without_a_loop_must_be_left_altogether() {
    let hint = hint(&lasso(), &walk(&lasso(), [0, 6], &[Down, Down]).unwrap().moves);
    assert_eq!((hint.outlook, hint.take_back), (Outlook::TakeBack, 2));
}

#[test]
fn hints_agree_with_trying_every_walk_and_lead_to_a_win() {
    let mut rng = Rng::with_seed(1);
    for board in mazes(1500, 7) {
        let Some(start) = rng.choice(cells(&board).collect::<Vec<_>>()) else { continue };
        let mut trail = vec![start];
        for _ in 0..rng.u32(..9) {
            let next = rng.choice(onward(&board, &trail));
            trail.extend(next.filter(|next| !trail.contains(next)));
        }
        let moves = moves_along(&trail);
        let hint = hint(&board, &moves);
        if loops(&board) == 0 {
            assert_eq!(hint.outlook, Outlook::Impossible);
            continue;
        }
        let kept = (1..trail.len()).rfind(|&kept| can_win(&board, &trail[..=kept], usize::MAX));
        assert_eq!(hint.take_back, moves.len() - kept.unwrap_or(0), "{board:?} {trail:?}");
        assert_eq!(hint.outlook == Outlook::Winnable, hint.take_back == 0);
        let steps = follow_hints(&board, moves[..kept.unwrap_or(0)].to_vec());
        if let Some(kept) = kept {
            assert!(!can_win(&board, &trail[..=kept], (steps - 1) / 2), "{board:?} {trail:?}");
        }
    }
}

#[test]
fn from_an_empty_trail_hints_walk_just_the_loop() {
    assert_eq!(follow_hints(&lasso(), Vec::new()), 8);
    let recipe = MazeRecipe { rows: 15, cols: 15, loops: 2, grade: None, goal: None };
    let board = finish(async |budget| Board::generate(&recipe, 1, budget).await).unwrap().board;
    assert_eq!(Some(follow_hints(&board, Vec::new())), super::girth(&board));
}

fn moves_of(response: Response) -> Vec<Move> {
    match response {
        Response::Turn { turn } => turn.moves,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_tap_on_the_trail_goes_back_to_it_even_across_a_wall() {
    let board = walls(&["+-+-+", "|   |", "+-+ +", "|   |", "+-+-+"]);
    let played = walk(&board, [0, 0], &[Right, Down, Left]).unwrap().moves;
    assert_eq!(moves_of(board.tap(&played, Square::new(0, 0), None).unwrap()), []);
}

#[test]
fn a_drag_that_cuts_a_corner_takes_the_walker_round_it() {
    let (board, start) = (tiles(&["..", "#."]), Square::new(0, 0));
    let led = board.lead(&[], start, Square::new(1, 1)).unwrap().unwrap();
    assert_eq!(moves_of(led), walk(&board, [0, 0], &[Right, Down]).unwrap().moves);
}

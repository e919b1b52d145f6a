use fastrand::Rng;

use super::{cells, distances, mazes, neighbours, solve, tiles, walls};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::maze::{Board, Goal, MazeOutcome};
use crate::testing::finish;
use crate::{Draw, IllegalMove, Move, Outlook, Play, Spot, Square, Turn, Verdict};

fn for_route(mut board: Board) -> Board {
    board.set_goal(Some(Goal::Route));
    board
}

fn walk(board: &Board, ways: &[Direction]) -> Result<Turn, IllegalMove> {
    let mut turn: Option<Turn> = None;
    for &direction in ways {
        let played = turn.map(|turn| turn.moves).unwrap_or_default();
        let from = board.standing(&played)?.walker.unwrap();
        turn = Some(board.play(&played, Move { from, direction })?);
    }
    Ok(turn.unwrap())
}

/// Mazes with a start and a goal on two different cells.
fn marked_mazes() -> impl Iterator<Item = (Board, [Square; 2])> {
    let mut rng = Rng::with_seed(1);
    mazes(400, 12).step_by(7).filter_map(move |board| {
        let all: Vec<_> = cells(&board).collect();
        let ends = [*rng.choice(&all)?, *rng.choice(&all)?];
        (ends[0] != ends[1]).then(|| (board.with_ends(ends), ends))
    })
}

#[test]
fn a_report_has_the_route_of_a_maze_with_two_ends() {
    let mut board = walls(&["+ +-+", "|   |", "+-+ +"]);
    let route = finish(async |budget| board.route(None, budget).await).unwrap();
    assert_eq!((solve(&board).outcome.route(), route.cells.len()), (Some(&route), 2));
    let json = serde_json::to_string(&solve(&board)).unwrap();
    assert!(matches!(serde_json::from_str(&json), Ok(MazeOutcome::LoopFree { route: None, .. })));

    assert_eq!(solve(&walls(&["+ +-+", "|   |", "+-+-+"])).outcome.route(), None);
    board.set_goal(Some(Goal::Loop));
    assert_eq!(solve(&board).outcome.route(), None);
}

#[test]
fn the_wall_between_the_ends_parts_them_alone_and_has_no_piece_to_spare() {
    let mut parted = 0;
    for (board, [start, goal]) in marked_mazes() {
        let route = solve(&board).outcome.route().unwrap().clone();
        assert_eq!(route.cells.is_empty(), !route.wall.is_empty());
        let parts = |wall: &[Spot]| {
            let mut bare = Board::blank(board.size, board.is_tiled());
            for &Spot { square, side } in wall {
                match side {
                    Some(side) => bare.set_wall(square, side, board.has_wall(square, side)),
                    None => {
                        bare.cells[board.size.index(square)] = board.cells[board.size.index(square)]
                    }
                }
            }
            !distances(&bare, start, None).contains_key(&goal)
        };
        assert_eq!(parts(&route.wall), route.cells.is_empty(), "{board:?}");
        for spared in 0..route.wall.len() {
            assert!(!parts(&[&route.wall[..spared], &route.wall[spared + 1..]].concat()));
        }
        parted += usize::from(route.cells.is_empty());
    }
    assert!(parted > 100);
}

#[test]
fn the_answer_speaks_of_the_route_and_in_its_game_of_nothing_else() {
    let explained = |board: &Board| {
        let report = solve(board);
        finish(async |budget| board.explain(&report, budget).await).0
    };
    let (open, shut) = (tiles(&["S.G"]), tiles(&["S#G"]));
    let usual = explained(&open);
    assert_eq!(usual.headline, "No loops");
    assert!(usual.summary.to_string().ends_with("The shortest route from S to G takes 2 steps."));
    let game = explained(&for_route(shut));
    assert_eq!(
        (game.verdict, &*game.summary.to_string()),
        (Verdict::No, "This wall cuts S off from G.")
    );
}

#[test]
fn the_game_starts_at_the_start_and_is_won_at_a_goal() {
    let board = for_route(tiles(&["G.S.G"]));
    let elsewhere = Move { from: Square::new(0, 1), direction: Left };
    assert!(board.play(&[], elsewhere).is_err());
    assert_eq!(walk(&board, &[Right, Left]).unwrap().summary, "Back at the start.");
    let turn = walk(&board, &[Right, Right]).unwrap();
    assert_eq!((turn.won, turn.stuck), (true, false));
    assert_eq!(walk(&board, &[Right, Right, Left]).unwrap_err().0, "The goal is reached already.");
}

#[test]
fn a_loop_wins_only_the_game_of_loops() {
    let board = tiles(&["S...G", "#..##"]);
    let round = [Right, Right, Down, Left, Up];
    let turn = walk(&for_route(board.clone()), &round).unwrap();
    assert_eq!((turn.won, turn.moves.len()), (false, 1));
    let played = walk(&for_route(board.clone()), &round[..4]).unwrap().moves;
    assert!(board.play(&played, Move { from: Square::new(1, 1), direction: Up }).unwrap().won);
}

#[test]
fn hints_lead_from_any_trail_to_the_goal_if_there_is_a_route() {
    let mut rng = Rng::with_seed(2);
    for (board, [start, goal]) in marked_mazes() {
        let board = for_route(board);
        let mut moves = Vec::new();
        for _ in 0..rng.u32(..9) {
            let from = board.standing(&moves).unwrap().walker.unwrap();
            let ways: Vec<_> = neighbours(&board, from).filter(|&to| to != goal).collect();
            if let Some(direction) = rng.choice(ways).and_then(|to| from.direction_to(to)) {
                moves = board.play(&moves, Move { from, direction }).unwrap().moves;
            }
        }
        let outlook = (0..board.size.area() + 2).find_map(|round| {
            let advice = finish(async |budget| board.advise(&moves, budget).await).unwrap();
            assert!(round == 0 || advice.hint.outlook != Outlook::TakeBack);
            let Some(after) = advice.after else { return Some(advice.hint.outlook) };
            moves = after;
            None
        });
        let has_route = distances(&board, start, None).contains_key(&goal);
        assert_eq!(outlook, Some(if has_route { Outlook::Won } else { Outlook::Impossible }));
    }
}

#[test]
fn a_walker_is_led_round_a_wall_only_within_reach() {
    let board = for_route(tiles(&["S#.G", "...#"]));
    let led = |reach| {
        finish(async |budget| board.walk_to(&[], Square::new(0, 2), reach, budget).await).unwrap()
    };
    assert_eq!((led(3), led(4).map(|turn| turn.moves.len())), (None, Some(4)));
}

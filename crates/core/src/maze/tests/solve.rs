use super::*;
use crate::{Budget, Outlook, Play, Stopped};

#[test]
fn loops_and_the_shortest_of_them_agree_with_a_plain_search() {
    for board in mazes(200, 14) {
        let (loops, cycle) = checked(&board);
        assert_eq!(loops, super::loops(&board), "{board:?}");
        assert_eq!(cycle.len(), girth(&board).unwrap_or(0), "{board:?}");
    }
}

#[test]
fn the_shortest_of_several_long_loops_is_shown() {
    for seed in 0..40 {
        let board = generate(9, 11, 1 + seed as usize % 8, seed).unwrap().board;
        assert_eq!(Some(checked(&board).1.len()), girth(&board));
    }
}

#[test]
fn the_figures_hold_at_the_widths_where_the_sweep_changes_its_ways() {
    let mut rng = Rng::with_seed(1);
    let sizes = [63, 64, 65, 66, 128, 129, 4096, 4097].map(|cols| (5, cols));
    for (rows, cols) in sizes.into_iter().chain([(1, 9000), (9000, 1), (5000, 2), (66, 4100)]) {
        for tiled in [false, true] {
            let board = built(Size::new(rows, cols), tiled, || rng.u32(..100) < 40);
            assert_eq!(checked(&board).0 == 0, rows.min(cols) == 1, "{rows}x{cols}");
        }
    }
}

#[test]
fn pruning_dead_ends_loses_no_loop_at_the_edge_of_a_band() {
    for (rows, cols, loops) in [(200, 640, 0), (200, 640, 300), (2500, 64, 40), (70, 4100, 25)] {
        assert_eq!(checked(&generate(rows, cols, loops, 1).unwrap().board).0, loops);
    }
}

#[test]
fn a_ring_round_a_very_wide_maze_is_its_only_loop() {
    let mut board = Board::open(Size::new(2, 50_000)).unwrap();
    (1..49_999).for_each(|col| board.set_wall(Square::new(0, col), Direction::Down, true));
    let (loops, cycle) = checked(&board);
    assert_eq!((loops, cycle.len()), (1, 100_000));
}

#[test]
fn a_short_loop_is_found_whether_a_long_one_comes_before_it_or_after() {
    for sides in [[90, 30], [30, 90], [200, 5], [80, 81]] {
        let mut board = built(Size::new(500, 500), false, || true);
        for (side, top) in sides.into_iter().zip([0, 250]) {
            let mut at = Square::new(top, 0);
            for way in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
                for _ in 0..side {
                    board.set_wall(at, way, false);
                    at = board.step(at, way).unwrap();
                }
            }
        }
        assert_eq!(checked(&board).1.len(), 4 * sides[0].min(sides[1]));
    }
}

#[test]
fn entrances_make_no_loop() {
    assert_eq!(checked(&walls(&["+ + +", "|   |", "+ +-+"])).0, 0);
}

#[test]
fn the_report_is_one_flat_object_whose_mentions_stand_in_its_summary() {
    let expected = serde_json::json!({
        "status": "has-loop", "passages": 5, "regions": 2, "loops": 1,
        "cycle": [[0, 0], [0, 1], [1, 1], [1, 0]],
        "rows": 2, "cols": 3, "answer": "NO", "notes": [], "complete": true,
        "summary": "A walker can go round this loop of 4 cells, the only one in the maze, \
            which falls into 2 separate regions.",
        "mentions": [
            { "phrase": "this loop of 4 cells", "subject": "cycle", "start": 22, "end": 42 },
            { "phrase": "2 separate regions", "subject": "regions", "start": 87, "end": 105 },
        ],
    });
    assert_eq!(serde_json::to_value(solve(&loop_and_pocket())).unwrap(), expected);
}

#[test]
fn only_wide_corridors_of_tiles_get_a_note() {
    assert!(
        solve(&tiles(&["...#..", ".#.#..", "...###"])).overview.notes[0]
            .to_string()
            .contains("tiny loops")
    );
    assert!(solve(&tiles(&["...", ".#.", "..."])).overview.notes.is_empty());
}

#[test]
fn the_verdict_stops_at_the_first_loop() {
    let (board, budget) = (Board::open(Size::new(2000, 2000)).unwrap(), Budget::of(20_000));
    assert_eq!(budget.run(board.verdict(&budget)), Verdict::No);
}

#[test]
fn a_spent_budget_gives_unknown_and_never_a_guess() {
    let (board, budget) = (loop_and_pocket(), Budget::of(0));
    assert_eq!(budget.run(board.verdict(&budget)), Verdict::Unknown);
    let report = budget.run(board.solve(SolveOptions::default(), &budget));
    assert_eq!((report.outcome, report.overview.complete), (MazeOutcome::Unknown {}, false));
    assert_eq!(budget.run(board.hint(&[], &budget)).unwrap().outlook, Outlook::Unknown);
    assert_eq!(budget.run(board.regions(&budget)), Err(Stopped));
    assert_eq!(budget.run(board.what_if(&budget)), Err(Stopped));
    assert_eq!(budget.run(board.route(None, &budget)), Err(Stopped));
    assert_eq!(budget.run(board.dead_ends(&budget)), Err(Stopped));
    assert_eq!(budget.run(board.repair(&budget)), Err(Stopped));
    let recipe = MazeRecipe { rows: 5, cols: 5, loops: 1, grade: None, goal: None };
    assert_eq!(budget.run(Board::generate(&recipe, 1, &budget)), Err(Stopped.into()));
}

#[test]
fn shrinking_closes_the_new_rim_and_keeps_the_marks() {
    let board = walls(&["+ +-+", "|S  |", "+ + +", "|   |", "+-+-+"]);
    assert_eq!(board.resized(Size::new(1, 1)), Ok(walls(&["+ +", "|S|", "+-+"])));
}

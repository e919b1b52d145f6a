use super::*;
use crate::Grade;
use crate::maze::Goal;

#[test]
fn new_mazes_are_one_region_with_any_number_of_loops_that_fits() {
    for (rows, cols) in [(1, 1), (1, 7), (7, 1), (2, 2), (2, 30), (6, 7)] {
        let most = (rows - 1) * (cols - 1);
        for loops in 0..=most {
            let board = generate(rows, cols, loops, loops as u32).unwrap().board;
            assert_eq!((super::regions(&board).len(), super::loops(&board)), (1, loops));
            assert_eq!(Board::from_setup(board.to_setup()), Ok(board));
        }
        assert!(matches!(generate(rows, cols, most + 1, 0), Err(GenerateError::Recipe(_))));
    }
    for (rows, cols) in [(0, 5), (5000, 5000), (usize::MAX, usize::MAX)] {
        assert!(matches!(generate(rows, cols, 0, 0), Err(GenerateError::Recipe(_))));
    }
}

#[test]
fn the_loops_of_a_new_maze_are_long() {
    for seed in 0..20 {
        assert!(checked(&generate(12, 16, 3, seed).unwrap().board).1.len() >= 16);
    }
}

#[test]
fn a_seed_fixes_the_maze_and_the_cells_per_loop_fix_the_grade() {
    assert_eq!(generate(9, 9, 2, 5), generate(9, 9, 2, 5));
    assert_ne!(generate(9, 9, 2, 5), generate(9, 9, 2, 6));
    let grades = [7, 1, 0].map(|loops| generate(20, 20, loops, 1).unwrap().grade);
    assert_eq!(grades, [Grade::Easy, Grade::Medium, Grade::Hard]);
}

fn for_goal(goal: Option<Goal>, [rows, cols]: [usize; 2], grade: Grade, seed: u32) -> Board {
    let recipe = MazeRecipe { rows, cols, loops: 0, grade: Some(grade), goal };
    finish(async |budget| Board::generate(&recipe, seed, budget).await).unwrap().board
}

/// The route's steps, and twice the depth of each wrong turn off it.
fn effort(board: &Board) -> usize {
    let route = finish(async |budget| board.route(None, budget).await).unwrap().cells;
    assert_eq!(route.last(), Some(&board.size.square(board.size.area() - 1)));
    let depths = route.iter().flat_map(|&fork| {
        let wrong = neighbours(board, fork).filter(|next| !route.contains(next));
        wrong.map(move |next| 1 + distances(board, next, Some(fork)).into_values().max().unwrap())
    });
    route.len() + 2 * depths.sum::<usize>()
}

#[test]
fn mazes_for_a_route_are_marked_and_take_more_effort_at_each_grade() {
    for size in [[4, 4], [6, 9], [5, 30], [18, 12]] {
        let [easy, medium, hard] = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
            let boards = (0..8).map(|seed| for_goal(Some(Goal::Route), size, grade, seed));
            let checked = boards.inspect(|board| {
                assert_eq!((regions(board).len(), loops(board)), (1, 0));
                assert!(board.cells[0] & START != 0 && board.cells.last().unwrap() & GOAL != 0);
            });
            checked.map(|board| effort(&board)).sum::<usize>()
        });
        assert!(easy < medium && medium < hard, "{size:?}: {easy} {medium} {hard}");
    }
}

#[test]
fn a_maze_for_a_loop_is_the_usual_one_with_its_entrances_shut() {
    let mut usual = for_goal(None, [6, 7], Grade::Hard, 3);
    usual.set_wall(Square::new(0, 0), Direction::Up, true);
    usual.set_wall(Square::new(5, 6), Direction::Down, true);
    assert_eq!(for_goal(Some(Goal::Loop), [6, 7], Grade::Hard, 3), usual);
}

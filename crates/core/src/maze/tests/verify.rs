use super::*;

#[test]
fn the_checker_rejects_tampered_evidence() {
    let board = loop_and_pocket();
    let holds = |[passages, regions, loops]: [usize; 3], cycle: &[[usize; 2]]| {
        let cycle = cycle.iter().map(|&square| square.into()).collect();
        board.verify(&MazeOutcome::HasLoop { passages, regions, loops, cycle, route: None }).is_ok()
    };
    let cycle = [[0, 0], [0, 1], [1, 1], [1, 0]];
    assert!(holds([5, 2, 1], &cycle));
    for figures in [[4, 2, 1], [5, 1, 1], [5, 2, 2], [6, 1, 1], [usize::MAX, 2, 1]] {
        assert!(!holds(figures, &cycle), "{figures:?}");
    }
    let through_a_wall = [[0, 1], [0, 2], [1, 2], [1, 1]];
    let not_closed = [[0, 0], [1, 0], [1, 1], [1, 2]];
    let there_and_back = [[1, 0], [1, 1], [1, 2], [1, 1]];
    let outside = [[usize::MAX, 0], [0, 1], [1, 1], [1, 0]];
    for bad in [&through_a_wall, &not_closed, &there_and_back, &outside, &cycle[..2], &[]] {
        assert!(!holds([5, 2, 1], bad), "{bad:?}");
    }
    for loops in [0, 1] {
        assert!(
            board
                .verify(&MazeOutcome::LoopFree { passages: 5, regions: 2, loops, route: None })
                .is_err()
        );
    }
}

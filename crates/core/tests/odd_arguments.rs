//! Arguments that are odd but legal get an answer or a refusal, never a panic or a hang.

use gridproof::domino::{DominoOutcome, DominoRecipe, Shape, Shortfall};
use gridproof::fling::{FlingOutcome, Obstacle};
use gridproof::{
    Budget, Direction, Generate, Move, Notation, Play, Size, Solve, SolveOptions, Square, Verdict,
    domino, fling, maze,
};

const FAR: [Square; 4] = [
    Square::new(usize::MAX, usize::MAX),
    Square::new(0, usize::MAX),
    Square::new(usize::MAX / 2 + 1, 0),
    Square::new(16, 64),
];

fn read<B: Notation>(text: &str) -> B {
    B::read(text, None).unwrap().boards.remove(0)
}

fn far_moves() -> impl Iterator<Item = Move> {
    FAR.into_iter().flat_map(|from| Direction::ALL.map(|direction| Move { from, direction }))
}

#[test]
fn moves_far_off_the_board_and_sizes_past_the_limits_are_refused() {
    fn check<B: Notation + Play + Solve>(text: &str) {
        let (board, budget) = (read::<B>(text), Budget::unlimited());
        for far in far_moves() {
            assert!(board.play(&[], far).is_err());
            assert!(budget.run(board.hint(&[far], &budget)).is_err());
        }
        for (rows, cols) in [(0, usize::MAX), (usize::MAX, 2), (1 << 16, 1 << 16)] {
            assert!(board.resized(Size::new(rows, cols)).is_err());
        }
        let least = board.resized(Size::new(1, 1)).unwrap();
        let report = budget.run(least.solve(SolveOptions { count: true, proof: false }, &budget));
        assert!(report.overview.complete && least.verify(&report.outcome).is_ok());
    }
    check::<fling::Board>("B.B");
    check::<domino::Board>("..\n..");
    check::<maze::Board>("+-+-+\n|   |\n+-+-+");
    check::<maze::Board>("#.\n..");
}

#[test]
fn squares_far_off_the_board_are_no_part_of_it() {
    let budget = Budget::unlimited();
    let (region, room) = (read::<domino::Board>("..."), read::<maze::Board>("#.\n.."));
    let unedited = budget.run(region.what_if(None, &budget));
    for far in FAR {
        assert_eq!(budget.run(region.what_if(Some(far), &budget)), unedited);
        let route = budget.run(room.route(Some([Square::new(1, 1), far]), &budget));
        assert!(route.unwrap().cells.is_empty());
    }
}

#[test]
fn evidence_far_off_the_board_is_refused() {
    let (balls, region) = (read::<fling::Board>("B.B"), read::<domino::Board>(".#."));
    for far in far_moves() {
        assert!(balls.verify(&FlingOutcome::Unknown { best: vec![far] }).is_err());
        let obstacle = Obstacle::Split { groups: vec![vec![far.from], vec![]] };
        let reason = fling::Reason { obstacle, best: vec![far] };
        let split = FlingOutcome::Unsolvable {
            reason,
            fewest_balls: None,
            proof: None,
            solutions: None,
            distinct_solutions: None,
        };
        assert!(balls.verify(&split).is_err());
        let reason = Shortfall::Bottleneck { squares: vec![far.from], neighbours: vec![] };
        let tiling = vec![".#.".into()];
        let tight = DominoOutcome::Untileable { tiling, dominoes: 0, reason, tilings: None };
        assert!(region.verify(&tight).is_err());
    }
}

#[test]
fn a_ragged_tiling_is_no_tiling_of_the_board() {
    let (board, budget) = (read::<domino::Board>("..\n.."), Budget::unlimited());
    for rows in [&[][..], &["><"], &["><", ">"], &["><><", ""], &["é", "vv"], &["^^", "vv"]] {
        let tiling: Vec<String> = rows.iter().map(|&row| row.into()).collect();
        assert!(budget.run(board.sample_other(&tiling, 0, &budget)).is_err());
        assert!(
            board.verify(&DominoOutcome::Tileable { tiling, dominoes: 2, tilings: None }).is_err()
        );
    }
}

#[test]
fn the_smallest_domino_recipes_are_met_for_every_seed() {
    for shape in [Shape::Square, Shape::Aztec, Shape::Blob] {
        for (size, tileable) in [(4, true), (4, false), (5, true), (5, false), (6, false)] {
            for seed in (0..8).chain([u32::MAX]) {
                let (recipe, budget) = (
                    DominoRecipe { shape, size, tileable, reason: None, grade: None },
                    Budget::of(1 << 27),
                );
                let made = budget.run(domino::Board::generate(&recipe, seed, &budget));
                let board = made.unwrap_or_else(|error| panic!("{recipe:?} {seed}: {error}")).board;
                assert_eq!(budget.run(board.verdict(&budget)) == Verdict::Yes, tileable);
            }
        }
    }
}

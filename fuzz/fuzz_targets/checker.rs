//! No answer is accepted for both verdicts, and no proof for a board that can be won.

#![no_main]

use gridproof::fling::{self, Proof, Why};
use gridproof::{
    Budget, Check, Notation, Size, Solve, SolveOptions, Square, Verdict, domino, maze,
};

const MOST_STEPS: u64 = 2_000_000;
const SIZE: Size = Size::new(6, 6);

/// The two `boards` have opposite verdicts.
fn check_text<B: Check + Notation>(boards: [&str; 2], answer: &str) {
    let is_accepted = |text| {
        let (board, budget) = (&B::read(text, None).unwrap().boards[0], Budget::of(MOST_STEPS));
        budget.run(board.check(answer, &budget)).is_ok_and(|checked| checked.accepted)
    };
    assert_ne!(boards.map(is_accepted), [true, true]);
}

fn square(byte: u8) -> Square {
    Square::new(usize::from(byte >> 4) % 7, usize::from(byte & 15) % 7)
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    match squares.iter().position(|&other| other == square) {
        Some(index) => drop(squares.remove(index)),
        None => squares.push(square),
    }
    squares.sort();
}

fn board_of(balls: &[Square]) -> fling::Board {
    let mark = |row, col| if balls.contains(&Square::new(row, col)) { 'B' } else { '.' };
    let row = |row| (0..SIZE.cols).map(|col| mark(row, col)).chain(['\n']).collect::<String>();
    fling::Board::read(&(0..SIZE.rows).map(row).collect::<String>(), None).unwrap().boards[0]
}

/// Changes one square of one list in the proof, or drops or swaps a position.
fn tamper(proof: &mut Proof, [which, how, list, at]: [u8; 4]) {
    let index = usize::from(which) % proof.positions.len();
    let (position, list) = (&mut proof.positions[index], usize::from(list));
    match (how % 5, &mut position.why) {
        (0, _) if index > 0 => drop(proof.positions.remove(index)),
        (1, _) => proof.positions.swap(0, index),
        (2, Why::Stranded { ball }) => *ball = square(at),
        (2, Why::Corner { area, .. }) => toggle(area, square(at)),
        (2 | 3, Why::Split { groups: lists } | Why::Corner { cases: lists, .. }) => {
            let count = lists.len();
            toggle(&mut lists[list % count], square(at));
        }
        _ => toggle(&mut position.balls, square(at)),
    }
}

fn check_proof(balls: &[u8], changes: &[[u8; 4]]) {
    let board = board_of(&balls.iter().take(10).map(|&byte| square(byte)).collect::<Vec<_>>());
    let budget = Budget::unlimited();
    let report = budget.run(board.solve(SolveOptions { count: false, proof: true }, &budget));
    let fling::FlingOutcome::Unsolvable { proof: Some(mut proof), .. } = report.outcome else {
        return;
    };
    assert_eq!(board.verify_proof(&proof), Ok(()));
    for &change in changes.iter().take(8) {
        tamper(&mut proof, change);
        let claimed = board_of(&proof.positions[0].balls);
        if claimed.verify_proof(&proof).is_ok() {
            assert_eq!(budget.run(claimed.verdict(&budget)), Verdict::No, "{proof:?}");
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: (Vec<u8>, Vec<[u8; 4]>, &str)| {
    let (balls, changes, answer) = input;
    check_proof(&balls, &changes);
    check_text::<fling::Board>(["B.B.\n...B\n", "B.B.\n....\n"], answer);
    check_text::<domino::Board>(["2\n1 1\n2 2\n", "2\n1 1\n1 2\n"], answer);
    check_text::<maze::Board>(["2 2\n _ _\n| | |\n|_ _|\n", "2 2\n _ _\n|   |\n|_ _|\n"], answer);
});

use super::{all_small_boards, board, random_boards, rows};
use crate::domino::{Board, DominoClaim, DominoOutcome, Shortfall};
use crate::testing::finish;
use crate::{Puzzle, Solve, Square, Verdict};

const CHEQUER: [bool; 4] = [true, false, false, true];
const MUTILATED: &str = "...# .... .... #...";

fn repeating(pattern: [bool; 4]) -> DominoClaim {
    DominoClaim::Colouring { pattern, exceptions: Vec::new() }
}

/// The squares that have an `o` in `picture`.
fn marked(picture: &str) -> Vec<Square> {
    let is_marked = |square: &Square| rows(picture)[square.row].as_bytes()[square.col] == b'o';
    board(picture).size().squares().filter(is_marked).collect()
}

fn ruling(claim: &DominoClaim, picture: &str) -> (bool, [usize; 2], String) {
    let ruling = claim.ruling(&board(picture));
    (ruling.holds, ruling.counts, ruling.summary.to_string())
}

fn bottleneck(picture: &str) -> (bool, [usize; 2], String) {
    ruling(&DominoClaim::Bottleneck { squares: marked(picture) }, picture)
}

#[test]
fn a_chequer_refutes_the_mutilated_board_and_stripes_do_not() {
    let holds = "Every domino covers one square of each kind, but 8 are coloured and 6 are plain.";
    assert_eq!(ruling(&repeating(CHEQUER), MUTILATED), (true, [8, 6], holds.into()));
    let (holds, counts, why) = ruling(&repeating([true, true, false, false]), MUTILATED);
    assert_eq!((holds, counts), (false, [7, 7]));
    assert!(why.starts_with("A domino on (1, 4) and (2, 4) covers two coloured squares"), "{why}");
}

#[test]
fn a_chequer_with_equal_counts_proves_nothing() {
    let (holds, counts, why) = ruling(&repeating(CHEQUER), ".. ..");
    assert_eq!((holds, counts), (false, [2, 2]));
    assert!(why.contains("proves nothing"), "{why}");
}

#[test]
fn a_colouring_by_hand_holds_if_no_domino_covers_two_of_the_commoner_kind() {
    let picture = "#o## o..o #o##";
    let claim = DominoClaim::Colouring { pattern: [false; 4], exceptions: marked(picture) };
    let holds = "Every coloured square needs a plain partner, but there are 4 coloured to 2 plain.";
    assert_eq!(ruling(&claim, picture), (true, [4, 2], holds.into()));
}

#[test]
fn marked_squares_need_more_than_their_neighbours_and_must_not_touch() {
    let holds =
        "Each of the 2 marked squares needs a partner of its own, but they have only 1 neighbour.";
    assert_eq!(bottleneck("o.o #.# #.# #.#"), (true, [2, 1], holds.into()));
    assert!(matches!(bottleneck("o.. #.# #.# #.#"), (false, [1, 1], _)));
    let (holds, _, why) = bottleneck("oo");
    assert!(!holds && why.contains("touch"), "{why}");
}

#[test]
fn squares_that_are_removed_off_the_board_or_repeated_count_for_nothing() {
    let squares = [(0, 0), (0, 0), (0, 2), (9, 9)].map(|(row, col)| Square::new(row, col)).to_vec();
    assert!(matches!(ruling(&DominoClaim::Bottleneck { squares }, "..#"), (false, [1, 1], _)));
}

#[test]
fn no_claim_holds_on_a_board_that_can_be_covered() {
    let can_be_covered =
        |board: &Board| finish(async |budget| board.verdict(budget).await) == Verdict::Yes;
    for board in all_small_boards().filter(|board| board.size().area() <= 9).filter(can_be_covered)
    {
        let size = board.size();
        for bits in 0..1 << size.area() {
            let squares: Vec<_> =
                size.squares().filter(|&square| bits >> size.index(square) & 1 == 1).collect();
            let exceptions = squares.clone();
            assert!(!DominoClaim::Bottleneck { squares }.ruling(&board).holds);
            assert!(!DominoClaim::Colouring { pattern: CHEQUER, exceptions }.ruling(&board).holds);
        }
    }
}

/// The hints lead to this claim, so every impossible board can be won.
#[test]
fn the_solvers_own_reason_always_holds() {
    for board in all_small_boards().chain(random_boards(300, 14)) {
        let report = finish(async |budget| board.report(budget).await);
        let DominoOutcome::Untileable { reason, .. } = report.outcome else { continue };
        let claim = match reason {
            Shortfall::ColourCount { dark, light } => {
                let first = board.is_dark(Square::new(0, 0)) == (dark > light);
                repeating([first, !first, !first, first])
            }
            Shortfall::Bottleneck { squares, .. } => DominoClaim::Bottleneck { squares },
        };
        assert!(claim.ruling(&board).holds, "{board:?}");
    }
}

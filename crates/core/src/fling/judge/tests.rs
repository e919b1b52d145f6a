use crate::fling::Board;
use crate::judge::testing::{self, caught, each, sketch};
use crate::judge::{Case, Mismatch, Order};
use crate::{Notation, Puzzle};

#[test]
fn inputs_are_legal() {
    testing::check_that_inputs_are_legal(|board: &Board| (1..=12).contains(&board.ball_count()));
}

#[test]
fn each_mistake_is_caught_and_named() {
    testing::check_that_each_mistake_is_caught_and_named::<Board>();
}

#[test]
fn a_flag_that_is_never_cleared_needs_two_boards() {
    let (input, guess) = caught(|boards: &[Board]| {
        (1..=boards.len()).map(|count| boards[..count].iter().any(Board::is_yes)).collect()
    });
    assert_eq!(input.text(), "2\n1 1\nB\n1 2\nBB\n");
    assert!(guess.unwrap().contains("left over"));
}

#[test]
fn a_board_that_fails_the_second_time_shrinks_with_its_copy() {
    let (input, _) = caught(|boards: &[Board]| {
        let is_seen =
            |nth: usize| boards[nth].ball_count() > 3 && boards[..nth].contains(&boards[nth]);
        (0..boards.len()).map(|nth| boards[nth].is_yes() && !is_seen(nth)).collect()
    });
    assert!(matches!(input.cases(), [one, two] if one == two && one.ball_count() == 4));
}

#[test]
fn a_fault_in_the_count_of_boards_leaves_only_trivial_ones() {
    let (input, _) = caught(|boards: &[Board]| {
        boards.iter().enumerate().map(|(nth, board)| nth < 99 && board.is_yes()).collect()
    });
    assert_eq!(input.text(), format!("100\n{}", "1 1\nB\n".repeat(100)));
}

#[test]
fn a_mask_of_64_bits_fails_on_one_ball() {
    let fits = |board: &Board| board.balls().all(|ball| board.size().index(ball) < 64);
    let (input, guess) = caught(each(|board: &Board| fits(board) && board.is_yes()));
    assert!(matches!(input.cases(), [board] if board.ball_count() == 1));
    assert_eq!(guess, None);
}

#[test]
fn output_is_marked_as_a_judge_marks_it() {
    let order = Order { kind: Some("yes"), boards: Some(2), ..Order::default() };
    let input = testing::generated::<Board>(order, 1).unwrap();
    assert_eq!(input.mark(" Yes\r\n\r\nYes"), Ok(()));
    assert_eq!(input.mark("Yes\nNo\n"), Err(Mismatch::Wrong { place: 1 }));
    for (output, why) in [
        ("\n", "The program printed no answer."),
        ("Yes", "The program printed 1 answer for 2 boards."),
        ("Yes Yes No", "The program printed 3 answers for 2 boards."),
        ("Yes\nYES", r#"Line 2 has "YES" for "Yes", and capitals count."#),
        ("YesYes", r#"Line 1 has "YesYes", but the judge takes only Yes or No."#),
    ] {
        assert!(matches!(input.mark(output), Err(Mismatch::Unreadable(said)) if said == why));
    }
}

#[test]
fn a_sketch_names_the_squares_of_its_moves() {
    let board = Board::read("B.B\n...\n.B.", None).unwrap().boards[0];
    assert!(sketch(&board).starts_with(" 3  B . B\n 2  . . .\n 1  . B .\n    a b c\nFling "));
}

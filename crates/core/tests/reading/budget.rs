//! Reading pauses, stops, and does little work on a text that is past a limit.

use gridproof::{Budget, Format, Notation, ReadError, Size, domino, fling, maze};

fn can_be_stopped<B: Notation>(text: &str) {
    let budget = Budget::unlimited();
    assert!(budget.run(B::read_within(text, None, &budget)).is_ok());
    // Wherever the budget runs out, no board and no refusal may come of it.
    let steps = budget.progress().steps;
    for share in 0..8 {
        let scant = Budget::of(steps * share / 8);
        let outcome = scant.run(B::read_within(text, None, &scant));
        assert!(matches!(outcome, Err(ReadError::Stopped(_))), "{share}/8 of {:?}", &text[..20]);
    }
}

#[test]
fn every_kind_of_text_can_be_stopped_anywhere() {
    let room = maze::Board::open(Size::new(40, 40)).unwrap();
    for text in [
        room.write(Format::Judge),
        room.write(Format::Grid),
        "# #.#.#\r\n".repeat(300),
        "█▀▀█ █\n".repeat(300),
        format!("{:?}", vec![[1, 0, 1]; 300]),
    ] {
        can_be_stopped::<maze::Board>(&text);
    }
    can_be_stopped::<domino::Board>(&format!("40\n{}", "1 2\n".repeat(300)));
    can_be_stopped::<fling::Board>(&"1 3\nB.B\n".repeat(300));
    can_be_stopped::<fling::Board>(&"B.B\n...\n\n".repeat(300));
}

#[test]
fn a_large_maze_is_read_in_many_slices() {
    let (text, budget) = (format!("{}\n", "#.".repeat(256)).repeat(512), Budget::unlimited());
    let mut pauses = 0;
    let keep_going = || {
        pauses += 1;
        true
    };
    assert!(budget.run_while(maze::Board::read_within(&text, None, &budget), keep_going).is_ok());
    assert!(pauses >= 10, "{pauses}");
}

#[test]
fn the_judges_format_is_told_from_the_rest() {
    fn is_judge_input<B: Notation>(text: &str) -> bool {
        let budget = Budget::unlimited();
        budget.run(B::read_within(text, None, &budget)).unwrap().is_judge_input
    }
    for wrap in [|text| format!("{text}\n"), |text| format!("\u{feff}Input:\r\n{text}")] {
        assert!(is_judge_input::<fling::Board>(&wrap("1\n1 3\nB.B")));
        assert!(is_judge_input::<domino::Board>(&wrap("4\n1 1\n2 3")));
        assert!(is_judge_input::<maze::Board>(&wrap("1 1\n _\n|_|")));
        assert!(!is_judge_input::<fling::Board>(&wrap("B.B")));
        assert!(!is_judge_input::<domino::Board>(&wrap("1 3\n.#.")));
        assert!(!is_judge_input::<maze::Board>(&wrap("1 3\n#.#")));
    }
}

use super::Marking;
use crate::Verdict::{self, No, Unknown, Yes};
use crate::fling::Board;

const RIGHT: [Verdict; 4] = [Yes, No, Yes, No];

/// The boards that are blamed, from 1, and all that is said.
fn marked(output: &str) -> (Vec<usize>, String) {
    let Marking { differences, remarks, format_faults, .. } = Marking::of::<Board>(output, &RIGHT);
    let said: Vec<_> = remarks.iter().chain(&format_faults).map(ToString::to_string).collect();
    (differences.iter().map(|difference| difference.place + 1).collect(), said.join(" "))
}

#[test]
fn only_the_judges_words_are_accepted_however_they_are_spaced() {
    let is_accepted = |output| Marking::of::<Board>(output, &RIGHT).is_accepted;
    assert!(is_accepted("Yes No Yes No") && is_accepted(" Yes\r\n\r\nNo\rYes\tNo \n"));
    for output in ["", "Yes No Yes", "Yes No Yes No No", "yes No Yes No", "1. Yes No Yes No"] {
        assert!(!is_accepted(output), "{output}");
    }
}

#[test]
fn an_extra_line_blames_no_board_wherever_it_is() {
    for extra in ["debug 5", "5", "here", "answer: Yes", "Test 7 passed so far", "Yes"] {
        for place in 0..=4 {
            let mut lines = vec!["Yes", "No", "Yes", "No"];
            lines.insert(place, extra);
            let marking = Marking::of::<Board>(&lines.join("\n"), &RIGHT);
            assert!(marking.differences.is_empty() && !marking.is_accepted, "{lines:?}");
        }
    }
    let said = "Compared 4 of 4 boards. It differs on 1 board. \
                Line 1 has \"debug 5\", but the judge takes only Yes or No.";
    assert_eq!(marked("debug 5\nYes\nNo\nNo\nNo"), (vec![3], said.into()));
}

#[test]
fn a_garbled_answer_is_blamed_on_its_own_board() {
    assert_eq!(marked("Yse\nNo\ndebug 5\nYes\nNo").0, [1]);
    assert_eq!(marked("1\n0\n1\n0").0, [1, 2, 3, 4]);
    assert_eq!(marked("Yes 3\nNo 0\nNo 0\nNo 0").0, [3]);
}

#[test]
fn a_missing_answer_blames_no_board_after_it() {
    let (blamed, said) = marked("Yes\nYes\nNo");
    assert!(blamed.is_empty() && said.contains("first differs at board 2"), "{said}");
    assert_eq!(
        marked("Yes No").1,
        "Compared 2 of 4 boards. The program printed 2 answers for 4 boards."
    );
}

#[test]
fn case_numbers_say_which_board_is_answered() {
    assert_eq!(marked("Case #1: Yes\nCase #3: Yes\nCase #4: Yes").0, [4]);
    assert_eq!(marked("case 2:\nYes\ncase 1:\nYes").0, [2]);
    assert_eq!(marked("0: Yes 1: No 3: Yes").0, [4]);
    assert_eq!(marked("Case #1: Yes\nCase #1: No\nCase #1: No\nCase #1: No").0, [3]);
    assert!(
        marked("Case #1: YES").1.contains("capitals count. The judge expects no case numbers.")
    );
}

#[test]
fn a_board_with_no_verdict_yet_is_neither_blamed_nor_accepted() {
    let marking = Marking::of::<Board>("Yes No", &[Yes, Unknown]);
    assert!(marking.differences.is_empty() && !marking.is_accepted);
    assert_eq!(marking.remarks, ["Compared 1 of 2 boards.", "1 board has no answer here yet."]);
}

#[test]
fn a_quote_cannot_drive_a_terminal() {
    assert!(marked("\u{1b}[2Jé").1.contains(r#""\u{1b}[2Jé""#));
}

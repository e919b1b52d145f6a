//! The manual's examples read as it says.

use gridproof::{Notation, domino, fling, maze};

fn boards<B: Notation>(text: &str) -> Vec<B> {
    B::read(text, None).unwrap_or_else(|error| panic!("{error}\n{text}")).boards
}

fn manual() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md")).unwrap()
}

fn check<B: Notation>(language: &str) {
    let manual = manual().replace('\r', "");
    let fence = format!("```{language}\n");
    let examples: Vec<&str> = manual.split(&fence).skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let lines = || example.lines().take_while(|&line| line != "```");
        let column = |index| -> String {
            lines()
                .map(|line| format!("{}\n", line.split('‖').nth(index).unwrap().trim_end()))
                .collect()
        };
        for index in 1..=lines().next().unwrap().matches('‖').count() {
            assert!(boards::<B>(&column(index)) == boards::<B>(&column(0)), "{}", column(index));
        }
    }
    for reading in B::readings() {
        assert!(manual.contains(&format!("`{}`", reading.name)), "{} is missing", reading.name);
    }
}

#[test]
fn the_columns_of_each_example_are_one_board_and_every_reading_is_listed() {
    check::<fling::Board>("fling");
    check::<domino::Board>("domino");
    check::<maze::Board>("maze");
}

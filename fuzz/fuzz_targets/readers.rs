//! Any bytes are refused with a reason, or give boards that are written and read back unchanged.

#![no_main]

use gridproof::{Budget, Format, Notation, ReadError, decode_text, domino, fling, maze};

/// A few digits can ask for millions of squares, which would leave little time for other texts.
const MOST_STEPS: u64 = 20_000;
const MOST_SQUARES: usize = 2_000;

fn check<B: Notation>(text: &str) {
    let budget = Budget::of(MOST_STEPS);
    let parsed = match budget.run(B::read_within(text, None, &budget)) {
        Ok(parsed) => parsed,
        Err(ReadError::Refused(error)) => return assert!(error.message.to_string().ends_with('.'), "{error}"),
        Err(ReadError::Stopped(_)) => return,
    };
    let board = &parsed.boards[0];
    if board.size().area() > MOST_SQUARES {
        return;
    }
    for format in [Format::Judge, Format::Grid] {
        let written = board.write(format);
        let again = B::read(&written, None);
        assert!(again.is_ok_and(|again| again.boards == [board.clone()]), "misread {written:?}");
    }
    for other in parsed.alternatives {
        let switched = B::read(text, Some(other.name));
        assert!(switched.is_ok_and(|switched| switched.boards != parsed.boards), "{}", other.name);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = decode_text(bytes) {
        check::<fling::Board>(&text);
        check::<domino::Board>(&text);
        check::<maze::Board>(&text);
    }
});

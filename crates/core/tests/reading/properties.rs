use std::fmt::Debug;

use fastrand::Rng;
use gridproof::maze::cell;
use gridproof::{Budget, Format, InputError, Notation, Puzzle, Setup, Size, domino, fling, maze};

/// Sizes that are mostly tiny, since few squares leave a reader most in doubt.
fn size(rng: &mut Rng) -> Size {
    let most = [2, 4, 12][rng.usize(..3)];
    Size::new(rng.usize(1..=most), rng.usize(1..=most))
}

/// A chance that is often none or all.
fn chance(rng: &mut Rng) -> f32 {
    [0.0, 0.1, 0.5, 0.9, 1.0][rng.usize(..5)]
}

fn binary<B: Puzzle>(rng: &mut Rng) -> B {
    let (size, chance) = (size(rng), chance(rng));
    B::from_setup(Setup::new(size, size.squares().map(|_| u8::from(rng.f32() < chance)).collect()))
        .unwrap()
}

fn any_maze(rng: &mut Rng) -> maze::Board {
    let (size, tiled) = (size(rng), rng.bool());
    let [floors, sides, marks] = [chance(rng), chance(rng), chance(rng).powi(3)];
    let mut flag = |flag: u8, chance: f32| flag * u8::from(rng.f32() < chance);
    let cells = size.squares().map(|square| {
        let marks = flag(cell::START, marks) | flag(cell::GOAL, marks / 2.0);
        if tiled {
            return cell::TILE | if flag(1, floors) == 1 { cell::SOLID } else { marks };
        }
        let above = flag(cell::WALL_ABOVE, floors) * u8::from(square.row == 0);
        let left = flag(cell::WALL_LEFT, sides) * u8::from(square.col == 0);
        marks | above | left | flag(cell::WALL_BELOW, floors) | flag(cell::WALL_RIGHT, sides)
    });
    maze::Board::from_setup(Setup::new(size, cells.collect())).unwrap()
}

fn assert_reads_back<B: Notation>(board: &B) {
    for format in [Format::Judge, Format::Grid] {
        let text = board.write(format);
        let indented =
            |indent| text.lines().map(|line| format!("{indent}{line}\n")).collect::<String>();
        let in_html = |indent| format!("\n{}{indent}", indented(indent));
        for text in [text.clone(), text.replace('\n', "\r\n"), in_html("    "), in_html("\t")] {
            match B::read(&text, None) {
                Ok(parsed) => assert!(parsed.boards == [board.clone()], "misread {text:?}"),
                Err(error) => panic!("{error}: {text:?}"),
            }
        }
    }
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        assert_reads_back(&binary::<fling::Board>(rng));
        assert_reads_back(&binary::<domino::Board>(rng));
        assert_reads_back(&any_maze(rng));
        assert_reads_back(&any_maze(rng));
    }
}

/// Checks texts that are plain or nearly so, and says whether the judge's form was plain.
fn assert_plain_agrees<B: Notation + Debug>(board: &B, rng: &mut Rng) -> bool {
    let budget = Budget::unlimited();
    for text in [Format::Judge, Format::Grid].map(|format| board.write(format)) {
        let indented: String = text.lines().map(|line| format!("\r\n  {line}")).collect();
        let mut mistyped = text.clone().into_bytes();
        mistyped[rng.usize(..text.len())] = *rng.choice(b"B.#_|+- S\n012").unwrap();
        let headless = text.split_once('\n').unwrap().1.to_owned();
        for text in [text, indented, String::from_utf8(mistyped).unwrap(), headless] {
            if let Some(plain) = B::read_plain(&text) {
                assert_eq!(Ok(plain), budget.run(B::read_within(&text, None, &budget)), "{text:?}");
            }
        }
    }
    B::read_plain(&board.write(Format::Judge)).is_some()
}

#[test]
fn plain_text_is_read_as_the_readers_read_it() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..2000 {
        assert!(assert_plain_agrees(&binary::<fling::Board>(rng), rng));
        assert!(assert_plain_agrees(&binary::<domino::Board>(rng), rng));
        let maze = any_maze(rng);
        let has_last_line = !maze.write(Format::Judge).lines().last().unwrap().trim().is_empty();
        assert_eq!(assert_plain_agrees(&maze, rng), !maze.is_tiled() && has_last_line);
    }
}

/// Whether `text` has a character at the place of `error`, or a line of it ends there.
fn holds_place(text: &str, error: &InputError) -> bool {
    // Returns that stray in front of a line feed, or just after one, make no line of their own.
    let is_stray = |at: usize| {
        let after = text[at + 1..].trim_start_matches(['\r', ' ']);
        let ends_lf_cr = text[..at]
            .strip_suffix('\n')
            .is_some_and(|line| !line.trim_end_matches(' ').ends_with('\r'));
        after.starts_with('\n') && text.len() - at - after.len() < 8 || ends_lf_cr
    };
    let kept = text.char_indices().filter(|&(at, character)| character != '\r' || !is_stray(at));
    let text: String = kept.map(|(_, character)| character).collect();
    let line = text.split(['\n', '\r', '\u{b}', '\u{85}']).nth(error.line - 1);
    let Some(line) = line.map(|line| line.trim_start_matches('\u{feff}')) else { return false };
    let quoted = error.message.to_string().strip_prefix('“').and_then(|rest| rest.chars().next());
    let found = line.chars().nth(error.column - 1);
    error.column <= line.chars().count() + 1 && (quoted.is_none() || quoted == found)
}

#[test]
fn a_place_beside_the_true_one_is_found_out() {
    let error = fling::Board::read("B.B\n.?", None).unwrap_err();
    assert!(holds_place("B.B\n.?", &error));
    for (line, column) in [(1, 2), (2, 1), (2, 4), (3, 1)] {
        assert!(!holds_place("B.B\n.?", &InputError { line, column, ..error.clone() }));
    }
}

/// Checks what must hold of any text: a fault has a reason and a true place, or else the boards read
/// back, and every other reading that is offered works and offers a way back.
fn assert_sound<B: Notation>(text: &str) {
    match B::read(text, None) {
        Err(error) => {
            assert!(
                error.message.to_string().ends_with('.') && holds_place(text, &error),
                "{error}: {text:?}"
            )
        }
        Ok(parsed) => {
            assert_reads_back(&parsed.boards[0]);
            for other in parsed.alternatives {
                let leads_back = |back: &gridproof::Reading| {
                    B::read(text, Some(back.name)).is_ok_and(|again| again.boards == parsed.boards)
                };
                let switched = B::read(text, Some(other.name))
                    .unwrap_or_else(|error| panic!("{error}: {text:?}"));
                assert!(switched.alternatives.iter().any(leads_back), "{}: {text:?}", other.name);
            }
        }
    }
}

fn assert_sound_for_all(text: &str) {
    assert_sound::<fling::Board>(text);
    assert_sound::<domino::Board>(text);
    assert_sound::<maze::Board>(text);
}

const PIECES: [&str; 36] = [
    " ",
    "  ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    ",",
    "#",
    "# ",
    "//",
    ".",
    "...",
    "B",
    "X",
    "O",
    "S",
    "0",
    "1",
    "2 2\n",
    "99999999999",
    "_",
    "|",
    "+",
    "-",
    "[",
    "]",
    "[[1,0],",
    "\"",
    "```",
    "title",
    "┌",
    "─",
    "│",
    "┘",
    "█",
    "\u{feff}",
];

#[test]
fn mutated_boards_are_read_soundly_or_refused() {
    let rng = &mut Rng::with_seed(2);
    for round in 0..1000 {
        let format = if rng.bool() { Format::Judge } else { Format::Grid };
        let text = match round % 4 {
            0 => binary::<fling::Board>(rng).write(format),
            1 => binary::<domino::Board>(rng).write(format),
            _ => any_maze(rng).write(format),
        };
        let mut pieces: Vec<&str> = text.split_inclusive(|_| true).collect();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=pieces.len());
            let end = pieces.len().min(start + rng.usize(..3));
            pieces.splice(start..end, rng.choice(PIECES).filter(|_| rng.bool()));
        }
        assert_sound_for_all(&pieces.concat());
    }
}

#[test]
fn random_texts_are_read_soundly_or_refused() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..1500 {
        let alphabet: Vec<&str> =
            (0..rng.usize(2..6)).map(|_| PIECES[rng.usize(..PIECES.len())]).chain(["\n"]).collect();
        let text: String =
            (0..rng.usize(..30)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect();
        assert_sound_for_all(&text);
        let bytes: Vec<u8> = (0..rng.usize(..12)).map(|_| rng.u8(..)).collect();
        if let Ok(text) = gridproof::decode_text(&bytes) {
            assert_sound_for_all(&text);
        }
    }
}

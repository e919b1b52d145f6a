use fastrand::Rng;

use super::*;
use crate::maze::cell::{GOAL, SOLID, START, TILE};
use crate::{Direction, Square, domino, fling, maze};

fn board<P: Puzzle>(size: Size, cell: impl FnMut(Square) -> u8) -> P {
    P::from_setup(Setup::new(size, size.squares().map(cell).collect())).unwrap()
}

/// A board drawn with a hexadecimal digit or a mark for each square, added to `base`.
fn drawn<P: Puzzle>(base: u8, picture: &[&str]) -> P {
    board(Size::new(picture.len(), picture[0].len()), |at| {
        match picture[at.row].as_bytes()[at.col] {
            b'#' => base | SOLID,
            b'S' => base | START,
            b'G' => base | GOAL,
            digit => base | char::from(digit).to_digit(16).unwrap_or(0) as u8,
        }
    })
}

/// The length of the link, once it is known to be fit for a URL and to give the board back.
fn round_trip<P: Puzzle>(board: &P) -> usize {
    let text = encode(board);
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte)));
    assert!(text.ends_with(char::is_alphanumeric));
    assert!(decode::<P>(&text).is_ok_and(|decoded| decoded == *board), "{text}");
    text.len()
}

/// `body` with the check that suits it.
fn sealed(body: &str) -> String {
    body.to_owned() + &check(PuzzleKind::Maze, body)
}

fn refusal(text: &str) -> String {
    decode::<maze::Board>(text).unwrap_err().message.to_string()
}

fn random_maze(rng: &mut Rng, size: Size) -> maze::Board {
    let mut maze: maze::Board = board(size, |_| if rng.u8(..30) == 0 { START | GOAL } else { 0 });
    for square in size.squares() {
        Direction::ALL.into_iter().for_each(|side| maze.set_wall(square, side, rng.bool()));
    }
    maze
}

/// These links are in people's hands. They must open the same boards for ever.
#[test]
fn links_of_format_1_keep_their_meaning() {
    fn pin<P: Puzzle>(text: &str, board: P) {
        assert!(decode::<P>(text).is_ok_and(|decoded| decoded == board), "{text}");
    }
    pin::<fling::Board>("1.3x5.4J0NgAe5c579e6", drawn(0, &["..1..", ".....", "1.1.1"]));
    pin::<domino::Board>("1.4x4.kRoMAf330538e", drawn(0, &[".111", "1111", "1111", "111."]));
    let has_square = |at: Square| u8::from(![[0, 0], [617, 333]].contains(&at.into()));
    pin::<domino::Board>(
        "1.1000x1000.mRoAABWt0AA229cf3db",
        board(Size::new(1000, 1000), has_square),
    );
    pin::<maze::Board>("1.2x3.0LqC1YW8C4Adf268bf5", drawn(0, &["c57", "a33"]));
    let picture = ["#S#####", "#.....#", "#.#.#.#", "#.....#", "#.#.#.#", "#.....#", "#####G#"];
    pin::<maze::Board>("1.7x7.DwhrFVFgA-CuGCtfJofff72af0", drawn(TILE, &picture));
}

#[test]
fn the_check_is_fnv_1a() {
    assert_eq!(check(PuzzleKind::Fling, "oobar"), "bf9cf968");
}

#[test]
fn every_board_comes_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let (size, share) = (Size::new(rng.usize(1..=16), rng.usize(1..=16)), rng.u8(..=10));
        round_trip::<fling::Board>(&board(size, |_| u8::from(rng.u8(..10) < share)));
        let (size, share) = (Size::new(rng.usize(1..50), rng.usize(1..50)), rng.u8(..=100));
        round_trip::<domino::Board>(&board(size, |_| u8::from(rng.u8(..100) < share)));
        round_trip(&random_maze(&mut rng, size));
        let tiles = [0, 0, SOLID, SOLID, START, GOAL, START | GOAL];
        round_trip::<maze::Board>(&board(size, |_| TILE | rng.choice(tiles).unwrap()));
    }
}

#[test]
fn a_dense_board_takes_a_bit_per_square_and_a_maze_two() {
    let (mut rng, size) = (Rng::with_seed(1), Size::new(120, 100));
    assert!(round_trip::<domino::Board>(&board(size, |_| rng.u8(..2))) < 2030);
    assert!(round_trip::<maze::Board>(&board(size, |_| rng.u8(..4))) < 4040);
}

#[test]
fn a_sparse_or_regular_board_takes_far_less() {
    let (mut rng, size) = (Rng::with_seed(1), Size::new(600, 600));
    assert!(round_trip::<domino::Board>(&board(size, |_| u8::from(rng.u8(..100) > 0))) < 5200);
    assert!(round_trip::<domino::Board>(&board(size, |at| u8::from(at.row % 2 == 0))) < 1500);
    assert!(round_trip(&maze::Board::open(size).unwrap()) < 60);
}

#[test]
fn a_link_that_is_cut_off_or_mistyped_anywhere_says_so() {
    let text = encode(&random_maze(&mut Rng::with_seed(1), Size::new(6, 7)));
    for at in 0..text.len() {
        assert!(refusal(&text[..at]).contains("cut off"));
        for typo in ["", "0", "A", "-", ".", "é", "%20"] {
            let mistyped = [&text[..at], typo, &text[at + 1..]].concat();
            assert!(mistyped == text || refusal(&mistyped).contains("mistyped"), "{mistyped}");
        }
    }
}

#[test]
fn punctuation_from_the_sentence_round_a_link_does_no_harm() {
    let maze = maze::Board::open(Size::new(3, 3)).unwrap();
    assert_eq!(decode(&format!(" {}).\n", encode(&maze))), Ok(maze));
}

#[test]
fn a_newer_link_and_one_of_another_puzzle_get_their_own_messages() {
    assert!(refusal("2.anything").contains("newer version"));
    let text = encode(&fling::Board::empty(Size::new(3, 3)).unwrap());
    assert_eq!(decode::<domino::Board>(&text).unwrap_err().belongs_to, Some(PuzzleKind::Fling));
}

#[test]
fn a_short_link_cannot_expand_past_the_limits() {
    assert!(decode::<maze::Board>(&sealed("1.2x2.AA")).is_ok());
    assert!(refusal(&sealed("1.4097x4096.AA")).contains("too large"));
    assert!(refusal(&sealed("1.4000000000x4000000000.AA")).contains("too large"));
    assert!(refusal(&sealed("1.0x5.AA")).contains("at least one"));
    assert!(refusal(&sealed("1.99999999999999999999999x1.AA")).contains("mistyped"));
    assert!(refusal(&sealed("1.2x2.AAA")).contains("mistyped"));
}

#[test]
fn any_bits_behind_a_good_check_give_a_valid_board_or_a_refusal() {
    let mut rng = Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let size = Size::new(rng.usize(1..6), rng.usize(1..6));
        let text = encode(&random_maze(&mut rng, size));
        let mut body: Vec<char> = text[..text.len() - CHECK_LEN].chars().collect();
        for _ in 0..1 << rng.u8(..6) {
            let at = rng.usize(..body.len());
            let odd = rng.choice(['A', '_', '.', 'x', '\0', '€']).unwrap();
            match rng.u8(..4) {
                0 if body.len() > 1 => drop(body.remove(at)),
                1 => body.insert(at, odd),
                _ => body[at] = rng.alphanumeric(),
            }
        }
        if let Ok(board) = decode::<maze::Board>(&sealed(&String::from_iter(body))) {
            round_trip(&board);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

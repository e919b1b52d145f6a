//! Whatever surrounds a board, it is read as that board or refused.

use fastrand::Rng;
use gridproof::{Notation, domino, fling, maze};

use crate::parsed;

type Rows = Vec<String>;

/// A maze of `#` and `.` with a wall round it, by the binary tree method, and perhaps a loop.
fn tiles(rng: &mut Rng) -> Rows {
    let (rows, cols) = (2 * rng.usize(3..7) + 1, 2 * rng.usize(3..9) + 1);
    let mut tiles = vec![vec!['#'; cols]; rows];
    for row in (1..rows).step_by(2) {
        for col in (1..cols).step_by(2) {
            let (goes_up, goes_both) = (col == 1 || rng.bool(), rng.u8(..30) == 0);
            tiles[row][col] = '.';
            if row > 1 && (goes_up || goes_both) {
                tiles[row - 1][col] = '.';
            }
            if col > 1 && (row == 1 || !goes_up || goes_both) {
                tiles[row][col - 1] = '.';
            }
        }
    }
    tiles.into_iter().map(String::from_iter).collect()
}

fn posts(tiles: &Rows) -> Rows {
    let draw = |row: usize, (col, tile): (usize, char)| match (row % 2, col % 2, tile) {
        (0, 0, _) => "+",
        (0, _, '#') => "---",
        (_, 0, '#') => "|",
        (_, 0, _) => " ",
        _ => "   ",
    };
    tiles
        .iter()
        .enumerate()
        .map(|(row, line)| line.chars().enumerate().map(|at| draw(row, at)).collect())
        .collect()
}

fn scattered(rng: &mut Rng, mark: char) -> Rows {
    let cols = rng.usize(5..9);
    let mut row = |row| {
        (0..cols)
            .map(|col| if rng.u8(..7) == 0 || (row, col) == (1, 2) { mark } else { '.' })
            .collect()
    };
    (0..6).map(&mut row).collect()
}

fn replaced(rows: &Rows, old: char, new: &str) -> Rows {
    rows.iter().map(|row| row.replace(old, new)).collect()
}

const LINES: [&str; 30] = [
    "Level 12",
    "My puzzle\n=========",
    "Round two\n---------",
    "=== Stage 3 ===",
    "Steps: 42",
    "[moves: 3, time: 0:42]",
    "S = start, G = goal",
    "2024-03-01 12:30",
    "1 <= t <= 100",
    "t=3",
    "Hi Sam,",
    "Can you solve this?\n",
    "Уровень 5",
    "步数：42",
    "// generated",
    "# seed 77",
    "$ cat board.txt",
    "user@host:~$",
    "------------------------------",
    "~~~~~~",
    "42",
    "3/10",
    "...",
    "#12",
    "RRDDLLDD",
    "(1, 1) -> (3, 5)",
    "🎉🎉🎉",
    "EOF",
    "<br>",
    "-- ",
];

fn random_line(rng: &mut Rng) -> String {
    if rng.u8(..5) > 0 {
        return rng.choice(LINES).unwrap().into();
    }
    // Any line of symbols that boards are drawn with could be a row, so these have a word.
    let noise: String = (0..rng.usize(..9))
        .map(|_| rng.choice("#.|-+_ 01,:=*()B".chars().collect::<Vec<_>>()).unwrap())
        .collect();
    if rng.bool() { format!("note {noise}") } else { format!("{noise} remark") }
}

fn with_margins(rng: &mut Rng, rows: &Rows) -> Rows {
    let (kind, count) = (rng.u8(..16), rows.len());
    let beside = |(at, row): (usize, &String)| match kind {
        0 => format!("{:2} {row}", at + 1),
        1 => format!("{at}: {row}"),
        2 => format!("{:6}\t{row}", at + 1),
        3 => format!("{:2} {row} {}", count - at, count - at),
        4 => format!("{} {row}", char::from(b'A' + at as u8)),
        5 => format!("{row}  // row {at}"),
        6 => format!("{:2} {row}", at * 3),
        7 => format!("{:2} | {row}", at + 1),
        8 if at == 0 => format!("{row} <- top"),
        9 if at < 2 => format!("{row}   Score: {at}"),
        10 if at == 0 => format!("Board: {row}"),
        _ => row.clone(),
    };
    rows.iter().enumerate().map(beside).collect()
}

/// Whether the surrounded board was read, or else the text that was misread.
fn is_read<B: Notation>(rng: &mut Rng, rows: &Rows) -> Result<bool, String> {
    let mut lines = with_margins(rng, rows);
    if rng.u8(..5) == 0 {
        let ruler = (0..rows[0].len()).map(|col| (col % 10).to_string()).collect();
        lines.insert(if rng.bool() { 0 } else { lines.len() }, ruler);
    }
    for _ in 0..rng.usize(..3) {
        lines.insert(if rng.bool() { 0 } else { lines.len() }, random_line(rng));
    }
    let text = lines.join("\n");
    let Ok(read) = B::read(&text, None) else { return Ok(false) };
    if read.boards == parsed::<B>(&rows.join("\n")).boards { Ok(true) } else { Err(text) }
}

#[test]
fn a_surrounded_board_is_that_board_or_is_refused() {
    let (rng, mut outcomes) = (&mut Rng::with_seed(4), Vec::new());
    const ROUNDS: usize = 600;
    for _ in 0..ROUNDS {
        let (maze, holes, balls) = (tiles(rng), scattered(rng, '#'), scattered(rng, 'B'));
        let bits = replaced(&replaced(&maze, '#', "1"), '.', "0");
        let mazes = [replaced(&maze, '.', " "), posts(&maze), bits, maze];
        outcomes.extend(mazes.iter().map(|rows| is_read::<maze::Board>(rng, rows)));
        outcomes.push(is_read::<domino::Board>(rng, &holes));
        outcomes.push(is_read::<fling::Board>(rng, &balls));
    }
    let misread: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
    assert!(misread.is_empty(), "misread:\n{}", misread.join("\n\nand:\n"));
    let read = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    // Refusing everything would be safe too.
    assert!(read * 2 > ROUNDS * 6, "only {read} were read");
}

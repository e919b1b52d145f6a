//! A chapter for each idea. A level that must show one thing exactly is drawn, and the others are
//! generated.

use gridproof::Grade::{Easy, Hard, Medium};
use gridproof::domino::Impossibility::{Bottleneck, ColourCount};
use gridproof::domino::Shape::{Aztec, Blob, Rooms, Square};
use gridproof::domino::{Board, DominoRecipe, Impossibility, Shape};
use gridproof::{Budget, Grade, Puzzle, Setup, Size, Solve, Verdict, link};

use crate::{Fallible, LEVELS_PER_CHAPTER, Level, generated};
use Plan::{Drawn, Impossible, Possible};

enum Plan {
    /// Rows of `.` for a square and `#` for a hole.
    Drawn(&'static str),
    Possible(Shape, usize, Grade),
    Impossible(Shape, usize, Grade, Impossibility),
}

const CHAPTERS: [(&str, [Plan; LEVELS_PER_CHAPTER]); 5] = [
    (
        "dead-ends",
        [
            Drawn(".... ...."),
            Drawn(".### .... #..."),
            Drawn("###..### ##....## #......# ........"),
            Drawn("..... .##.. ..##. ..... #...."),
            Possible(Square, 6, Medium),
        ],
    ),
    (
        "rooms",
        [
            Drawn("...##... ........ ...##... ...##..."),
            Drawn("........ ...##... ...##..."),
            Drawn("....... ...#... ...#... ####.## #...... #......"),
            Possible(Rooms, 8, Medium),
            Possible(Rooms, 9, Hard),
        ],
    ),
    (
        "colouring",
        [
            Drawn("... ... ..."),
            Drawn("...# .... .... #..."),
            Drawn("...... .#.... ...... ...... ...#.. ......"),
            Drawn("#....... ........ ........ ........ ........ ........ ........ .......#"),
            Impossible(Blob, 8, Medium, ColourCount),
        ],
    ),
    (
        "bottlenecks",
        [
            Drawn("...## #.### #...# ....."),
            Impossible(Square, 6, Medium, Bottleneck),
            Possible(Aztec, 8, Hard),
            Impossible(Rooms, 7, Easy, Bottleneck),
            Impossible(Rooms, 8, Medium, Bottleneck),
        ],
    ),
    (
        "mixed",
        [
            Possible(Square, 8, Hard),
            Impossible(Rooms, 9, Hard, ColourCount),
            Possible(Blob, 10, Hard),
            Impossible(Square, 10, Hard, Bottleneck),
            Possible(Square, 10, Hard),
        ],
    ),
];

pub fn levels() -> Fallible<Vec<Level>> {
    let budget = Budget::unlimited();
    let mut levels = Vec::new();
    for (chapter, plans) in CHAPTERS {
        for plan in plans {
            let board = board(plan, levels.len() as u32 + 1)?;
            let is_possible = budget.run(board.verdict(&budget)) == Verdict::Yes;
            levels.push(Level { chapter: chapter.into(), code: link::encode(&board), is_possible });
        }
    }
    Ok(levels)
}

fn board(plan: Plan, seed: u32) -> Fallible<Board> {
    let (shape, size, grade, reason) = match plan {
        Drawn(picture) => return drawn(picture),
        Possible(shape, size, grade) => (shape, size, grade, None),
        Impossible(shape, size, grade, reason) => (shape, size, grade, Some(reason)),
    };
    let (tileable, grade) = (reason.is_none(), Some(grade));
    generated(&DominoRecipe { shape, size, tileable, reason, grade }, seed)
}

fn drawn(picture: &str) -> Fallible<Board> {
    let rows: Vec<_> = picture.split(' ').collect();
    let cells = rows.concat().bytes().map(|mark| u8::from(mark == b'.')).collect();
    Ok(Board::from_setup(Setup::new(Size::new(rows.len(), rows[0].len()), cells))?)
}

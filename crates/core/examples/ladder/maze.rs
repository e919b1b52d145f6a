//! Three chapters from start to finish, and two in search of a loop. Every level can be won.

use gridproof::Grade::{Easy, Hard, Medium};
use gridproof::maze::{Board, Goal, MazeRecipe};
use gridproof::{Grade, link};

use crate::{Fallible, LEVELS_PER_CHAPTER, Level, generated};

/// A maze's side, its number of loops and its grade.
type Plan = (usize, usize, Grade);

const CHAPTERS: [(&str, Goal, [Plan; LEVELS_PER_CHAPTER]); 5] = [
    (
        "routes",
        Goal::Route,
        [(4, 0, Easy), (5, 0, Medium), (6, 0, Medium), (6, 0, Hard), (7, 0, Hard)],
    ),
    (
        "wrong-turns",
        Goal::Route,
        [(8, 0, Medium), (8, 0, Hard), (9, 0, Hard), (10, 0, Hard), (11, 0, Hard)],
    ),
    (
        "many-ways",
        Goal::Route,
        [(8, 2, Medium), (9, 3, Hard), (10, 3, Hard), (11, 4, Hard), (12, 4, Hard)],
    ),
    (
        "loops",
        Goal::Loop,
        [(4, 1, Easy), (5, 1, Medium), (6, 1, Medium), (7, 1, Medium), (8, 1, Medium)],
    ),
    (
        "long-loops",
        Goal::Loop,
        [(8, 1, Hard), (9, 1, Hard), (10, 1, Hard), (12, 2, Hard), (12, 1, Hard)],
    ),
];

pub fn levels() -> Fallible<Vec<Level>> {
    let mut levels = Vec::new();
    for (chapter, goal, plans) in CHAPTERS {
        for (side, loops, grade) in plans {
            let (grade, goal) = (Some(grade), Some(goal));
            let recipe = MazeRecipe { rows: side, cols: side, loops, grade, goal };
            let code = link::encode(&generated::<Board>(&recipe, levels.len() as u32 + 1)?);
            levels.push(Level { chapter: chapter.into(), code, is_possible: true });
        }
    }
    Ok(levels)
}

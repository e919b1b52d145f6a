//! Prints a puzzle's ladder of levels, the same on every run.
//!
//! ```sh
//! cargo run --release --example ladder domino > crates/core/levels/domino.txt
//! ```
//!
//! Each line has a level's chapter and its link code. It ends in `?` if the chapter has impossible
//! boards, so that the player is offered the claim. The tip for each level is in
//! `locales/en/page/levels.ftl`.

mod domino;
mod fling;
mod maze;

use std::error::Error;

use gridproof::{Budget, Generate};

const LEVELS_PER_CHAPTER: usize = 5;

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Level {
    chapter: String,
    code: String,
    is_possible: bool,
}

fn main() -> Fallible<()> {
    let levels = match std::env::args().nth(1).as_deref() {
        Some("fling") => fling::levels()?,
        Some("domino") => domino::levels()?,
        Some("maze") => maze::levels()?,
        _ => return Err("Name a puzzle: fling, domino or maze.".into()),
    };
    for levels in levels.chunks(LEVELS_PER_CHAPTER) {
        let ending = if levels.iter().all(|level| level.is_possible) { "" } else { " ?" };
        levels.iter().for_each(|Level { chapter, code, .. }| println!("{chapter} {code}{ending}"));
    }
    Ok(())
}

fn generated<B: Generate>(recipe: &B::Recipe, seed: u32) -> Fallible<B> {
    let budget = Budget::unlimited();
    Ok(budget.run(B::generate(recipe, seed, &budget))?.board)
}

//! The list of puzzles.

use wasm_bindgen::prelude::wasm_bindgen;

/// Evaluates `$body` with `$board` standing for the board type of puzzle `$kind`.
macro_rules! for_puzzle {
    ($kind:expr, $board:ident => $body:expr) => {
        match $kind {
            #[cfg(any(feature = "fling", not(feature = "boards")))]
            gridproof::PuzzleKind::Fling => {
                type $board = gridproof::fling::Board;
                $body
            }
            #[cfg(any(feature = "domino", not(feature = "boards")))]
            gridproof::PuzzleKind::Domino => {
                type $board = gridproof::domino::Board;
                $body
            }
            #[cfg(any(feature = "maze", not(feature = "boards")))]
            gridproof::PuzzleKind::Maze => {
                type $board = gridproof::maze::Board;
                $body
            }
            // Only a light build has this arm, so in the others the compiler asks for a new puzzle's.
            #[cfg(all(feature = "boards", not(feature = "tools")))]
            #[allow(unreachable_patterns)]
            _ => wasm_bindgen::throw_str("This build lacks that puzzle."),
        }
    };
}

/// Evaluates `$body` with `$board` holding the board behind `$handle`, shared and not copied.
macro_rules! with_board {
    ($handle:expr, $board:ident: $type:ident => $body:expr) => {
        for_puzzle!($handle.kind(), $type => {
            let $board = $handle.board::<$type>()?;
            $body
        })
    };
    ($handle:expr, $board:ident => $body:expr) => {
        with_board!($handle, $board: Board => $body)
    };
}

#[wasm_bindgen(typescript_custom_section)]
const BY_PUZZLE: &str = "
/** Each puzzle's verdict with its evidence. */
export interface Reports {
    fling: Overview & FlingOutcome;
    domino: Overview & DominoOutcome;
    maze: Overview & MazeOutcome;
}
/** What each puzzle's generator can be asked for. */
export interface Recipes {
    fling: FlingRecipe;
    domino: DominoRecipe;
    maze: MazeRecipe;
}
";

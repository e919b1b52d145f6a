//! Explains the symbols in a maze of tiles that are neither wall, floor, start nor goal.
//!
//! Such a stray could be a second kind of wall, or no tile at all. It is read as floor only if it is
//! one of a few markers, if it makes no loop, or if it is part of a route.

use crate::maze::cell::{GOAL, SOLID, START};
use crate::text::symbol::{BLOCK, is_box, is_space};
use crate::text::{Draft, Fault, Grid, Outcome, Spread};
use crate::{Square, message};

/// The most symbols that each occur once, such as a player and a key.
const MOST_MARKERS: usize = 4;
/// In a smaller grid with no wall round it, an odd symbol is more likely a slip.
const ROOM_FOR_MARKERS: usize = 16;
const ROUTE_SYMBOLS: &[u8] = b"*.o+<>^v0123456789";
/// A route may be spelt in directions, such as `U`, `D`, `L` and `R`.
const MOST_ROUTE_LETTERS: usize = 4;

/// The flags of the tile that each symbol is, or nothing for a stray.
pub(super) struct Palette(pub [Option<u8>; 256]);

impl Palette {
    fn is_stray(&self, symbol: u8) -> bool {
        self.0[usize::from(symbol)].is_none()
    }

    fn has(&self, symbol: u8, flags: u8) -> bool {
        self.0[usize::from(symbol)].is_some_and(|own| own & flags != 0)
    }

    /// Says whether `grid` has any strays, and refuses those that cannot be explained.
    pub async fn explain_strays(&self, grid: &Grid<'_>, draft: &Draft<'_>) -> Outcome<bool> {
        let kinds = grid.counts.kinds(&|symbol| self.is_stray(symbol));
        if kinds.is_empty() {
            return Ok(false);
        }
        let (border, length) = grid.border();
        let is_walled_in = border.sum(&|symbol| self.has(symbol, SOLID)) * 4 >= length * 3;
        let is_enclosed = is_walled_in
            || grid.size.rows.min(grid.size.cols) > 4
                && border.sum(&|symbol| self.0[usize::from(symbol)] == Some(0)) < 5;
        // A route crosses the outer wall twice.
        grid.check_symbols(
            &|symbol| {
                !is_enclosed
                    || !self.is_stray(symbol)
                    || !border.has(&[symbol])
                    || border.of(&kinds) < 5
            },
            |found| message!("maze-text-second-wall", found),
        )?;
        let looks_like_wall =
            |symbol| b"#|-=".contains(&symbol) || symbol == BLOCK || is_box(symbol);
        let is_marker = |symbol| grid.counts.of(&[symbol]) == 1 && !looks_like_wall(symbol);
        let markers = kinds.iter().filter(|&&symbol| is_marker(symbol)).count();
        let has_markers =
            markers <= MOST_MARKERS && (is_walled_in || grid.size.area() >= ROOM_FOR_MARKERS);
        let is_open = |symbol| self.is_stray(symbol) && !(has_markers && is_marker(symbol));
        if !kinds.iter().any(|&symbol| is_open(symbol)) {
            return Ok(true);
        }

        let symbol = |index: usize| grid.symbols[index];
        let as_floor =
            Spread::of(grid.size, &|index| !self.has(symbol(index), SOLID), draft).await?;
        let is_floor = |index| !self.has(symbol(index), SOLID) && !is_open(symbol(index));
        let as_walls = Spread::of(grid.size, &is_floor, draft).await?;
        // Where the floor is drawn, spaces may be holes in the map.
        let draws_floor = kinds.iter().any(|symbol| b".0".contains(symbol));
        let is_suspect = |symbol| is_open(symbol) || draws_floor && is_space(symbol);
        let in_room = self.first_in_room(grid, &is_suspect, draft).await?;
        let makes_no_loop = is_walled_in && as_floor.loops == as_walls.loops && in_room.is_none();
        let has_ends =
            [START, GOAL].iter().all(|&end| grid.counts.sum(&|symbol| self.has(symbol, end)) > 0);
        // Words are no route, and other symbols are one only if the floor needs them to hang together.
        let is_text =
            kinds.iter().filter(|symbol| symbol.is_ascii_alphabetic()).count() > MOST_ROUTE_LETTERS;
        let are_usual = kinds.iter().all(|symbol| ROUTE_SYMBOLS.contains(symbol));
        let keeps_to_corridors = in_room.is_none()
            && (are_usual && is_walled_in || as_walls.regions != as_floor.regions);
        if makes_no_loop
            || !is_text
                && (has_ends || keeps_to_corridors)
                && self.is_route(grid, &is_open, !keeps_to_corridors, draft).await?
        {
            return Ok(true);
        }
        let first = grid.symbols.iter().position(|&symbol| is_open(symbol)).unwrap_or(0);
        let Square { row, col } = in_room.unwrap_or(grid.size.square(first));
        Err(Fault::quoting(grid.place(row, col), |found| message!("maze-text-stray", found)))
    }

    /// The first suspect in a patch of 2 by 2 open tiles. A wall that is read as floor makes many.
    async fn first_in_room(
        &self,
        grid: &Grid<'_>,
        is_suspect: &dyn Fn(u8) -> bool,
        draft: &Draft<'_>,
    ) -> Outcome<Option<Square>> {
        for row in 1..grid.size.rows {
            for col in 1..grid.size.cols {
                let patch = [(1, 1), (1, 0), (0, 1), (0, 0)]
                    .map(|(up, left)| Square::new(row - up, col - left));
                let symbol = |square: &Square| grid.at(square.row, square.col);
                if !patch.iter().any(|square| self.has(symbol(square), SOLID))
                    && let Some(suspect) =
                        patch.into_iter().find(|square| is_suspect(symbol(square)))
                {
                    return Ok(Some(suspect));
                }
            }
            draft.spend(4 * grid.size.cols).await?;
        }
        Ok(None)
    }

    /// Whether the strays that are still `open` to question form one path, which may be dotted. It
    /// must take in the start and the goal if it `needs_ends`.
    async fn is_route(
        &self,
        grid: &Grid<'_>,
        is_open: &dyn Fn(u8) -> bool,
        needs_ends: bool,
        draft: &Draft<'_>,
    ) -> Outcome<bool> {
        let is_drawn = |row: usize, col: usize| {
            let symbol = grid.at(row, col);
            is_open(symbol) || needs_ends && self.has(symbol, START | GOAL)
        };
        let is_on_path = |index: usize| {
            let Square { row, col } = grid.size.square(index);
            let is_between = is_drawn(row, col.wrapping_sub(1)) && is_drawn(row, col + 1)
                || is_drawn(row.wrapping_sub(1), col) && is_drawn(row + 1, col);
            is_drawn(row, col) || is_between && !self.has(grid.at(row, col), SOLID)
        };
        Spread::is_connected(grid.size, &is_on_path, draft).await
    }
}

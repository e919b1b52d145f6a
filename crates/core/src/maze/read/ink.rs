//! What the characters of a maze stand for: walls and the way they run, routes and marks.

use crate::maze::cell::{GOAL, START};
use crate::text::slices::find;
use crate::text::symbol::{
    BROKEN_BAR, Counts, DASHED, DOUBLE, DOWN, HEAVY, LEFT, LIGHT, MIXED, OTHER, RIGHT, ROUNDED, UP,
    is_box, is_space,
};
use crate::text::{Draft, Grid, Outcome};
use crate::{Reading, message};

pub(super) const NARROW_CELLS: &Reading =
    &Reading::new("narrow-cells", message!("maze-reading-narrow-cells"));
pub(super) const WIDE_CELLS: &Reading =
    &Reading::new("wide-cells", message!("maze-reading-wide-cells"));

pub(super) const ACROSS: u8 = LEFT | RIGHT;
pub(super) const UPRIGHT: u8 = UP | DOWN;
/// What upright walls are drawn with in a maze that has no `|`.
pub(super) const OTHER_UPRIGHTS: &[u8] = b":!Il";
const PEN: u8 = 0xf0;

/// The directions in which a line leaves a symbol.
pub(super) fn arms(symbol: u8) -> u8 {
    match symbol {
        b'|' | BROKEN_BAR => UPRIGHT,
        b'-' | b'=' | b'_' => ACROSS,
        b'+' => UPRIGHT | ACROSS,
        _ if is_box(symbol) => symbol & !PEN,
        _ => 0,
    }
}

/// Whether walls meet, turn or end at a symbol, which makes it a post.
pub(super) fn is_junction(symbol: u8) -> bool {
    !matches!(arms(symbol), 0 | ACROSS | UPRIGHT)
}

/// Whether a symbol can only stand in a column of posts.
pub(super) fn is_in_post_column(symbol: u8) -> bool {
    !matches!(arms(symbol), 0 | ACROSS)
}

/// The start and goal flags that a symbol stands for.
pub(super) fn mark(symbol: u8) -> u8 {
    match symbol {
        b'S' | b's' => START,
        b'G' | b'g' | b'E' | b'e' | b'F' => GOAL,
        b'&' => START | GOAL,
        _ => 0,
    }
}

pub(super) fn has_uprights(counts: &Counts) -> bool {
    counts.sum(&|symbol| symbol != b'+' && arms(symbol) & UPRIGHT != 0) > 0
}

/// Makes `|` of whatever the upright walls are drawn with, and plain marks of a route that is drawn
/// with another pen than the walls. Says whether floors are underscores, on the walls' own lines.
pub(super) async fn settle(grid: &mut Grid<'_>, draft: &Draft<'_>) -> Outcome<bool> {
    let counts = grid.counts.clone();
    let is_post_line =
        |row: &[u8]| row.contains(&b'+') && row.contains(&b'_') && !row.contains(&b'|');
    let has_posts = grid.symbols.iter().find(|&&symbol| !is_space(symbol)) == Some(&b'+')
        && counts.has(b"_")
        && grid.rows().any(is_post_line);
    let underscores = !has_posts && counts.of(b"_") >= counts.of(b"-=+") + counts.sum(&is_box);
    let upright = counts
        .commonest(&|symbol| OTHER_UPRIGHTS.contains(&symbol))
        .filter(|_| !has_uprights(&counts));
    let bars_are_route = find(&grid.symbols, &[BROKEN_BAR; 2]).is_some();

    let top = grid.rows().find(|row| row.iter().any(|&symbol| arms(symbol) == ACROSS));
    let wall_pen =
        Counts::new(top.unwrap_or_default()).commonest(&is_box).map(|symbol| symbol & PEN);
    let uses = |pen: u8, arms: &[u8]| arms.iter().any(|arms| counts.has(&[pen | arms]));
    // A route never branches, and never joins a wall.
    let branches = [ACROSS | UP, ACROSS | DOWN, UPRIGHT | LEFT, UPRIGHT | RIGHT, UPRIGHT | ACROSS];
    let draws_route = |pen| {
        let branches = uses(pen, &branches) || pen != DASHED && uses(MIXED, &branches);
        wall_pen.is_some_and(|wall_pen| wall_pen != pen)
            && uses(pen, &[ACROSS, UPRIGHT])
            && !branches
    };
    let route_pens: Vec<u8> =
        [LIGHT, HEAVY, DOUBLE, DASHED].into_iter().filter(|&pen| draws_route(pen)).collect();
    let meaning = |symbol| match symbol {
        b'-' | b'=' if underscores => OTHER,
        _ if route_pens.contains(&(symbol & PEN))
            || symbol & PEN == ROUNDED && !route_pens.is_empty() =>
        {
            OTHER
        }
        BROKEN_BAR if bars_are_route => OTHER,
        _ if Some(symbol) == upright || symbol == BROKEN_BAR => b'|',
        _ => symbol,
    };
    grid.translate(&meaning, draft).await?;
    Ok(underscores)
}

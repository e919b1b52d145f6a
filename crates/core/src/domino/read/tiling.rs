//! Reads a board from a tiling of it, whole or partial.

use crate::text::{Block, Claim, Draft, Fault, Grid, Outcome};
use crate::{Reading, message};

pub(super) const DOTS_PRESENT: &Reading =
    &Reading::new("dots-present", message!("domino-reading-dots-present"));
pub(super) const DOTS_REMOVED: &Reading =
    &Reading::new("dots-removed", message!("domino-reading-dots-removed"));

/// The left and right halves of a lying domino, and the upper and lower halves of a standing one.
const HALVES: [&[u8; 4]; 3] = [b"><v^", b"<>^v", b"LRUD"];
const REMOVED: &[u8] = b"#*Xx";

pub(super) async fn read(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let is_drawn_in = |halves: &&[u8; 4]| {
        let has_pair = halves
            .chunks(2)
            .any(|pair| block.counts.has(&pair[..1]) && block.counts.has(&pair[1..]));
        has_pair && block.counts.has_only(&[&halves[..], REMOVED, b".,;\"'[]"].concat())
    };
    if !HALVES.iter().any(is_drawn_in) {
        return Err(Fault::FOREIGN);
    }
    let grid = Grid::squares(block, draft).await?;
    grid.check_shape(false, draft)?;
    // The first half in reading order is a left or an upper one, which shows the way they point.
    let first = |pair: &[u8]| grid.symbols.iter().find(|symbol| pair.contains(symbol)).copied();
    let [left, right, upper, lower] = {
        let mut halves = **HALVES.iter().find(|halves| is_drawn_in(halves)).unwrap_or(&HALVES[0]);
        halves.chunks_mut(2).filter(|pair| first(pair) == Some(pair[1])).for_each(<[u8]>::reverse);
        halves
    };
    let removed = grid.counts.commonest(&|symbol| REMOVED.contains(&symbol));
    grid.check_symbols(
        &|symbol| [left, right, upper, lower, b'.'].contains(&symbol) || Some(symbol) == removed,
        |found| message!("domino-text-not-a-square", found),
    )?;
    for row in 0..grid.size.rows {
        let is_lone = |&col: &usize| match grid.at(row, col) {
            half if half == left => grid.at(row, col + 1) != right,
            half if half == right => grid.at(row, col.wrapping_sub(1)) != left,
            half if half == upper => grid.at(row + 1, col) != lower,
            half => half == lower && grid.at(row.wrapping_sub(1), col) != upper,
        };
        if let Some(col) = (0..grid.size.cols).find(is_lone) {
            let fault = Fault::quoting(grid.place(row, col), |found| {
                message!("domino-text-lone-half", found)
            });
            return Err(fault.claiming(Claim::Unmistakable));
        }
        draft.spend(grid.size.cols).await?;
    }
    // With no other symbol for a hole, dots may be the holes of a whole tiling.
    let are_dots_holes = removed.is_none()
        && grid.counts.has(b".")
        && draft.guess(false, DOTS_REMOVED, DOTS_PRESENT);
    let hole = if are_dots_holes { Some(b'.') } else { removed };
    draft.note(message!("domino-text-tiling"));
    (draft.gathered.unmistakable, draft.gathered.tally) =
        (true, Some(grid.counts.of(&[left, upper])));
    grid.finish(&|symbol| (Some(symbol) != hole).into(), draft).await
}

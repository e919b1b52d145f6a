//! Reads a drawing of thin walls, in any of its looks.
//!
//! Every drawing is a lattice of posts with walls between them. [`fit`] finds the lattice from the
//! drawing alone, [`judge`] from a size line, and [`lattice`](super::lattice) reads the walls off it.

use super::ink::{self, ACROSS, OTHER_UPRIGHTS, UPRIGHT, arms, is_junction};
use super::{fit, judge};
use crate::maze::cell::WALL_ABOVE;
use crate::message;
use crate::text::slices::{count, find, has, is_blank, lines, starts};
use crate::text::symbol::is_space;
use crate::text::{BlankLines, Block, Draft, Fault, Grid, Outcome};

pub(super) async fn read(mut block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    if !is_drawing(block) {
        return Err(Fault::FOREIGN);
    }
    if let Some(line) = block.size_line {
        let lines_to_a_row = if block.counts.has(b"+") { 2 } else { 1 };
        block = block.with_blank_rows(lines_to_a_row * line.size.rows + 1, 2 * line.size.cols);
    }
    let mut grid = Grid::picture(block, draft).await?;
    let underscores = ink::settle(&mut grid, draft).await?;
    let maze = match block.size_line {
        Some(size_line) => judge::read(&mut grid, underscores, size_line, draft).await?,
        None => fit::read(&mut grid, underscores, draft).await?,
    };
    draft.reserve(maze.size, block.text.trim_ascii_start())?;
    // Its first spaces are easily lost, which moves a gap at its left end to the right.
    let top_may_have_moved =
        starts(block.text, b"_") && maze.cells[maze.size.cols - 1] & WALL_ABOVE == 0;
    let notes = [
        (top_may_have_moved, message!("maze-text-short-top")),
        (maze.has_short_rows, message!("maze-text-padded-rows")),
        (maze.has_strays, message!("maze-text-route")),
        (maze.has_hidden_floor, message!("maze-text-hidden-floor")),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).for_each(|(_, note)| draft.note(note));
    (draft.gathered.unmistakable, draft.gathered.doubtful) = (true, maze.has_strays);
    draft.gathered.is_judge_input = underscores && block.size_line.is_some();
    draft.push(maze.size, maze.cells);
    Ok(())
}

/// Whether a text, after any size line, is walls that run both ways and nothing else.
pub(super) fn is_all_walls(whole: Block) -> bool {
    let runs = |way| whole.counts.sum(&|symbol| arms(symbol) == way && !is_space(symbol));
    let heading =
        whole.sample().iter().take_while(|&&symbol| symbol.is_ascii_digit() || is_space(symbol));
    runs(UPRIGHT) > 0
        && runs(ACROSS) > 0
        && runs(0) == heading.filter(|symbol| symbol.is_ascii_digit()).count()
}

/// Whether a block draws thin walls, and not tiles.
fn is_drawing(block: Block) -> bool {
    let (sample, counts) = (block.sample(), block.counts);
    if counts.has_only(b"_|-+SG&") && find(sample, b"++").is_none() {
        // With no walls at all, the judge's drawing still has a line for the top border.
        let top = lines(sample).next().filter(|_| block.size_line.is_some());
        return top.is_some_and(|top| !top.is_empty() && is_blank(top)) || counts.has(b"_|-+");
    }
    // The top wall tells a drawing from tiles with a route of lines through them.
    let weigh = |line: &[u8]| {
        let drawn = line.iter().filter(|&&symbol| !is_space(symbol) && !b"[\",'".contains(&symbol));
        let ink = drawn.clone().filter(|&&symbol| arms(symbol) != 0).count();
        (ink, drawn.count() - ink)
    };
    let (ink, other) =
        lines(sample).map(weigh).find(|(ink, other)| ink + other > 2).unwrap_or((1, 0));
    let has_other_sides =
        counts.has(b"-_=") && lines(sample).any(|line| starts(line.trim_ascii(), OTHER_UPRIGHTS));
    (ink::has_uprights(counts) || has_other_sides)
        && ink > 0
        && ink + 2 >= other
        && !sample.trim_ascii().starts_with(b"+++")
}

/// A row of cells with no upright wall is a blank line, but so is the gap between two mazes.
/// A gap lies between two outer walls, which are nearly closed.
pub(super) fn blank_lines(page: Block) -> BlankLines {
    let is_floor_line = |line: &[u8]| {
        let has_floors = line.iter().any(|&symbol| is_junction(symbol) || arms(symbol) == ACROSS);
        (has_floors || starts(line, b"o")) && !has(line, b"_#") && find(line, b"++").is_none()
    };
    let is_closed = |line: &[u8]| count(line, b" ") * 3 < line.len();
    let is_drawn = ink::has_uprights(page.counts) || page.counts.has(OTHER_UPRIGHTS);
    let (mut above, mut rows_above, mut shortest_blank) = (&page.text[..0], 0, None);
    let mut verdict = BlankLines::SurelyRows;
    for line in lines(page.text.trim_ascii()) {
        if is_blank(line) {
            shortest_blank = Some(line.len().min(shortest_blank.unwrap_or(usize::MAX)));
            continue;
        }
        let below = line.trim_ascii();
        if let Some(width) = shortest_blank.take() {
            let spans_the_maze = width >= line.trim_ascii_end().len();
            let parts_two_mazes =
                is_drawn && rows_above > 1 && is_closed(above) && is_closed(below);
            if !is_floor_line(above) || !is_floor_line(below) || !spans_the_maze && parts_two_mazes
            {
                return BlankLines::Gaps;
            } else if !spans_the_maze {
                verdict = BlankLines::Rows;
            }
        }
        (above, rows_above) = (below, rows_above + 1);
    }
    verdict
}

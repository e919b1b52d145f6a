//! Reads a drawing of thin walls, in any of its looks.
//!
//! Every drawing is a lattice of posts with walls between them. [`fit`] finds the lattice from the
//! drawing alone, [`judge`] from a size line, and [`lattice`](super::lattice) reads the walls off it.

use super::ink::{self, ACROSS, OTHER_UPRIGHTS, UPRIGHT, arms, is_junction};
use super::lattice::{Maze, totals};
use super::{fit, judge, outer_wall};
use crate::Reading;
use crate::maze::cell::WALL_ABOVE;
use crate::message;
use crate::text::slices::{count, find, has, is_blank, lines, starts};
use crate::text::symbol::{is_box, is_letter, is_space};
use crate::text::{BlankLines, Block, Draft, Fault, Grid, Outcome, is_empty_record};

pub(super) const MARKS_ARE_OPEN: &Reading =
    &Reading::new("marks-are-open", message!("maze-reading-marks-are-open"));
pub(super) const MARKS_ARE_WALLS: &Reading =
    &Reading::new("marks-are-walls", message!("maze-reading-marks-are-walls"));

/// A start and a goal may each hide a wall, and are then taken to be alike in that.
const MOST_HIDDEN: usize = 2;

pub(super) async fn read(mut block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    if !is_drawing(block) {
        return Err(Fault::FOREIGN);
    }
    if let Some(line) = block.size_line {
        let lines_to_a_row = if block.counts.has(b"+") { 2 } else { 1 };
        block = block.with_blank_rows(lines_to_a_row * line.size.rows + 1, 2 * line.size.cols);
    }
    let mut grid = Grid::picture(block, draft).await?;
    if grid.counts.has(b"_") && grid.counts.has(b"|") && grid.counts.sum(&is_box) > 0 {
        return Err(grid.fault(0, 0, message!("maze-text-framed")));
    }
    let underscores = ink::settle(&mut grid, draft).await?;
    outer_wall::check_not_side_by_side(&grid, &ink::is_in_post_column, draft)?;
    outer_wall::check_no_margin_rule(&grid)?;
    let mut maze = match block.size_line {
        Some(size_line) => judge::read(&mut grid, underscores, size_line, draft).await?,
        None => fit::read(&mut grid, underscores, draft).await?,
    };
    draft.reserve(maze.size, block.text.trim_ascii_start())?;
    let has_word = |row: &[u8]| row.windows(2).any(|pair| pair.iter().all(|&it| is_letter(it)));
    // A title in a box, or a table of words, has no way from any cell to another.
    if maze.has_strays
        && let Some(row) = grid.rows().position(has_word)
        && totals(maze.size, maze.cells.clone(), draft).await?.regions == maze.size.area()
    {
        return Err(grid.fault(row, 0, message!("maze-text-full-frame")));
    }
    settle_hidden_walls(&mut maze, &grid, draft).await?;
    // Its first spaces are easily lost, which moves a gap at its left end to the right.
    let top_may_have_moved =
        starts(block.text, b"_") && maze.cells[maze.size.cols - 1] & WALL_ABOVE == 0;
    let notes = [
        (top_may_have_moved, message!("maze-text-short-top")),
        (maze.has_short_rows, message!("maze-text-padded-rows")),
        (maze.has_strays, message!("maze-text-route")),
    ];
    notes.into_iter().filter(|(applies, _)| *applies).for_each(|(_, note)| draft.note(note));
    (draft.gathered.unmistakable, draft.gathered.has_strays) = (true, maze.has_strays);
    draft.gathered.is_judge_input = underscores && block.size_line.is_some();
    draft.push(maze.size, maze.cells);
    Ok(())
}

/// Decides the ways in which a mark stands. They are open if that makes no loop.
async fn settle_hidden_walls(maze: &mut Maze, grid: &Grid<'_>, draft: &mut Draft<'_>) -> Outcome {
    let Some(first) = maze.hidden.first() else { return Ok(()) };
    let mut closed = maze.cells.clone();
    maze.hidden.iter().for_each(|hidden| closed[hidden.cell] |= hidden.wall);
    let if_open = totals(maze.size, maze.cells.clone(), draft).await?;
    let if_closed = totals(maze.size, closed.clone(), draft).await?;
    let is_asked = draft.asked_for(MARKS_ARE_OPEN) || draft.asked_for(MARKS_ARE_WALLS);
    let are_walls = if if_open.loops == if_closed.loops {
        draft.choose(false, MARKS_ARE_WALLS, MARKS_ARE_OPEN)
    } else if is_asked || if_open.regions == if_closed.regions && maze.hidden.len() <= MOST_HIDDEN {
        draft.guess(false, MARKS_ARE_WALLS, MARKS_ARE_OPEN)
    } else {
        let place = grid.place(first.place.row, first.place.col);
        return Err(Fault::quoting(place, |found| message!("maze-text-hidden-walls", found)));
    };
    draft.note(if are_walls {
        message!("maze-text-mark-is-wall")
    } else {
        message!("maze-text-mark-is-open")
    });
    if are_walls {
        maze.cells = closed;
    }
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
        if is_empty_record(line) {
            shortest_blank = Some(line.len().min(shortest_blank.unwrap_or(usize::MAX)));
            continue;
        }
        let below = line.trim_ascii();
        if let Some(width) = shortest_blank.take() {
            let spans_the_maze = width >= line.trim_ascii_end().len();
            // A lone line that is unlike the wall below it is no top wall.
            let could_be_top = rows_above == 1
                && above.len() == below.len()
                && (above[0] == below[0] || is_box(above[0]));
            let parts_two_mazes = is_drawn && !could_be_top && is_closed(above) && is_closed(below);
            if !is_floor_line(above) || !is_floor_line(below) || !spans_the_maze && parts_two_mazes
            {
                return if is_drawn {
                    BlankLines::SurelyGaps
                } else {
                    between_tiles(page, above, below)
                };
            } else if !spans_the_maze {
                verdict = BlankLines::Rows;
            }
        }
        (above, rows_above) = (below, rows_above + 1);
    }
    verdict
}

/// What a blank line is between two rows of tiles, by which rows of the `page` are outer walls.
fn between_tiles(page: Block, above: &[u8], below: &[u8]) -> BlankLines {
    let text = page.text.trim_ascii();
    let is_wall = |line: &[u8]| {
        let (walls, gaps) = (count(line, &text[..1]), count(line, b",;\t"));
        walls > 2 && walls + gaps + 2 >= line.trim_ascii().len()
    };
    let ends =
        [text.split(|&byte| byte == b'\n').next(), text.rsplit(|&byte| byte == b'\n').next()];
    match is_wall(above) && is_wall(below) {
        true => BlankLines::SurelyGaps,
        false if starts(text, b"#1") && ends.into_iter().flatten().all(is_wall) => {
            BlankLines::Slips
        }
        false => BlankLines::Gaps,
    }
}

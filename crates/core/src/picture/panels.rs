//! Finds the first of several boards that are set out side by side, as on a worksheet.
//!
//! The picture is cut wherever a blank band crosses all of it (an XY-cut). Parts of equal size,
//! which no other part outdoes, are the panels.

use std::ops::Range;

use super::edges::Stroke;
use super::pitch::Window;

/// More parts in a row than this are the squares of one board.
const MOST_ABREAST: usize = 6;
/// In pixels.
const LEAST_GUTTER: usize = 4;
const LEAST_PANEL: usize = 60;

/// The panel at the top left, if there are several.
pub(super) fn first(strokes: &[Stroke], size: [usize; 2]) -> Option<Window> {
    let [across, down] = [0, 1].map(|axis| longest_runs(strokes, axis, size[axis]));
    let (x, y) = (across.first()?, down.first()?);
    let is_sheet = across.len() * down.len() > 1
        && across.len() <= MOST_ABREAST
        && x.len().min(y.len()) >= LEAST_PANEL;
    is_sheet.then(|| Window {
        from: [x.start, y.start].map(|at| at as f32),
        to: [x.end, y.end].map(|at| at as f32),
    })
}

/// The stretches of an axis that strokes cover, if they are about as long as the longest.
fn longest_runs(strokes: &[Stroke], axis: usize, length: usize) -> Vec<Range<usize>> {
    let mut is_covered = vec![false; length + 1];
    for Stroke { ends, .. } in strokes {
        let [one, other] = ends.map(|end| (end[axis] as usize).min(length));
        is_covered[one.min(other)..=one.max(other)].fill(true);
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..=length).filter(|&at| is_covered[at]) {
        match runs.last_mut().filter(|run| at < run.end + LEAST_GUTTER) {
            Some(run) => run.end = at + 1,
            None => runs.push(at..at + 1),
        }
    }
    let longest = runs.iter().map(Range::len).max().unwrap_or(0);
    runs.retain(|run| 10 * run.len() >= 9 * longest);
    runs
}

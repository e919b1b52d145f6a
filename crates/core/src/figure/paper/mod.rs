//! Plates: finished pictures of whole boards, for documents.

mod svg;
mod svg_path;
mod tex_text;
mod theme;
mod tikz;

pub use theme::{Hatch, Ink, Theme, UnknownTheme};
pub use tikz::TikzError;

use super::{Anchor, Annotations, Drawing, Figure, Pen, Point, Role, Run, Shape, View};
use crate::{Message, Puzzle, Size, message};

const MOST_SQUARES: usize = 200 * 200;
const LONGEST_SIDE: usize = 1000;

// In pixels.
const MARGIN: f64 = 12.0;
const RULER: f64 = 16.0;
const DIGIT_WIDTH: f64 = 7.0;
const CAPTION: f64 = 22.0;
const CAPTION_SIZE: f64 = 13.0;
const WIDEST_STRIP: f64 = 1000.0;

/// A board with more squares than can sensibly be written as shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooLarge(Size);

impl TooLarge {
    /// The board's size and the limits.
    pub fn message(&self) -> Message {
        let Size { rows, cols: columns } = self.0;
        message!("figure-too-large", rows, columns, squares = MOST_SQUARES, side = LONGEST_SIDE)
    }
}

/// How a drawing is put on a [`Plate`]. Start from the default, and set the fields that matter.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Layout {
    /// The colours.
    pub theme: Theme,
    /// The number of steps that have happened. Without it the drawing is at rest, and a list of
    /// moves that are yet to be made becomes a strip with a small board for each.
    pub step: Option<usize>,
    /// Leaves out the chequer, unless the evidence needs it.
    pub hides_chequer: bool,
    /// Leaves out the labels of the rows and columns.
    pub hides_rulers: bool,
    /// The side of a square in CSS pixels, kept from 4 to 200. Labels keep their own size.
    pub square_size: Option<u32>,
    /// The author's own marks, over every board.
    pub marks: Annotations,
}

/// A finished picture for a document, like a plate in a book. It can be written as SVG or TikZ.
///
/// A [`Figure`] is only the shapes of one board. A plate places one or more of those on a
/// background, and adds their size, their colours, a title and a text alternative.
#[derive(Clone, Debug, PartialEq)]
pub struct Plate {
    /// What it shows, in a few words.
    pub title: String,
    /// What it shows, in full, for those who cannot see it.
    pub description: String,
    theme: Theme,
    /// The side of a square. This and the other lengths are CSS pixels.
    cell: f64,
    width: f64,
    height: f64,
    /// Each board, with the place of its top left corner.
    panels: Vec<(Point, Figure)>,
}

impl Plate {
    /// An empty plate of `width` by `height` CSS pixels, for figures whose squares are `cell` wide.
    pub fn blank(theme: Theme, cell: f64, width: f64, height: f64) -> Self {
        let (title, description) = Default::default();
        Self { title, description, theme, cell, width, height, panels: Vec::new() }
    }

    /// The view in which to draw a whole board of `size` for this plate.
    pub fn view(&self, size: Size) -> View {
        let mut view = View::whole(size, self.cell, 1.0);
        view.monochrome = self.theme == Theme::Print;
        view
    }

    /// Puts `figure` over what is there, with its origin at `corner`, which is in CSS pixels.
    pub fn place(&mut self, corner: Point, figure: Figure) {
        self.panels.push((corner, figure));
    }

    /// Its width and its height, and the side of a square, in CSS pixels.
    pub fn lengths(&self) -> [f64; 3] {
        [self.width, self.height, self.cell]
    }

    /// Its colours.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// For another back end: every run that is painted, in order, with its origin and its ink.
    pub fn runs(&self) -> impl Iterator<Item = (Point, Ink, &Run)> {
        self.panels.iter().flat_map(move |(corner, figure)| {
            figure.runs.iter().filter_map(move |run| Some((*corner, self.theme.ink(run)?, run)))
        })
    }

    /// Refuses a board that is too large, so that no work need be spent on it.
    pub fn check_size(size: Size) -> Result<(), TooLarge> {
        let fits = size.area() <= MOST_SQUARES && size.rows.max(size.cols) <= LONGEST_SIDE;
        if fits { Ok(()) } else { Err(TooLarge(size)) }
    }

    /// Lays out `drawing`. The title and the description are left to be filled in.
    pub fn new<B: Puzzle>(
        board: &B,
        drawing: &dyn Drawing<B>,
        layout: &Layout,
    ) -> Result<Self, TooLarge> {
        let size = board.size();
        Self::check_size(size)?;
        let steps = drawing.steps();
        let strip = steps
            .as_ref()
            .filter(|steps| layout.step.is_none() && steps.listed && steps.rest < steps.count);
        let longest = size.rows.max(size.cols);
        let cell = if let Some(asked) = layout.square_size {
            asked.clamp(4, 200) as usize
        } else if strip.is_some() {
            (200 / longest).clamp(20, 36)
        } else {
            (640 / longest).clamp(8, 56)
        } as f64;

        let ruler = if layout.hides_rulers { 0.0 } else { RULER };
        let digits = if layout.hides_rulers { 0 } else { size.rows.to_string().len() };
        let above = if B::LABELS.counts_from_top() { ruler } else { 0.0 };
        let left = ruler / 2.0 + digits as f64 * DIGIT_WIDTH;
        // A label that is larger than the board gets room of its own.
        let overhang = layout.marks.overhang(&View::whole(size, cell, 1.0));
        let [beside, beyond] = [overhang.x, overhang.y].map(|squares| (squares * cell).ceil());
        let corner = Point::new(MARGIN + left.max(beside), MARGIN + above.max(beyond));
        let foot = (ruler - above).max(beyond) + if strip.is_some() { CAPTION } else { 0.0 };
        let width = corner.x + size.cols as f64 * cell + beside + MARGIN;
        let height = corner.y + size.rows as f64 * cell + foot + MARGIN;

        let positions = match (strip, &steps) {
            (Some(strip), _) => 0..=strip.count,
            (None, steps) => {
                let step = layout.step.or(steps.as_ref().map(|steps| steps.rest)).unwrap_or(0);
                step..=step
            }
        };
        let count = positions.clone().count();
        let rows = count.div_ceil(((WIDEST_STRIP / width) as usize).max(1));
        let per_row = count.div_ceil(rows);
        let mut plate =
            Self::blank(layout.theme, cell, width * per_row as f64, height * rows as f64);
        let mut view = plate.view(size);
        view.chequer = !layout.hides_chequer;
        for (index, position) in positions.enumerate() {
            view.position = position as f64;
            let mut pen = Pen::over(drawing.draw(board, &view), &view);
            layout.marks.paint(&mut pen);
            if !layout.hides_rulers {
                pen.rulers(B::LABELS);
            }
            if let Some(strip) = strip {
                let text = match position < strip.count {
                    true => message!(
                        "figure-strip-caption",
                        number = position + 1,
                        step = drawing.step_label(board, position)
                    ),
                    false => message!("figure-strip-end"),
                }
                .to_string();
                let at = Point::new(size.cols as f64 / 2.0, size.rows as f64 + foot / cell);
                let size = CAPTION_SIZE / cell;
                pen.fill(
                    Shape::Text { at, text, size, anchor: Anchor::Middle, bold: true },
                    Role::Ink,
                );
            }
            let (row, col) = (index / per_row, index % per_row);
            plate.place(corner.moved(col as f64 * width, row as f64 * height), pen.finish());
        }
        Ok(plate)
    }
}

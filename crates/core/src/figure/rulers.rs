//! The labels of the rows and columns, beside the part of the board that is in view.

use super::pen::HALF_DIGIT;
use super::{Anchor, Pen, Point, Role, Shape, View};
use crate::Labels;

// In CSS pixels.
const TEXT_SIZE: f64 = 11.0;
const ROW_PITCH: f64 = 14.0;
const CHARACTER_PITCH: f64 = 9.0;

impl Pen<'_> {
    /// Labels the edges of the view's area, outside it, or of the board where that ends first.
    /// Only a row or column whose middle is in the area gets a label.
    pub fn rulers(&mut self, labels: Labels) {
        let view = self.view;
        let View { area, size, window, cell, .. } = *view;
        let low = Point::new(area.x as f64 / cell, area.y as f64 / cell);
        let high = low.moved(area.width as f64 / cell, area.height as f64 / cell);
        let gap = view.css_pixels(6.0) + view.css_pixels(3.0).min(1.0 / 16.0);
        let from_top = labels.counts_from_top();

        let row_stride = stride(view.css_pixels(ROW_PITCH));
        for row in window.rows() {
            let (nth, y) = (if from_top { row + 1 } else { size.rows - row }, row as f64 + 0.5);
            if nth.is_multiple_of(row_stride) && (low.y..high.y).contains(&y) {
                let at = Point::new(low.x.max(0.0) - gap, y);
                self.ruler_label(at, labels.row(size, row), Anchor::End);
            }
        }

        let longest = labels.col(window.right.saturating_sub(1)).len() as f64;
        let col_stride = stride(view.css_pixels(longest * CHARACTER_PITCH + 4.0));
        let y = if from_top {
            low.y.max(0.0) - gap - view.css_pixels(5.0)
        } else {
            high.y.min(size.rows as f64) + gap + view.css_pixels(6.0)
        };
        for col in window.cols() {
            let x = col as f64 + 0.5;
            if (col + 1).is_multiple_of(col_stride) && (low.x..high.x).contains(&x) {
                self.ruler_label(Point::new(x, y), labels.col(col), Anchor::Middle);
            }
        }
    }

    fn ruler_label(&mut self, middle: Point, text: String, anchor: Anchor) {
        let size = self.view.css_pixels(TEXT_SIZE);
        let at = middle.moved(0.0, HALF_DIGIT * size);
        self.fill(Shape::Text { at, text, size, anchor, bold: false }, Role::Muted);
    }
}

/// The smallest of 1, 2, 5, 10, 20... that is at least `squares`.
fn stride(squares: f64) -> usize {
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    strides.find(|&stride| stride as f64 >= squares).unwrap_or(usize::MAX)
}

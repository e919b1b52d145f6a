//! Colours, and how far apart they look.

use std::array::from_fn;

use super::least_squares::LeastSquares;
use super::statistics::{median, spread_out};
use crate::Size;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// The largest difference in any channel, so that yellow stands out from white as black does.
#[inline]
pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    f32::from(a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])))
}

/// How far something stands out from its ground. Texture varies in brightness and hardly in hue, so
/// a change of hue counts in full: the rise of one channel and the fall of another add up. That is
/// only to tell green from green, and so adds nothing to a contrast that is bold already.
#[inline]
pub(crate) fn contrast(a: Colour, b: Colour) -> f32 {
    const BOLD: i16 = 90;
    let [red, green, blue] = [0, 1, 2].map(|at| i16::from(a[at]) - i16::from(b[at]));
    let (rise, fall) = (red.max(green).max(blue), red.min(green).min(blue));
    f32::from((rise - fall).min(BOLD).max(rise).max(-fall))
}

/// Brightness, from 0 to 255.
#[inline]
pub(crate) fn luma([red, green, blue]: Colour) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

/// Whether two colours could be one paint, in more light and in less.
pub(crate) fn is_same_paint(a: Colour, b: Colour) -> bool {
    const MOST_SHADE: f32 = 1.7;
    const SLACK: f32 = 24.0;
    let gain = ((luma(a) + 10.0) / (luma(b) + 10.0)).clamp(1.0 / MOST_SHADE, MOST_SHADE);
    distance(a, b.map(|channel| (f32::from(channel) * gain) as u8)) <= SLACK
}

/// The median of each channel.
pub(crate) fn median_colour(colours: &[Colour]) -> Colour {
    from_fn(|channel| median(colours.iter().map(|colour| colour[channel].into())) as u8)
}

/// The middle of the largest group of colours that lie `within` a distance of one of them.
pub(crate) fn commonest(colours: &[Colour], within: f32) -> Option<Colour> {
    let sample: Vec<Colour> = spread_out(colours, 200).copied().collect();
    let near = |centre| sample.iter().copied().filter(move |&c| distance(c, centre) <= within);
    let centre = sample.iter().max_by_key(|&&centre| near(centre).count())?;
    Some(median_colour(&near(*centre).collect::<Vec<_>>()))
}

/// Takes smooth shade out of the colours of a board's squares.
///
/// Two squares near each other that look alike are taken to be one colour, so what difference there
/// is belongs to the light. A quadratic is fitted to those differences in the logarithm.
pub(crate) fn even_light(colours: &mut [Option<Colour>], size: Size) {
    let terms = |index: usize| {
        let square = size.square(index);
        let x = square.col as f32 / size.cols as f32 - 0.5;
        let y = square.row as f32 / size.rows as f32 - 0.5;
        [x, y, x * x, x * y, y * y]
    };
    let level = |index: usize| colours.get(index)?.map(luma).filter(|&luma| luma > 40.0);
    let mut fit = LeastSquares::<5>::new();
    let mut lit_evenly = 0;
    for from in (0..size.area()).step_by((size.area() / 4000) | 1) {
        let steps = [2, size.cols + 1, 2 * size.cols];
        for to in
            steps.map(|step| from + step).into_iter().filter(|_| from % size.cols + 2 < size.cols)
        {
            let Some(change) = level(to).zip(level(from)).map(|(to, from)| (to / from).ln()) else {
                continue;
            };
            if change.abs() < 0.15 {
                let (from, to) = (terms(from), terms(to));
                fit.add(from_fn(|term| to[term] - from[term]), change, 1.0);
                lit_evenly += if change == 0.0 { 1 } else { -2 };
            }
        }
    }
    if lit_evenly >= 0 {
        return;
    }
    let shade = fit.solve([0.01; 5]);
    for (index, colour) in colours.iter_mut().enumerate() {
        let log: f32 = terms(index).iter().zip(shade).map(|(term, factor)| term * factor).sum();
        let gain = (-log).exp().clamp(0.5, 2.0);
        *colour = colour.map(|colour| colour.map(|channel| (f32::from(channel) * gain) as u8));
    }
}

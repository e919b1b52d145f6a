//! Tells the discs that are no pieces of a board: eyes, buttons and the sun.

use super::colour::{distance, is_same_paint};
use super::discs::Disc;
use super::geometry::length;
use super::statistics::share;

/// A piece is so many times the size of its eyes, and has no more of them than this.
const EYE_TIMES: std::ops::Range<f32> = 2.0..7.0;
const MOST_EYES: usize = 3;
const FEWEST_BUTTONS: usize = 3;
/// Buttons are drawn alike, so their colours differ by less than this.
const SAME_BUTTON: f32 = 24.0;
/// With this share of the other discs in their colour, they are pieces.
const MOST_ALIKE: f32 = 0.34;
/// How far from even spacing in a straight line a button may be, in radii.
const BUTTON_SLACK: f32 = 0.4;

/// Leaves out the small discs on a larger one, unless they are so many that it may be a tray.
pub(super) fn without_eyes(discs: &[Disc]) -> Vec<Disc> {
    let is_on = |eye: &Disc, face: &Disc| {
        EYE_TIMES.contains(&(face.radius / eye.radius))
            && length(eye.centre, face.centre) < face.radius
    };
    let is_face = |face: &&Disc| discs.iter().filter(|it| is_on(it, face)).count() <= MOST_EYES;
    let is_eye = |eye: &Disc| discs.iter().filter(|it| is_on(eye, it)).any(|it| is_face(&it));
    discs.iter().copied().filter(|it| !is_eye(it)).collect()
}

/// Leaves out of a `family` of one size its buttons, and a disc that is alone on its ground, as a
/// sun in the sky is.
pub(super) fn without_scenery(family: &[Disc]) -> Vec<Disc> {
    let has_company = |disc: &Disc| {
        let is_other = |it: &&Disc| length(it.centre, disc.centre) > disc.radius;
        family.iter().filter(is_other).any(|it| is_same_paint(it.ground, disc.ground))
    };
    let buttons = buttons(family);
    family.iter().copied().filter(|it| has_company(it) && !buttons.contains(it)).collect()
}

/// Those of a `family` of one size that look like a toolbar: an evenly spaced row or column of
/// a colour that few others have, beyond all the others. Pieces can lie so too, but seldom do.
pub(crate) fn buttons(family: &[Disc]) -> Vec<Disc> {
    let toolbar = |(axis, way): (usize, f32)| {
        let outward = |disc: &Disc| way * disc.centre[axis];
        let last = family.iter().max_by(|a, b| outward(a).total_cmp(&outward(b)))?;
        let (mut line, others): (Vec<Disc>, Vec<Disc>) =
            family.iter().partition(|it| outward(last) - outward(it) < last.radius);
        line.sort_by(|a, b| a.centre[1 - axis].total_cmp(&b.centre[1 - axis]));
        let is_even = |three: &[Disc]| {
            let middle = [0, 1].map(|it| three[0].centre[it].midpoint(three[2].centre[it]));
            length(middle, three[1].centre) < BUTTON_SLACK * last.radius
        };
        let is_toolbar = line.len() >= FEWEST_BUTTONS
            && !others.is_empty()
            && line.iter().all(|it| distance(it.paint, last.paint) < SAME_BUTTON)
            && share(others.iter().map(|it| is_same_paint(it.paint, last.paint))) < MOST_ALIKE
            && line.windows(3).all(is_even);
        is_toolbar.then_some(line)
    };
    [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)].into_iter().filter_map(toolbar).flatten().collect()
}

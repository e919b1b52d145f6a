//! An author's own labels, shaded squares and paths on a board.

mod read;

use super::{Block, Drawing, Figure, Pen, Point, Role, Shape, View};
use crate::{Message, Square, message};

/// In squares. A label is as large as fits its square, between these sizes.
const LABEL_SIZES: (f64, f64) = (0.26, 0.42);
/// In CSS pixels, however small the squares are.
const SMALLEST_LABEL: f64 = 10.0;
/// A generous width for a bold character, as a share of its size.
const CHARACTER_WIDTH: f64 = 0.64;

/// Marks to go over any drawing of a board. As a [`Drawing`], they are drawn with no board.
///
/// ```
/// use gridproof::figure::Annotations;
/// use gridproof::{Labels, Size};
///
/// let text = "shade a1:b2; arrow green a1 c3; label c3 Here";
/// let marks = Annotations::read(text, Size::new(3, 3), Labels::Chess)?;
/// assert_eq!(marks.in_words(), "Shaded: a1 to b2. An arrow through a1; c3. Label on c3: Here.");
/// # Ok::<(), gridproof::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    marks: Vec<Annotation>,
}

#[derive(Clone, Debug, PartialEq)]
struct Annotation {
    kind: Kind,
    role: Role,
    /// At least one. Only shading and outlines have blocks larger than a square.
    blocks: Vec<Block>,
    /// A label's text.
    text: String,
    /// The names of the blocks.
    names: Message,
}

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Shade,
    Outline,
    Path,
    Arrow,
    Label,
}

impl Annotations {
    /// The marks in sentences, for those who cannot see them.
    pub fn in_words(&self) -> Message {
        Message::sentences(self.marks.iter().map(
            |Annotation { kind, names, text, .. }| match kind {
                Kind::Shade => message!("figure-marks-shade", names),
                Kind::Outline => message!("figure-marks-outline", names),
                Kind::Path => message!("figure-marks-path", names),
                Kind::Arrow => message!("figure-marks-arrow", names),
                Kind::Label => message!("figure-marks-label", names, text = text.as_str()),
            },
        ))
    }

    /// Paints them over what `pen` has drawn, with the labels on top.
    pub fn paint(&self, pen: &mut Pen) {
        for kind in [Kind::Shade, Kind::Outline, Kind::Path, Kind::Arrow, Kind::Label] {
            self.marks.iter().filter(|mark| mark.kind == kind).for_each(|mark| mark.paint(pen));
        }
    }
}

impl Annotation {
    fn paint(&self, pen: &mut Pen) {
        let Self { role, ref blocks, .. } = *self;
        let points: Vec<Point> = blocks.iter().map(|block| block.centre()).collect();
        match self.kind {
            Kind::Shade => {
                blocks.iter().for_each(|&block| pen.fill(Shape::block(block), role.faded(38)))
            }
            Kind::Outline => blocks
                .iter()
                .for_each(|&block| pen.stroke(pen.inset(block, 0.05, 0.16), role, 0.07, 2.0)),
            Kind::Path | Kind::Arrow => {
                for (role, width, least) in [(Role::Panel, 0.16, 4.0), (role, 0.09, 2.0)] {
                    pen.stroke(Shape::line(&points), role, width, least);
                    if let (Kind::Arrow, &[.., tail, tip]) = (self.kind, &points[..]) {
                        pen.stroke(Shape::arrowhead(tail, tip, 0.2), role, width, least);
                    }
                }
            }
            Kind::Label => self.paint_label(pen, points[0]),
        }
    }

    /// A label stands on a tag of its own, which keeps within the board's sides if it can.
    fn paint_label(&self, pen: &mut Pen, at: Point) {
        let length = self
            .text
            .chars()
            .map(|character| if character < '\u{2e80}' { CHARACTER_WIDTH } else { 1.0 })
            .sum::<f64>();
        let size = (0.7 / length)
            .clamp(LABEL_SIZES.0, LABEL_SIZES.1)
            .max(pen.view.css_pixels(SMALLEST_LABEL));
        let (width, height) = (size * (length + 0.5).max(1.4), size * 1.4);
        let room = (pen.view.size.cols as f64 - width).max(0.0);
        let at = Point::new(
            if room > 0.0 { at.x.clamp(width / 2.0, width / 2.0 + room) } else { at.x },
            at.y,
        );
        let tag = Shape::Rect {
            corner: at.moved(-width / 2.0, -height / 2.0),
            width,
            height,
            radius: size * 0.4,
        };
        pen.fill(tag.clone(), Role::Panel);
        pen.stroke(tag, self.role, 0.02, 1.0);
        pen.label(at, &self.text, self.role, size);
    }
}

impl<B> Drawing<B> for Annotations {
    fn draw(&self, _: &B, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        self.paint(&mut pen);
        pen.finish()
    }

    fn describe(&self, _: &B, square: Square, _: f64) -> Message {
        let here =
            self.marks.iter().filter(|mark| mark.blocks.iter().any(|block| block.contains(square)));
        Message::commas(here.map(|mark| match mark.kind {
            Kind::Shade => message!("figure-square-shaded"),
            Kind::Outline => message!("figure-square-outlined"),
            Kind::Path => message!("figure-square-on-path"),
            Kind::Arrow => message!("figure-square-on-arrow"),
            Kind::Label => message!("figure-square-labelled", text = mark.text.as_str()),
        }))
    }
}

//! An author's own labels, shaded squares and paths on a board.

mod read;
mod shading;
mod tag;

use self::tag::Tag;
use super::{Block, Drawing, Figure, Pen, Point, Role, Shape, View};
use crate::{Message, Square, message};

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

    /// How far the labels stand out at each side of the board, and at the top and the bottom.
    pub(super) fn overhang(&self, view: &View) -> Point {
        let labels = self.marks.iter().filter(|mark| mark.kind == Kind::Label);
        labels.fold(Point::default(), |most, label| {
            let Point { x, y } = label.tag(view).overhang();
            Point::new(most.x.max(x), most.y.max(y))
        })
    }

    /// Paints them over what `pen` has drawn, with the labels on top.
    pub fn paint(&self, pen: &mut Pen) {
        let shaded = || self.marks.iter().filter(|mark| mark.kind == Kind::Shade);
        let mut roles = Vec::new();
        for &Annotation { role, .. } in shaded() {
            if !roles.contains(&role) {
                roles.push(role);
                let marks = shaded().filter(|mark| mark.role == role);
                let blocks: Vec<Block> = marks.flat_map(|mark| &mark.blocks).copied().collect();
                shading::paint(pen, &blocks, role);
            }
        }
        for kind in [Kind::Outline, Kind::Path, Kind::Arrow, Kind::Label] {
            self.marks.iter().filter(|mark| mark.kind == kind).for_each(|mark| mark.paint(pen));
        }
    }
}

impl Annotation {
    fn paint(&self, pen: &mut Pen) {
        let Self { role, ref blocks, .. } = *self;
        let points: Vec<Point> = blocks.iter().map(|block| block.centre()).collect();
        match self.kind {
            // All the shading of one colour is painted together.
            Kind::Shade => {}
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
            Kind::Label => self.tag(pen.view).paint(pen, role),
        }
    }

    fn tag(&self, view: &View) -> Tag<'_> {
        Tag::new(&self.text, self.blocks[0].centre(), view)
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

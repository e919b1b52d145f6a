//! What a board and its evidence look like, described once as shapes. It knows no puzzle.
//!
//! A [`Drawing`] is asked for one [`View`], a window and a moment, and gives a [`Figure`]: plain
//! shapes that are painted by [`Role`], never by colour. A back end only has to put those on a
//! canvas or on paper.
//!
//! ```
//! use gridproof::figure::{Pen, Role, View};
//! use gridproof::{Size, Square};
//!
//! let view = View::whole(Size::new(3, 3), 40.0, 1.0);
//! let mut pen = Pen::new(&view);
//! pen.badge(Square::new(1, 1), "A", Role::Piece, 0.3);
//! assert_eq!(pen.finish().runs.len(), 3, "a rim, a disc and a letter");
//! ```

mod annotations;
mod drawing;
mod edges;
mod evidence;
mod geometry;
mod paint;
mod paper;
mod pen;
mod raster;
mod rulers;
mod shape;
mod signs;
mod text_width;
mod view;

pub use annotations::Annotations;
pub use drawing::{Drawing, Steps};
pub use evidence::{Plane, SquareList};
pub use geometry::{Block, Point};
pub use paint::{Paint, Role};
pub use paper::{Hatch, Ink, Layout, Plate, Theme, TikzError, TooLarge, UnknownTheme};
pub use pen::Pen;
pub use raster::{Raster, Rim};
pub use shape::{Anchor, Figure, Run, Segment, Shape, Stroke};
pub(crate) use text_width::ems;
pub use view::{Pixels, View};

//! An algorithm's own data, tied to the squares that it stands for.

use serde::Serialize;

use crate::{Message, Size, Square, message};

/// The most items shown of a stack, queue or path.
const LONGEST_ROW: usize = 24;

/// A stack, a forest or the like. Only the part near the action is listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Structure {
    /// Its name in a heading.
    pub title: Message,
    /// How its items stand to each other.
    pub arrangement: Arrangement,
    /// The items in order. A parent comes before its children.
    pub items: Vec<Item>,
    /// What is not listed, such as "12 more below".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest: Option<Message>,
}

/// The shape of a [`Structure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Arrangement {
    /// From the bottom to the top. What is left out comes first.
    Stack,
    /// From the front to the back. What is left out comes last.
    Row,
    /// Trees, by each item's `parent`.
    Forest,
    /// Amounts to compare, by each item's `count`.
    Tally,
}

/// An entry of a [`Structure`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Item {
    /// Its name.
    pub label: Message,
    /// A few more words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Message>,
    /// The squares that it stands for.
    pub squares: Vec<Square>,
    /// Its part in the step.
    pub state: ItemState,
    /// The index of its parent among the items.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    /// The number of its region's colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    /// Its amount in a tally.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// In a tally, `dark` or `light` if it counts the squares of that colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chequer: Option<&'static str>,
    /// The rows and columns of the small board that it is, with a piece on each of `squares`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<[usize; 2]>,
}

/// An item's part in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemState {
    /// None in particular.
    #[default]
    Plain,
    /// On the way to the current item.
    Active,
    /// What the step is about.
    Current,
    /// Part of a loop, a bottleneck or a surplus.
    Fault,
    /// Tried, and found to lose.
    Lost,
    /// Met before.
    Repeat,
    /// Part of a win.
    Won,
    /// It stands for items that are not listed.
    Elided,
}

impl Item {
    pub(crate) fn new(label: Message, squares: Vec<Square>, state: ItemState) -> Self {
        Self {
            label,
            squares,
            state,
            note: None,
            parent: None,
            colour: None,
            count: None,
            chequer: None,
            board: None,
        }
    }

    /// A child of `parent` that stands for `count` items which are not listed.
    pub(crate) fn elided(count: usize, parent: usize) -> Self {
        let label = message!("trace-elided", count);
        Self { parent: Some(parent), ..Self::new(label, Vec::new(), ItemState::Elided) }
    }

    pub(crate) fn on_board(self, size: Size) -> Self {
        Self { board: Some([size.rows, size.cols]), ..self }
    }
}

impl Structure {
    pub(crate) fn new(title: Message, arrangement: Arrangement, items: Vec<Item>) -> Self {
        Self { title, arrangement, items, rest: None }
    }

    /// The top of a stack of `height` items.
    pub(crate) fn stack(title: Message, height: usize, item: impl Fn(usize) -> Item) -> Self {
        let hidden = height.saturating_sub(LONGEST_ROW);
        let rest = (hidden > 0).then(|| message!("trace-more-below", hidden));
        Self { rest, ..Self::new(title, Arrangement::Stack, (hidden..height).map(item).collect()) }
    }

    /// The front of a row of `length` items.
    pub(crate) fn row(title: Message, length: usize, item: impl Fn(usize) -> Item) -> Self {
        let shown = length.min(LONGEST_ROW);
        let rest = (length > shown).then(|| message!("trace-more", hidden = length - shown));
        Self { rest, ..Self::new(title, Arrangement::Row, (0..shown).map(item).collect()) }
    }
}

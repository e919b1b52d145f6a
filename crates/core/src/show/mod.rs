//! The traits by which a puzzle shows its boards, answers and layers to people.

pub(crate) mod draw;
pub(crate) mod explore;
pub(crate) mod illustrate;

//! Lists that may be very long.

use crate::{Message, message};

/// Lists in words end here, since nobody listens to thousands of squares.
const LONGEST_LIST: usize = 60;

/// The first few of `count` items, and how many more there are.
pub(crate) fn listed(count: usize, items: &mut dyn Iterator<Item = Message>) -> Message {
    let more =
        (count > LONGEST_LIST).then(|| message!("report-and-more", count = count - LONGEST_LIST));
    let items = items.take(count.min(LONGEST_LIST)).chain(more);
    items.reduce(Message::with_aside).unwrap_or(message!("join-none"))
}

//! The colour test as it is often got wrong.

use super::TwoSquares;
use crate::judge::Mistake;
use crate::{Message, message};

pub(super) const MISTAKES: &[Mistake<TwoSquares>] = &[
    Mistake { says: message!("mistake-domino-only-x"), is_yes: |case| gap(case)[0] % 2 != 0 },
    Mistake { says: message!("mistake-domino-only-y"), is_yes: |case| gap(case)[1] % 2 != 0 },
    Mistake { says: NEGATIVE_REMAINDER, is_yes: |case| (gap(case)[0] + gap(case)[1]) % 2 == 1 },
    Mistake { says: NEGATIVE_REMAINDER, is_yes: |case| (gap(case)[0] + gap(case)[1]) % 2 == -1 },
    Mistake {
        says: message!("mistake-domino-share-a-side"),
        is_yes: |case| gap(case)[0].abs() + gap(case)[1].abs() == 1,
    },
    Mistake {
        says: message!("mistake-domino-either-axis"),
        is_yes: |case| gap(case).iter().any(|along| along % 2 != 0),
    },
    Mistake {
        says: message!("mistake-domino-product"),
        is_yes: |&TwoSquares { removed: [[x1, y1], [x2, y2]], .. }| (x1 * y1 + x2 * y2) % 2 == 1,
    },
];

const NEGATIVE_REMAINDER: Message = message!("mistake-domino-negative-remainder");

/// The first square's coordinates less the second's.
fn gap(&TwoSquares { removed: [one, other], .. }: &TwoSquares) -> [isize; 2] {
    [0, 1].map(|axis| one[axis] as isize - other[axis] as isize)
}

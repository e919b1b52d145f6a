//! The colour test as it is often got wrong.

use super::TwoSquares;
use crate::judge::Mistake;

pub(super) const MISTAKES: &[Mistake<TwoSquares>] = &[
    Mistake {
        says: "only x decides a square's colour, as when the colour is the parity of y * n + x. \
            It is the parity of x + y.",
        is_yes: |case| gap(case)[0] % 2 != 0,
    },
    Mistake {
        says: "only y decides a square's colour, as when the colour is the parity of x * n + y. \
            It is the parity of x + y.",
        is_yes: |case| gap(case)[1] % 2 != 0,
    },
    Mistake { says: NEGATIVE_REMAINDER, is_yes: |case| (gap(case)[0] + gap(case)[1]) % 2 == 1 },
    Mistake { says: NEGATIVE_REMAINDER, is_yes: |case| (gap(case)[0] + gap(case)[1]) % 2 == -1 },
    Mistake {
        says: "the two squares must share a side. Any two of different colours leave a tiling.",
        is_yes: |case| gap(case)[0].abs() + gap(case)[1].abs() == 1,
    },
    Mistake {
        says: "an odd distance along either axis is taken for different colours. If both are odd, \
            the colours are the same.",
        is_yes: |case| gap(case).iter().any(|along| along % 2 != 0),
    },
    Mistake {
        says: "the colour is taken from x * y. It is the parity of x + y.",
        is_yes: |&TwoSquares { removed: [[x1, y1], [x2, y2]], .. }| (x1 * y1 + x2 * y2) % 2 == 1,
    },
];

const NEGATIVE_REMAINDER: &str = "a difference is tested with % 2 == 1. In C, Java and many other \
    languages, a negative odd number leaves -1.";

/// The first square's coordinates less the second's.
fn gap(&TwoSquares { removed: [one, other], .. }: &TwoSquares) -> [isize; 2] {
    [0, 1].map(|axis| one[axis] as isize - other[axis] as isize)
}

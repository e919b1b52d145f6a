//! Tiles an Aztec diamond by domino shuffling (Elkies, Kuperberg, Larsen and Propp).
//!
//! Every domino heads one way. Those that face each other are lifted, the rest slide on by a square,
//! and each 2 by 2 gap is filled on the toss of a coin. That turns a uniform tiling of one order
//! into one of the next, with no arithmetic at all.
//!
//! A diamond of order `n` is `n` by `n` blocks, turned by 45 degrees and overlapping at their
//! corners, and each domino is the side of one block that it heads for. With a bit for each block,
//! a round takes `n²/64` operations.

use fastrand::Rng;

use crate::{Budget, Direction, Size, Square, Stopped};

const WORD: usize = u64::BITS as usize;

/// The four sides of a block, or of a word's worth of blocks.
#[derive(Clone, Copy, Default)]
struct Sides<T> {
    up: T,
    down: T,
    left: T,
    right: T,
}

/// A tiling that grows. Its squares are counted from the corner of the square that just holds it.
#[derive(Clone)]
pub struct Diamond {
    order: usize,
    /// For each line of blocks, which runs down and to the right.
    words: usize,
    blocks: Vec<Sides<u64>>,
}

/// Whether the diamond of `order` has `square`.
pub fn is_in_diamond(order: usize, Square { row, col }: Square) -> bool {
    let from_middle = |line: usize| (2 * line.min(2 * order) + 1).abs_diff(2 * order);
    from_middle(row) + from_middle(col) <= 2 * order
}

/// The top left square of a block.
fn corner(order: usize, line: usize, along: usize) -> Square {
    Square::new(line + along, order - 1 + along - line)
}

impl Diamond {
    /// The diamond of order 0, with room to grow to `most`.
    pub fn new(most: usize) -> Self {
        let words = most.div_ceil(WORD);
        Self { order: 0, words, blocks: vec![Sides::default(); most * words] }
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn grow(&mut self, rng: &mut Rng) {
        self.order += 1;
        // From the last line, so that the one before is still as it was.
        for line in (0..self.order).rev() {
            let mut carried = Sides::<u64>::default();
            for word in 0..self.order.div_ceil(WORD) {
                let at = line * self.words + word;
                let own = self.blocks[at];
                let before = if line > 0 { self.blocks[at - self.words] } else { Sides::default() };
                let (up, down) = (own.up, before.down << 1 | carried.down >> (WORD - 1));
                let (left, right) = (before.left, own.right << 1 | carried.right >> (WORD - 1));
                (carried.down, carried.right) = (before.down, own.right);
                let in_use = u64::MAX >> WORD.saturating_sub(self.order - word * WORD);
                let gaps = in_use & !(up | down | left | right);
                let lying = if gaps == 0 { 0 } else { gaps & rng.u64(..) };
                self.blocks[at] = Sides {
                    up: up & !down | lying,
                    down: down & !up | lying,
                    left: left & !right | gaps & !lying,
                    right: right & !left | gaps & !lying,
                };
            }
        }
    }

    /// Where the domino heads whose top or left half is `square`, if there is one.
    pub fn heading(&self, Square { row, col }: Square) -> Option<Direction> {
        if !Size::new(2 * self.order, 2 * self.order).contains(Square { row, col }) {
            return None;
        }
        let has = |line: usize, along: usize, side: fn(&Sides<u64>) -> u64| {
            line < self.order
                && along < self.order
                && side(&self.blocks[line * self.words + along / WORD]) >> (along % WORD) & 1 == 1
        };
        // Twice the line and the place along it of a block with this corner.
        let line = (row + self.order - 1).wrapping_sub(col);
        let along = (row + col + 1).wrapping_sub(self.order);
        if line % 2 == 0 {
            let up = has(line / 2, along / 2, |sides| sides.up).then_some(Direction::Up);
            up.or(has(line / 2, along / 2, |sides| sides.left).then_some(Direction::Left))
        } else {
            let down = has(line / 2, along / 2, |sides| sides.down).then_some(Direction::Down);
            let right = has(line.wrapping_add(1) / 2, along / 2, |sides| sides.right);
            down.or(right.then_some(Direction::Right))
        }
    }
}

/// Tells `found` of each domino's top or left half, the way to its other half, and its chance.
///
/// This is the mean of the shuffle: a block is a gap, less a facing pair, as often as its four sides
/// leave room for.
pub async fn chances(
    order: usize,
    budget: &Budget,
    mut found: impl FnMut(Square, Direction, f64),
) -> Result<(), Stopped> {
    // A line and a place before the first stay empty.
    let stride = order + 1;
    let mut blocks = vec![Sides::<f64>::default(); stride * stride];
    for grown in 1..=order {
        budget.set_done(grown.pow(3), order.pow(3));
        for line in (1..=grown).rev() {
            let (before, own) = blocks[(line - 1) * stride..].split_at_mut(stride);
            for along in (1..=grown).rev() {
                let (up, down) = (own[along].up, before[along - 1].down);
                let (left, right) = (before[along].left, own[along - 1].right);
                let new = (1.0 - (up + down) - (left + right)) / 2.0;
                own[along] =
                    Sides { up: up + new, down: down + new, left: left + new, right: right + new };
            }
        }
        budget.spend((grown * grown) as u64 / 4).await?;
    }
    for line in 0..order {
        for along in 0..order {
            let sides = blocks[(line + 1) * stride + along + 1];
            let first @ Square { row, col } = corner(order, line, along);
            found(first, Direction::Right, sides.up);
            found(first, Direction::Down, sides.left);
            found(Square::new(row + 1, col), Direction::Right, sides.down);
            found(Square::new(row, col + 1), Direction::Down, sides.right);
        }
        budget.spend(order as u64).await?;
    }
    Ok(())
}

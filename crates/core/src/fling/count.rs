//! Counts solutions.
//!
//! The count of a position is the sum of the counts of its successors, and it does not change when
//! the position is moved across the board. So each shape is worked out once and kept in a table
//! (dynamic programming over the game's graph). Time and memory grow with the number of shapes.
//!
//! Nearly all shapes have few balls and small counts. They have a table of their own, with smaller
//! entries, which forgets some when it is full: they are the cheapest to work out again.

use super::Board;
use super::bits::Bits;
use super::table::{Full, Table};
use crate::{Budget, Message, Stopped, message};

/// The most memory that counting takes.
pub const COUNT_BYTES: usize = 192 << 20;
/// The count is given up once this many tablefuls have been forgotten, as it then slows sharply.
const TABLES_FORGOTTEN: usize = 3;
/// With more balls than this, a full table means that the count is far from done, so it is given up.
const MOST_BALLS_TO_FORGET: usize = 21;
const POSITIONS_PER_CHUNK: u64 = 2_000;
const STEPS_PER_POSITION: u64 = 6;

/// The ways to win from a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Packed, so that a table holds more of them, and as many on every platform.
#[repr(Rust, packed(8))]
pub struct Counts {
    /// Winning sequences of moves.
    pub by_moves: u128,
    /// Winning sequences of positions, down to two balls.
    pub by_positions: u128,
}

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    Stopped,
    TooMany,
}

impl Uncounted {
    pub fn note(self) -> Message {
        match self {
            Self::Stopped => message!("report-count-timed-out"),
            Self::TooMany => message!("fling-count-too-large"),
        }
    }
}

/// Counts with a table of at most `bytes`.
pub async fn count_solutions(
    board: &Board,
    bytes: usize,
    budget: &Budget,
) -> Result<Counts, Uncounted> {
    let mut advance = start_counting(board, bytes);
    loop {
        if let Some(counts) = advance().map_err(|Full| Uncounted::TooMany)? {
            return Ok(counts);
        }
        let steps = POSITIONS_PER_CHUNK * STEPS_PER_POSITION;
        budget.spend(steps).await.map_err(|Stopped| Uncounted::Stopped)?;
    }
}

/// A function to call until it has the counts.
type Counting = Box<dyn FnMut() -> Result<Option<Counts>, Full>>;

/// This is not inside the `async fn` above, because a future is compiled with its caller's settings,
/// which may favour size over speed.
fn start_counting(board: &Board, bytes: usize) -> Counting {
    match board.words() {
        1 => Counter::<1>::start(board, bytes),
        2 => Counter::<2>::start(board, bytes),
        _ => Counter::<4>::start(board, bytes),
    }
}

struct Counter<const WORDS: usize> {
    small: Table<WORDS, (u32, u32)>,
    large: Table<WORDS, Counts>,
    /// How many more entries of `small` may be forgotten.
    spare: usize,
    path: Vec<Tally<WORDS>>,
    /// The successors not yet counted, of every position on the path.
    waiting: Vec<Bits<WORDS>>,
}

/// A position whose successors are being counted.
struct Tally<const WORDS: usize> {
    position: Bits<WORDS>,
    /// Where its successors start in `waiting`.
    first: usize,
    sum: Counts,
}

impl<const WORDS: usize> Counter<WORDS> {
    fn start(board: &Board, bytes: usize) -> Counting {
        let entries = bytes / size_of::<(Bits<WORDS>, (u32, u32))>() / 2;
        let mut counter = Self {
            small: Table::new(bytes / 8 * 7),
            large: Table::new(bytes / 8),
            spare: if board.ball_count() <= MOST_BALLS_TO_FORGET {
                TABLES_FORGOTTEN * entries
            } else {
                0
            },
            path: Vec::new(),
            waiting: vec![Bits::of(board)],
        };
        Box::new(move || counter.advance())
    }

    /// Does a chunk of work, and returns the counts once they are known.
    fn advance(&mut self) -> Result<Option<Counts>, Full> {
        for _ in 0..POSITIONS_PER_CHUNK {
            let finished = self.path.pop_if(|tally| tally.first == self.waiting.len());
            let (position, counts) = if let Some(Tally { position, sum, .. }) = finished {
                self.remember(position.cornered(), sum)?;
                (position, sum)
            } else {
                let Some(position) = self.waiting.pop() else { break };
                let Some(counts) = self.look_up(position) else {
                    self.path.push(Tally {
                        position,
                        first: self.waiting.len(),
                        sum: Counts::default(),
                    });
                    position.for_each_successor(&mut |next| self.waiting.push(next));
                    continue;
                };
                (position, counts)
            };
            let Some(parent) = self.path.last_mut() else { return Ok(Some(counts)) };
            parent.sum.by_moves = parent.sum.by_moves.checked_add(counts.by_moves).ok_or(Full)?;
            // Of two flings that lead to the same position, only the later one is counted.
            if counts.by_moves > 0 && !self.waiting[parent.first..].contains(&position) {
                parent.sum.by_positions += counts.by_positions;
            }
        }
        Ok(None)
    }

    fn remember(&mut self, shape: Bits<WORDS>, counts: Counts) -> Result<(), Full> {
        // There are never more sequences of positions than of moves.
        let Ok(by_moves) = u32::try_from(counts.by_moves) else {
            return self.large.insert(shape, counts);
        };
        let small = (by_moves, counts.by_positions as u32);
        if self.small.insert(shape, small).is_err() {
            self.spare = self.spare.checked_sub(1).ok_or(Full)?;
            self.small.insert_or_replace(shape, small);
        }
        Ok(())
    }

    fn look_up(&self, position: Bits<WORDS>) -> Option<Counts> {
        match position.count() {
            0 => Some(Counts::default()),
            1 => Some(Counts { by_moves: 1, by_positions: 1 }),
            _ if position.is_split() => Some(Counts::default()),
            // Either ball may be flung at the other.
            2 => Some(Counts { by_moves: 2, by_positions: 1 }),
            _ => match self.small.get(position.cornered()) {
                Some((moves, positions)) => {
                    Some(Counts { by_moves: moves.into(), by_positions: positions.into() })
                }
                None => self.large.get(position.cornered()),
            },
        }
    }
}

//! Splits a tiled board into parts that no domino of any tiling straddles.
//!
//! Two tilings differ by rings of dominoes that each slide along by one square. Draw an arrow from
//! each domino to those that touch its even half: the rings are the cycles of this graph, and the
//! parts are its strongly connected components (the Dulmage-Mendelsohn decomposition). Arrows from
//! the odd halves are the same arrows reversed, which is all that Kosaraju's two linear passes need.

use super::matching::{DOWN, Matching, RIGHT};
use crate::budget::slices::{repeat, sweep};
use crate::{Budget, Direction, Size, Square, Stopped};

/// The parts of a board.
pub(super) struct Parts {
    /// By place: the number of its part, from 1, or 0 for a removed square.
    pub numbers: Vec<u32>,
    /// The odd half of every domino, part by part.
    halves: Vec<u32>,
    /// Where each part starts in `halves`, and where the last ends.
    starts: Vec<u32>,
}

impl Parts {
    pub async fn of(tiling: &Matching, budget: &Budget) -> Result<Self, Stopped> {
        let mut roots = finishing_order(tiling, budget).await?;
        let mut numbers = vec![0; tiling.cells.len()];
        let (mut halves, mut starts) = (Vec::with_capacity(roots.len()), Vec::new());
        let mut head = 0;
        repeat(budget, || {
            let found = if let Some(&half) = halves.get(head) {
                head += 1;
                tiling.around(half as usize)
            } else if let Some(root) = roots.pop() {
                if numbers[root as usize] == 0 {
                    starts.push(head as u32);
                }
                [root as usize; 4]
            } else {
                return false;
            };
            for even in found {
                if numbers[even] == 0 && tiling.is_present(even) {
                    let odd = tiling.partner(even);
                    (numbers[even], numbers[odd]) = (starts.len() as u32, starts.len() as u32);
                    halves.push(odd as u32);
                }
            }
            true
        })
        .await?;
        starts.push(head as u32);
        Ok(Self { numbers, halves, starts })
    }

    /// One half of each domino, for each part that has more than one tiling.
    pub fn flexible(&self) -> impl Iterator<Item = &[u32]> {
        let parts =
            self.starts.windows(2).map(|ends| &self.halves[ends[0] as usize..ends[1] as usize]);
        parts.filter(|part| part.len() > 1)
    }

    /// Whether every tiling has the domino that covers `place`, a present square.
    pub fn is_forced(&self, place: usize) -> bool {
        let number = self.numbers[place] as usize;
        self.starts[number] - self.starts[number - 1] == 1
    }
}

/// The smallest rectangle round a part, turned so that its rows are the shorter way.
pub(super) struct Frame {
    /// The place of its top left square.
    pub corner: usize,
    pub size: Size,
    /// What to add to a place to go down one of its columns, and along one of its rows.
    pub down: usize,
    pub across: usize,
    /// The part's number.
    pub number: u32,
}

impl Frame {
    pub async fn round(
        part: &[u32],
        parts: &Parts,
        tiling: &Matching,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut low = tiling.square(part[0] as usize);
        let mut high = low;
        sweep(part.len(), budget, &mut |slice| {
            for &half in &part[slice] {
                for place in [half as usize, tiling.partner(half as usize)] {
                    let square = tiling.square(place);
                    (low.row, low.col) = (low.row.min(square.row), low.col.min(square.col));
                    (high.row, high.col) = (high.row.max(square.row), high.col.max(square.col));
                }
            }
        })
        .await?;
        let (rows, cols) = (high.row - low.row + 1, high.col - low.col + 1);
        let (size, down, across) = if cols <= rows {
            (Size::new(rows, cols), tiling.stride, 1)
        } else {
            (Size::new(cols, rows), 1, tiling.stride)
        };
        let number = parts.numbers[part[0] as usize];
        Ok(Self { corner: tiling.place(low), size, down, across, number })
    }

    /// Whether the part has `square`, which is counted in the frame and may be just past it.
    pub fn holds(&self, parts: &Parts, square: Square) -> bool {
        parts.numbers.get(self.place(square)) == Some(&self.number)
    }

    /// On the board, the place and the way of a domino that goes right or down in the frame.
    pub fn domino(&self, square: Square, way: Direction) -> (usize, u8) {
        let goes_right = (way == Direction::Right) == (self.across == 1);
        (self.place(square), if goes_right { RIGHT } else { DOWN })
    }

    fn place(&self, square: Square) -> usize {
        self.corner + square.row * self.down + square.col * self.across
    }
}

/// The even half of every domino, in the order in which a depth-first search is done with them.
async fn finishing_order(tiling: &Matching, budget: &Budget) -> Result<Vec<u32>, Stopped> {
    let (mut order, mut path) = (Vec::new(), Vec::<u32>::new());
    let mut entered = vec![false; tiling.cells.len()];
    let mut odd_places = (1..tiling.cells.len()).step_by(2);
    repeat(budget, || {
        let is_new = |&odd: &usize| tiling.is_present(odd) && !entered[odd];
        let next = match path.last() {
            Some(&even) => tiling.around(even as usize).into_iter().find(is_new),
            None => match odd_places.next() {
                None => return false,
                root => root.filter(is_new),
            },
        };
        match next {
            Some(odd) => {
                entered[odd] = true;
                path.push(tiling.partner(odd) as u32);
            }
            None => order.extend(path.pop()),
        }
        true
    })
    .await?;
    Ok(order)
}

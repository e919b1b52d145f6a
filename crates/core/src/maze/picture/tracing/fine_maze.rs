//! A thin-wall maze with the regions and the loops of a floor, whose ways keep to the middle.
//!
//! A grid is laid on the floor, with a passage wherever the line between two cells is clear. The
//! passages are then shut one by one, nearest the walls first, unless that would join two pieces of
//! wall or part a region (Kruskal's algorithm on the dual graph). What stays open is the corridors'
//! middles, with every other cell hanging from them. Cells off the floor are hung on last, as dead
//! ends. If the counts are not the floor's, the grid is made finer; at one pixel a cell they must be.

use std::collections::VecDeque;

use super::floor::Floor;
use super::plane::{Pixel, Point, apart, centre_of};
use crate::budget::slices::{each, repeat};
use crate::maze::Board;
use crate::maze::analyse::Sets;
use crate::maze::cell::{WALL_BELOW, WALL_RIGHT};
use crate::{Budget, Direction, Size, Square, Stopped};

/// Enough to follow a bend, and to leave a cell in a gap half as wide as a corridor.
const CELLS_ACROSS: f32 = 3.0;
/// In square widths of a corridor: the largest nook that the grid may fail to reach.
const NOOK: f32 = 0.3;

pub struct FineMaze {
    pub board: Board,
    /// The top left pixel, and the side of a cell.
    origin: Pixel,
    pitch: usize,
    on_floor: Vec<bool>,
}

/// The way from a cell to its neighbour on the right or below.
#[derive(Clone, Copy)]
struct Passage {
    from: u32,
    is_down: bool,
    /// The distance of its ends from the walls, in tenths of a pixel.
    room: u16,
}

impl FineMaze {
    pub async fn of(floor: &Floor, corridor: f32, budget: &Budget) -> Result<Self, Stopped> {
        let (bounds, mut pitch) = (floor.bounds(), (corridor / CELLS_ACROSS).max(1.0) as usize);
        loop {
            let size = Size::new(bounds.side(1).div_ceil(pitch), bounds.side(0).div_ceil(pitch));
            let (board, on_floor) = (Board::blank(size, false), vec![false; size.area()]);
            let mut maze = Self { board, origin: bounds.from, pitch, on_floor };
            let mut passages = maze.passages(floor, budget).await?;
            let nook = NOOK * (corridor / pitch as f32).powi(2);
            if maze.keep_regions(&mut passages, floor, nook, budget).await?
                && maze.open_middles(passages, budget).await? == floor.loops()
            {
                maze.hang_the_rest(budget).await?;
                return Ok(maze);
            }
            assert!(pitch > 1, "a grid of pixels has the floor's own regions and loops");
            pitch = pitch * 3 / 4;
        }
    }

    /// Where a corner of the grid lies, given as shares of its width and height.
    pub fn place(&self, shares: Point) -> Point {
        let counts = [self.board.size.cols, self.board.size.rows];
        [0, 1].map(|it| self.origin[it] as f32 + shares[it] * (counts[it] * self.pitch) as f32)
    }

    /// The cell on the floor that is nearest to `point`.
    pub fn cell_near(&self, point: Point) -> Square {
        let cells = (0..self.on_floor.len()).filter(|&cell| self.on_floor[cell]);
        let distances = cells.map(|cell| (apart(centre_of(self.pixel(cell)), point), cell));
        self.board.size.square(distances.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |it| it.1))
    }

    pub fn floor_runs(&self) -> Vec<usize> {
        let runs = self.on_floor.chunk_by(|one, other| one == other).map(<[bool]>::len);
        self.on_floor[0].then_some(0).into_iter().chain(runs).collect()
    }

    /// The cell that holds `point`, or the nearest on the rim.
    pub fn cell_at(&self, point: Point) -> Square {
        let [col, row] =
            [0, 1].map(|it| (point[it] - self.origin[it] as f32) as usize / self.pitch);
        Square::new(row.min(self.board.size.rows - 1), col.min(self.board.size.cols - 1))
    }

    fn pixel(&self, cell: usize) -> Pixel {
        let Square { row, col } = self.board.size.square(cell);
        let offset = |count: usize| (count * self.pitch + self.pitch / 2) as i32;
        [self.origin[0] + offset(col), self.origin[1] + offset(row)]
    }

    fn ends(&self, passage: Passage) -> [usize; 2] {
        let from = passage.from as usize;
        [from, from + if passage.is_down { self.board.size.cols } else { 1 }]
    }

    async fn passages(&self, floor: &Floor, budget: &Budget) -> Result<Vec<Passage>, Stopped> {
        let (mut passages, pitch) = (Vec::new(), self.pitch as i32);
        each(self.on_floor.len(), budget, |cell| {
            let [x, y] = self.pixel(cell);
            for is_down in [false, true] {
                let along = |by: i32| if is_down { [x, y + by] } else { [x + by, y] };
                if (0..=pitch).all(|by| floor.labels.get(along(by)) != 0) {
                    let room = floor.clearance.at(along(0)) + floor.clearance.at(along(pitch));
                    passages.push(Passage {
                        from: cell as u32,
                        is_down,
                        room: (5.0 * room) as u16,
                    });
                }
            }
        })
        .await?;
        Ok(passages)
    }

    /// Keeps the largest group of cells in each region. False if more than a `nook` is left out.
    async fn keep_regions(
        &mut self,
        passages: &mut Vec<Passage>,
        floor: &Floor,
        nook: f32,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let cells = self.on_floor.len();
        let (mut groups, mut sizes) = (Sets::new(cells), vec![0u32; cells]);
        each(passages.len(), budget, |at| {
            let [one, other] = self.ends(passages[at]);
            groups.join(one, other);
        })
        .await?;
        let mut largest = vec![None::<usize>; floor.regions.len() + 1];
        each(cells, budget, |cell| {
            let (region, group) = (floor.labels.get(self.pixel(cell)) as usize, groups.root(cell));
            sizes[group] += u32::from(region != 0);
            if largest[region].is_none_or(|it| sizes[it] < sizes[group]) {
                largest[region] = Some(group);
            }
        })
        .await?;
        let mut is_whole = largest[1..].iter().all(Option::is_some);
        each(cells, budget, |cell| {
            let (region, group) = (floor.labels.get(self.pixel(cell)) as usize, groups.root(cell));
            self.on_floor[cell] = region != 0 && largest[region] == Some(group);
            is_whole &= self.on_floor[cell] || sizes[group] as f32 <= nook;
        })
        .await?;
        passages.retain(|passage| self.on_floor[passage.from as usize]);
        Ok(is_whole)
    }

    /// Opens only the passages that the regions and the loops need, and returns how many loops.
    async fn open_middles(
        &mut self,
        mut passages: Vec<Passage>,
        budget: &Budget,
    ) -> Result<usize, Stopped> {
        let Size { rows, cols } = self.board.size;
        let flag = |is_down| if is_down { WALL_BELOW } else { WALL_RIGHT };
        let cells = &mut self.board.cells;
        cells.iter_mut().for_each(|cell| *cell |= WALL_RIGHT | WALL_BELOW);
        passages.iter().for_each(|it| cells[it.from as usize] &= !flag(it.is_down));

        // Corner `cell + 1` is the bottom right of that cell, and 0 stands for the top and left rim.
        let corners_of = |cell: usize, is_down: bool| match is_down {
            true => [cell + 1, if cell.is_multiple_of(cols) { 0 } else { cell }],
            false => [cell + 1, (cell + 1).saturating_sub(cols) * usize::from(cell >= cols)],
        };
        let (mut corners, mut is_wall) = (Sets::new(rows * cols + 1), vec![false; rows * cols + 1]);
        each(rows * cols, budget, |cell| {
            for is_down in [false, true].into_iter().filter(|&it| cells[cell] & flag(it) != 0) {
                let [one, other] = corners_of(cell, is_down);
                corners.join(one, other);
                is_wall[corners.root(one)] = true;
            }
        })
        .await?;
        let pieces = (0..is_wall.len()).filter(|&it| is_wall[it] && corners.root(it) == it).count();

        passages.sort_by_key(|passage| passage.room);
        each(passages.len(), budget, |at| {
            let Passage { from, is_down, .. } = passages[at];
            let [one, other] = corners_of(from as usize, is_down).map(|it| corners.root(it));
            if !(is_wall[one] && is_wall[other]) && corners.join(one, other) {
                is_wall[corners.root(one)] = is_wall[one] || is_wall[other];
                cells[from as usize] |= flag(is_down);
            }
        })
        .await?;
        Ok(pieces - 1)
    }

    async fn hang_the_rest(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let (size, mut is_hung) = (self.board.size, self.on_floor.clone());
        let mut waiting: VecDeque<u32> =
            (0..size.area() as u32).filter(|&cell| is_hung[cell as usize]).collect();
        repeat(budget, || {
            let Some(square) = waiting.pop_front().map(|it| size.square(it as usize)) else {
                return false;
            };
            for way in Direction::ALL {
                let Some(next) = size.neighbour(square, way).map(|it| size.index(it)) else {
                    continue;
                };
                if !std::mem::replace(&mut is_hung[next], true) {
                    self.board.set_wall(square, way, false);
                    waiting.push_back(next as u32);
                }
            }
            true
        })
        .await
    }
}

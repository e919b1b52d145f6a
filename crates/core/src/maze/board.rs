//! Cells and the walls between them.

use super::Goal;
use crate::board::puzzle::check_size;
use crate::{Direction, InputError, Labels, Puzzle, PuzzleKind, Setup, Size, Square, message};

/// The flags that make up a square of a maze's [`Setup`].
pub mod cell {
    /// A wall on the right.
    pub const WALL_RIGHT: u8 = 1;
    /// A wall below.
    pub const WALL_BELOW: u8 = 2;
    /// A wall above. Only in the top row.
    pub const WALL_ABOVE: u8 = 4;
    /// A wall on the left. Only in the first column.
    pub const WALL_LEFT: u8 = 8;
    /// A solid tile, which is not a cell. Only in a tile maze.
    pub const SOLID: u8 = 16;
    /// A start mark.
    pub const START: u8 = 32;
    /// A goal mark.
    pub const GOAL: u8 = 64;
    /// Set on every square of a tile maze, which has solid squares and no thin walls.
    pub const TILE: u8 = 128;
}

use cell::{GOAL, SOLID, START, TILE, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT};

/// A maze of thin walls or of solid tiles. In a [`Setup`], a square is a set of [`cell`] flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    /// The squares in reading order, as in a [`Setup`].
    pub(super) cells: Vec<u8>,
    pub(super) goal: Option<Goal>,
}

impl Board {
    /// The most squares, in any shape.
    pub const MAX_SQUARES: usize = 4096 * 4096;

    /// A room with an outer wall and no others.
    pub fn open(size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        Ok(Self::blank(size, false))
    }

    pub(super) fn of_cells(size: Size, cells: Vec<u8>) -> Self {
        Self { size, cells, goal: None }
    }

    /// The game that was chosen with [`set_goal`](Self::set_goal).
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// Chooses the game that is played and explained. With none, the game is to close a loop, and
    /// the answer shows the route as well. A maze without two ends has only the game of loops.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.goal = goal;
    }

    /// Whether it is drawn in tiles.
    pub fn is_tiled(&self) -> bool {
        self.cells[0] & TILE != 0
    }

    /// Whether a walker can stand on `square`.
    pub fn is_cell(&self, square: Square) -> bool {
        self.size.contains(square) && self.cells[self.size.index(square)] & SOLID == 0
    }

    /// Whether a thin wall stands on that side of `square`.
    pub fn has_wall(&self, square: Square, side: Direction) -> bool {
        self.wall_flag(square, side).is_some_and(|(index, flag)| self.cells[index] & flag != 0)
    }

    /// Builds or removes a thin wall. Tile mazes and squares off the board are left alone.
    pub fn set_wall(&mut self, square: Square, side: Direction, wall: bool) {
        if let Some((index, flag)) = self.wall_flag(square, side) {
            self.cells[index] = self.cells[index] & !flag | if wall { flag } else { 0 };
        }
    }

    /// The cell that a step from `square` leads to, unless something is in the way.
    pub fn step(&self, square: Square, direction: Direction) -> Option<Square> {
        let next = self.size.neighbour(square, direction)?;
        let open = self.is_cell(square) && self.is_cell(next) && !self.has_wall(square, direction);
        open.then_some(next)
    }

    /// Where that wall is kept: an inner wall belongs to the square above it or on its left.
    pub(super) fn wall_flag(&self, square: Square, side: Direction) -> Option<(usize, u8)> {
        if self.is_tiled() || !self.size.contains(square) {
            return None;
        }
        let index = self.size.index(square);
        Some(match side {
            Direction::Right => (index, WALL_RIGHT),
            Direction::Down => (index, WALL_BELOW),
            Direction::Left if square.col == 0 => (index, WALL_LEFT),
            Direction::Left => (index - 1, WALL_RIGHT),
            Direction::Up if square.row == 0 => (index, WALL_ABOVE),
            Direction::Up => (index - self.size.cols, WALL_BELOW),
        })
    }

    pub(super) fn blank(size: Size, tiled: bool) -> Self {
        let mut board = Self::of_cells(size, vec![if tiled { TILE } else { 0 }; size.area()]);
        for row in 0..size.rows {
            board.set_wall(Square::new(row, 0), Direction::Left, true);
            board.set_wall(Square::new(row, size.cols - 1), Direction::Right, true);
        }
        for col in 0..size.cols {
            board.set_wall(Square::new(0, col), Direction::Up, true);
            board.set_wall(Square::new(size.rows - 1, col), Direction::Down, true);
        }
        board
    }

    fn flags_are_in_place(&self) -> bool {
        let all_within = |cells: &[u8], allowed: u8| {
            cells.iter().fold(0, |all, cell| all | cell) & !allowed == 0
        };
        if self.is_tiled() {
            let fits = |&cell: &u8| cell == TILE | SOLID || cell & !(START | GOAL) == TILE;
            return self.cells.iter().all(fits);
        }
        self.cells.chunks(self.size.cols).enumerate().all(|(row, cells)| {
            let top = if row == 0 { WALL_ABOVE } else { 0 };
            let allowed = WALL_RIGHT | WALL_BELOW | START | GOAL | top;
            all_within(&cells[..1], allowed | WALL_LEFT) && all_within(&cells[1..], allowed)
        })
    }
}

impl Puzzle for Board {
    const KIND: PuzzleKind = PuzzleKind::Maze;
    const LABELS: Labels = Labels::RowColumn;

    fn check_size(size: Size) -> Result<(), InputError> {
        check_size(size, size.area() <= Self::MAX_SQUARES, message!("board-limit-maze"))
    }

    fn from_setup(setup: Setup) -> Result<Self, InputError> {
        let board = Self::of_cells(setup.checked_size::<Self>()?, setup.cells);
        if !board.flags_are_in_place() {
            return Err(InputError::whole(message!("board-misplaced-flag")));
        }
        Ok(board)
    }

    fn to_setup(&self) -> Setup {
        Setup::new(self.size, self.cells.clone())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn resized(&self, size: Size) -> Result<Self, InputError> {
        Self::check_size(size)?;
        let mut board = Self::blank(size, self.is_tiled());
        let kept = Size::new(size.rows.min(self.size.rows), size.cols.min(self.size.cols));
        for square in kept.squares() {
            let cell = &mut board.cells[size.index(square)];
            // A side that becomes part of the outer wall is closed; entrances elsewhere stay.
            let new_right = if size.cols < self.size.cols { WALL_RIGHT } else { 0 };
            let new_floor = if size.rows < self.size.rows { WALL_BELOW } else { 0 };
            *cell = *cell & (new_right | new_floor) | self.cells[self.size.index(square)];
        }
        Ok(board)
    }

    fn cleared(&self) -> Self {
        Self::blank(self.size, self.is_tiled())
    }
}

//! A maze's floor, walls and marks.

use crate::figure::{Drawing, Figure, Pen, Plane, Role, Shape, View};
use crate::maze::cell::{GOAL, SOLID, START, WALL_BELOW, WALL_RIGHT};
use crate::maze::{Board, Goal};
use crate::{Direction, Message, Square, message};

/// Colours for the floor: a square whose byte is 1, 2... gets the first, second... of the roles, at
/// its strength in percent. Any other byte leaves the floor plain.
#[derive(Clone, Copy)]
pub struct Tints<'a> {
    pub plane: &'a Plane,
    pub roles: &'a [(Role, u8)],
}

/// The maze with nothing added.
pub struct Plain;

impl Drawing<Board> for Plain {
    fn draw(&self, board: &Board, view: &View) -> Figure {
        let mut pen = Pen::new(view);
        paint_maze(&mut pen, board, None);
        if let Some(ends) = board.ends_in_play() {
            paint_end(&mut pen, ends.start, START);
            paint_end(&mut pen, ends.goal, GOAL);
        }
        pen.finish()
    }

    fn describe(&self, board: &Board, square: Square, _: f64) -> Message {
        if !board.is_cell(square) {
            return message!("maze-square-solid");
        }
        let mark = match flags(board, square) & (START | GOAL) {
            0 => None,
            GOAL => Some(message!("maze-square-goal")),
            _ => Some(message!("maze-square-start")),
        };
        let sides = Direction::ALL.into_iter().filter(|&side| board.has_wall(square, side));
        let walls = match Message::commas(
            sides.map(|side| message!("maze-square-side", way = side.name())),
        ) {
            _ if board.is_tiled() => message!("maze-square-open"),
            sides if sides.is_nothing() => message!("maze-square-no-walls"),
            sides => message!("maze-square-walls", sides),
        };
        Message::commas(mark.into_iter().chain([walls]))
    }
}

/// The [`cell`](crate::maze::cell) flags of `square`, or none off the board.
pub fn flags(board: &Board, square: Square) -> u8 {
    if board.size.contains(square) { board.cells[board.size.index(square)] } else { 0 }
}

pub fn paint_maze(pen: &mut Pen, board: &Board, tints: Option<Tints>) {
    let plain = Plane::default();
    let tints = tints.unwrap_or(Tints { plane: &plain, roles: &[] });
    if pen.view.detailed {
        paint_floor(pen, board, tints);
        paint_walls(pen, board);
        paint_marks(pen, board);
    } else {
        paint_pixels(pen, board, tints);
    }
}

fn paint_floor(pen: &mut Pen, board: &Board, tints: Tints) {
    let view = pen.view;
    pen.fill(Shape::block(view.window), Role::Floor);
    for (&(role, strength), byte) in tints.roles.iter().zip(1..) {
        pen.fill_squares(
            &|square| tints.plane.at(square) == byte,
            Role::Floor.mixed(role, strength),
        );
    }
    if board.is_tiled() {
        pen.fill_squares(&|square| !board.is_cell(square), Role::Wall);
    }
    if view.has_room(14.0) {
        pen.edges(&|_, _| true, Role::Wall.faded(9), view.css_pixels(1.0));
    }
}

fn paint_walls(pen: &mut Pen, board: &Board) {
    let has_wall = |square @ Square { row, col }, side| match side {
        Direction::Up if row == board.size.rows => {
            board.has_wall(Square::new(row - 1, col), Direction::Down)
        }
        Direction::Left if col == board.size.cols => {
            board.has_wall(Square::new(row, col - 1), Direction::Right)
        }
        _ => board.has_wall(square, side),
    };
    pen.edges(&has_wall, Role::Wall, pen.view.css_pixels(6.0).min(1.0 / 11.0));
}

fn paint_marks(pen: &mut Pen, board: &Board) {
    for square in pen.view.window.squares() {
        match flags(board, square) & (START | GOAL) {
            0 => {}
            mark if board.goal == Some(Goal::Loop) => {
                pen.badge(square, letter(mark), Role::Muted, 0.3);
            }
            mark => paint_end(pen, square, mark),
        }
    }
}

/// The start or the goal. From far out, a ring shows where it is.
pub fn paint_end(pen: &mut Pen, square: Square, mark: u8) {
    let role = if mark == GOAL { Role::Yes } else { Role::Piece };
    pen.badge(square, letter(mark), role, 0.38);
    pen.beacon(square.into(), role);
}

fn letter(mark: u8) -> &'static str {
    if mark == GOAL { "G" } else { "S" }
}

fn paint_pixels(pen: &mut Pen, board: &Board, tints: Tints) {
    // Too far out for walls to have pixels of their own, a square darkens with each one. The four
    // shades of a floor are in the order of the flags for its two walls.
    const WALLS: [u8; 4] = [0, 1, 1, 2];
    let mut paints = WALLS.map(|walls| Role::Floor.mixed(Role::Wall, 20 * walls)).to_vec();
    let blurred = if pen.view.has_rims() { 0 } else { WALL_RIGHT | WALL_BELOW };
    for &(role, strength) in tints.roles {
        paints
            .extend(WALLS.map(|walls| {
                Role::Floor.mixed(role, strength.saturating_add(20 * walls).min(100))
            }));
    }
    let (solid, tiled) = (paints.len() as u8, board.is_tiled());
    paints.push(Role::Wall.into());
    pen.rasterise(paints, |square, rim| {
        let flags = flags(board, square);
        let on_wall = rim.right && flags & WALL_RIGHT != 0
            || rim.bottom && flags & WALL_BELOW != 0
            || rim.right && rim.bottom && !tiled;
        if on_wall || flags & SOLID != 0 {
            return solid;
        }
        let tint = tints.plane.at(square);
        (if usize::from(tint) <= tints.roles.len() { 4 * tint } else { 0 }) + (flags & blurred)
    });
    if !tiled {
        pen.stroke(Shape::block(board.size), Role::Wall, 0.0, 1.0);
    }
}

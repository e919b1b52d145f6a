//! Colouring problems: two rooms, with doors in the wall between them.
//!
//! A domino that lies inside a room covers one square of each colour. So a room can have only as many
//! extra dark squares as it has light doors to pair them with. On a tileable board one room has just
//! that many. With one more it is a bottleneck, although the colours of the whole board are equal.
//! No board has a dead end, so the only short argument is to colour and count.

use fastrand::Rng;

use super::Impossibility;
use super::carve::{below, pick};
use super::player::Player;
use crate::domino::{Board, DominoOutcome, Shortfall};
use crate::{Budget, GenerateError, Grade, Puzzle, Size, Square};

const NARROWEST_ROOM: usize = 3;

pub(super) async fn generate(
    side: usize,
    grade: Grade,
    reason: Option<Impossibility>,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Board, GenerateError> {
    let full =
        Board::full(Size::new(side, side)).map_err(|error| GenerateError::Recipe(error.message))?;
    loop {
        budget.spend((8 * side * full.cells.len()) as u64).await?;
        let house = House::new(full.clone(), grade, rng);
        let smaller_room = house.rooms[0].len().min(house.rooms[1].len());
        let Some(board) = house.unbalanced(reason, rng) else { continue };
        if !board.is_connected() || board.has_dead_end() || Player::new(&board).is_stuck_at_once() {
            continue;
        }
        let fits = match board.evidence(budget).await?.0 {
            DominoOutcome::Untileable { dominoes, .. }
                if 2 * dominoes + 2 < board.present().len() =>
            {
                false
            }
            // A bottleneck of a few squares would be seen without any colouring.
            DominoOutcome::Untileable { reason: Shortfall::Bottleneck { squares, .. }, .. } => {
                reason.is_some() && 5 * squares.len() >= 2 * smaller_room
            }
            DominoOutcome::Untileable { .. } => reason.is_some(),
            _ => reason.is_none(),
        };
        if fits {
            return Ok(board);
        }
    }
}

/// A board with its wall in place. The doors belong to neither room.
struct House {
    board: Board,
    rooms: [Vec<Square>; 2],
    doors: Vec<Square>,
}

impl House {
    /// A harder one has more doors, and more bends in its wall.
    fn new(mut board: Board, grade: Grade, rng: &mut Rng) -> Self {
        let side = board.size().rows;
        let (door_count, bend_count) = grade.choose([(1, 0), (2, 1), (3, 2)]);
        let bends: Vec<usize> = (0..bend_count).map(|_| 2 + below(side - 3, rng)).collect();
        let margin = NARROWEST_ROOM.max(side / 3);
        let start = margin + below(side - 2 * margin, rng);
        let (is_turned, bends_right) = (below(2, rng) == 0, 2 * start < side);
        let square = |along, across| match is_turned {
            true => Square::new(across, along),
            false => Square::new(along, across),
        };

        let (mut rooms, mut wall) = ([Vec::new(), Vec::new()], Vec::new());
        let mut at = start;
        for along in 0..side {
            if bends.contains(&along) {
                at = if bends_right { at + 1 } else { at - 1 };
            }
            rooms[0].extend((0..at).map(|across| square(along, across)));
            wall.push(square(along, at));
            rooms[1].extend((at + 1..side).map(|across| square(along, across)));
        }
        rooms.rotate_left(below(2, rng));
        let doors = (0..door_count).map(|_| wall.swap_remove(below(wall.len(), rng))).collect();
        wall.into_iter().for_each(|square| board.set_present(square, false));
        Self { board, rooms, doors }
    }

    /// The board with holes that give the first room, and then the whole, the counts for `reason`.
    fn unbalanced(mut self, reason: Option<Impossibility>, rng: &mut Rng) -> Option<Board> {
        let dark = below(2, rng) == 0;
        let board = &mut self.board;
        let useful_doors = self.doors.iter().filter(|&&door| board.is_dark(door) != dark).count();
        let (in_room, in_all) = match reason {
            None => (useful_doors, 0),
            Some(Impossibility::Bottleneck) => (useful_doors + 1, 0),
            Some(Impossibility::ColourCount) => (useful_doors, 2),
        };
        let [first, second] = &self.rooms;
        // A room may get a further pair of holes, so that the number of holes gives nothing away.
        for room in [first, second] {
            for colour in [dark, !dark].into_iter().take(2 * below(2, rng)) {
                board.remove_leaving_no_dead_end(room, colour, rng)?;
            }
        }
        for (room, counted, wanted) in [(first, first, in_room), (second, &board.present(), in_all)]
        {
            let excess = board.surplus(counted, dark) - wanted as isize;
            for _ in 0..excess.unsigned_abs() {
                board.remove_leaving_no_dead_end(room, dark == (excess > 0), rng)?;
            }
        }
        Some(self.board)
    }
}

impl Board {
    /// How many more of `squares` are present in one colour than in the other.
    fn surplus(&self, squares: &[Square], dark: bool) -> isize {
        let present = squares.iter().filter(|&&square| self.is_present(square));
        present.map(|&square| if self.is_dark(square) == dark { 1 } else { -1 }).sum()
    }

    fn has_dead_end(&self) -> bool {
        self.present().into_iter().any(|square| self.beside(square).len() < 2)
    }

    fn remove_leaving_no_dead_end(
        &mut self,
        room: &[Square],
        dark: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let mut choices = room.to_vec();
        choices.retain(|&square| {
            self.is_present(square)
                && self.is_dark(square) == dark
                && self.beside(square).into_iter().all(|other| self.beside(other).len() > 2)
        });
        self.set_present(pick(&choices, rng)?, false);
        Some(())
    }
}

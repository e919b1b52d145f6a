//! Fling as a judge problem: up to 100 boards of up to 10 by 10.
//!
//! The judge promises about one ball to ten squares. These boards have from 1 to 12, and small ones
//! may be crowded, as the judge's own samples are.

mod kinds;
mod mistakes;
#[cfg(test)]
mod tests;

use super::{Board, FlingOutcome, Obstacle, Reason};
use crate::judge::{Case, Dice, Extreme, Judge, Kind, Mistake, Scale, Weight};
use crate::text::push_rows;
use crate::{Direction, Message, Move, Notation, Puzzle, Size, Square, message};

const LONGEST_SIDE: usize = 10;
const MOST_BALLS: usize = 12;
const LISTED_AREA: usize = 12;
const LISTED_BALLS: u32 = 5;

impl Judge for Board {
    type Case = Self;
}

impl Case for Board {
    type Board = Self;

    const LIMITS: Message = message!("judge-fling-limits");
    const SECONDS: u64 = 5;
    const MOST_BOARDS: usize = 100;
    const TINY: usize = 2;
    const MODEST: usize = 7;
    const KINDS: &'static [Kind<Self>] = kinds::KINDS;
    const EXTREMES: &'static [Extreme] = &[
        Extreme::new("line", 1, 10).times(100),
        Extreme::new("line", 10, 1).times(100),
        Extreme::new("rim", 10, 10).times(100),
        Extreme::new("sparse", 10, 10).times(100),
        Extreme::new("solvable", 10, 10).times(40),
        Extreme::new("near-miss", 10, 10).times(40),
        Extreme::new("long", 10, 10).times(6),
        Extreme::new("hard", 10, 10).times(3),
    ];
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;

    fn allows(size: Size) -> bool {
        size.area() > 0 && size.rows.max(size.cols) <= LONGEST_SIDE
    }

    fn random_size(scale: Scale, dice: &mut Dice) -> Size {
        let sides = match scale {
            Scale::Small => 1..=5,
            Scale::Medium => 3..=LONGEST_SIDE,
            Scale::Large => 8..=LONGEST_SIDE,
        };
        Size::new(dice.within(sides.clone()), dice.within(sides))
    }

    fn smallest() -> impl Iterator<Item = Self> + Send {
        let sizes = || {
            let shapes = |area| (1..=area).map(move |rows| (area, Size::new(rows, area / rows)));
            let sizes = (1..=LISTED_AREA).flat_map(shapes);
            sizes.filter_map(|(area, size)| (size.area() == area).then_some(size))
        };
        (1..=LISTED_BALLS).flat_map(move |balls| {
            sizes().flat_map(move |size| {
                let sets = (0..1u32 << size.area()).filter(move |set| set.count_ones() == balls);
                sets.filter_map(move |set| {
                    with_balls(size, size.squares().filter(|&at| set >> size.index(at) & 1 == 1))
                })
            })
        })
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + Send {
        let size = self.size();
        let cropped = self.cropped().filter(|board| board.size() != size);
        // A fling keeps more of a board's character than the loss of a ball does.
        let played = self.flings().into_iter().map(|(_, after)| self.with_bits(after));
        let fewer =
            self.balls().map(move |gone| with_balls(size, self.balls().filter(|&b| b != gone)));
        let lower = (0..size.rows).map(|row| self.without_row(row));
        let narrower = (0..size.cols).map(|col| self.turned()?.without_row(col)?.turned());
        cropped.into_iter().chain(played).chain(fewer.chain(lower).chain(narrower).flatten())
    }

    fn rival(&self, dice: &mut Dice) -> Option<Self> {
        let scale = *dice.pick(&[Scale::Small, Scale::Medium])?;
        let (size, most) = (Self::random_size(scale, dice), self.ball_count().max(2) - 1);
        let balls = dice.within(most.div_ceil(2)..=most);
        let board = kinds::grown(size, balls, dice)?;
        if dice.one_in(2) { Some(board) } else { kinds::nudged(&board, dice) }
    }

    fn weight(&self) -> Weight {
        Weight { bulk: self.ball_count(), detail: self.size().area() }
    }

    fn board(&self) -> Self {
        *self
    }

    fn text(&self) -> String {
        let setup = self.to_setup();
        let mut text = format!("{} {}\n", setup.rows, setup.cols);
        push_rows(&mut text, &setup.cells, setup.cols, |cell| if cell == 1 { 'B' } else { '.' });
        text
    }

    fn all_in(input: &str) -> Option<Vec<Self>> {
        let boards = Self::read(input, None).ok()?.boards;
        boards.iter().all(|board| (1..=MOST_BALLS).contains(&board.ball_count())).then_some(boards)
    }

    fn sketch(&self, outcome: &FlingOutcome) -> Option<String> {
        let (size, mut text) = (self.size(), String::new());
        let symbol = |at: Square| match outcome {
            _ if !self.has_ball(at) => '.',
            FlingOutcome::Unsolvable {
                reason: Reason { obstacle: Obstacle::Split { groups }, .. },
                ..
            } => {
                let lettered = groups.iter().zip('A'..);
                lettered.filter(|(group, _)| group.contains(&at)).fold('B', |_, (_, letter)| letter)
            }
            _ => 'B',
        };
        for row in 0..size.rows {
            text += &format!("{:>2} ", Self::LABELS.row(size, row));
            text.extend((0..size.cols).flat_map(|col| [' ', symbol(Square::new(row, col))]));
            text.push('\n');
        }
        text += "   ";
        text.extend((0..size.cols).map(|col| format!(" {}", Self::LABELS.col(col))));
        let line = |moves: &[Move]| {
            let name = |&fling| super::draw::name_move(self, fling);
            (!moves.is_empty()).then(|| Message::commas(moves.iter().map(name)))
        };
        let key = match outcome {
            FlingOutcome::Solvable { moves, .. } => {
                line(moves).map(|moves| message!("judge-sketch-moves", moves))
            }
            FlingOutcome::Unsolvable {
                reason: Reason { obstacle: Obstacle::Exhausted { .. }, best },
                ..
            } => line(best).map(|moves| message!("judge-sketch-best-line", moves)),
            FlingOutcome::Unsolvable {
                reason: Reason { obstacle: Obstacle::Split { .. }, .. },
                ..
            } => Some(message!("judge-sketch-groups")),
            _ => None,
        };
        text.extend(key.map(|key| format!("\n{key}")));
        Some(text)
    }
}

/// The board of `size` with `balls`, if the judge allows it.
fn with_balls(size: Size, balls: impl IntoIterator<Item = Square>) -> Option<Board> {
    let mut board = Board::empty(size).ok()?;
    balls.into_iter().for_each(|ball| board.set_ball(ball, true));
    (Board::allows(size) && (1..=MOST_BALLS).contains(&board.ball_count())).then_some(board)
}

/// The squares beyond `from`, nearest first.
fn ray(size: Size, from: Square, way: Direction) -> impl Iterator<Item = Square> {
    std::iter::successors(size.neighbour(from, way), move |&at| size.neighbour(at, way))
}

impl Board {
    /// The board with no empty margin.
    fn cropped(&self) -> Option<Self> {
        let (rows, cols) = (|| self.balls().map(|b| b.row), || self.balls().map(|b| b.col));
        let (top, left) = (rows().min()?, cols().min()?);
        let size = Size::new(rows().max()? - top + 1, cols().max()? - left + 1);
        with_balls(size, self.balls().map(|ball| Square::new(ball.row - top, ball.col - left)))
    }

    fn without_row(&self, row: usize) -> Option<Self> {
        let kept = self.balls().filter(|ball| ball.row != row);
        let moved = kept.map(|ball| Square::new(ball.row - usize::from(ball.row > row), ball.col));
        with_balls(Size::new(self.size().rows - 1, self.size().cols), moved)
    }

    /// The board with its rows as columns.
    fn turned(&self) -> Option<Self> {
        let size = Size::new(self.size().cols, self.size().rows);
        with_balls(size, self.balls().map(|ball| Square::new(ball.col, ball.row)))
    }
}

//! Boards of a grade that is asked for.
//!
//! All start alike, from an outline with scattered holes and a tight spot, and harder ones have more
//! holes. For a tileable board, holes are then moved one at a time (hill climbing) until sensible
//! play wins as often as the grade says. Moving one more hole to the other colour spoils the colour
//! count. A bottleneck is a tight spot with one neighbour too few.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::carve::{below, pick};
use super::player::Player;
use super::{DominoRecipe, Impossibility, Shape, outline, rooms};
use crate::domino::{Board, DominoOutcome, Shortfall};
use crate::{Budget, GenerateError, Generated, Grade, Puzzle, Square, Stopped, message};

/// On a larger board with holes, sensible play nearly always goes wrong somewhere.
const LONGEST_SIDE: usize = 32;
/// The games that steer the climb, and those that confirm its result.
const FEW_GAMES: usize = 32;
const MANY_GAMES: usize = 200;
const MOVES_PER_OUTLINE: usize = 200;
const CLUMPS_PER_OUTLINE: usize = 16;

pub(super) async fn generate(
    &DominoRecipe { shape, size, tileable, reason, .. }: &DominoRecipe,
    grade: Grade,
    seed: u32,
    budget: &Budget,
) -> Result<Generated<Board>, GenerateError> {
    check_size(shape, size, grade)?;
    let mut rng = Rng::with_seed(seed.into());
    let either = [Impossibility::ColourCount, Impossibility::Bottleneck][below(2, &mut rng)];
    let reason = (!tileable).then(|| reason.unwrap_or(either));
    if shape == Shape::Rooms {
        let board = rooms::generate(size, grade, reason, &mut rng, budget).await?;
        return Ok(Generated { board, grade });
    }
    loop {
        let outline = outline::tileable(shape, size, &mut rng, budget).await?;
        let side = outline.size().rows;
        let mut search = GradedSearch { outline, side, grade, rng: &mut rng, budget };
        let board = match reason {
            None => search.tileable().await?,
            Some(Impossibility::ColourCount) => search.with_unequal_colours().await?,
            Some(Impossibility::Bottleneck) => search.with_bottleneck().await?,
        };
        if let Some(board) = board {
            return Ok(Generated { board, grade });
        }
    }
}

fn check_size(shape: Shape, size: usize, grade: Grade) -> Result<(), GenerateError> {
    let (shape, shortest): (_, usize) = match shape {
        Shape::Square => ("square", 6),
        Shape::Aztec => ("aztec", grade.choose([6, 8, 8])),
        Shape::Blob => ("blob", grade.choose([6, 8, 8])),
        Shape::Rooms => ("rooms", grade.choose([7, 8, 8])),
    };
    if (shortest..=LONGEST_SIDE).contains(&size) {
        return Ok(());
    }
    let grade = grade.name();
    Err(GenerateError::Recipe(message!(
        "recipe-domino-graded-side",
        grade,
        shape,
        shortest,
        longest = LONGEST_SIDE
    )))
}

/// The search for a board of one grade, within one outline.
struct GradedSearch<'a> {
    outline: Board,
    side: usize,
    grade: Grade,
    rng: &'a mut Rng,
    budget: &'a Budget,
}

impl GradedSearch<'_> {
    /// The percentage of games that sensible play is to win.
    fn wins(&self) -> RangeInclusive<usize> {
        // Dead ends decide most of a small board, so it is lost less often.
        self.grade.choose(match self.outline.present().len() {
            ..50 => [90..=100, 68..=82, 0..=58],
            50..120 => [85..=100, 55..=72, 0..=40],
            _ => [70..=100, 35..=55, 0..=20],
        })
    }

    /// How many squares a bottleneck is to have.
    fn bottleneck(&self) -> RangeInclusive<usize> {
        let hard = self.side.clamp(6, 12);
        self.grade.choose([2..=3, 4..=hard - 1, hard..=2 * hard])
    }

    async fn scattered(&mut self) -> Result<Board, Stopped> {
        let mut board = self.outline.clone();
        let pairs = self.grade.choose([self.side / 8, self.side / 5, self.side / 3]).max(1);
        board.scatter_holes(pairs, self.rng, self.budget).await?;
        Ok(board)
    }

    /// Nothing if the tight spot cuts the board in two.
    async fn with_tight_spot(
        &mut self,
        base: &Board,
        enough: bool,
    ) -> Result<Option<Board>, Stopped> {
        let sizes = self.bottleneck();
        let size = sizes.start() + below(sizes.end() - sizes.start() + 1, self.rng);
        let board = base.with_clump(size, enough, self.rng);
        self.budget.spend(((size + 8) * board.cells.len()) as u64).await?;
        Ok(board.is_connected().then_some(board))
    }

    async fn tileable(&mut self) -> Result<Option<Board>, Stopped> {
        let base = self.scattered().await?;
        let Some(mut board) = self.with_tight_spot(&base, true).await? else { return Ok(None) };
        let (mut candidate, mut least_miss) = (board.clone(), usize::MAX);
        for _ in 0..MOVES_PER_OUTLINE {
            if candidate.is_tileable(self.budget).await? && candidate.is_connected() {
                let mut miss = self.miss(&candidate, FEW_GAMES).await?;
                // A lucky score would otherwise stop the climb, or pass for the grade.
                if miss <= least_miss {
                    miss = self.miss(&candidate, MANY_GAMES).await?;
                }
                if miss == 0 && self.misleads_for_long_enough(&candidate).await? {
                    return Ok(Some(candidate));
                }
                if miss <= least_miss {
                    (board, least_miss) = (candidate, miss);
                }
            }
            candidate = self.with_hole_moved(&board, false).await?;
        }
        Ok(None)
    }

    /// By how many points the percentage of wins misses the grade.
    async fn miss(&mut self, board: &Board, games: usize) -> Result<usize, Stopped> {
        let wins = Player::new(board).wins(games, self.rng, self.budget).await?;
        let wanted = self.wins();
        Ok(wins.abs_diff(wins.clamp(*wanted.start(), *wanted.end())))
    }

    async fn misleads_for_long_enough(&mut self, board: &Board) -> Result<bool, Stopped> {
        Ok(self.grade != Grade::Hard
            || Player::new(board).delay(FEW_GAMES, self.rng, self.budget).await? > self.side / 3)
    }

    async fn with_hole_moved(
        &mut self,
        board: &Board,
        changes_colour: bool,
    ) -> Result<Board, Stopped> {
        let mut holes: Vec<Square> = self.outline.present();
        holes.retain(|&square| !board.is_present(square));
        let mut moved = board.clone();
        if let Some(hole) = pick(&holes, self.rng) {
            moved.remove_one(board.is_dark(hole) != changes_colour, &[], self.rng);
            moved.set_present(hole, true);
        }
        self.budget.spend(8 * board.cells.len() as u64).await?;
        Ok(moved)
    }

    /// All but two squares can be covered, and no dead end gives it away.
    async fn with_unequal_colours(&mut self) -> Result<Option<Board>, Stopped> {
        let Some(twin) = self.tileable().await? else { return Ok(None) };
        for _ in 0..CLUMPS_PER_OUTLINE {
            let board = self.with_hole_moved(&twin, true).await?;
            if let DominoOutcome::Untileable { dominoes, .. } = board.evidence(self.budget).await?.0
                && 2 * dominoes + 2 == board.present().len()
                && board.is_connected()
                && !Player::new(&board).is_stuck_at_once()
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    async fn with_bottleneck(&mut self) -> Result<Option<Board>, Stopped> {
        let base = self.scattered().await?;
        for _ in 0..CLUMPS_PER_OUTLINE {
            let Some(board) = self.with_tight_spot(&base, false).await? else { continue };
            if let DominoOutcome::Untileable { reason, .. } = board.evidence(self.budget).await?.0
                && let Shortfall::Bottleneck { squares, .. } = reason
                && self.bottleneck().contains(&squares.len())
                && !(self.grade == Grade::Hard && Player::new(&board).is_stuck_at_once())
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}

//! New mazes with an exact number of loops.
//!
//! A growing-tree walk carves a perfect maze, and then each wall that is removed adds one loop. A
//! wall goes only if the way round it is long, so that no loop is plain at a glance; that demand is
//! eased when walls stop meeting it. The grade counts the cells to search per loop, as
//! cells / (loops + 1): under 100 is easy, under 400 is medium, and more is hard.

mod graded;
mod route;

use fastrand::Rng;
use serde::Deserialize;

use super::cell::{WALL_BELOW, WALL_RIGHT};
use super::flood::Flood;
use super::graph::{Graph, OWN_SIDES};
use super::totals::Totals;
use super::{Board, Goal};
use crate::budget::slices::{each, repeat};
use crate::{
    Budget, Direction, Generate, GenerateError, Generated, Grade, Size, Square, Stopped, message,
};

/// The most cells that are demanded of a loop. It bounds the search that tests a wall.
const LONG_LOOP: usize = 64;
/// How many walls may fail in a row before the demand is eased.
const PATIENCE: usize = 2000;
/// How many cells back along its way the carving may fork.
const FORK_REACH: usize = 64;

/// A maze of one region, with an entrance at the top left and another at the bottom right.
///
/// A maze for a route is graded by the length of that route and of the wrong turns off it. Any other
/// is graded for finding a loop. As carved, an easy one has a dead end for every 4 cells or fewer, a
/// medium one for every 4.5 to 6.5, and a hard one for every 7.5 or more. With `s` the side of a square
/// of the cells that each loop has to itself (at most the shorter side, and at most 24), the shortest
/// loop has up to `s + 2` cells if easy, from there to `2s + 2` if medium, and at least `3s` if hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MazeRecipe {
    /// The height in cells: with a grade, at least 4.
    pub rows: usize,
    /// The width in cells: with a grade, at least 4.
    pub cols: usize,
    /// Exactly how many loops it has, 0 for a perfect maze: with a grade, at most one for every 16 cells.
    #[serde(default)]
    pub loops: usize,
    /// How hard it is to be.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub grade: Option<Grade>,
    /// The game that it is for. A route has start and goal marks, and a loop has no entrances.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub goal: Option<Goal>,
}

impl Generate for Board {
    type Recipe = MazeRecipe;

    async fn generate(
        recipe: &MazeRecipe,
        seed: u32,
        budget: &Budget,
    ) -> Result<Generated<Self>, GenerateError> {
        let mut made = match (recipe.goal, recipe.grade) {
            (Some(Goal::Route), _) => route::generate(recipe, seed, budget).await?,
            (_, Some(grade)) => graded::generate(recipe, grade, seed, budget).await?,
            (_, None) => ungraded(recipe, seed, budget).await?,
        };
        if recipe.goal != Some(Goal::Loop) {
            let last = Square::new(recipe.rows - 1, recipe.cols - 1);
            made.board.set_wall(Square::new(0, 0), Direction::Up, false);
            made.board.set_wall(last, Direction::Down, false);
        }
        Ok(made)
    }
}

async fn ungraded(
    &MazeRecipe { rows, cols, loops, .. }: &MazeRecipe,
    seed: u32,
    budget: &Budget,
) -> Result<Generated<Board>, GenerateError> {
    let board = walled(Size::new(rows, cols), loops, budget).await?;
    let mut rng = Rng::with_seed(seed.into());
    let mut graph = Graph::of(&board, budget).await?;
    carve(&mut graph, 1, &mut rng, budget).await?;
    add_loops(&mut graph, loops, &mut rng, budget).await?;
    let board = opened(board, &graph, loops, budget).await?;
    let grade = match graph.len() / (loops + 1) {
        0..100 => Grade::Easy,
        100..400 => Grade::Medium,
        _ => Grade::Hard,
    };
    Ok(Generated { board, grade })
}

/// A maze with every wall standing, if there is room in it for so many `loops`.
async fn walled(size: Size, loops: usize, budget: &Budget) -> Result<Board, GenerateError> {
    let mut board = Board::open(size).map_err(|error| {
        GenerateError::Recipe(message!("recipe-maze-size", reason = error.message))
    })?;
    let Size { rows, cols } = size;
    let most = (rows - 1) * (cols - 1);
    if loops > most {
        return Err(GenerateError::Recipe(message!("recipe-maze-loops", rows, cols, most)));
    }
    each(size.area(), budget, |at| board.cells[at] |= WALL_RIGHT | WALL_BELOW).await?;
    Ok(board)
}

/// The walled `board` with the passages of `graph`, checked to have so many `loops`.
async fn opened(
    mut board: Board,
    graph: &Graph,
    loops: usize,
    budget: &Budget,
) -> Result<Board, GenerateError> {
    each(graph.len(), budget, |at| {
        for (side, wall) in OWN_SIDES {
            board.cells[at] ^= u8::from(graph.is_open(at, side)) * wall;
        }
    })
    .await?;
    let totals = Totals::of(&board, 0, budget).await?;
    if (totals.regions, totals.loops) != (1, loops) {
        return Err(GenerateError::Recipe(message!("recipe-maze-failed-check")));
    }
    Ok(board)
}

/// A number below `bound`, the same on every platform.
fn below(bound: usize, rng: &mut Rng) -> usize {
    rng.u32(..bound as u32) as usize
}

/// Opens a spanning tree in a graph that has no passages.
async fn carve(
    graph: &mut Graph,
    forks_in_ten: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(), Stopped> {
    let mut growing = vec![below(graph.len(), rng) as u32];
    repeat(budget, || {
        let Some(last) = growing.len().checked_sub(1) else { return false };
        // Going on from the newest cell makes winding corridors; now and then a fork is better.
        if below(10, rng) < forks_in_ten {
            growing.swap(last - below(FORK_REACH.min(last + 1), rng), last);
        }
        let at = growing[last] as usize;
        let (mut choices, mut count) = (Direction::ALL, 0);
        for side in Direction::ALL {
            if graph.neighbour(at, side).is_some_and(|next| graph.exits(next).len() == 0) {
                (choices[count], count) = (side, count + 1);
            }
        }
        if count == 0 {
            growing.pop();
        } else {
            let side = choices[below(count, rng)];
            graph.set_open(at, side, true);
            growing.push(graph.beside(at, side) as u32);
        }
        true
    })
    .await
}

/// Removes `loops` inner walls from a connected maze that has that many.
async fn add_loops(
    graph: &mut Graph,
    mut loops: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(), Stopped> {
    if loops == 0 {
        return Ok(());
    }
    let mut walls = inner_walls(graph, budget).await?;
    let mut flood = Flood::new(graph);
    let mut least_cells = LONG_LOOP.min(3 * (graph.len() / loops).isqrt());
    // The walls before this place have failed the present demand.
    let (mut failed, mut in_a_row) = (0, 0);
    while loops > 0 {
        if failed == walls.len() || in_a_row == PATIENCE {
            (failed, in_a_row, least_cells) = (0, 0, least_cells * 3 / 4);
        }
        let pick = failed + below(walls.len() - failed, rng);
        let (at, side) = place_of(walls[pick]);
        let (other, radius) = (graph.beside(at, side), least_cells.saturating_sub(2));
        if flood.find(graph, at, radius, &|cell| cell == other, budget).await?.is_some() {
            walls.swap(failed, pick);
            (failed, in_a_row) = (failed + 1, in_a_row + 1);
        } else {
            graph.set_open(at, side, true);
            walls.swap_remove(pick);
            (loops, in_a_row) = (loops - 1, 0);
        }
        flood.clear(budget).await?;
    }
    Ok(())
}

/// The walls that stand between two cells, as numbers for [`place_of`].
async fn inner_walls(graph: &Graph, budget: &Budget) -> Result<Vec<u32>, Stopped> {
    let mut walls = Vec::with_capacity(graph.len());
    each(graph.len(), budget, |at| {
        for (nth, (side, _)) in OWN_SIDES.into_iter().enumerate() {
            if graph.neighbour(at, side).is_some() && !graph.is_open(at, side) {
                walls.push((2 * at + nth) as u32);
            }
        }
    })
    .await?;
    Ok(walls)
}

/// A wall is twice its square's place, plus its place in `OWN_SIDES`.
fn place_of(wall: u32) -> (usize, Direction) {
    (wall as usize / 2, OWN_SIDES[wall as usize % 2].0)
}

//! Mazes of a grade that is asked for.
//!
//! A wrong turn shows at a dead end, so it shows later where dead ends are fewer: carving that forks
//! often makes an easy maze, and carving that never does a hard one. The longer a loop is, the more
//! forks a walker must get right to come round it. Walls are opened only after the carving has been
//! graded, so a maze with a loop looks like one without.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{MazeRecipe, below, carve, inner_walls, opened, place_of, walled};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, GenerateError, Generated, Grade, Size, Stopped, message};

const SHORTEST_SIDE: usize = 4;
/// With fewer cells to a loop, the loops are short at every grade.
const CELLS_PER_LOOP: usize = 16;
/// Loops grow no longer with the maze beyond this side. It bounds the search that tests a wall.
const LARGEST_SCALE: usize = 24;

pub(super) async fn generate(
    &MazeRecipe { rows, cols, loops, .. }: &MazeRecipe,
    grade: Grade,
    seed: u32,
    budget: &Budget,
) -> Result<Generated<Board>, GenerateError> {
    let size = Size::new(rows, cols);
    let board = walled(size, 0, budget).await?;
    check_room(size, loops)?;
    let rng = &mut Rng::with_seed(seed.into());
    loop {
        let mut graph = Graph::of(&board, budget).await?;
        carve(&mut graph, grade.choose([10, 1, 0]), rng, budget).await?;
        let tenths = 10 * graph.len() / dead_ends(&graph, budget).await?;
        if grade.choose([0..=40, 45..=65, 75..=usize::MAX]).contains(&tenths)
            && add_loops(&mut graph, loops, lengths(size, loops, grade), rng, budget).await?
        {
            return Ok(Generated { board: opened(board, &graph, loops, budget).await?, grade });
        }
    }
}

pub(super) fn check_room(
    size @ Size { rows, cols }: Size,
    loops: usize,
) -> Result<(), GenerateError> {
    if rows.min(cols) < SHORTEST_SIDE {
        return Err(GenerateError::Recipe(message!(
            "recipe-maze-graded-side",
            shortest = SHORTEST_SIDE
        )));
    }
    let most = size.area() / CELLS_PER_LOOP;
    if loops > most {
        return Err(GenerateError::Recipe(message!("recipe-maze-graded-loops", rows, cols, most)));
    }
    Ok(())
}

/// How many cells each loop is to have.
fn lengths(size: Size, loops: usize, grade: Grade) -> RangeInclusive<usize> {
    let scale = (size.area() / loops.max(1)).isqrt().min(size.rows.min(size.cols));
    let scale = scale.min(LARGEST_SCALE);
    // A ring of four cells is a room, and no puzzle.
    grade.choose([6..=scale + 2, scale + 3..=2 * scale + 2, 3 * scale..=usize::MAX])
}

async fn dead_ends(graph: &Graph, budget: &Budget) -> Result<usize, Stopped> {
    let mut count = 0;
    each(graph.len(), budget, |at| count += usize::from(graph.exits(at).len() == 1)).await?;
    Ok(count)
}

/// Removes walls whose shortest way round has one of these `lengths`. False if too few have.
async fn add_loops(
    graph: &mut Graph,
    mut loops: usize,
    lengths: RangeInclusive<usize>,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<bool, Stopped> {
    if loops == 0 {
        return Ok(true);
    }
    let (mut walls, mut flood) = (inner_walls(graph, budget).await?, Flood::new(graph));
    while loops > 0 && !walls.is_empty() {
        let (at, side) = place_of(walls.swap_remove(below(walls.len(), rng)));
        let other = graph.beside(at, side);
        let mut has_loop_within = async |cells: usize| {
            let found = flood.find(graph, at, cells - 1, &|cell| cell == other, budget).await?;
            flood.clear(budget).await.map(|()| found.is_some())
        };
        if !has_loop_within(lengths.start() - 1).await?
            && (*lengths.end() == usize::MAX || has_loop_within(*lengths.end()).await?)
        {
            graph.set_open(at, side, true);
            loops -= 1;
        }
    }
    Ok(loops == 0)
}

//! Mazes to walk from the top left to the bottom right.
//!
//! The effort of a maze is the steps of a walker who follows each wrong turn off the route to its
//! farthest cell and back. Carving that forks often gives a direct route and short wrong turns.
//! Effort varies widely between carvings, so several are made, and the grade chooses among them.

use fastrand::Rng;

use super::graded::check_room;
use super::{MazeRecipe, add_loops, carve, opened, walled};
use crate::budget::slices::each;
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::maze::flood::Flood;
use crate::maze::graph::Graph;
use crate::{Budget, GenerateError, Generated, Grade, Size, Stopped};

const MOST_CARVINGS: usize = 24;
/// A large maze has fewer carvings, with about this many cells in all.
const CELLS_TO_CARVE: usize = 1 << 20;

pub(super) async fn generate(
    &MazeRecipe { rows, cols, loops, grade, .. }: &MazeRecipe,
    seed: u32,
    budget: &Budget,
) -> Result<Generated<Board>, GenerateError> {
    let size = Size::new(rows, cols);
    let board = walled(size, loops, budget).await?;
    if grade.is_some() {
        check_room(size, loops)?;
    }
    let grade = grade.unwrap_or(Grade::Medium);
    let rng = &mut Rng::with_seed(seed.into());
    let mut carvings = Vec::new();
    for _ in 0..(CELLS_TO_CARVE / size.area()).clamp(1, MOST_CARVINGS) {
        let mut graph = Graph::of(&board, budget).await?;
        carve(&mut graph, grade.choose([5, 2, 1]), rng, budget).await?;
        add_loops(&mut graph, loops, rng, budget).await?;
        carvings.push((effort(&graph, budget).await?, graph));
    }
    carvings.sort_by_key(|&(effort, _)| effort);
    let (_, graph) = &carvings[(carvings.len() - 1) * grade.choose([1, 3, 4]) / 4];
    let mut board = opened(board, graph, loops, budget).await?;
    board.cells[0] |= START;
    board.cells[size.area() - 1] |= GOAL;
    Ok(Generated { board, grade })
}

async fn effort(graph: &Graph, budget: &Budget) -> Result<usize, Stopped> {
    let mut flood = Flood::new(graph);
    flood.find(graph, 0, usize::MAX, &|_| false, budget).await?;
    // Taken farthest first, each cell has heard from all that lie beyond it.
    let (mut depths, mut on_route, mut effort) = (vec![0u32; graph.len()], graph.len() - 1, 0);
    let mut forks = vec![0u32; graph.len()];
    each(graph.len(), budget, |nth| {
        let cell = flood.reached[graph.len() - 1 - nth] as usize;
        let before = flood.way_back(cell).map_or(cell, |side| graph.beside(cell, side));
        if cell == on_route {
            (on_route, effort) = (before, effort + 1 + 2 * forks[cell] as usize);
        } else {
            depths[before] = depths[before].max(depths[cell] + 1);
            forks[before] += depths[cell] + 1;
        }
    })
    .await?;
    Ok(effort)
}

//! The part of the forest that a reader needs: the trees in play, and the latest of the others.

use super::{Event, Sets};
use crate::maze::trace::name;
use crate::trace::{Arrangement, Item, ItemState, Structure};
use crate::{Puzzle, Square, message};

const MOST_TREES: usize = 4;
const MOST_CHILDREN: usize = 3;
/// Past this many items, only the ways up from the passage are listed.
const MOST_ITEMS: usize = 24;
/// How many squares back from the passage other cells are looked for.
const REACH: usize = 4096;

impl Sets {
    pub(super) fn forest(&self) -> Structure {
        let ends = self.passage().map_or(Vec::new(), Vec::from);
        let climbed: Vec<_> = ends.iter().flat_map(|&end| self.climb(end)).collect();
        let mut cells = self.recent_cells();
        cells.extend(&climbed);
        cells.sort_unstable();
        cells.dedup();

        // If there are too many cells, keep those on the way up from the passage. Then prefer larger
        // trees, and then later cells.
        let best = |mut cells: Vec<Square>, most: usize| {
            cells.sort_by_key(|&cell| (climbed.contains(&cell), self.below[cell], cell));
            let mut kept = cells.split_off(cells.len().saturating_sub(most));
            kept.sort_unstable();
            kept
        };
        let children_of = |parent: Option<Square>| -> Vec<Square> {
            cells.iter().copied().filter(|&cell| self.parent(cell) == parent).collect()
        };
        let roots = best(children_of(None), MOST_TREES);
        let mut waiting: Vec<_> = roots.iter().map(|&root| (root, None)).collect();
        let mut items = Vec::new();
        let mut next = 0;
        while let Some(&(cell, parent)) = waiting.get(next) {
            next += 1;
            let index = items.len();
            items.push(Item { parent, ..self.item(cell, &ends, &climbed) });
            let mut children = best(children_of(Some(cell)), MOST_CHILDREN);
            children.retain(|child| waiting.len() < MOST_ITEMS || climbed.contains(child));
            let listed: u32 = children.iter().map(|&child| self.below[child] + 1).sum();
            waiting.extend(children.into_iter().map(|child| (child, Some(index))));
            if listed < self.below[cell] {
                items.push(Item::elided((self.below[cell] - listed) as usize, index));
            }
        }
        let trees = self.sets.saturating_sub(roots.len());
        let rest = (trees > 0).then(|| message!("trace-sets-more-trees", trees));
        Structure {
            rest,
            ..Structure::new(message!("trace-sets-forest"), Arrangement::Forest, items)
        }
    }

    /// The cells that the last passages can have touched. Lone cells count only at either end of
    /// the run, when no passage is in play.
    fn recent_cells(&self) -> Vec<Square> {
        let size = self.maze.size();
        let end = size.area().min(self.sides_tried / 2 + size.cols.max(MOST_TREES) + 1);
        let squares = (end.saturating_sub(REACH)..end).map(|index| size.square(index));
        let cells = squares.filter(|&square| self.maze.is_cell(square));
        match self.event {
            Event::Start => cells.take(MOST_TREES).collect(),
            Event::Done => cells.flat_map(|cell| self.climb(cell)).collect(),
            _ => cells
                .filter(|&cell| self.colour(cell).is_some())
                .flat_map(|cell| self.climb(cell))
                .collect(),
        }
    }

    fn item(&self, cell: Square, ends: &[Square], climbed: &[Square]) -> Item {
        let state = match self.event {
            Event::Loop(_) if climbed.contains(&cell) => ItemState::Fault,
            Event::Join { child, .. } if cell == child => ItemState::Current,
            Event::Join { root, .. } if cell == root => ItemState::Active,
            Event::Find(_) if ends.contains(&cell) => ItemState::Current,
            Event::Find(_) if climbed.contains(&cell) => ItemState::Active,
            _ => ItemState::Plain,
        };
        Item { colour: self.colour(cell), ..Item::new(name(cell), vec![cell], state) }
    }
}

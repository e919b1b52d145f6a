//! The search as a tree of small boards: whole while it is small, and later the present line with
//! the last flings that failed beside it.

use super::{Call, Event, Loss, Search};
use crate::fling::Board;
use crate::fling::draw::name_move;
use crate::trace::{Arrangement, Item, ItemState, Structure};
use crate::{Move, Puzzle, message};

/// The most positions in a tree that is shown whole.
const WHOLE_TREE: u64 = 24;
const MOST_LEVELS: usize = 6;
const MOST_FAILURES: usize = 3;

/// A position that has been given up.
#[derive(Clone)]
pub(super) struct Branch {
    position: Board,
    loss: Loss,
    /// How many positions were met below it.
    below: u64,
    /// Kept only while the whole tree is shown.
    children: Vec<(Move, Branch)>,
}

impl Branch {
    /// What is kept of `call`, in a search that has met `positions`.
    pub fn new(call: Call, loss: Loss, positions: u64) -> Self {
        let below = call.failed.iter().map(|branch| branch.below + 1).sum();
        let children = call.flings.into_iter().zip(call.failed);
        let children = if positions <= WHOLE_TREE { children.collect() } else { Vec::new() };
        Self { position: call.position, loss, below, children }
    }
}

impl Search {
    pub(super) fn tree(&self) -> Structure {
        let is_whole = self.positions <= WHOLE_TREE;
        let depth = self.callers.len();
        let top = if is_whole { 0 } else { (depth + 1).saturating_sub(MOST_LEVELS) };
        let line = self.line();
        let (mut items, mut parent) = (Vec::new(), None);
        for (level, call) in self.callers.iter().chain([&self.call]).enumerate().skip(top) {
            let (state, note) = match self.event {
                Event::Won => (
                    ItemState::Won,
                    (level == depth).then_some(message!("trace-backtrack-note-won")),
                ),
                _ if level < depth => (ItemState::Active, None),
                Event::Lost(loss) => (ItemState::Current, Some(loss.note())),
                Event::Failed => (ItemState::Lost, Some(Loss::Exhausted.note())),
                _ => (ItemState::Current, None),
            };
            let fling = level.checked_sub(1).map(|before| line[before]);
            items.push(Item { parent, note, ..node(&call.position, fling, state) });
            let index = items.len() - 1;
            parent = Some(index);

            let hidden = if is_whole { 0 } else { call.failed.len().saturating_sub(MOST_FAILURES) };
            if hidden > 0 {
                items.push(Item::elided(hidden, index));
            }
            for (&fling, branch) in call.flings.iter().zip(&call.failed).skip(hidden) {
                branch.list(fling, index, is_whole, &mut items);
            }
        }
        let rest = (top > 0).then(|| message!("trace-backtrack-earlier", top));
        Structure {
            rest,
            ..Structure::new(message!("trace-backtrack-tree"), Arrangement::Forest, items)
        }
    }
}

impl Branch {
    /// It recurses only in a tree that is shown whole.
    fn list(&self, fling: Move, parent: usize, is_whole: bool, items: &mut Vec<Item>) {
        let (state, note) = match self.loss {
            Loss::MetBefore { .. } => (ItemState::Repeat, self.loss.note()),
            Loss::Exhausted if !is_whole => {
                (ItemState::Lost, message!("trace-backtrack-note-tried", positions = self.below))
            }
            loss => (ItemState::Lost, loss.note()),
        };
        let index = items.len();
        items.push(Item {
            parent: Some(parent),
            note: Some(note),
            ..node(&self.position, Some(fling), state)
        });
        for (fling, child) in self.children.iter().filter(|_| is_whole) {
            child.list(*fling, index, is_whole, items);
        }
    }
}

fn node(position: &Board, fling: Option<Move>, state: ItemState) -> Item {
    let label = fling.map_or(message!("trace-backtrack-root"), |fling| name_move(position, fling));
    Item::new(label, position.balls().collect(), state).on_board(position.size())
}

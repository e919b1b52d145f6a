//! The search as a tree of small boards: whole while it is small, and later the present line with
//! the last flings that failed beside it.

use super::{Call, Event, Loss, Search};
use crate::fling::Board;
use crate::trace::{Arrangement, Item, ItemState, Structure};
use crate::words::spliced::{counted, grouped};
use crate::{Move, Puzzle};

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
                Event::Won => (ItemState::Won, if level == depth { "won" } else { "" }),
                _ if level < depth => (ItemState::Active, ""),
                Event::Lost(loss) => (ItemState::Current, loss.note()),
                Event::Failed => (ItemState::Lost, "lost"),
                _ => (ItemState::Current, ""),
            };
            let fling = level.checked_sub(1).map(|before| line[before]);
            items.push(Item { parent, note: note.into(), ..node(&call.position, fling, state) });
            let index = items.len() - 1;
            parent = Some(index);

            let hidden = if is_whole { 0 } else { call.failed.len().saturating_sub(MOST_FAILURES) };
            if hidden > 0 {
                let elided = Item::new(format!("+{hidden}"), Vec::new(), ItemState::Elided);
                items.push(Item { parent, ..elided });
            }
            for (&fling, branch) in call.flings.iter().zip(&call.failed).skip(hidden) {
                branch.list(fling, index, is_whole, &mut items);
            }
        }
        let mut tree = Structure::new("Search tree", Arrangement::Forest, items);
        if top > 0 {
            tree.rest = counted(top, "earlier position", "earlier positions");
        }
        tree
    }
}

impl Branch {
    /// It recurses only in a tree that is shown whole.
    fn list(&self, fling: Move, parent: usize, is_whole: bool, items: &mut Vec<Item>) {
        let (state, note) = match self.loss {
            Loss::MetBefore { .. } => (ItemState::Repeat, self.loss.note().into()),
            Loss::Exhausted if !is_whole => (ItemState::Lost, grouped(self.below) + " tried"),
            loss => (ItemState::Lost, loss.note().into()),
        };
        let index = items.len();
        items.push(Item { parent: Some(parent), note, ..node(&self.position, Some(fling), state) });
        for (fling, child) in self.children.iter().filter(|_| is_whole) {
            child.list(*fling, index, is_whole, items);
        }
    }
}

fn node(position: &Board, fling: Option<Move>, state: ItemState) -> Item {
    let label = fling.map_or("start".into(), |fling| super::tell::name(position, fling));
    Item::new(label, position.balls().collect(), state).on_board(position.size())
}

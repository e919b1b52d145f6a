//! Depth-first search in words.

use super::{Event, Search};
use crate::Direction;
use crate::maze::trace::name;
use crate::trace::{Algorithm, Item, ItemState, Names, Step, Structure, Tell, last_few};
use crate::words::spliced::counted;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: "Depth-first search",
    code: &[
        "for each cell:",
        "  if it is unseen: visit(cell, none)",
        "answer “no loop”",
        "visit(cell, parent):",
        "  mark cell as seen",
        "  for each passage to a cell next:",
        "    if next is parent: skip it",
        "    else if next is seen: answer “loop”",
        "    else: visit(next, cell)",
        "  go back to parent",
    ],
};

impl Tell for Search {
    fn step(&self) -> Step {
        let mut names = Names::new(&name);
        let (event, line, says) = match self.event {
            Event::Start => {
                ("start", 0, "No cell has been seen yet, and the stack is empty.".into())
            }
            Event::Visit { from: None, at } if self.regions == 1 => {
                let (cell, row, col) = (names.of(at), at.row + 1, at.col + 1);
                ("visit", 1, format!("Start at {cell}, the cell in row {row} and column {col}."))
            }
            Event::Visit { from: None, at } => {
                let cell = names.of(at);
                ("visit", 1, format!("No passage led to {cell}, so start again from there."))
            }
            Event::Visit { from: Some(from), at } => {
                let (way, cell) =
                    (from.direction_to(at).map_or("on", Direction::name), names.of(at));
                ("visit", 8, format!("Go {way} to {cell}, which is new, and put it on the stack."))
            }
            Event::Skip { from, parent } => {
                let (parent, cell) = (names.of(parent), names.of(from));
                (
                    "skip",
                    6,
                    format!("Skip {parent}: it has been seen, but only as the way into {cell}."),
                )
            }
            Event::Back { at } => {
                let cell = names.of(at);
                let result = match self.stack.last() {
                    Some(parent) => format!("go back to {}", names.of(parent.cell)),
                    None => "its region is finished".into(),
                };
                ("back", 9, format!("Nothing is left to try at {cell}, so {result}."))
            }
            Event::Loop { from, at } => {
                let (from, at) = (names.of(from), names.of(at));
                let cells: Vec<_> = self.cycle().iter().map(|call| call.cell).collect();
                let cycle = format!("a loop of {}", counted(cells.len(), "cell", "cells"));
                let cycle = names.call(cycle, cells);
                (
                    "loop",
                    7,
                    format!(
                        "From {from} a passage leads to {at}, which is seen and is not the parent: that closes {cycle}."
                    ),
                )
            }
            Event::Done => {
                let cells = counted(self.seen as usize, "cell", "cells");
                let regions = counted(self.regions, "region", "regions");
                (
                    "done",
                    2,
                    format!(
                        "The search has seen {cells} in {regions} and never met its own trail, so there is no loop."
                    ),
                )
            }
        };
        let (from, at) = match self.event {
            Event::Start | Event::Done => (None, None),
            Event::Visit { from, at } => (from, Some(at)),
            Event::Skip { from, parent: at } | Event::Loop { from, at } => (Some(from), Some(at)),
            Event::Back { at } => (None, Some(at)),
        };
        Step { from, at, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        let height = self.stack.len();
        let loop_start = height - self.cycle().len();
        vec![Structure::stack("Stack", height, |level| {
            let state = match height - level {
                _ if level >= loop_start => ItemState::Fault,
                1 => ItemState::Current,
                2 if matches!(self.event, Event::Skip { .. }) => ItemState::Repeat,
                _ => ItemState::Active,
            };
            let cell = self.stack[level].cell;
            let note = if level + 2 == height { "parent" } else { "" };
            Item { note: note.into(), ..Item::new(name(cell), vec![cell], state) }
        })]
    }

    fn state_heading(&self) -> &'static str {
        "Stack"
    }

    fn state(&self) -> String {
        last_few(self.stack.len(), |level| name(self.stack[level].cell))
    }
}

//! Depth-first search in words.

use super::{Event, Search};
use crate::maze::trace::name;
use crate::trace::{Algorithm, CodeLine, Item, ItemState, Names, Step, Structure, Tell, last_few};
use crate::{Direction, Message, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "dfs",
    title: &message!("trace-dfs-title"),
    code: &[
        CodeLine::new(0, message!("trace-dfs-code-each")),
        CodeLine::new(1, message!("trace-dfs-code-start")),
        CodeLine::new(0, message!("trace-dfs-code-no-loop")),
        CodeLine::new(0, message!("trace-dfs-code-visit")),
        CodeLine::new(1, message!("trace-dfs-code-mark")),
        CodeLine::new(1, message!("trace-dfs-code-passages")),
        CodeLine::new(2, message!("trace-dfs-code-skip")),
        CodeLine::new(2, message!("trace-dfs-code-loop")),
        CodeLine::new(2, message!("trace-dfs-code-descend")),
        CodeLine::new(1, message!("trace-dfs-code-back")),
    ],
};

impl Tell for Search {
    fn step(&self) -> Step {
        let mut names = Names::new(&name);
        let (event, line, says) = match self.event {
            Event::Start => ("start", 0, message!("trace-dfs-start")),
            Event::Visit { from: None, at } if self.regions == 1 => {
                let (cell, row, column) = (names.of(at), at.row + 1, at.col + 1);
                (
                    "visit",
                    1,
                    message!(
                        "trace-dfs-first",
                        cell,
                        row = row.to_string(),
                        column = column.to_string()
                    ),
                )
            }
            Event::Visit { from: None, at } => {
                ("visit", 1, message!("trace-dfs-restart", cell = names.of(at)))
            }
            Event::Visit { from: Some(from), at } => {
                let direction = from.direction_to(at).map_or("", Direction::name);
                ("visit", 8, message!("trace-dfs-visit", direction, cell = names.of(at)))
            }
            Event::Skip { from, parent } => {
                let (parent, cell) = (names.of(parent), names.of(from));
                ("skip", 6, message!("trace-dfs-skip", parent, cell))
            }
            Event::Back { at } => {
                let cell = names.of(at);
                let says = match self.stack.last() {
                    Some(parent) => {
                        message!("trace-dfs-back", cell, parent = names.of(parent.cell))
                    }
                    None => message!("trace-dfs-region-done", cell),
                };
                ("back", 9, says)
            }
            Event::Loop { from, at } => {
                let (from, at, cycle) = (names.of(from), names.of(at), self.cycle());
                names.tag("loop", cycle.iter().map(|call| call.cell).collect());
                ("loop", 7, message!("trace-dfs-loop", from, at, cells = cycle.len()))
            }
            Event::Done => {
                ("done", 2, message!("trace-dfs-done", cells = self.seen, regions = self.regions))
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
        vec![Structure::stack(message!("trace-dfs-stack"), height, |level| {
            let state = match height - level {
                _ if level >= loop_start => ItemState::Fault,
                1 => ItemState::Current,
                2 if matches!(self.event, Event::Skip { .. }) => ItemState::Repeat,
                _ => ItemState::Active,
            };
            let cell = self.stack[level].cell;
            let note = (level + 2 == height).then_some(message!("trace-dfs-note-parent"));
            Item { note, ..Item::new(name(cell), vec![cell], state) }
        })]
    }

    fn state_heading(&self) -> Message {
        message!("trace-dfs-stack")
    }

    fn state(&self) -> Message {
        last_few(self.stack.len(), |level| name(self.stack[level].cell))
    }
}

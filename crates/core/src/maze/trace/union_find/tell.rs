//! Union-find in words.

use super::{Event, Sets};
use crate::maze::trace::name;
use crate::trace::{Algorithm, Names, Step, Structure, Tell};
use crate::words::spliced::{counted, grouped};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "union-find",
    title: "Union-find",
    code: &[
        "make each cell a tree of its own",
        "for each passage between cells a and b:",
        "  climb from a and from b to their roots",
        "  if the roots are the same: answer “loop”",
        "  hang the smaller tree under the other",
        "answer “no loop”",
    ],
};

impl Tell for Sets {
    fn step(&self) -> Step {
        let mut names = Names::new(&name);
        let regions = counted(self.sets, "region", "regions");
        let (event, line, says) = match self.event {
            Event::Start => (
                "start",
                0,
                format!("With every passage shut, each cell is alone: that makes {regions}."),
            ),
            Event::Find(passage) => {
                let (ends, roots) = (names.list(&passage), passage.map(|cell| self.find(cell)));
                let found = if roots == passage {
                    "each is its own root".into()
                } else {
                    format!("their roots are {}", names.list(&roots))
                };
                ("find", 2, format!("A passage links {ends}, and {found}."))
            }
            Event::Join { child, root, .. } => {
                let (child, root) = (names.of(child), names.of(root));
                (
                    "join",
                    4,
                    format!(
                        "The roots differ, so hang {child} under {root}, which leaves {regions}."
                    ),
                )
            }
            Event::Loop(passage) => {
                let (ends, root) = (names.list(&passage), names.of(self.find(passage[0])));
                (
                    "loop",
                    3,
                    format!(
                        "Both {ends} have the root {root}, so they were joined already and this passage closes a loop."
                    ),
                )
            }
            Event::Done => (
                "done",
                5,
                format!(
                    "Every passage joined two different regions, so the maze has {regions} and no loop."
                ),
            ),
        };
        let [from, at] = self.passage().map_or([None; 2], |ends| ends.map(Some));
        Step { from, at, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        vec![self.forest()]
    }

    fn state_heading(&self) -> &'static str {
        "Regions"
    }

    fn state(&self) -> String {
        grouped(self.sets as u64)
    }
}

//! Union-find in words.

use super::{Event, Sets};
use crate::maze::trace::name;
use crate::trace::{Algorithm, CodeLine, Names, Step, Structure, Tell};
use crate::{Message, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "union-find",
    title: &message!("trace-sets-title"),
    code: &[
        CodeLine::new(0, message!("trace-sets-code-start")),
        CodeLine::new(0, message!("trace-sets-code-each")),
        CodeLine::new(1, message!("trace-sets-code-find")),
        CodeLine::new(1, message!("trace-sets-code-loop")),
        CodeLine::new(1, message!("trace-sets-code-join")),
        CodeLine::new(0, message!("trace-sets-code-no-loop")),
    ],
};

impl Tell for Sets {
    fn step(&self) -> Step {
        let mut names = Names::new(&name);
        let regions = self.sets;
        let (event, line, says) = match self.event {
            Event::Start => ("start", 0, message!("trace-sets-start", regions)),
            Event::Find(passage) => {
                let ([one, other], roots) =
                    (passage.map(|cell| names.of(cell)), passage.map(|cell| self.find(cell)));
                let says = if roots == passage {
                    message!("trace-sets-own-roots", one, other)
                } else {
                    let [first, second] = roots.map(|root| names.of(root));
                    message!("trace-sets-find", one, other, first, second)
                };
                ("find", 2, says)
            }
            Event::Join { child, root, .. } => {
                let (child, root) = (names.of(child), names.of(root));
                ("join", 4, message!("trace-sets-join", child, root, regions))
            }
            Event::Loop(passage) => {
                let [one, other] = passage.map(|cell| names.of(cell));
                let root = names.of(self.find(passage[0]));
                ("loop", 3, message!("trace-sets-loop", one, other, root))
            }
            Event::Done => ("done", 5, message!("trace-sets-done", regions)),
        };
        let [from, at] = self.passage().map_or([None; 2], |ends| ends.map(Some));
        Step { from, at, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        vec![self.forest()]
    }

    fn state_heading(&self) -> Message {
        message!("trace-sets-column")
    }

    fn state(&self) -> Message {
        message!("trace-count", count = self.sets)
    }
}

//! Augmenting paths in words.

use super::{Event, Matching};
use crate::domino::trace::colour_key;
use crate::trace::{Algorithm, CodeLine, Item, ItemState, Names, Step, Structure, Tell};
use crate::{Message, Puzzle, Square, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "augment",
    title: &message!("trace-augment-title"),
    code: &[
        CodeLine::new(0, message!("trace-augment-code-link")),
        CodeLine::new(0, message!("trace-augment-code-fill")),
        CodeLine::new(0, message!("trace-augment-code-each")),
        CodeLine::new(1, message!("trace-augment-code-while")),
        CodeLine::new(2, message!("trace-augment-code-found")),
        CodeLine::new(2, message!("trace-augment-code-queue")),
        CodeLine::new(1, message!("trace-augment-code-follow")),
        CodeLine::new(2, message!("trace-augment-code-lift")),
        CodeLine::new(2, message!("trace-augment-code-lay")),
        CodeLine::new(1, message!("trace-augment-code-bottleneck")),
        CodeLine::new(0, message!("trace-augment-code-answer")),
    ],
};

impl Tell for Matching {
    fn step(&self) -> Step {
        let name = |square| self.board.name_of(square);
        let mut names = Names::new(&name);
        let (at, squares) = self.subject();
        let mut named = || Message::list(squares.iter().flatten().map(|&square| names.of(square)));
        let (event, line, says) = match self.event {
            Event::Start => ("start", 0, message!("trace-augment-start", squares = self.squares)),
            Event::Graph => ("graph", 0, message!("trace-augment-graph")),
            Event::Fill(_) => ("lay", 1, message!("trace-augment-fill", squares = named())),
            Event::Search(start) => {
                ("search", 2, message!("trace-augment-search", start = names.of(start)))
            }
            Event::Reach { at, added: 0 } => {
                ("reach", 5, message!("trace-augment-nothing-new", at = names.of(at)))
            }
            Event::Reach { at, added } => (
                "reach",
                5,
                message!("trace-augment-reach", ends = named(), at = names.of(at), added),
            ),
            Event::Path => {
                let [before, end] = [2, 1].map(|back| names.of(self.path[self.path.len() - back]));
                let dominoes = self.path.len() / 2 - 1;
                names.tag("path", self.path.clone());
                ("path", 4, message!("trace-augment-path", before, end, dominoes))
            }
            Event::Lift { .. } => ("lift", 7, message!("trace-augment-lift", squares = named())),
            Event::Lay { place } => {
                let says = match self.path.get(place + 2) {
                    Some(&gap) => {
                        message!("trace-augment-slide", squares = named(), gap = names.of(gap))
                    }
                    None => message!("trace-augment-gain", squares = named()),
                };
                ("lay", 8, says)
            }
            Event::Bottleneck => ("bottleneck", 9, self.bottleneck(&mut names)),
            Event::Done => ("done", 10, self.ending()),
        };
        Step { at, squares, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        let item = |square, state| Item::new(self.board.name_of(square), vec![square], state);
        let row = |title, squares: &[Square], state: &dyn Fn(usize) -> ItemState| {
            Structure::row(title, squares.len(), |place| item(squares[place], state(place)))
        };
        let path_from = |place: usize| {
            // A long path is shown from just before where the dominoes are moving.
            let first = if self.path.len() > 24 { place.saturating_sub(4) } else { 0 };
            row(message!("trace-augment-path-title"), &self.path[first..], &|index| match first
                + index
            {
                index if index < place => ItemState::Won,
                index if index < place + 2 => ItemState::Current,
                _ => ItemState::Active,
            })
        };
        match self.event {
            Event::Path => {
                vec![row(message!("trace-augment-path-title"), &self.path, &|_| ItemState::Active)]
            }
            Event::Lift { place } => vec![path_from(place + 1)],
            Event::Lay { place } => vec![path_from(place)],
            Event::Bottleneck => vec![
                row(message!("trace-augment-reached-title"), &self.queue, &|_| ItemState::Fault),
                row(message!("trace-augment-neighbours-title"), &self.reached(), &|_| {
                    ItemState::Active
                }),
            ],
            _ => {
                let waiting = &self.queue[self.taken..];
                let added = if let Event::Reach { added, .. } = self.event { added } else { 1 };
                let is_new = |place| place + added >= waiting.len();
                let state =
                    |place| if is_new(place) { ItemState::Current } else { ItemState::Active };
                vec![row(message!("trace-augment-queue-title"), waiting, &state)]
            }
        }
    }

    fn state_heading(&self) -> Message {
        message!("trace-augment-column")
    }

    fn state(&self) -> Message {
        message!("trace-count", count = self.dominoes)
    }
}

impl Matching {
    /// The step's `at` and `squares`.
    pub(super) fn subject(&self) -> (Option<Square>, Option<Vec<Square>>) {
        let (at, squares) = match self.event {
            Event::Start | Event::Graph | Event::Done => return (None, None),
            Event::Search(start) => return (Some(start), None),
            Event::Fill(ref domino) => (None, &domino[..]),
            Event::Reach { at, added } => (Some(at), &self.queue[self.queue.len() - added..]),
            Event::Path => (None, &self.path[..]),
            Event::Lift { place } => (None, &self.path[place + 1..place + 3]),
            Event::Lay { place } => (None, &self.path[place..place + 2]),
            Event::Bottleneck => (None, &self.queue[..]),
        };
        (at, Some(squares.to_vec()))
    }

    fn bottleneck(&self, names: &mut Names) -> Message {
        let (start, squares) = (self.queue[0], self.queue.len());
        if squares == 1 {
            return message!("trace-augment-walled-in", square = names.of(start));
        }
        names.tag("squares", self.queue.clone());
        names.tag("neighbours", self.reached());
        let colour = colour_key(self.board.is_dark(start));
        message!("trace-augment-bottleneck", squares, colour, neighbours = squares - 1)
    }

    fn ending(&self) -> Message {
        let dominoes = self.dominoes;
        match self.squares - 2 * dominoes {
            0 => message!("trace-augment-tiled", dominoes),
            bare => message!("trace-augment-untileable", dominoes, bare),
        }
    }
}

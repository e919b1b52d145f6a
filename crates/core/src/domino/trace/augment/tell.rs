//! Augmenting paths in words.

use super::{Event, Matching};
use crate::domino::trace::colour_name;
use crate::trace::{Algorithm, Item, ItemState, Names, Step, Structure, Tell};
use crate::words::spliced::{counted, grouped};
use crate::{Puzzle, Square};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "augment",
    title: "Augmenting paths",
    code: &[
        "link the squares that share a side",
        "lay dominoes wherever they fit",
        "for each bare square: queue it, then",
        "  while the queue holds a square:",
        "    if a neighbour is bare: a path is found",
        "    else: queue its neighbours’ partners",
        "  if a path is found, go along it:",
        "    lift the domino ahead, if there is one",
        "    lay a domino on the two bare squares",
        "  else: the search is a bottleneck",
        "answer “tiled” if no square is bare",
    ],
};

impl Tell for Matching {
    fn step(&self) -> Step {
        let name = |square| self.board.name_of(square);
        let mut names = Names::new(&name);
        let (at, squares) = self.subject();
        let both = squares.as_deref().unwrap_or_default();
        let (event, line, says) = match self.event {
            Event::Start => {
                let bare = counted(self.squares, "bare square", "bare squares");
                ("start", 0, format!("The board has {bare}."))
            }
            Event::Graph => {
                ("graph", 0, "Link the squares that share a side: a domino is a link, and no two may share a square.".into())
            }
            Event::Fill(_) => ("lay", 1, format!("Lay a domino on {}.", names.list(both))),
            Event::Search(start) => {
                let start = names.of(start);
                ("search", 2, format!("No domino fits on {start} as things lie, so search from there for another bare square."))
            }
            Event::Reach { at, added: 0 } => {
                ("reach", 5, format!("Take {} from the queue: it leads nowhere new.", names.of(at)))
            }
            Event::Reach { at, added } => {
                let (at, new) = (names.of(at), names.list(both));
                let ends = if added == 1 { "end of the domino" } else { "ends of the dominoes" };
                ("reach", 5, format!("Take {at} from the queue, and add the far {ends} beside it: {new}."))
            }
            Event::Found => {
                let [before, end] = [2, 1].map(|back| names.of(self.path[self.path.len() - back]));
                let crossed = counted(self.path.len() / 2 - 1, "domino", "dominoes");
                let path = names.call(format!("a path through {crossed}"), self.path.clone());
                ("path", 4, format!("Beside {before} lies the bare square {end}, at the end of {path}."))
            }
            Event::Lift { .. } => ("lift", 7, format!("Lift the domino from {}.", names.list(both))),
            Event::Lay { place } => ("lay", 8, match self.path.get(place + 2) {
                Some(&gap) => format!("Lay it on {}, which moves the gap to {}.", names.list(both), names.of(gap)),
                None => format!("Now {} are both bare, so one more domino fits.", names.list(both)),
            }),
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
            row("Path", &self.path[first..], &|index| match first + index {
                index if index < place => ItemState::Won,
                index if index < place + 2 => ItemState::Current,
                _ => ItemState::Active,
            })
        };
        match self.event {
            Event::Found => vec![row("Path", &self.path, &|_| ItemState::Active)],
            Event::Lift { place } => vec![path_from(place + 1)],
            Event::Lay { place } => vec![path_from(place)],
            Event::Bottleneck => vec![
                row("Squares reached", &self.queue, &|_| ItemState::Fault),
                row("Their neighbours", &self.reached(), &|_| ItemState::Active),
            ],
            _ => {
                let waiting = &self.queue[self.taken..];
                let added = if let Event::Reach { added, .. } = self.event { added } else { 1 };
                let is_new = |place| place + added >= waiting.len();
                let state =
                    |place| if is_new(place) { ItemState::Current } else { ItemState::Active };
                vec![row("Queue", waiting, &state)]
            }
        }
    }

    fn state_heading(&self) -> &'static str {
        "Dominoes"
    }

    fn state(&self) -> String {
        grouped(self.dominoes as u64)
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
            Event::Found => (None, &self.path[..]),
            Event::Lift { place } => (None, &self.path[place + 1..place + 3]),
            Event::Lay { place } => (None, &self.path[place..place + 2]),
            Event::Bottleneck => (None, &self.queue[..]),
        };
        (at, Some(squares.to_vec()))
    }

    fn bottleneck(&self, names: &mut Names) -> String {
        let (start, count) = (self.queue[0], self.queue.len());
        if count == 1 {
            return format!(
                "The queue is empty: {} has no neighbour, so it stays bare.",
                names.of(start)
            );
        }
        let colour = colour_name(self.board.is_dark(start));
        let squares = format!("{} {colour} squares", grouped(count as u64));
        let squares = names.call(squares, self.queue.clone());
        let neighbours = names.call(counted(count - 1, "neighbour", "neighbours"), self.reached());
        format!(
            "The queue is empty: the search reached {squares} with only {neighbours} between them, so one must stay bare."
        )
    }

    fn ending(&self) -> String {
        let dominoes = counted(self.dominoes, "domino", "dominoes");
        match self.squares - 2 * self.dominoes {
            0 => format!("No square is bare, so the board is tiled, with {dominoes}."),
            bare => {
                let bare = counted(bare, "square stays", "squares stay");
                format!(
                    "There is room for {dominoes} and no more, so {bare} bare and there is no tiling."
                )
            }
        }
    }
}

//! The colouring argument in words.

use super::{Count, Event};
use crate::domino::trace::colour_key;
use crate::trace::{
    Algorithm, Arrangement, CodeLine, Item, ItemState, Names, Step, Structure, Tell,
};
use crate::{Message, Puzzle, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "colouring",
    title: &message!("trace-colouring-title"),
    code: &[
        CodeLine::new(0, message!("trace-colouring-code-start")),
        CodeLine::new(0, message!("trace-colouring-code-colour")),
        CodeLine::new(0, message!("trace-colouring-code-while")),
        CodeLine::new(1, message!("trace-colouring-code-pair")),
        CodeLine::new(0, message!("trace-colouring-code-surplus")),
        CodeLine::new(0, message!("trace-colouring-code-balanced")),
    ],
};

/// On a larger board, the tally does not list its squares at every step.
const MOST_LISTED: usize = 64 * 64;

impl Tell for Count {
    fn step(&self) -> Step {
        let name = |square| self.board.name_of(square);
        let mut names = Names::new(&name);
        let mut squares = None;
        let (event, line, says) = match self.event {
            Event::Start => {
                ("start", 0, message!("trace-colouring-start", squares = self.singles().count()))
            }
            Event::Colour => (
                "colour",
                1,
                message!("trace-colouring-colour", dark = self.dark, light = self.light),
            ),
            Event::Pair(pair @ [a, b]) => {
                squares = Some(pair.to_vec());
                let [one, other] = pair.map(|square| names.of(square));
                let (colour, touch) =
                    (colour_key(self.board.is_dark(a)), a.direction_to(b).is_some());
                ("pair", 3, message!("trace-colouring-pair", colour, one, other, touch))
            }
            Event::Surplus => {
                let (count, colour) = (self.dark + self.light, colour_key(self.dark > 0));
                names.tag("surplus", squares.insert(self.singles().collect::<Vec<_>>()).clone());
                ("surplus", 4, message!("trace-colouring-surplus", count, colour))
            }
            Event::Balanced => ("balanced", 5, message!("trace-colouring-balanced")),
        };
        Step { squares, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        let tally = |is_dark: bool, count: usize| {
            let listed = if self.board.size().area() <= MOST_LISTED { count } else { 0 };
            let squares = self.singles().filter(|&at| self.board.is_dark(at) == is_dark);
            let is_surplus = matches!(self.event, Event::Surplus) && count > 0;
            let state = if is_surplus { ItemState::Fault } else { ItemState::Plain };
            let colour = colour_key(is_dark);
            let label = message!("trace-colour", colour);
            let item = Item::new(label, squares.take(listed).collect(), state);
            Item { count: Some(count), chequer: Some(colour), ..item }
        };
        let items = match self.event {
            Event::Start => {
                let all = Item::new(message!("trace-colouring-all"), Vec::new(), ItemState::Plain);
                vec![Item { count: Some(self.singles().count()), ..all }]
            }
            _ => vec![tally(true, self.dark), tally(false, self.light)],
        };
        let rest = (self.pairs > 0).then(|| message!("trace-colouring-pairs", pairs = self.pairs));
        let title = message!("trace-colouring-tally");
        vec![Structure { rest, ..Structure::new(title, Arrangement::Tally, items) }]
    }

    fn state_heading(&self) -> Message {
        message!("trace-colouring-column")
    }

    fn state(&self) -> Message {
        match self.event {
            Event::Start => Message::nothing(),
            _ => message!("trace-colouring-state", dark = self.dark, light = self.light),
        }
    }
}

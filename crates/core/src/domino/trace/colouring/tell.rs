//! The colouring argument in words.

use super::{Count, Event};
use crate::Puzzle;
use crate::domino::trace::colour_name;
use crate::trace::{Algorithm, Arrangement, Item, ItemState, Names, Step, Structure, Tell};
use crate::words::spliced::{counted, grouped};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "colouring",
    title: "Colouring",
    code: &[
        "take the squares that must be covered",
        "colour them like a chessboard",
        "while both colours are left:",
        "  pair a dark square with a light one",
        "if any are left over: answer “no tiling”",
        "else: the colours cannot tell",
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
                let present = counted(self.singles().count(), "square", "squares");
                ("start", 0, format!("The board has {present}, and a domino covers two that share a side."))
            }
            Event::Colour => {
                let (dark, light) = (grouped(self.dark as u64), grouped(self.light as u64));
                ("colour", 1, format!("Colour it like a chessboard, {dark} dark and {light} light: wherever a domino lies, it covers one of each."))
            }
            Event::Pair(pair @ [a, b]) => {
                squares = Some(pair.to_vec());
                let [a_colour, b_colour] = pair.map(|at| colour_name(self.board.is_dark(at)));
                let both = format!("{a_colour} {} with {b_colour} {}", names.of(a), names.of(b));
                let apart = ": they do not touch, but only the numbers matter here";
                ("pair", 3, format!("Pair {both}{}.", a.direction_to(b).map_or(apart, |_| "")))
            }
            Event::Surplus => {
                let (count, colour) = (self.dark + self.light, colour_name(self.dark > 0));
                let left = format!("{} {colour} square", grouped(count as u64));
                let (plural, verb) = if count == 1 { ("", "is") } else { ("s", "are") };
                let singles = squares.insert(self.singles().collect::<Vec<_>>());
                let left = names.call(left + plural, singles.clone());
                ("surplus", 4, format!("{left} {verb} left over, and no domino covers just one colour, so there is no tiling."))
            }
            Event::Balanced => {
                ("balanced", 5, "No square is left over, so the colours do not forbid a tiling, though they do not promise one.".into())
            }
        };
        Step { squares, ..names.step(event, line, says) }
    }

    fn data(&self) -> Vec<Structure> {
        let tally = |label: &str, is_dark: bool, count: usize| {
            let listed = if self.board.size().area() <= MOST_LISTED { count } else { 0 };
            let squares = self.singles().filter(|&at| self.board.is_dark(at) == is_dark);
            let is_surplus = matches!(self.event, Event::Surplus) && count > 0;
            let state = if is_surplus { ItemState::Fault } else { ItemState::Plain };
            let item = Item::new(label.into(), squares.take(listed).collect(), state);
            Item { count: Some(count), ..item }
        };
        let items = match self.event {
            Event::Start => {
                let all = Item::new("all".into(), Vec::new(), ItemState::Plain);
                vec![Item { count: Some(self.singles().count()), ..all }]
            }
            _ => vec![tally("dark", true, self.dark), tally("light", false, self.light)],
        };
        let mut left = Structure::new("Squares without a partner", Arrangement::Tally, items);
        if self.pairs > 0 {
            left.rest = counted(self.pairs, "pair", "pairs") + " made";
        }
        vec![left]
    }

    fn state_heading(&self) -> &'static str {
        "Without a partner"
    }

    fn state(&self) -> String {
        match self.event {
            Event::Start => String::new(),
            _ => format!("{} dark, {} light", self.dark, self.light),
        }
    }
}

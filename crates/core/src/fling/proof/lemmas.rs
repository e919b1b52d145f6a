//! Proves a hard board from what the search learns on it, as a SAT solver's proof reuses its lemmas.
//!
//! The search is run once more, and saves its stuck corners and weights. The checker then walks
//! through the board's positions, and asks at each how it is lost. The answers are the proof's cues.
//! So the proof has about as many cues as the search looked at positions, and is checked as it is made.

use super::{Lemma, Unproved, Why};
use crate::fling::Board;
use crate::fling::bits::Bits;
use crate::fling::corner::{Certain, EMPTIED, SmallGame};
use crate::fling::solve::search::{AnySearch, Search};
use crate::fling::solve::solver::LOST_BYTES;
use crate::fling::verify::{Case, Cue, Guide, Inside, follow};
use crate::fling::weights::{Reading, Scales};
use crate::{Budget, Square, Verdict};

/// What the checker needs for each position whose flings it tries. It holds only a part at a time.
const BYTES_PER_POSITION: usize = 32;

/// The reason for a `board` that is lost, made in about `bytes`.
pub async fn reason_by_lemmas(
    board: &Board,
    bytes: usize,
    budget: &Budget,
) -> Result<Why, Unproved> {
    match board.words() {
        1 => reason_in::<1>(board, bytes, budget).await,
        2 => reason_in::<2>(board, bytes, budget).await,
        _ => reason_in::<4>(board, bytes, budget).await,
    }
}

async fn reason_in<const WORDS: usize>(
    board: &Board,
    bytes: usize,
    budget: &Budget,
) -> Result<Why, Unproved> {
    let mut prompter = Prompter::<WORDS>::after_search(board, bytes, budget).await?;
    match follow(board, &mut prompter, budget).await {
        Ok(Ok(())) => Ok(Why::Lemmas { lemmas: prompter.lemmas, cues: prompter.cues }),
        Ok(Err(flaw)) => {
            debug_assert!(prompter.is_full(), "{board:?}: {flaw:?}");
            Err(Unproved::TooLarge)
        }
        Err(_) => Err(Unproved::Stopped),
    }
}

/// Answers the checker from what the search learnt, and writes the answers down.
struct Prompter<const WORDS: usize> {
    board: Board,
    /// In order of falling area, so that the game with the fewest balls is used. Each comes with the
    /// number of its lemma, once it has been used.
    games: Vec<(SmallGame<WORDS>, Option<usize>)>,
    /// The same, with a lemma for each reading.
    scales: Vec<(Scales<WORDS>, Vec<(Reading, usize)>)>,
    lemmas: Vec<Lemma>,
    cues: String,
    positions: usize,
    bytes: usize,
}

impl<const WORDS: usize> Prompter<WORDS> {
    async fn after_search(board: &Board, bytes: usize, budget: &Budget) -> Result<Self, Unproved> {
        let mut search = Search::<WORDS>::new(LOST_BYTES);
        search.learner.save_lemmas();
        search.start(board);
        while let (Verdict::Unknown, steps) = search.advance() {
            budget.spend(steps).await.map_err(|_| Unproved::Stopped)?;
        }
        let (mut games, scales) = search.learner.into_lemmas();
        games.sort_by_key(|game| std::cmp::Reverse(game.area.count()));
        Ok(Self {
            board: *board,
            games: games.into_iter().map(|game| (game, None)).collect(),
            scales: scales.into_iter().map(|scales| (scales, Vec::new())).collect(),
            lemmas: Vec::new(),
            cues: String::new(),
            positions: 0,
            bytes,
        })
    }

    fn is_full(&self) -> bool {
        self.positions * BYTES_PER_POSITION + self.cues.len() > self.bytes
    }

    fn cue_for_position(&mut self, position: Bits<WORDS>) -> Cue {
        if position.is_split() {
            return Cue::Split;
        }
        // Weights come first, since they need no further cues.
        for index in 0..self.scales.len() {
            if let Some(reading) = self.scales[index].0.read(position) {
                return self.cite_scales(index, reading);
            }
        }
        let game = self.games.iter().position(|(game, _)| game.has_lost(position));
        game.map_or(Cue::Flings, |game| self.cite_game(game))
    }

    fn cue_for_case(&mut self, state: (Bits<WORDS>, Certain), within: usize) -> Option<Cue> {
        let (own, _) = self.games.iter().find(|(_, number)| *number == Some(within))?;
        if own.is_split(state) {
            return Some(Cue::Split);
        }
        let smaller = self.games.iter().position(|(game, _)| game.has_lost_state(state, own));
        Some(smaller.map_or(Cue::Flings, |game| self.cite_game(game)))
    }

    fn cite_game(&mut self, index: usize) -> Cue {
        let (game, number) = &mut self.games[index];
        Cue::Lemma(*number.get_or_insert_with(|| {
            self.lemmas.push(Lemma { area: in_reading_order(game.area), weights: None });
            self.lemmas.len() - 1
        }))
    }

    fn cite_scales(&mut self, index: usize, reading: Reading) -> Cue {
        let (scales, cited) = &mut self.scales[index];
        let known = cited.iter().find(|(other, _)| *other == reading).map(|&(_, number)| number);
        let number = known.unwrap_or_else(|| {
            let (area, weights) = scales.weights_for(reading);
            cited.push((reading, self.lemmas.len()));
            self.lemmas.push(Lemma { area, weights: Some(weights) });
            self.lemmas.len() - 1
        });
        // Scales that are often of use drift to the front, so that the others are seldom cited.
        self.scales.swap(index, index.saturating_sub(1));
        Cue::Lemma(number)
    }
}

impl<const WORDS: usize> Guide for Prompter<WORDS> {
    fn cue(&mut self, case: &Case, within: Option<usize>) -> Option<Cue> {
        if self.is_full() {
            return None;
        }
        let mut outside = self.board;
        outside.rows = case.outside;
        let outside = Bits::of(&outside);
        let cue = match within {
            None => self.cue_for_position(outside),
            Some(within) => self.cue_for_case((outside, certainty(case.inside)), within)?,
        };
        self.positions += usize::from(cue == Cue::Flings);
        cue.write(&mut self.cues);
        Some(cue)
    }

    fn lemmas(&self) -> &[Lemma] {
        &self.lemmas
    }
}

/// What the checker knows of an area's balls, in the small game's terms.
fn certainty(inside: Inside) -> Certain {
    let Inside::Some([top, bottom, left, right]) = inside else { return EMPTIED };
    [bottom, top, right, left].into_iter().zip(0..).map(|(sure, side)| u8::from(sure) << side).sum()
}

/// An area may reach past the board's edge.
fn in_reading_order<const WORDS: usize>(area: Bits<WORDS>) -> Vec<Square> {
    let mut squares = Vec::from_iter(area.squares());
    squares.sort_unstable();
    squares
}

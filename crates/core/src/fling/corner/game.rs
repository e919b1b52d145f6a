//! The small game: a few balls followed exactly, and helpers wherever they like in an *area*.
//!
//! The area is any set of squares with no gap in a row or column, so balls inside it stay inside
//! unless a ball outside takes part. The game forgets where they are, and imagines one wherever it
//! would help (a relaxation, or abstraction). Every real fling either leaves the outside alone or is
//! one of its moves, so a real win is also a win here: the outside is cleared, or else the area is
//! emptied and one ball is left outside.
//!
//! No move adds to the balls outside, so the cost depends on their number and not on the crowd's.
//! What is found out is kept, and serves every position that has the same balls outside.

use crate::Direction::{self, Down, Left, Right, Up};
use crate::fling::bits::Bits;
use crate::fling::prune::Cuts;
use crate::fling::table::Table;

const TABLE_BYTES: usize = 2 << 20;
/// Each time that an arrangement is asked about, this much more work may be spent on it.
const WORK_PER_QUESTION: u64 = 8;
/// An arrangement is worked on when its questions have doubled, or else grown by this many.
const LONGEST_WAIT: u32 = 512;
const FIRST_WAIT: u32 = 8;

/// For each side of the area, a bit that says that it surely holds a ball away from its outermost
/// line on that side. Flings within the area keep this true, since they leave a ball in their line,
/// strictly between its old ends.
pub type Certain = u8;
/// The area holds no ball at all.
pub const EMPTIED: Certain = 16;

/// The balls outside the area, and what is certain of those inside.
pub type State<const WORDS: usize> = (Bits<WORDS>, Certain);

/// What is known of some balls outside: a bit for each value of [`Certain`].
#[derive(Clone, Copy, Default)]
struct Known {
    lost: u32,
    won: u32,
    /// How often it has been asked about with no answer.
    questions: u32,
}

pub struct SmallGame<const WORDS: usize> {
    pub area: Bits<WORDS>,
    /// The area without its outermost line, for each side.
    inner: [Bits<WORDS>; 4],
    cuts: Cuts<WORDS>,
    known: Table<WORDS, Known>,
    /// The states being searched, each with the start of its moves in `waiting`.
    path: Vec<(State<WORDS>, usize)>,
    waiting: Vec<State<WORDS>>,
    /// How many states it has made.
    pub work: u64,
    /// How often it has answered a question with a loss.
    pub losses: u64,
}

impl<const WORDS: usize> SmallGame<WORDS> {
    pub fn new(area: Bits<WORDS>) -> Self {
        let inner = Direction::ALL.map(|way| {
            let across = if matches!(way, Up | Down) { Right } else { Down };
            area & area.lines(across).smear(way).step(way)
        });
        let (cuts, known) = (Cuts::among(area.shadows()), Table::new(TABLE_BYTES));
        Self { area, inner, cuts, known, path: Vec::new(), waiting: Vec::new(), work: 0, losses: 0 }
    }

    /// Whether the balls outside the area make `position` lost. Gives no answer if that takes more
    /// than about `allowance` work, but a second try starts from what the first one proved.
    pub fn is_lost(&mut self, position: Bits<WORDS>, allowance: u64) -> Option<bool> {
        self.play(self.state(position, EMPTIED), allowance, &mut [])
    }

    /// Whether `position` is known to be lost. An open question is worked on in proportion to how
    /// often it has been asked (as in ski rental), so a game never costs much more than the search
    /// that it might spare. Any of the `smaller` games whose area takes in this one's may help.
    #[inline(always)]
    pub fn ask(&mut self, position: Bits<WORDS>, smaller: &mut [Self]) -> bool {
        self.ask_about(self.state(position, EMPTIED), smaller)
    }

    #[inline(always)]
    fn ask_about(
        &mut self,
        state @ (outside, certain): State<WORDS>,
        smaller: &mut [Self],
    ) -> bool {
        if outside.is_empty() {
            return false;
        }
        let known = self.known.get(outside).unwrap_or_default();
        let is_lost = match (known.lost | known.won) >> certain & 1 {
            1 => known.lost >> certain & 1 == 1,
            _ => self.ponder(state, known, smaller),
        };
        self.losses += u64::from(is_lost);
        is_lost
    }

    fn ponder(&mut self, state: State<WORDS>, known: Known, smaller: &mut [Self]) -> bool {
        let questions = known.questions.wrapping_add(1);
        self.known.insert_or_replace(state.0, Known { questions, ..known });
        let wait = questions.min(LONGEST_WAIT);
        let is_due = wait >= FIRST_WAIT && wait.is_power_of_two() && questions.is_multiple_of(wait);
        is_due && self.play(state, WORK_PER_QUESTION * u64::from(wait), smaller) == Some(true)
    }

    /// Whether one of the `smaller` games knows `state` to be lost.
    fn is_lost_in(&self, state: State<WORDS>, smaller: &mut [Self]) -> bool {
        (0..smaller.len()).any(|index| {
            let (still_smaller, [game, ..]) = smaller.split_at_mut(index) else { return false };
            self.carried(state, game).is_some_and(|state| game.ask_about(state, still_smaller))
        })
    }

    /// What another `game` sees of `state`, if its area takes in this one's.
    fn carried(&self, (outside, certain): State<WORDS>, game: &Self) -> Option<State<WORDS>> {
        if !(self.area & !game.area).is_empty() {
            return None;
        }
        let carried = |side: usize| {
            let holds_a_ball = if certain >> side & 1 == 1 { self.inner[side] } else { self.area };
            u8::from((holds_a_ball & !game.inner[side]).is_empty()) << side
        };
        let hidden = if certain == EMPTIED { EMPTIED } else { (0..4).map(carried).sum() };
        Some(game.state(outside, hidden))
    }

    /// Whether `position` has been found to be lost. Unlike a question, this starts no work.
    pub fn has_lost(&self, position: Bits<WORDS>) -> bool {
        self.recall(self.state(position, EMPTIED)) == Some(true)
    }

    /// The same for a `state` of a `larger` game, whose area lies within this one's.
    pub fn has_lost_state(&self, state: State<WORDS>, larger: &Self) -> bool {
        self.area != larger.area
            && larger.carried(state, self).is_some_and(|state| self.recall(state) == Some(true))
    }

    /// The memory that its table takes.
    pub fn bytes(&self) -> usize {
        self.known.bytes()
    }

    fn play(&mut self, start: State<WORDS>, allowance: u64, smaller: &mut [Self]) -> Option<bool> {
        let limit = self.work.saturating_add(allowance);
        self.work += 1;
        self.path.clear();
        self.waiting.clear();
        self.waiting.push(start);
        loop {
            if let Some((state, _)) = self.path.pop_if(|(_, first)| *first == self.waiting.len()) {
                self.learn(state, true);
                continue;
            }
            let Some(state) = self.waiting.pop() else { return Some(true) };
            match self.recall(state) {
                Some(true) => {}
                None if self.is_split(state) || self.is_lost_in(state, smaller) => {
                    if self.path.is_empty() {
                        self.learn(state, true)
                    }
                }
                None if self.work >= limit => return None,
                None if self.path.iter().all(|(earlier, _)| *earlier != state) => self.enter(state),
                // A repeated state proves nothing. It counts as a win, since then no position is wrongly dropped.
                _ => break,
            }
        }
        while let Some((state, _)) = self.path.pop() {
            self.learn(state, false);
        }
        Some(false)
    }

    /// Every way in which the balls outside can come to stand, up to the first stranded ball, and
    /// starting with `position`'s. Nothing if one of them wins, or if there are more than `most`.
    pub fn cases(&mut self, position: Bits<WORDS>, most: usize) -> Option<Vec<Bits<WORDS>>> {
        let (mut cases, mut seen) = (Vec::new(), Table::<WORDS, u32>::new(4 * TABLE_BYTES));
        self.waiting.clear();
        self.waiting.push(self.state(position, EMPTIED));
        while let Some(state @ (outside, certain)) = self.waiting.pop() {
            if is_won(state) {
                return None;
            }
            let before = seen.get(outside).unwrap_or(0);
            if before >> certain & 1 == 1 {
                continue;
            }
            seen.insert(outside, before | 1 << certain).ok()?;
            if before == 0 {
                cases.push(outside);
            }
            if cases.len() > most {
                return None;
            }
            if !self.has_stranded_ball(state) {
                self.list_moves(state);
            }
        }
        Some(cases)
    }

    fn recall(&self, state @ (outside, certain): State<WORDS>) -> Option<bool> {
        if is_won(state) {
            return Some(false);
        }
        let Known { lost, won, .. } = self.known.get(outside).unwrap_or_default();
        ((lost | won) >> certain & 1 == 1).then_some(lost >> certain & 1 == 1)
    }

    pub fn is_split(&self, (outside, certain): State<WORDS>) -> bool {
        if certain == EMPTIED {
            outside.is_split()
        } else {
            outside.is_split_beside(self.area, self.cuts)
        }
    }

    /// Records a result, and those that follow from it. Being certain of more only takes moves away,
    /// so a loss holds with more certainty too, and a win with less.
    fn learn(&mut self, (outside, certain): State<WORDS>, is_lost: bool) {
        let mut known = self.known.get(outside).unwrap_or_default();
        let mut settled = 1 << certain;
        for side in [1, 2, 4, 8].into_iter().filter(|_| certain != EMPTIED) {
            match (certain & side != 0, is_lost) {
                (false, true) => settled |= settled << side,
                (true, false) => settled |= settled >> side,
                _ => {}
            }
        }
        *(if is_lost { &mut known.lost } else { &mut known.won }) |= settled;
        self.known.insert_or_replace(outside, known);
    }

    /// Puts `state` on the path. The moves that leave fewest balls outside will be tried first.
    fn enter(&mut self, state: State<WORDS>) {
        let first = self.waiting.len();
        self.path.push((state, first));
        self.list_moves(state);
        let mut end = self.waiting.len();
        for index in (first..end).rev() {
            if self.waiting[index].0.count() < state.0.count() {
                end -= 1;
                self.waiting.swap(index, end);
            }
        }
    }

    fn has_stranded_ball(&self, (outside, certain): State<WORDS>) -> bool {
        let others = if certain == EMPTIED { Bits::EMPTY } else { self.area };
        !((outside | others).loose() & outside).is_empty()
    }

    fn list_moves(&mut self, (outside, certain): State<WORDS>) {
        let before = self.waiting.len();
        self.list_flings(outside, certain, Up);
        self.list_flings(outside, certain, Down);
        self.list_flings(outside, certain, Left);
        self.list_flings(outside, certain, Right);
        self.work += (self.waiting.len() - before) as u64 + 2;
    }

    #[inline(always)]
    fn list_flings(&mut self, outside: Bits<WORDS>, certain: Certain, way: Direction) {
        let back = way.opposite();
        let helpers = if certain == EMPTIED { Bits::EMPTY } else { self.area };
        let unblocked = !outside.step(back);

        // A ball outside is flung. It may draw a helper one square out of the area.
        let mut balls = outside & unblocked & (outside | helpers).step(back).step(back).smear(back);
        while let Some(ball) = balls.pop() {
            let ahead = ball.smear(way);
            let (after, met) = (outside.flung(ball, way), helpers & ahead);
            let drawn = met.step(back) & !(met | ball);
            let needs_no_draw = !(outside & ahead ^ ball | met & met.step(way)).is_empty();
            self.add(after, needs_no_draw, drawn, met, certain);
        }

        // A helper is flung at the nearest ball beyond the area.
        let beyond = outside & (helpers & unblocked).smear(way);
        let mut balls = beyond & !beyond.step(way).smear(way);
        while let Some(ball) = balls.pop() {
            let line = outside & ball.smear(way);
            let after = outside ^ line | line.step(back);
            self.add_with_helper(after, certain & !self.certain_of(ball.smear(back)));
        }
    }

    fn add(
        &mut self,
        after: Bits<WORDS>,
        needs_no_draw: bool,
        drawn: Bits<WORDS>,
        met: Bits<WORDS>,
        certain: Certain,
    ) {
        let certain = certain & !self.certain_of(met);
        if !drawn.is_empty() {
            self.add_with_helper(after | drawn, certain);
        }
        if needs_no_draw {
            self.waiting.push(self.state(after, certain));
        }
    }

    /// Adds a move that takes a helper out of the area, which may have been the last.
    fn add_with_helper(&mut self, after: Bits<WORDS>, certain: Certain) {
        if certain == 0 && (after & self.area).is_empty() {
            self.waiting.push((after, EMPTIED));
        }
        self.waiting.push(self.state(after, certain));
    }

    /// The state that shows `balls`, where `certain` tells of the balls that are out of sight.
    fn state(&self, balls: Bits<WORDS>, certain: Certain) -> State<WORDS> {
        if (balls & self.area).is_empty() {
            return (balls, certain);
        }
        (balls & !self.area, certain & !EMPTIED | self.certain_of(balls))
    }

    fn certain_of(&self, balls: Bits<WORDS>) -> Certain {
        (0..4).map(|side| u8::from(!(balls & self.inner[side]).is_empty()) << side).sum()
    }
}

fn is_won<const WORDS: usize>((outside, certain): State<WORDS>) -> bool {
    outside.is_empty() || (certain == EMPTIED && outside.count() == 1)
}

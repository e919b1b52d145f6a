//! Checks a proof by lemmas: plays out every line, and follows a *cue* for each position that it meets.
//!
//! A cue says that the position is split, that a lemma rules it out, or that its flings must be tried.
//! A lemma with weights is checked by [weighing](super::weights). One without turns the position into a
//! [case](super::corner) of its area, whose flings are followed in the same way, and which may in turn
//! become a case of a larger area. At the end, no fling leads out of what has been met, and none of
//! that is a win. The checker never has to look for a reason, so its time is in proportion to the cues.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::str::Bytes;

use super::corner::{Area, Case, Inside, STEPS_PER_BALL};
use super::require;
use super::seam::has_seam;
use super::weights::Weighing;
use crate::fling::{Board, Lemma};
use crate::{Budget, Flaw, Stopped, message};

/// The lemmas with weights may have this many cases between them, which bounds their memory.
const MOST_WEIGHED_CASES: usize = 500_000;
const STEPS_PER_WEIGHED_CASE: u64 = 500;
const LETTERS: usize = 26;

/// How a position or case is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Flings,
    Split,
    /// By the lemma with this number.
    Lemma(usize),
}

impl Cue {
    pub fn write(self, cues: &mut String) {
        match self {
            Self::Flings => cues.push('+'),
            Self::Split => cues.push('|'),
            Self::Lemma(number) => {
                if number >= LETTERS {
                    *cues += &(number / LETTERS).to_string();
                }
                cues.push(char::from(b'a' + (number % LETTERS) as u8));
            }
        }
    }

    fn read(cues: &mut Bytes) -> Option<Self> {
        let mut rounds = 0u32;
        loop {
            match (cues.next()?, rounds) {
                (b'+', 0) => return Some(Self::Flings),
                (b'|', 0) => return Some(Self::Split),
                (digit @ b'0'..=b'9', ..1_000_000) => {
                    rounds = 10 * rounds + u32::from(digit - b'0')
                }
                (letter @ b'a'..=b'z', _) => {
                    return Some(Self::Lemma(
                        rounds as usize * LETTERS + usize::from(letter - b'a'),
                    ));
                }
                _ => return None,
            }
        }
    }
}

/// Gives the cues. Nothing that it says is trusted.
pub trait Guide {
    /// The cue for a `case` of the area of the lemma with the number `within`, or else for a position.
    fn cue(&mut self, case: &Case, within: Option<usize>) -> Option<Cue>;

    fn lemmas(&self) -> &[Lemma];
}

/// A guide that reads its cues from a proof.
struct Script<'a> {
    lemmas: &'a [Lemma],
    cues: Bytes<'a>,
}

impl Guide for Script<'_> {
    fn cue(&mut self, _: &Case, _: Option<usize>) -> Option<Cue> {
        Cue::read(&mut self.cues)
    }

    fn lemmas(&self) -> &[Lemma] {
        self.lemmas
    }
}

pub async fn check_lemmas(
    board: &Board,
    lemmas: &[Lemma],
    cues: &str,
    budget: &Budget,
) -> Result<Result<(), Flaw>, Stopped> {
    let mut script = Script { lemmas, cues: cues.bytes() };
    Ok(follow(board, &mut script, budget).await?.map_err(|Flaw(flaw)| {
        Flaw(message!("verify-lemmas-at", character = cues.len() - script.cues.len(), flaw))
    }))
}

/// Whether the cues of `guide` show `board` to be lost.
pub async fn follow(
    board: &Board,
    guide: &mut dyn Guide,
    budget: &Budget,
) -> Result<Result<(), Flaw>, Stopped> {
    let mut walk = match Walk::new(guide) {
        Ok(walk) => walk,
        Err(flaw) => return Ok(Err(flaw)),
    };
    let (mut within, mut next) = (None, vec![Case { outside: board.rows, inside: Inside::None }]);
    loop {
        for case in next {
            let weighed = walk.weighed_cases;
            if let Err(flaw) = walk.settle(case, within) {
                return Ok(Err(flaw));
            }
            let weighed = (walk.weighed_cases - weighed) as u64;
            budget.spend(STEPS_PER_BALL / 3 + STEPS_PER_WEIGHED_CASE * weighed).await?;
        }
        let Some(following) = walk.take_turn() else { return Ok(Ok(())) };
        (within, next) = following;
    }
}

/// An area, and the cases of it whose flings have been tried or are waiting.
struct Corner {
    area: Area,
    met: HashSet<Case>,
}

struct Walk<'a> {
    guide: &'a mut dyn Guide,
    /// By the number of their lemma. The one with no number has no squares, so its cases are positions.
    corners: BTreeMap<Option<usize>, Corner>,
    weighings: BTreeMap<usize, Weighing>,
    weighed_cases: usize,
    waiting: VecDeque<(Option<usize>, Case)>,
    /// How many balls the last position had whose flings were tried.
    balls: usize,
}

impl<'a> Walk<'a> {
    fn new(guide: &'a mut dyn Guide) -> Result<Self, Flaw> {
        let corners =
            BTreeMap::from([(None, Corner { area: Area::new(&[])?, met: HashSet::new() })]);
        let (weighings, waiting) = (BTreeMap::new(), VecDeque::new());
        Ok(Self { guide, corners, weighings, weighed_cases: 0, waiting, balls: 0 })
    }

    fn corner(&mut self, within: Option<usize>) -> &mut Corner {
        self.corners.get_mut(&within).expect("a corner is added before its first case")
    }

    /// What follows from the case that has waited longest.
    fn take_turn(&mut self) -> Option<(Option<usize>, Vec<Case>)> {
        let (within, case) = self.waiting.pop_front()?;
        if within.is_none() {
            // Positions come in order of falling size, so larger ones will not be met again.
            let balls = self.corner(None).area.outside(&case).balls().count();
            if std::mem::replace(&mut self.balls, balls) != balls {
                self.corner(None).met.clear();
            }
        }
        Some((within, self.corner(within).area.next_cases(&case)))
    }

    /// Shows `case` to be lost, or leaves it waiting for its flings to be tried.
    fn settle(&mut self, mut case: Case, mut within: Option<usize>) -> Result<(), Flaw> {
        loop {
            let Corner { area, met } = &self.corners[&within];
            area.require_no_win(&case)?;
            if met.contains(&case) || area.has_stranded_ball(&case) {
                return Ok(());
            }
            let bad_cue = || Flaw(message!("verify-lemmas-bad-cue"));
            let number = match self.guide.cue(&case, within).ok_or_else(bad_cue)? {
                Cue::Flings => {
                    self.corner(within).met.insert(case);
                    self.waiting.push_back((within, case));
                    return Ok(());
                }
                Cue::Split => {
                    let balls = Vec::from_iter(area.outside(&case).balls());
                    let is_split = has_seam(&balls, area.helpers(&case));
                    return require(is_split, message!("verify-lemmas-not-split"));
                }
                Cue::Lemma(number) => number,
            };
            let lemma = self.guide.lemmas().get(number).ok_or_else(bad_cue)?;
            if let Some(weights) = &lemma.weights {
                // A case does not say what is inside, so only a position can be weighed.
                require(within.is_none(), message!("verify-lemmas-bad-cue"))?;
                let weighing = match self.weighings.entry(number) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(Weighing::new(&lemma.area, weights)?),
                };
                let before = weighing.cases();
                weighing.require_too_heavy(&area.outside(&case))?;
                self.weighed_cases += weighing.cases() - before;
                let has_room = self.weighed_cases <= MOST_WEIGHED_CASES;
                return require(has_room, message!("verify-lemmas-too-many-cases"));
            }
            if let Entry::Vacant(new) = self.corners.entry(Some(number)) {
                new.insert(Corner { area: Area::new(&lemma.area)?, met: HashSet::new() });
            }
            case =
                self.corners[&Some(number)].area.case_after(&case, &self.corners[&within].area)?;
            within = Some(number);
        }
    }
}

//! Reads a whole text for one puzzle, and weighs the other ways in which it could be read.

use super::boards::{ONE_BOARD, SEPARATE_BOARDS};
use super::choice::Choice;
use super::choose::{Form, GRID};
use super::draft::{Draft, Gathered, Task};
use super::fault::{Claim, Fault, Outcome};
use super::legend::Meaning;
use super::surroundings::{self, NO_PREFIX, PREFIX};
use super::symbol::Counts;
use super::totals::{NO_TOTALS, TOTALS};
use super::{characters, decode};
use crate::{
    Budget, InputError, Parsed, PuzzleKind, ReadError, Reading, Setup, Size, Solve, Stopped,
    Verdict, message,
};

const DETECTED: &Reading = &Reading::new("detected", message!("text-reading-detected"));
/// The readings that all puzzles have.
const SHARED: &[&Reading] =
    &[GRID, ONE_BOARD, SEPARATE_BOARDS, PREFIX, NO_PREFIX, TOTALS, NO_TOTALS, DETECTED];

/// Up to this many bytes, a text is read in each other way before that way is offered.
const TRIAL_BYTES: usize = 1 << 16;
/// The work that is spent on the verdicts of two rival readings, besides some for each square.
const RIVAL_STEPS: u64 = 20_000_000;

/// Why one puzzle's readers give no boards.
pub(crate) enum Refusal {
    /// The text is not this puzzle's, or is damaged. It may be another's.
    Declined(InputError),
    /// No other puzzle would read it.
    Final(ReadError),
}

impl<Error: Into<ReadError>> From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Final(error.into())
    }
}

/// A puzzle's part in reading.
pub(crate) struct Reader {
    pub kind: PuzzleKind,
    /// The readings that only this puzzle has.
    pub own_readings: &'static [&'static Reading],
    pub meanings: &'static [Meaning],
    pub check_size: fn(Size) -> Result<(), InputError>,
    pub most_squares: usize,
    /// Whether lines round cells with these symbols are a table's rules, and no part of the board.
    pub table_holds_squares: fn(&Counts) -> bool,
    /// The forms of a whole text.
    pub forms: &'static [Form],
}

impl Reader {
    pub fn readings(&self) -> impl Iterator<Item = &'static Reading> {
        self.own_readings.iter().chain(SHARED).copied()
    }

    pub(super) fn reading_named(&self, name: &str) -> Result<&'static Reading, InputError> {
        self.readings().find(|reading| reading.name == name).ok_or_else(|| {
            let names = self.readings().map(|reading| reading.name).collect::<Vec<_>>().join(", ");
            InputError::whole(message!("text-unknown-reading", name, names))
        })
    }

    pub fn check_reading(&self, reading: &str) -> Result<(), InputError> {
        Choice::parse(reading, self).map(drop)
    }

    /// Reads `text` as the `reading` says. With none, `clean` is tried first on the text as it is.
    pub async fn read<B: Solve>(
        &self,
        text: &str,
        reading: Option<&str>,
        clean: impl AsyncFn(&[u8], &mut Draft) -> Outcome<Vec<B>>,
        budget: &Budget,
    ) -> Result<Parsed<B>, Refusal> {
        decode::check_length(text.len())?;
        let choice = Choice::parse(reading.unwrap_or_default(), self)?;
        let mut draft = Draft::new(Task::new(self, &[], &[], budget));
        let outcome = match reading {
            None => clean(text.as_bytes(), &mut draft).await,
            Some(_) => Err(Fault::FOREIGN),
        };
        let (mut boards, gathered) = match outcome {
            Ok(boards) => (boards, draft.gathered),
            Err(fault) if fault.claim == Claim::PastLimit => {
                let fault = fault.relative_to(&[text.as_bytes()]);
                return Err(characters::locate(text, text.as_bytes(), fault, budget).await?.into());
            }
            Err(_) => (Vec::new(), self.read_as_chosen::<B>(text, &choice, budget).await?),
        };
        let Gathered { setups, notes, alternatives, is_judge_input, .. } = gathered;
        for setup in setups {
            budget.spend(setup.cells.len() as u64 / 8 + 8).await?;
            boards.push(B::from_setup(setup)?);
        }
        let alternatives = alternatives.into_iter().cloned().collect();
        Ok(Parsed { boards, notes, alternatives, is_judge_input })
    }

    /// Whether `text` has a form that only this puzzle uses, even if it is damaged.
    pub async fn owns(&self, text: &str, budget: &Budget) -> Result<bool, Stopped> {
        let mut alphabet = ['\0'; 256];
        let symbols = characters::symbols(text, &mut alphabet, budget).await?;
        let outcome = surroundings::read(&symbols, Task::new(self, &[], &alphabet, budget)).await;
        budget.spend(0).await?;
        Ok(outcome
            .map_or_else(|fault| fault.claim == Claim::Unmistakable, |read| read.unmistakable))
    }

    async fn read_as_chosen<B: Solve>(
        &self,
        text: &str,
        choice: &Choice<'_>,
        budget: &Budget,
    ) -> Result<Gathered, Refusal> {
        let mut gathered = Gathered::default();
        if choice.picks_cells() && choice.picked(text).all(|(_, _, cells)| cells.is_empty()) {
            return Err(InputError::whole(message!("text-nothing-picked")).into());
        }
        if !choice.meanings.is_empty() {
            gathered.setups.push(choice.board(text, self, budget).await?);
        } else {
            let excerpt =
                if choice.picks_cells() { &choice.excerpt(text, budget).await? } else { text };
            gathered = match self.read_any_form::<B>(excerpt, &choice.named, budget).await {
                Err(Refusal::Declined(error) | Refusal::Final(ReadError::Refused(error)))
                    if choice.picks_cells() =>
                {
                    return Err(choice.place_in(text, error).into());
                }
                outcome => outcome?,
            };
        }
        if choice.picks_cells() {
            // Each of these would be offered for the whole text.
            gathered.alternatives.clear();
            gathered.notes.insert(0, message!("text-read-as-chosen"));
        }
        Ok(gathered)
    }

    async fn read_any_form<B: Solve>(
        &self,
        given: &str,
        asked: &[&'static Reading],
        budget: &Budget,
    ) -> Result<Gathered, Refusal> {
        let mut alphabet = ['\0'; 256];
        let text = characters::symbols(given, &mut alphabet, budget).await?;
        let task = Task::new(self, asked, &alphabet, budget);
        let mut gathered = match surroundings::read(&text, task).await {
            Ok(gathered) => gathered,
            Err(fault) => {
                budget.spend(0).await?;
                let is_final = fault.claim == Claim::PastLimit;
                let error = characters::locate(given, &text, fault, budget).await?;
                return Err(match decode::deeper_cause(given, &error) {
                    Some(cause) => cause.into(),
                    None if is_final => error.into(),
                    None => Refusal::Declined(error),
                });
            }
        };
        let rivals = rivals::<B>(&text, task, &gathered).await;
        if rivals.is_none() && text.len() <= TRIAL_BYTES {
            try_alternatives::<B>(&text, task, &mut gathered).await;
        } else if !asked.is_empty() && gathered.setups.len() > 1 {
            gathered.alternatives.push(DETECTED);
        }
        budget.spend(0).await?;
        if let Some([one, other]) = rivals {
            let why = message!("text-rival-readings", one = &one.label, other = &other.label);
            let readings = vec![one.clone(), other.clone()];
            return Err(Refusal::Declined(InputError { readings, ..InputError::whole(why) }));
        }
        for unused in
            asked.iter().filter(|&&one| one != DETECTED && !gathered.used_readings.contains(&one))
        {
            gathered.notes.push(message!("text-reading-unused", name = unused.name));
        }
        Ok(gathered)
    }
}

/// Two readings that both explain `text` and give different verdicts, with nothing to favour either.
async fn rivals<B: Solve>(
    text: &[u8],
    task: Task<'_>,
    gathered: &Gathered,
) -> Option<[&'static Reading; 2]> {
    for &[taken, other] in &gathered.guesses {
        let asked = [task.asked, &[other]].concat();
        if let Ok(rival) = surroundings::read(text, Task { asked: &asked, ..task }).await
            && !verdicts_agree::<B>(&gathered.setups, &rival.setups).await
        {
            return Some([taken, other]);
        }
    }
    None
}

/// Whether each of these boards is known to have the verdict of its counterpart.
async fn verdicts_agree<B: Solve>(ones: &[Setup], others: &[Setup]) -> bool {
    let squares: usize = ones.iter().map(|setup| setup.cells.len()).sum();
    // A hard board must not hold up the reading, so this has a budget of its own. It still pauses.
    let budget = Budget::of(RIVAL_STEPS + 16 * squares as u64);
    let verdict = async |setup: &Setup| match B::from_setup(setup.clone()) {
        Ok(board) => Box::pin(board.verdict(&budget)).await,
        Err(_) => Verdict::Unknown,
    };
    for (one, other) in ones.iter().zip(others).filter(|(one, other)| one != other) {
        let first = if ones.len() == others.len() { verdict(one).await } else { Verdict::Unknown };
        if first == Verdict::Unknown || first != verdict(other).await {
            return false;
        }
    }
    ones.len() == others.len()
}

/// Keeps the alternatives that give other boards. After a switch, one of them must lead back;
/// none does where detection read some boards each way.
async fn try_alternatives<B: Solve>(text: &[u8], task: Task<'_>, gathered: &mut Gathered) {
    let mut offered = std::mem::take(&mut gathered.alternatives);
    offered.extend(task.asked.first().map(|_| DETECTED));
    let mut outcomes = Vec::new();
    for reading in offered {
        let task = Task { asked: &[reading], ..task };
        if let Ok(other) = surroundings::read(text, task).await
            && other.setups != gathered.setups
            && (reading != DETECTED || !outcomes.contains(&other.setups))
            && rivals::<B>(text, task, &other).await.is_none()
        {
            gathered.alternatives.push(reading);
            outcomes.push(other.setups);
        }
    }
}

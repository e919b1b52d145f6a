//! Reads a whole text for one puzzle, and finds the other ways in which it could be read.

use super::block::Block;
use super::boards::{ONE_BOARD, SEPARATE_BOARDS};
use super::choose::{Form, GRID, choose};
use super::draft::{Draft, Gathered, Task};
use super::fault::{Claim, Fault, Outcome};
use super::{captions, characters, decode, prefix, slices};
use crate::{Budget, InputError, Parsed, Puzzle, PuzzleKind, Reading, Size, Stopped, message};

const DETECTED: &Reading = &Reading::new("detected", message!("text-reading-detected"));
const PREFIX: &Reading = &Reading::new("prefix", message!("text-reading-prefix"));
const NO_PREFIX: &Reading = &Reading::new("no-prefix", message!("text-reading-no-prefix"));

/// Up to this many bytes, a text is read in each other way before that way is offered.
const TRIAL_BYTES: usize = 1 << 16;

/// The readings that all puzzles have.
const SHARED: &[&Reading] = &[GRID, ONE_BOARD, SEPARATE_BOARDS, PREFIX, NO_PREFIX, DETECTED];

/// Why one puzzle's readers give no boards.
pub(crate) enum Refusal {
    /// The text is not this puzzle's, or is damaged. It may be another's.
    Declined(InputError),
    /// No puzzle would read it.
    Final(InputError),
    Stopped(Stopped),
}

impl From<Stopped> for Refusal {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// A puzzle's part in reading.
pub(crate) struct Reader {
    pub kind: PuzzleKind,
    /// The readings that only this puzzle has.
    pub own_readings: &'static [&'static Reading],
    pub check_size: fn(Size) -> Result<(), InputError>,
    pub most_squares: usize,
    /// The forms of a whole text.
    pub forms: &'static [Form],
}

impl Reader {
    pub fn readings(&self) -> impl Iterator<Item = &'static Reading> {
        self.own_readings.iter().chain(SHARED).copied()
    }

    /// Reads `text` with `clean` if that takes it as it is, and otherwise in one of the forms.
    pub async fn read<B: Puzzle>(
        &self,
        text: &str,
        reading: Option<&str>,
        clean: impl AsyncFn(&[u8], &mut Draft) -> Outcome<Vec<B>>,
        budget: &Budget,
    ) -> Result<Parsed<B>, Refusal> {
        decode::check_length(text.len()).map_err(Refusal::Final)?;
        let reading =
            reading.map(|name| self.find_reading(name)).transpose().map_err(Refusal::Final)?;
        let mut draft = Draft::new(self.task(reading, &[], budget));
        let outcome = if reading.is_none() {
            clean(text.as_bytes(), &mut draft).await
        } else {
            Err(Fault::FOREIGN)
        };
        let (mut boards, found) = match outcome {
            Ok(boards) => (boards, draft.gathered),
            Err(fault) if fault.claim == Claim::PastLimit => {
                let fault = fault.relative_to(&[text.as_bytes()]);
                return Err(refusal(text, text.as_bytes(), fault, budget).await?);
            }
            Err(_) => (Vec::new(), self.read_any_form(text, reading, budget).await?),
        };
        let Gathered { setups, notes, alternatives, is_judge_input, .. } = found;
        for setup in setups {
            budget.spend(setup.cells.len() as u64 / 8 + 8).await?;
            boards.push(B::from_setup(setup).map_err(Refusal::Final)?);
        }
        let alternatives = alternatives.into_iter().cloned().collect();
        Ok(Parsed { boards, notes, alternatives, is_judge_input })
    }

    /// Whether `text` has a form that only this puzzle uses, even if it is damaged.
    pub async fn owns(&self, text: &str, budget: &Budget) -> Result<bool, Stopped> {
        let mut alphabet = ['\0'; 256];
        let symbols = characters::symbols(text, &mut alphabet, budget).await?;
        let outcome = self.read_past_prefix(&symbols, self.task(None, &alphabet, budget)).await;
        budget.spend(0).await?;
        Ok(outcome
            .map_or_else(|fault| fault.claim == Claim::Unmistakable, |found| found.unmistakable))
    }

    fn task<'a>(
        &self,
        reading: Option<&'static Reading>,
        alphabet: &'a [char],
        budget: &'a Budget,
    ) -> Task<'a> {
        let Self { check_size, most_squares, .. } = *self;
        Task { reading, budget, check_size, most_squares, alphabet, titled: &[] }
    }

    fn find_reading(&self, name: &str) -> Result<&'static Reading, InputError> {
        self.readings().find(|reading| reading.name == name).ok_or_else(|| {
            let names = self.readings().map(|reading| reading.name).collect::<Vec<_>>().join(", ");
            InputError::whole(message!("text-unknown-reading", name, names))
        })
    }

    async fn read_any_form(
        &self,
        given: &str,
        reading: Option<&'static Reading>,
        budget: &Budget,
    ) -> Result<Gathered, Refusal> {
        let mut alphabet = ['\0'; 256];
        let text = characters::symbols(given, &mut alphabet, budget).await?;
        let task = self.task(reading, &alphabet, budget);
        let mut outcome = self.read_past_prefix(&text, task).await;
        if let Ok(found) = &mut outcome {
            if text.len() <= TRIAL_BYTES {
                self.try_alternatives(&text, task, found).await;
            } else if reading.is_some() && found.setups.len() > 1 {
                found.alternatives.push(DETECTED);
            }
            if let Some(&Reading { name, .. }) =
                reading.filter(|&asked| asked != DETECTED && !found.reading_was_used)
            {
                found.notes.push(message!("text-reading-unused", name));
            }
        }
        budget.spend(0).await?;
        match outcome {
            Ok(found) => Ok(found),
            Err(_) if slices::find(&text[..text.len().min(1024)], b"<svg").is_some() => {
                Err(Refusal::Final(InputError::whole(message!("text-is-svg"))))
            }
            Err(fault) => Err(refusal(given, &text, fault, budget).await?),
        }
    }

    /// Keeps the alternatives that give other boards. After a switch, one of them must lead back;
    /// none does where detection read some boards each way.
    async fn try_alternatives(&self, text: &[u8], task: Task<'_>, found: &mut Gathered) {
        let mut offered = std::mem::take(&mut found.alternatives);
        offered.extend(task.reading.map(|_| DETECTED));
        let mut seen = Vec::new();
        for reading in offered {
            if let Ok(other) =
                self.read_past_prefix(text, Task { reading: Some(reading), ..task }).await
                && other.setups != found.setups
                && (reading != DETECTED || !seen.contains(&other.setups))
            {
                found.alternatives.push(reading);
                seen.push(other.setups);
            }
        }
    }

    /// Reads `text` as it stands and, if every line starts with a comment mark, without the marks.
    async fn read_past_prefix(&self, text: &[u8], task: Task<'_>) -> Outcome<Gathered> {
        let Some(mut prefix) = prefix::find(text, task.budget).await? else {
            return Ok(self.read_past_titles(text, task).await?.gathered);
        };
        // A comment may hold a quotation or a session at a prompt.
        if let Some(inner) =
            prefix::find(&prefix.stripped, task.budget).await?.filter(|inner| !inner.can_be_board)
        {
            prefix.stripped = inner.stripped;
        }
        let whole = match prefix.can_be_board {
            true => self.read_past_titles(text, task).await,
            false => return Ok(self.read_past_titles(&prefix.stripped, task).await?.gathered),
        };
        let (mut draft, strip) = match (whole, prefix.stands_apart) {
            (Ok(whole), false) => return Ok(whole.gathered),
            (whole, apart) => match (whole, self.read_past_titles(&prefix.stripped, task).await) {
                (Ok(whole), Ok(stripped)) => {
                    let likely = whole.gathered.doubtful || prefix.in_comment;
                    let strip = whole.asked_for(PREFIX) || likely && !whole.asked_for(NO_PREFIX);
                    let mut draft = if strip { stripped } else { whole };
                    draft.choose(strip, PREFIX, NO_PREFIX);
                    (draft, strip)
                }
                (Ok(whole), Err(_)) => return Ok(whole.gathered),
                (Err(_), Ok(stripped)) if apart || stripped.gathered.unmistakable => {
                    (stripped, true)
                }
                (Err(_), Err(fault)) if apart => return Err(fault),
                (Err(fault), _) => return Err(fault),
            },
        };
        draft.note(match strip {
            true => message!("text-prefix-is-comment", mark = prefix.mark),
            false => message!("text-prefix-is-board", mark = prefix.mark),
        });
        Ok(draft.gathered)
    }

    async fn read_past_titles<'a>(&self, titled: &'a [u8], task: Task<'a>) -> Outcome<Draft<'a>> {
        let mut draft = Draft::new(Task { titled, ..task });
        let (text, mut titles) = captions::without_captions(titled, &mut draft).await?;
        let counts = &draft.count(&text).await?;
        let whole =
            Block { text: &text, counts, size_line: None, is_list: false, skips_blank_lines: true };
        choose(self.forms, whole, &mut draft)
            .await
            .map_err(|fault| fault.relative_to(&[&text, titled]))?;
        titles.retain(|title| !draft.gathered.heading.contains(title));
        if let Some(&first) = titles.first() {
            let line = (slices::count(&titled[..first], b"\n") + 1).to_string();
            let note = message!("text-skipped-titles", count = titles.len(), line);
            draft.gathered.notes.insert(0, note);
        }
        Ok(draft)
    }
}

/// The refusal for a `fault` in the `symbols` of the text that was `given`.
async fn refusal(
    given: &str,
    symbols: &[u8],
    fault: Fault,
    budget: &Budget,
) -> Result<Refusal, Stopped> {
    let kind = if fault.claim == Claim::PastLimit { Refusal::Final } else { Refusal::Declined };
    Ok(kind(characters::locate(given, symbols, fault, budget).await?))
}

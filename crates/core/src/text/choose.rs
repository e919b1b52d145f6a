//! Chooses among the forms that a text might have.
//!
//! Forms are listed from the most particular to the most lenient. The first that accounts for the
//! whole text is taken; if a rival does too, the choice is noted and the other offered. If none
//! does, the reason is that of the first to which the text came near.

use std::pin::Pin;

use super::block::Block;
use super::draft::Draft;
use super::fault::{Claim, Fault, Outcome};
use crate::{Reading, message};

/// The rival of every form that could be mistaken for rows of squares.
pub(crate) const GRID: &Reading = &Reading::new("grid", message!("text-reading-grid"));

/// Adds the boards to the draft, having accounted for every symbol, or declines.
type Read = for<'a> fn(Block<'a>, &'a mut Draft) -> Pin<Box<dyn Future<Output = Outcome> + 'a>>;

/// One way in which boards are written.
pub(crate) struct Form {
    /// Its name, if a text can fit both this and another named form.
    name: Option<&'static Reading>,
    read: Read,
}

impl Form {
    pub const fn new(read: Read) -> Self {
        Self { name: None, read }
    }

    pub const fn named(name: &'static Reading, read: Read) -> Self {
        Self { name: Some(name), read }
    }
}

pub(super) async fn choose(forms: &[Form], block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let mut nearest = Fault::FOREIGN;
    for (index, form) in forms.iter().enumerate() {
        let mut attempt = draft.fork();
        let Err(fault) = (form.read)(block, &mut attempt).await else {
            let rival = forms[index + 1..].iter().find_map(|rival| Some((rival.name?, rival.read)));
            if let Some((name, (other_name, read))) = form.name.zip(rival) {
                let mut other = draft.fork();
                if read(block, &mut other).await.is_ok() {
                    let switch = draft.choose(attempt.gathered.unlikely, other_name, name);
                    let form = if switch { &other_name.label } else { &name.label };
                    draft.note(message!("text-two-forms", form));
                    attempt = if switch { other } else { attempt };
                }
            }
            draft.absorb(attempt);
            return Ok(());
        };
        let is_damaged = fault.claim >= Claim::Plain;
        let is_overruled = is_damaged && form.name.is_some() && draft.asked_for(GRID);
        draft.gathered.used_readings.extend(is_overruled.then_some(GRID));
        if nearest.claim == Claim::Foreign {
            nearest = fault;
        }
        if is_damaged && !is_overruled {
            break;
        }
    }
    Err(nearest)
}

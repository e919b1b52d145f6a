//! Checks answers: a report, or a tiling as a picture or as a list of dominoes.

mod cover;
mod list;
mod picture;

use super::{Board, DominoOutcome, verify};
use crate::check::numbering::{best_of, ruling};
use crate::check::{self, Objection, Referee, Ruling, from_json};
use crate::{Budget, Solve, Stopped, Verdict, message};
use cover::covers;

impl Referee for Board {
    const WRITTEN: (&'static str, Verdict) = ("tiling", Verdict::Yes);
    const STATUSES: [&'static str; 2] = ["tileable", "untileable"];

    async fn check_report(&self, json: &str, _: &Budget) -> Ruling {
        let outcome = from_json(json)?;
        verify::check(self, &outcome)?;
        Ok(match outcome {
            DominoOutcome::Tileable { dominoes, .. } => covers(dominoes),
            _ => message!("check-domino-reason-holds"),
        })
    }

    /// Numbers in rows may be either a picture or a list, so both are tried.
    fn check_written(&self, text: &str, start: usize) -> Ruling {
        let rows = serde_json::from_str::<Vec<String>>(&text[start..]).map(|rows| rows.join("\n"));
        let drawn = rows.as_deref().unwrap_or(&text[start..]);
        match picture::check(self, drawn) {
            Some(Ok(shown)) => Ok(shown),
            Some(fault) => {
                ruling(best_of([fault].into_iter().chain(list::check(self, text, start))))
            }
            None => match picture::misfit(self, drawn) {
                Some(flaw) => check::wrong(flaw),
                None => ruling(list::check(self, text, start)?),
            },
        }
    }

    async fn checked_verdict(&self, budget: &Budget) -> Result<Verdict, Objection> {
        let outcome = self.report(budget).await.outcome;
        verify::check(self, &outcome)?;
        match outcome {
            DominoOutcome::Unknown {} => Err(Stopped.into()),
            _ => Ok(matches!(outcome, DominoOutcome::Tileable { .. }).into()),
        }
    }
}

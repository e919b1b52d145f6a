//! A report together with what its released type has no room for.

use serde::{Serialize, Serializer};

use super::{FlingOutcome, Obstacle, Proof};
use crate::{Move, Overview, Report};

/// All that was found out about a board. It serialises as the report, with `fewestBalls` and
/// `proof` beside its fields, and with `best` in every kind of `reason`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlingFindings {
    /// The verdict and its evidence.
    pub report: Report<FlingOutcome>,
    /// After a no, the longest line found.
    pub best: Vec<Move>,
    /// After a no, how many balls `best` leaves, if it is known that no line leaves fewer.
    pub fewest_balls: Option<usize>,
    /// After a no, the proof, if it was asked for and could be made.
    pub proof: Option<Proof>,
}

impl AsMut<Report<FlingOutcome>> for FlingFindings {
    fn as_mut(&mut self) -> &mut Report<FlingOutcome> {
        &mut self.report
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Unsolvable<'a> {
    status: &'static str,
    reason: Reason<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distinct_solutions: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_balls: Option<usize>,
    #[serde(flatten)]
    overview: &'a Overview,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: &'a Option<Proof>,
}

#[derive(Serialize)]
struct Reason<'a> {
    #[serde(flatten)]
    obstacle: &'a Obstacle,
    /// Left out where the obstacle has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<&'a Vec<Move>>,
}

impl Serialize for FlingFindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let FlingOutcome::Unsolvable { reason, solutions, distinct_solutions } =
            &self.report.outcome
        else {
            return self.report.serialize(serializer);
        };
        let best = (!matches!(reason, Obstacle::Exhausted { .. })).then_some(&self.best);
        let flat = Unsolvable {
            status: "unsolvable",
            reason: Reason { obstacle: reason, best },
            solutions,
            distinct_solutions,
            fewest_balls: self.fewest_balls,
            overview: &self.report.overview,
            proof: &self.proof,
        };
        flat.serialize(serializer)
    }
}

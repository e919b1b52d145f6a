//! Which unsure places could change a verdict.

use std::cmp::Reverse;

use crate::{Budget, Edit, Puzzle, Solve, Spot, Stopped, Verdict};

/// Every combination of this many unsure squares is tried. With more, the verdict is unsettled.
const MOST_TRIED: usize = 8;
/// The steps that all the combinations share, which take about half a second.
const ALLOWANCE: u64 = 50_000_000;

/// Deciding whether a verdict holds however the unsure places of a board fall.
pub trait Questions: Puzzle {
    /// Those of the `unsure` places that could change the verdict, the most telling first. There
    /// are none only if the verdict is settled.
    ///
    /// When a person has answered one, put that right on the board and ask again without it.
    async fn questions(&self, unsure: &[Spot], budget: &Budget) -> Result<Vec<Spot>, Stopped>;
}

/// Solves every combination of the unsure squares. A square tells more, the more combinations
/// there are in which it alone turns the verdict.
pub(crate) async fn by_trying<P: Solve + Edit>(
    board: &P,
    unsure: &[Spot],
    budget: &Budget,
) -> Result<Vec<Spot>, Stopped> {
    let unsure: Vec<Spot> = unsure.iter().filter_map(|&spot| board.spot_on(spot)).collect();
    if unsure.is_empty() || unsure.len() > MOST_TRIED {
        return Ok(unsure);
    }
    let (mut verdicts, mut left) = (Vec::new(), ALLOWANCE);
    for combination in 0..1usize << unsure.len() {
        let mut variant = board.clone();
        for (bit, spot) in unsure.iter().enumerate() {
            variant.set_cell(spot.square, u8::from(combination >> bit & 1 == 1));
        }
        let allowance = Budget::of(left);
        let verdict = variant.verdict(&allowance).await;
        left = left.saturating_sub(allowance.progress().steps);
        budget.spend(allowance.progress().steps).await?;
        if verdict == Verdict::Unknown {
            return Ok(unsure);
        }
        verdicts.push(verdict);
    }
    let turns = |bit: usize| {
        (0..verdicts.len()).filter(|&it| verdicts[it] != verdicts[it ^ 1 << bit]).count()
    };
    let mut telling: Vec<usize> = (0..unsure.len()).filter(|&bit| turns(bit) > 0).collect();
    telling.sort_by_key(|&bit| Reverse(turns(bit)));
    Ok(telling.into_iter().map(|bit| unsure[bit]).collect())
}

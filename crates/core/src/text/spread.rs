//! How a set of squares hangs together, which tells a likely reading from an unlikely one.

use super::draft::Draft;
use super::fault::Outcome;
use crate::Size;

#[derive(Clone, Copy, Default)]
pub(crate) struct Spread {
    pub regions: usize,
    pub loops: usize,
}

impl Spread {
    /// The spread of the squares whose index `is_in` the set, by flood fill.
    pub async fn of(size: Size, is_in: &dyn Fn(usize) -> bool, draft: &Draft<'_>) -> Outcome<Self> {
        Self::up_to(usize::MAX, size, is_in, draft).await
    }

    /// Whether the set is one region.
    pub async fn is_connected(
        size: Size,
        is_in: &dyn Fn(usize) -> bool,
        draft: &Draft<'_>,
    ) -> Outcome<bool> {
        Ok(Self::up_to(2, size, is_in, draft).await?.regions == 1)
    }

    async fn up_to(
        enough_regions: usize,
        size: Size,
        is_in: &dyn Fn(usize) -> bool,
        draft: &Draft<'_>,
    ) -> Outcome<Self> {
        let (mut is_reached, mut waiting) = (vec![false; size.area()], Vec::new());
        let (mut regions, mut squares, mut sides) = (0, 0, 0);
        for start in 0..size.area() {
            if start % size.cols == 0 {
                draft.spend(size.cols).await?;
            }
            if regions < enough_regions && !is_reached[start] && is_in(start) {
                (is_reached[start], regions) = (true, regions + 1);
                waiting.push(start as u32);
            }
            while let Some(index) = waiting.pop().map(|index| index as usize) {
                let col = index % size.cols;
                let beside = [
                    (col > 0).then(|| index - 1),
                    (col + 1 < size.cols).then_some(index + 1),
                    index.checked_sub(size.cols),
                    Some(index + size.cols).filter(|&below| below < size.area()),
                ];
                for next in beside.into_iter().flatten().filter(|&next| is_in(next)) {
                    sides += 1;
                    if !std::mem::replace(&mut is_reached[next], true) {
                        waiting.push(next as u32);
                    }
                }
                squares += 1;
                if squares % 1024 == 0 {
                    draft.spend(4096).await?;
                }
            }
        }
        // Euler's formula. Each shared side was counted from both of its squares.
        Ok(Self { regions, loops: sides / 2 + regions - squares })
    }
}

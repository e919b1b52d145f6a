//! Summaries of measurements that a few wild ones do not move.

/// The value that `share` of the values lie below, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    quantile_in(&mut values.into_iter().collect::<Vec<_>>(), share)
}

/// As [`quantile`], in place.
pub(crate) fn quantile_in(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// As [`f32::max`] for numbers. That also allows for NaN, and so is a slow call in WebAssembly.
#[inline]
pub(crate) fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

#[inline]
pub(crate) fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// The share of the answers that are yes, or 0 if there are none.
pub(crate) fn share(answers: impl IntoIterator<Item = bool>) -> f32 {
    let (yes, all) =
        answers.into_iter().fold((0, 0), |(yes, all), it| (yes + u32::from(it), all + 1));
    yes as f32 / all.max(1) as f32
}

/// About `count` of the items at most, from all over. The step is odd, to meet both of alternating kinds.
pub(crate) fn spread_out<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> + Clone {
    items.iter().step_by((items.len() / count) | 1)
}

/// The item with the highest score.
pub(crate) fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

/// The medians of the low and the high group, when the values are parted as well as they can be
/// (Otsu's method).
pub(crate) fn two_levels(values: &[f32]) -> (f32, f32) {
    let mut sorted: Vec<f32> = spread_out(values, 20_000).copied().collect();
    sorted.sort_unstable_by(f32::total_cmp);
    let (count, total) = (sorted.len(), sorted.iter().sum::<f32>());
    let sums = sorted.iter().scan(0.0, |sum, value| {
        *sum += value;
        Some(*sum)
    });
    let cut = best((1..count).zip(sums), |&(lows, sum)| {
        let (lows, highs) = (lows as f32, (count - lows) as f32);
        lows * highs * ((total - sum) / highs - sum / lows).powi(2)
    });
    cut.map_or((0.0, total), |(lows, _)| (sorted[lows / 2], sorted[(lows + count) / 2]))
}

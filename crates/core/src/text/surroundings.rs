//! Reads a text past what surrounds its boards: comment marks, a judge's page, titles, and a
//! table's rules and labels. Each is passed over only where it can be explained.

use super::block::Block;
use super::choose::choose;
use super::draft::{Draft, Gathered, Task};
use super::fault::{Claim, Outcome};
use super::slices::{count, offset_in};
use super::trimming::Trimming;
use super::{captions, labels, legend, prefix, rules, samples};
use crate::{Reading, message};

pub(super) const PREFIX: &Reading = &Reading::new("prefix", message!("text-reading-prefix"));
pub(super) const NO_PREFIX: &Reading =
    &Reading::new("no-prefix", message!("text-reading-no-prefix"));

/// Reads `text` as it stands and, if every line starts with a comment mark, without the marks.
/// The place of a fault is an offset in `text`.
pub(super) async fn read(text: &[u8], task: Task<'_>) -> Outcome<Gathered> {
    let Some(mut prefix) = prefix::find(text, task.budget).await? else {
        return read_samples(text, task).await;
    };
    // A comment may hold a quotation or a session at a prompt.
    if let Some(inner) =
        prefix::find(&prefix.stripped, task.budget).await?.filter(|inner| !inner.can_be_board)
    {
        prefix.stripped = inner.stripped;
    }
    if !prefix.can_be_board {
        return read_samples(&prefix.stripped, task).await;
    }
    let whole = read_samples(text, task).await;
    if whole.is_ok() && !prefix.stands_apart {
        return whole;
    }
    let mut draft = Draft::new(task);
    let (gathered, strip) = match (whole, read_samples(&prefix.stripped, task).await) {
        (Ok(whole), Ok(stripped)) => {
            let strip = match whole.has_strays || prefix.in_comment {
                true => draft.choose(true, PREFIX, NO_PREFIX),
                false => draft.guess(stripped.unmistakable && prefix.is_aligned, PREFIX, NO_PREFIX),
            };
            (if strip { stripped } else { whole }, strip)
        }
        (Ok(whole), Err(_)) => return Ok(whole),
        (Err(_), Ok(stripped)) if prefix.stands_apart || stripped.unmistakable => (stripped, true),
        (Err(_), Err(fault)) if prefix.stands_apart => return Err(fault),
        (Err(fault), _) => return Err(fault),
    };
    draft.gathered.add(gathered);
    draft.note(match strip {
        true => message!("text-prefix-is-comment", mark = prefix.mark),
        false => message!("text-prefix-is-board", mark = prefix.mark),
    });
    Ok(draft.gathered)
}

async fn read_samples(text: &[u8], task: Task<'_>) -> Outcome<Gathered> {
    let (samples, notes) = samples::samples(text);
    let legend = legend::find(text, task.reader.meanings);
    // A judge's statement has much else to say, and its samples are in the usual symbols.
    if notes.is_empty() {
        legend::check_understood(text, &legend, task.reader.meanings)?;
    }
    let (mut draft, mut titles) = (Draft::new(Task { legend: &legend, ..task }), Vec::new());
    for sample in samples {
        let start = offset_in(text, sample);
        draft.task.titled = sample;
        let skipped = read_past_titles(sample, &mut draft).await;
        let skipped = skipped.map_err(|fault| fault.moved(|place| start + place))?;
        titles.extend(skipped.into_iter().map(|title| start + title));
    }
    let titles = titles.first().map(|&first| {
        let line = (count(&text[..first], b"\n") + 1).to_string();
        message!("text-skipped-titles", count = titles.len(), line)
    });
    draft.gathered.notes.splice(..0, titles.into_iter().chain(notes));
    Ok(draft.gathered)
}

/// Gives the offsets of the titles that were skipped.
async fn read_past_titles(titled: &[u8], draft: &mut Draft<'_>) -> Outcome<Vec<usize>> {
    let (text, mut titles) = captions::without_captions(titled, draft).await?;
    let (mut whole, mut table) = (draft.fork(), draft.fork());
    let as_table = read_table(&text, &mut table).await;
    if let Some(Ok(())) = as_table {
        draft.absorb(table);
        return Ok(titles);
    }
    let as_it_stands = read_whole(&text, &mut whole).await;
    // Numbers can count by chance, but then the text as it stands has a form of its own.
    let stands = whole.gathered.unmistakable || whole.gathered.is_judge_input;
    match (as_it_stands, as_table) {
        (Ok(()), Some(Err(fault))) if !stands || fault.claim > Claim::Near => return Err(fault),
        (Err(fault), Some(Err(other))) if fault.claim < Claim::Unmistakable => return Err(other),
        (outcome, _) => outcome.map_err(|fault| fault.relative_to(&[&text, titled]))?,
    }
    titles.retain(|title| !whole.gathered.heading.contains(title));
    draft.absorb(whole);
    Ok(titles)
}

/// Reads `text` without its rules and labels, if it has any.
async fn read_table(text: &[u8], draft: &mut Draft<'_>) -> Option<Outcome> {
    let holds_squares = draft.task.reader.table_holds_squares;
    let remove_rules =
        |lines: &[_], trimming: &mut _| rules::remove(lines, holds_squares, trimming);
    let ruled = Trimming::of_paragraphs(text, &remove_rules, draft).await.ok()?;
    let unruled = ruled.text();
    let labelled =
        Trimming::of_paragraphs(unruled.as_deref().unwrap_or(text), &labels::remove, draft)
            .await
            .ok()?;
    let unlabelled = labelled.text();
    let bare = unlabelled.as_deref().or(unruled.as_deref())?;
    let mut own = draft.fork();
    own.task.titled = bare;
    if let Err(fault) = read_whole(bare, &mut own).await {
        let place_before = |place| ruled.offset_before(labelled.offset_before(place));
        // Rules round squares are never the board's own, but labels may be.
        let claim = if unruled.is_some() { Claim::Plain } else { Claim::Near };
        return Some(Err(fault.relative_to(&[bare]).moved(place_before).claiming(claim)));
    }
    if unlabelled.is_some() {
        draft.note(message!("text-skipped-labels"));
    }
    own.gathered.is_judge_input = false;
    draft.absorb(own);
    Some(Ok(()))
}

async fn read_whole(text: &[u8], draft: &mut Draft<'_>) -> Outcome {
    let counts = &draft.count(text).await?;
    let whole = Block { text, counts, size_line: None, is_list: false, skips_blank_lines: true };
    choose(draft.task.reader.forms, whole, draft).await
}

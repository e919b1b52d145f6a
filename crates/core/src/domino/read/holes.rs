//! Rows, columns and a list of holes that are counted from the top left.

use super::squares::{check_titles, for_each_pair, heading};
use crate::text::slices::{after, find, has, is_made_of, number, numbers, offset_in, words};
use crate::text::{self, Block, Claim, Draft, Fault, Outcome};
use crate::{Message, Reading, Size, Square, message};

pub(super) const HOLE_LIST: &Reading =
    &Reading::new("hole-list", message!("domino-reading-hole-list"));
pub(super) const COLUMN_ROW: &Reading =
    &Reading::new("column-row", message!("domino-reading-column-row"));
pub(super) const ROW_COLUMN: &Reading =
    &Reading::new("row-column", message!("domino-reading-row-column"));
pub(super) const FROM_ZERO: &Reading =
    &Reading::new("from-zero", message!("domino-reading-from-zero"));
pub(super) const FROM_ONE: &Reading =
    &Reading::new("from-one", message!("domino-reading-from-one"));

/// `rows cols holes`, and then each hole from 1.
pub(super) async fn read_counted(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let first = heading(whole)?.trim_ascii();
    let [rows, cols, claimed] = numbers(first)[..] else { return Err(Fault::FOREIGN) };
    let list = Holes {
        size: Size::new(rows, cols),
        squares: after(whole.text, first),
        origin: 1,
        shows_order: false,
    };
    let note = |column_first: bool| message!("domino-text-counted-holes", column_first);
    let holes = list.read(first, true, &note, draft).await?;
    if holes != claimed {
        check_titles(whole, first, draft)?;
        return Err(Fault::at(first, message!("domino-text-wrong-hole-count", holes)));
    }
    Ok(())
}

/// `n = 2, m = 3, broken = [[1, 0], [1, 1]]`, with each hole from 0.
pub(super) async fn read_named(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    // The names may have passed for titles.
    let titled = draft.task.titled;
    let open = memchr::memchr2(b'[', b'(', titled).ok_or(Fault::FOREIGN)?;
    let mut depth = 0;
    let closes = |byte: &u8| {
        depth += i32::from(matches!(byte, b'[' | b'(')) - i32::from(matches!(byte, b']' | b')'));
        depth == 0
    };
    let close = open + titled[open..].iter().position(closes).ok_or(Fault::FOREIGN)?;
    let squares = &titled[open..=close];
    if !text::is_list_of_pairs(&squares[1..squares.len() - 1])
        || !is_made_of(&whole.text[close + 1..], b" \t\n\x0c,;}")
    {
        return Err(Fault::FOREIGN);
    }
    let names: Vec<&[u8]> = words(&titled[open.saturating_sub(200)..open], b",;=:\"'{").collect();
    let [.., first, rows, second, cols, name] = names[..] else {
        let claim =
            if has(squares, b"23456789") && !whole.text[..open].iter().any(u8::is_ascii_digit) {
                Claim::Near
            } else {
                Claim::Foreign
            };
        return Err(Fault::at(squares, message!("domino-text-no-size")).claiming(claim));
    };
    let start =
        titled[..offset_in(titled, first)].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let ([None, Some(rows), None, Some(cols), None], true) = (
        [first, rows, second, cols, name].map(number),
        is_made_of(&whole.text[..start], b" \t\n\x0c{"),
    ) else {
        return Err(Fault::FOREIGN);
    };
    let width_first = is_width(first) || is_height(second);
    let names_size = width_first
        || is_height(first)
        || is_width(second)
        || [first, second].iter().all(|name| matches!(name, [b'n' | b'm' | b'N' | b'M']));
    let size = if width_first { Size::new(cols, rows) } else { Size::new(rows, cols) };
    // A grid of two columns under its own size is no list of holes, unless it is called one.
    let listed = words(squares, b",()[]").count() / 2;
    let names_holes = [&b"broken"[..], b"hole", b"remov", b"block", b"miss"]
        .iter()
        .any(|stem| name.starts_with(stem));
    draft.gathered.unlikely = !names_holes && [(listed, 2), (2, listed)].contains(&(rows, cols));
    draft.gathered.heading = start..close;
    let claim = if draft.gathered.unlikely { Claim::Foreign } else { Claim::Plain };
    let names_squares = super::READER.meanings[1].is_called(name);
    if !names_size || names_squares && !draft.gathered.unlikely {
        let place = if names_size { name } else { first };
        return Err(Fault::at(place, message!("domino-text-other-names")).claiming(claim));
    }
    let listed = || words(squares, b",()[]").filter_map(number);
    // LeetCode's `broken` counts from 0. Otherwise only a 0, or the last row or column, shows that.
    let is_from_one =
        match listed().min().is_none_or(|least| least == 0) || name.starts_with(b"broken") {
            true => false,
            false if listed().any(|number| number == rows.max(cols)) => true,
            false => draft.guess(false, FROM_ONE, FROM_ZERO),
        };
    let origin = usize::from(is_from_one);
    let note = |column_first: bool| message!("domino-text-named-holes", origin, column_first);
    let outcome = Holes { size, squares, origin, shows_order: true }
        .read(first, width_first, &note, draft)
        .await;
    outcome.map(drop).map_err(|fault| fault.claiming(claim))
}

fn is_height(name: &[u8]) -> bool {
    is_named(name, b"rh", ["row", "height"])
}

fn is_width(name: &[u8]) -> bool {
    is_named(name, b"cw", ["col", "width"])
}

/// Whether `name` is one of the `initials`, or has one of the `stems` in it, as `numRows` does.
fn is_named(name: &[u8], initials: &[u8], stems: [&str; 2]) -> bool {
    match &name.to_ascii_lowercase()[..] {
        [initial] => initials.contains(initial),
        name => stems.iter().any(|stem| find(name, stem.as_bytes()).is_some()),
    }
}

struct Holes<'a> {
    size: Size,
    squares: &'a [u8],
    /// The number of the first row and column.
    origin: usize,
    /// Whether the size's names show which of a hole's numbers comes first.
    shows_order: bool,
}

impl Holes<'_> {
    /// Adds the board, with each hole's numbers in the order that fits, and counts the holes.
    async fn read(
        self,
        place: &[u8],
        column_first: bool,
        note: &dyn Fn(bool) -> Message,
        draft: &mut Draft<'_>,
    ) -> Outcome<usize> {
        let Self { size, squares, origin, shows_order } = self;
        draft.reserve(size, place)?;
        // The board as it would be with rows first, and with columns first.
        let mut boards = [(); 2].map(|()| Some(vec![1; size.area()]));
        let mut remove = |x: usize, y: usize, place: &[u8]| {
            let (x, y) = (x.wrapping_sub(origin), y.wrapping_sub(origin));
            boards[0].take_if(|_| number(place).is_none());
            for (board, hole) in boards.iter_mut().zip([Square::new(x, y), Square::new(y, x)]) {
                board.take_if(|_| !size.contains(hole));
                board.iter_mut().for_each(|cells| cells[size.index(hole)] = 0);
            }
            let message = || message!("domino-text-hole-off-board", origin);
            if boards == [None, None] { Err(Fault::at(place, message())) } else { Ok(()) }
        };
        let count = for_each_pair(squares, &mut remove, draft).await?;
        let column_first = match &boards {
            [Some(_), Some(_)] if count > 0 && shows_order => {
                draft.choose(column_first, COLUMN_ROW, ROW_COLUMN)
            }
            [Some(_), Some(_)] if count > 0 => draft.guess(column_first, COLUMN_ROW, ROW_COLUMN),
            [Some(_), Some(_)] => column_first,
            [row_first, _] => row_first.is_none(),
        };
        draft.note(note(column_first));
        draft.gathered.unmistakable = count > 0;
        draft.push(size, boards[usize::from(column_first)].take().unwrap_or_default());
        Ok(count)
    }
}

//! Mazes that give each cell's walls as a number: in rows, or on a line for each cell.

use std::fmt::Write;

use super::wall_bits::{self, Code};
use crate::maze::cell::{GOAL, START};
use crate::text::slices::{
    after, before, filled_lines, find, has, is_made_of, number, numbers, words,
};
use crate::text::symbol::{self, DIGITS};
use crate::text::{Block, Claim, Draft, Fault, Grid, Layout, Outcome, is_empty_record};
use crate::{Reading, Size, Square, message};

pub(super) const WALL_NUMBERS: &Reading =
    &Reading::new("wall-numbers", message!("maze-reading-wall-numbers"));

/// Rows of hexadecimal digits, or of numbers below 16, under a size in either order or none.
pub(super) async fn read_rows(block: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let sample = block.sample();
    if !block.counts.has(b"23456789abcdefABCDEF")
        || !block.counts.has_only(b"0123456789abcdefABCDEFx,;\"'[]{}()")
    {
        return Err(Fault::FOREIGN);
    }
    let digit = |item: &[u8]| match item {
        [digit] | [b'0', b'x', digit] | [b'0', b'x', b'0', digit] => Some(*digit),
        [] => Some(b' '),
        _ => number(item)
            .filter(|_| item.len() == 2)
            .and_then(|sum| b"0123456789abcdef".get(sum).copied()),
    };
    let is_packed = filled_lines(sample).all(|line| words(line, b"").count() == 1);
    let layout = Layout::parted_or(block, if is_packed { Layout::Packed } else { Layout::Words });
    let mut grid = Grid::new(block, layout, digit, draft).await.map_err(|_| Fault::FOREIGN)?;
    let width = grid.rows().map(crate::text::drawn_width).max().unwrap_or(0);
    grid.keep_columns(0, width, 1, draft).await?;
    // With few different numbers, tiles with a start and a goal are as likely.
    let kinds = grid.counts.kinds(&|symbol| symbol.is_ascii_hexdigit()).len();
    if kinds < 3 {
        return Err(Fault::FOREIGN);
    }
    let is_varied = kinds > 4;
    let near = |fault: Fault| if is_varied { fault.claiming(Claim::Near) } else { Fault::FOREIGN };
    if let Some(line) = &mut grid.block.size_line
        && line.size.rows != grid.size.rows
        && line.size.cols == grid.size.rows
    {
        line.size = Size::new(line.size.cols, line.size.rows);
    }
    grid.check_shape(false, draft).map_err(near)?;
    grid.check_symbols(&|symbol| symbol.is_ascii_hexdigit(), |found| {
        message!("maze-text-not-a-wall-number", found)
    })
    .map_err(near)?;
    grid.translate(&|symbol| char::from(symbol).to_digit(16).unwrap_or(0) as u8, draft).await?;
    let mut cells = std::mem::take(&mut grid.symbols);
    let code =
        wall_bits::decode(grid.size, &mut cells, &|cell| grid.place(cell.row, cell.col), draft)
            .await;
    let Code { bits, marks_ways } =
        code.map_err(|fault| if is_varied { fault } else { Fault::FOREIGN })?;
    let [north, east, south, west] = bits.map(usize::from);
    draft.note(message!("maze-text-wall-numbers", ways = marks_ways, north, east, south, west));
    (draft.gathered.unmistakable, draft.gathered.unlikely) =
        (is_varied, !is_varied && grid.counts.of(&[0, 1]) * 2 > cells.len());
    draft.push(grid.size, cells);
    Ok(())
}

/// Rows of hexadecimal digits above the entry and the exit as `x,y`, and perhaps the route.
pub(super) async fn read_with_ends(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    if whole.counts.of(b",") != 2 {
        return Err(Fault::FOREIGN);
    }
    let mut tail = whole
        .text
        .trim_ascii_end()
        .rsplit(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii)
        .peekable();
    let route = tail.next_if(|line| is_made_of(line, b"NESW"));
    let (goal, start) = (tail.next().unwrap_or_default(), tail.next().ok_or(Fault::FOREIGN)?);
    if ![start, goal].iter().all(|line| has(line, b",") && numbers(line).len() == 2) {
        return Err(Fault::FOREIGN);
    }
    let text = before(whole.text, start);
    read_rows(Block { text, counts: &draft.count(text).await?, ..whole }, draft).await?;
    for (line, flag) in [(start, START), (goal, GOAL)] {
        let (maze, at) = (&mut draft.gathered.setups[0], numbers(line));
        if at[0] >= maze.cols || at[1] >= maze.rows {
            return Err(Fault::at(line, message!("maze-text-end-outside")));
        }
        maze.cells[at[1] * maze.cols + at[0]] |= flag;
    }
    if route.is_some() {
        draft.note(message!("maze-text-skipped-route"));
    }
    Ok(())
}

/// The `(row, col)` in a line of a spreadsheet, whichever column holds it.
fn quoted_pair(line: &[u8]) -> Option<&[u8]> {
    let start = &line[find(line, b"\"(")?..];
    Some(&start[..find(start, b")\"")?])
}

/// A cell's two coordinates, and its four sides as one number.
fn cell_line(line: &[u8]) -> Option<([usize; 2], u8)> {
    let line = Some(line).filter(|line| line.len() < 160)?;
    let pair = quoted_pair(line).unwrap_or(&line[..0]);
    let parts = [pair, before(line, pair), after(line, pair)];
    let value = |word| number(word).or_else(|| number(&[symbol::of_item(word)?]));
    let mut found = parts.into_iter().flat_map(|part| words(part, b",;()\"")).map(value);
    let [one, other, a, b, c, d, end] = [(); 7].map(|()| found.next());
    let sides = [d, c, b, a]
        .into_iter()
        .try_fold(0, |bits, side| Some(bits << 1 | side?.filter(|&bit| bit < 2)? as u8));
    Some(([one??, other??], sides.filter(|_| end.is_none())?))
}

/// A line for each cell: `x y N E S W` from the bottom left, or `"(row, col)",E,W,N,S`.
pub(super) async fn read_cell_lines(whole: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    let content =
        |text| filled_lines(text).filter(|line| !is_empty_record(line)).map(<[u8]>::trim_ascii);
    let (lines, head) = (|| content(whole.text), || content(whole.sample()).take(8));
    let first: Vec<_> = head().filter_map(cell_line).map(|(at, _)| at).collect();
    let are_distinct = first.iter().enumerate().all(|(index, at)| !first[..index].contains(at));
    let has_pairs = head().filter_map(quoted_pair).filter(|pair| has(pair, DIGITS)).count() > 1;
    // A matrix of 0 and 1 has at most four rows that start differently.
    let claim = if has_pairs || first.len() > 4 { Claim::Unmistakable } else { Claim::Foreign };
    let refuse = |place, message| Fault::at(place, message).claiming(claim);
    if !has_pairs && (first.len() < 2 || !are_distinct) {
        return Err(Fault::FOREIGN);
    }
    let (mut listed, mut least, mut most) = (Vec::new(), [usize::MAX; 2], [0; 2]);
    for line in lines() {
        let (at, sides) =
            cell_line(line).ok_or_else(|| refuse(line, message!("maze-text-not-a-cell")))?;
        (least, most) = (
            [0, 1].map(|axis| least[axis].min(at[axis])),
            [0, 1].map(|axis| most[axis].max(at[axis])),
        );
        listed.push((at.map(|number| number as u32), sides));
        draft.spend(32).await?;
    }
    let is_row_first = whole.counts.has(b"(");
    let [one, other] = [0, 1].map(|axis| (most[axis] - least[axis]).saturating_add(1));
    let size = if is_row_first { Size::new(one, other) } else { Size::new(other, one) };
    let square = |at: [u32; 2]| {
        let [one, other] = [0, 1].map(|axis| at[axis] as usize - least[axis]);
        if is_row_first { Square::new(one, other) } else { Square::new(size.rows - 1 - other, one) }
    };
    let start = whole.text.trim_ascii_start();
    if size.area() > listed.len() {
        let message = message!(
            "maze-text-missing-cells",
            rows = size.rows,
            cols = size.cols,
            lines = listed.len()
        );
        return Err(refuse(start, message));
    }
    draft.reserve(size, start)?;
    let mut cells = vec![u8::MAX; size.area()];
    for (&(at, sides), line) in listed.iter().zip(lines()) {
        if std::mem::replace(&mut cells[size.index(square(at))], sides) != u8::MAX {
            return Err(refuse(line, message!("maze-text-repeated-cell")));
        }
        draft.spend(8).await?;
    }
    let place = |cell| {
        listed
            .iter()
            .zip(lines())
            .find(|(listed, _)| square(listed.0) == cell)
            .map_or(start, |(_, line)| line)
    };
    let outcome = wall_bits::decode(size, &mut cells, &place, draft).await;
    outcome.map_err(|fault| {
        if fault.claim == Claim::Foreign {
            refuse(start, message!("maze-text-cells-disagree"))
        } else {
            fault.claiming(claim)
        }
    })?;
    draft.note(message!("maze-text-cell-lines"));
    draft.gathered.unmistakable = claim == Claim::Unmistakable;
    draft.push(size, cells);
    Ok(())
}

/// A micromouse `.maz` file as lines of `x y N E S W`. It has a byte for each cell of a square maze,
/// column by column from the bottom left, with north as its lowest bit.
pub(crate) fn binary_as_text(bytes: &[u8]) -> Option<String> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    // The first column has a wall to the west, which a blank file or one of zeros lacks.
    let is_maze =
        bytes.iter().all(|&byte| byte < 16) && bytes[1] & 8 != 0 && !bytes.trim_ascii().is_empty();
    let mut text = is_maze.then(String::new)?;
    for (index, byte) in bytes.iter().enumerate() {
        let [north, east, south, west] = [0, 1, 2, 3].map(|bit| byte >> bit & 1);
        writeln!(text, "{} {} {north} {east} {south} {west}", index / side, index % side).ok()?;
    }
    Some(text)
}

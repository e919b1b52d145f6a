//! Mazes in JSON and the like that have a record for each cell: `{"top": true, "left": false, …}`,
//! or a list of four flags.

use super::wall_bits;
use crate::text::slices::{find, number};
use crate::text::symbol;
use crate::text::{Block, Claim, Draft, Fault, Outcome};
use crate::{Size, Square, message};

/// The names of each side, clockwise from the top.
const SIDES: [[&str; 6]; 4] = [
    ["top", "up", "north", "n", "t", "u"],
    ["right", "east", "e", "r", "", ""],
    ["bottom", "down", "south", "s", "b", "d"],
    ["left", "west", "w", "l", "", ""],
];
const COORDINATES: [[&str; 4]; 2] = [["y", "row", "i", "r"], ["x", "col", "j", "column"]];
const WIDTHS: [&str; 4] = ["width", "cols", "columns", "w"];
const DEEPEST: usize = 16;
/// A text with no cell in so many bytes has another form.
const FIRST_CELL_BYTES: usize = 1 << 12;

#[derive(Clone, Copy)]
struct Cell<'a> {
    /// A bit for each side that is set, from the lowest up.
    sides: u8,
    /// Its row and column, as far as it gives them.
    at: [Option<usize>; 2],
    place: &'a [u8],
}

/// What stands between two brackets.
#[derive(Default)]
struct Record {
    start: usize,
    /// How many cells came before it.
    earlier_cells: usize,
    sides: u8,
    /// A bit for each side that is named.
    named: u8,
    /// The number of flags, and of anything else, that stand in it with no name.
    unnamed: [u8; 2],
    at: [Option<usize>; 2],
}

#[derive(Default)]
struct Records<'a> {
    cells: Vec<Cell<'a>>,
    /// How many cells came before the end of each row.
    row_ends: Vec<usize>,
    width: Option<usize>,
    names_sides: bool,
}

pub(super) async fn read(_: Block<'_>, draft: &mut Draft<'_>) -> Outcome {
    // Most of its lines have passed for titles.
    let text = draft.task.titled;
    let records = Records::of(text, draft).await?;
    let names_walls = [&b"wall"[..], b"Wall"]
        .iter()
        .any(|word| find(&text[..text.len().min(FIRST_CELL_BYTES)], word).is_some());
    let is_meant = records.names_sides || names_walls && records.row_ends.len() > 1;
    let claim = if is_meant { Claim::Unmistakable } else { Claim::Foreign };
    if !is_meant && records.row_ends.len() < 2 && records.cells[0].at.contains(&None) {
        return Err(Fault::FOREIGN);
    }
    let (size, order) = records.layout(draft).map_err(|fault| fault.claiming(claim))?;
    let refusal = || {
        Fault::at(records.cells[0].place, message!("maze-text-records-disagree")).claiming(claim)
    };
    // Programs keep their cells by rows or by columns, from the top or from the bottom.
    let mut first_fault = None;
    for (is_turned, is_flipped) in [(false, false), (true, false), (false, true), (true, true)] {
        let shape = if is_turned { Size::new(size.cols, size.rows) } else { size };
        let cell = |Square { row, col }: Square| {
            let row = if is_flipped { shape.rows - 1 - row } else { row };
            records.cells[order
                [size.index(if is_turned { Square::new(col, row) } else { Square::new(row, col) })]]
        };
        let mut cells: Vec<u8> = shape.squares().map(|square| cell(square).sides).collect();
        match wall_bits::decode(shape, &mut cells, &|square| cell(square).place, draft).await {
            Ok(code) if code.marks_ways && names_walls => return Err(refusal()),
            Ok(code) if code.bits[0] == 1 || !records.names_sides => {
                draft.note(message!("maze-text-records", ways = code.marks_ways));
                (draft.gathered.unmistakable, draft.gathered.heading) = (true, 0..text.len());
                draft.push(shape, cells);
                return Ok(());
            }
            Err(fault) if fault.claim > Claim::Foreign => first_fault = first_fault.or(Some(fault)),
            _ => {}
        }
    }
    Err(first_fault.map_or_else(refusal, |fault| fault.claiming(claim)))
}

impl<'a> Records<'a> {
    async fn of(text: &'a [u8], draft: &Draft<'_>) -> Outcome<Self> {
        let (mut records, mut open, mut at) = (Self::default(), Vec::<Record>::new(), 0);
        let (mut word, mut key) = (None, None);
        let is_in_word = |symbol: &u8| symbol.is_ascii_alphanumeric() || *symbol == b'_';
        for token in text.chunk_by(|one, other| is_in_word(one) && is_in_word(other)) {
            match token[0] {
                b'{' | b'[' | b'(' => {
                    open.push(Record {
                        start: at,
                        earlier_cells: records.cells.len(),
                        ..Record::default()
                    });
                    (word, key) = (None, None);
                }
                b':' | b'=' => key = word.take(),
                end @ (b',' | b'}' | b']' | b')') => {
                    if let Some((record, value)) = open.last_mut().zip(word.take()) {
                        records.enter(record, key, value);
                    }
                    key = None;
                    if let Some(record) = open.pop_if(|_| end != b',') {
                        records.close(&record, end, &text[record.start..])?;
                        draft.spend(256).await?;
                    }
                }
                _ if is_in_word(&token[0]) => word = Some(token),
                _ => {}
            }
            at += token.len();
            if open.len() > DEEPEST || records.cells.is_empty() && at > FIRST_CELL_BYTES {
                return Err(Fault::FOREIGN);
            }
        }
        match open.is_empty() {
            false if records.names_sides => {
                Err(Fault::at(&text[text.trim_ascii_end().len()..], message!("text-list-cut-off")))
            }
            true if !records.cells.is_empty() => Ok(records),
            _ => Err(Fault::FOREIGN),
        }
    }

    fn enter(&mut self, record: &mut Record, key: Option<&[u8]>, value: &[u8]) {
        let flag = symbol::of_item(value).filter(|flag| b"01".contains(flag)).map(|flag| flag & 1);
        let Some(key) = key else {
            record.sides |= flag.unwrap_or(0) << record.unnamed[0].min(7);
            let count = &mut record.unnamed[usize::from(flag.is_none())];
            *count = count.saturating_add(1);
            return;
        };
        // `hasTopWall` and `wall_top` both name the top.
        let name = String::from_utf8_lossy(key).to_ascii_lowercase();
        let name =
            ["has", "walls", "wall", "_"].iter().fold(name, |name, part| name.replace(part, ""));
        let is_in = |names: &[&str]| !name.is_empty() && names.contains(&&*name);
        if let Some((side, flag)) = SIDES.iter().position(|names| is_in(names)).zip(flag) {
            record.named |= 1 << side;
            record.sides = record.sides & !(1 << side) | flag << side;
        } else if let Some(axis) = COORDINATES.iter().position(|names| is_in(names)) {
            record.at[axis] = number(value);
        } else if is_in(&WIDTHS) {
            self.width = number(value);
        }
    }

    fn close(&mut self, record: &Record, bracket: u8, place: &'a [u8]) -> Outcome {
        let within = &mut self.cells[record.earlier_cells..];
        if record.named == 0b1111 || record.unnamed == [4, 0] && within.is_empty() {
            self.names_sides |= record.named != 0;
            self.cells.push(Cell { sides: record.sides & 0b1111, at: record.at, place });
        } else if record.named.count_ones() > 1 {
            return Err(
                Fault::at(place, message!("maze-text-missing-side")).claiming(Claim::Unmistakable)
            );
        } else if let ([cell], b'}') = (&mut *within, bracket) {
            // Its walls were a record inside this one.
            cell.at = [0, 1].map(|axis| cell.at[axis].or(record.at[axis]));
        } else if !within.is_empty() && self.row_ends.last() != Some(&self.cells.len()) {
            self.row_ends.push(self.cells.len());
        }
        Ok(())
    }

    /// The size, and the index of each cell in reading order.
    fn layout(&self, draft: &mut Draft) -> Outcome<(Size, Vec<usize>)> {
        let (count, start) = (self.cells.len(), self.cells[0].place);
        let no_grid = || Fault::at(start, message!("maze-text-records-in-no-grid"));
        let given: Option<Vec<[usize; 2]>> =
            self.cells.iter().map(|cell| Some([cell.at[0]?, cell.at[1]?])).collect();
        let cols = match self.row_ends[..] {
            [first, _, ..]
                if self.row_ends.iter().zip(1..).all(|(&end, row)| end == row * first) =>
            {
                Some(first)
            }
            [_] => self.width.filter(|&width| width > 0),
            _ => None,
        };
        let in_rows =
            || cols.map(|cols| (0..count).map(|index| [index / cols, index % cols]).collect());
        let places = given.or_else(in_rows).ok_or_else(no_grid)?;
        let [(top, rows), (left, cols)] = [0, 1].map(|axis| {
            let (least, most) = places.iter().fold((usize::MAX, 0), |(least, most), at| {
                (least.min(at[axis]), most.max(at[axis]))
            });
            (least, (most - least).saturating_add(1))
        });
        let size =
            Some(Size::new(rows, cols)).filter(|size| size.area() == count).ok_or_else(no_grid)?;
        draft.reserve(size, start)?;
        let mut order = vec![usize::MAX; count];
        for (index, [row, col]) in places.into_iter().enumerate() {
            if std::mem::replace(&mut order[(row - top) * cols + col - left], index) != usize::MAX {
                return Err(Fault::at(
                    self.cells[index].place,
                    message!("maze-text-repeated-cell"),
                ));
            }
        }
        Ok((size, order))
    }
}

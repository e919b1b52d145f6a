//! One byte for each character of a text, so that a column is an offset. ASCII stands for itself.

use std::ops::RangeInclusive;

pub const DIGITS: &[u8] = b"0123456789";
/// The usual ways to draw a square with nothing on it.
pub const EMPTY_SQUARES: &[u8] = b"._-0";
/// What draws nothing.
pub const SPACES: &[u8] = &[MISSING, b' ', b'\t', b'\n', PAGE_BREAK];

/// Past the end of a line.
pub const MISSING: u8 = 0;
/// Stands where a title was. It counts as blank, and always parts two boards.
pub const PAGE_BREAK: u8 = 0xc;
/// Letters outside ASCII, in the order in which the text uses them. The rest share the last.
pub const LETTERS: RangeInclusive<u8> = 0xe..=0x1e;
/// Bytes that could not be decoded.
pub const UNDECODED: u8 = 0x1f;
/// A block that is neither whole nor made of quarters, such as `▁`.
pub const SLIVER: u8 = 0xe0;
/// Blocks such as `▀` and `▙`. The low four bits are the filled quarters, in reading order.
pub const PART_BLOCKS: RangeInclusive<u8> = 0xe1..=0xee;
/// A filled block, such as `█`.
pub const BLOCK: u8 = 0xef;
/// A pale or hollow block, such as `░`.
pub const PALE: u8 = 0xf0;
pub const BROKEN_BAR: u8 = 0xf1;
/// Characters with no meaning of their own, numbered as [`LETTERS`] are.
const OTHERS: RangeInclusive<u8> = 0xf2..=OTHER;
pub const OTHER: u8 = 0xff;

// A box-drawing character is a pen in the high four bits, and arms in the low four.
pub const UP: u8 = 1;
pub const DOWN: u8 = 2;
pub const LEFT: u8 = 4;
pub const RIGHT: u8 = 8;
pub const LIGHT: u8 = 0x80;
pub const HEAVY: u8 = 0x90;
pub const DOUBLE: u8 = 0xa0;
pub const DASHED: u8 = 0xb0;
pub const ROUNDED: u8 = 0xc0;
/// A junction of two pens.
pub const MIXED: u8 = 0xd0;

/// The symbols of U+2500 to U+259F, sixteen to a line.
const LINES_AND_BLOCKS: &[u8; 160] = b"\
    \x8c\x9c\x83\x93\xbc\xbc\xb3\xb3\xbc\xbc\xb3\xb3\x8a\xda\xda\x9a\
    \x86\xd6\xd6\x96\x89\xd9\xd9\x99\x85\xd5\xd5\x95\x8b\xdb\xdb\xdb\
    \xdb\xdb\xdb\x9b\x87\xd7\xd7\xd7\xd7\xd7\xd7\x97\x8e\xde\xde\xde\
    \xde\xde\xde\x9e\x8d\xdd\xdd\xdd\xdd\xdd\xdd\x9d\x8f\xdf\xdf\xdf\
    \xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\x9f\xbc\xbc\xb3\xb3\
    \xac\xa3\xda\xda\xaa\xd6\xd6\xa6\xd9\xd9\xa9\xd5\xd5\xa5\xdb\xdb\
    \xab\xd7\xd7\xa7\xde\xde\xae\xdd\xdd\xad\xdf\xdf\xaf\xca\xc6\xc5\
    \xc9\xff\xff\xff\x84\x81\x88\x82\x94\x91\x98\x92\xdc\xd3\xdc\xd3\
    \xe3\xe0\xe0\xe0\xec\xe0\xe0\xef\xef\xef\xef\xe0\xe5\xe0\xe0\xe0\
    \xea\xf0\xff\xef\xe0\xe0\xe4\xe8\xe1\xed\xe9\xe7\xeb\xe2\xe6\xee";

/// The character that each symbol outside ASCII stands for in one text.
pub type Alphabet = [char; 256];

/// The symbol for a character that is not plain ASCII, which is entered in the `alphabet`.
pub fn of(character: char, alphabet: &mut Alphabet) -> u8 {
    let slot = |slots: RangeInclusive<u8>| {
        let is_free = |&slot: &u8| [character, '\0'].contains(&alphabet[usize::from(slot)]);
        slots.clone().find(is_free).unwrap_or(*slots.end())
    };
    let symbol = match character {
        '\u{c}' => PAGE_BREAK,
        '▒' | '╱'..='╳' => slot(OTHERS),
        '─'..='▟' => LINES_AND_BLOCKS[character as usize - '─' as usize],
        '■' | '▪' | '◼' | '⬛' | '🧱' => BLOCK,
        '□' | '▫' | '◻' | '⬜' => PALE,
        '·' | '⋅' | '∙' => b'.',
        '●' | '⚫' | '•' => b'@',
        '○' | '◯' | '⚪' => b'O',
        '¦' => BROKEN_BAR,
        char::REPLACEMENT_CHARACTER => UNDECODED,
        // Letters of any script, without the tables that `char::is_alphabetic` would add.
        'À'..='\u{1fff}' | '\u{3040}'..='\u{d7af}' => slot(LETTERS),
        _ => slot(OTHERS),
    };
    alphabet[usize::from(symbol)] = character.max('\u{1}');
    symbol
}

/// The symbol for one item of a list or a spreadsheet: a character, a digit or a truth value.
pub fn of_item(item: &[u8]) -> Option<u8> {
    // What NumPy and spreadsheets put after a whole number, such as `.000e+00`.
    let is_zero_fraction = |rest: &[u8]| {
        let zeros = rest.iter().skip(1).take_while(|&&digit| digit == b'0').count();
        let exponent = if rest[0] == b'.' { &rest[1 + zeros..] } else { rest };
        matches!(exponent, b"" | b"e+00" | b"E+00")
    };
    match item {
        [] => Some(b' '),
        [only] => Some(*only),
        [digit @ b'0'..=b'9', rest @ ..] if is_zero_fraction(rest) => Some(*digit),
        b"-1" => Some(OTHER),
        _ if item.eq_ignore_ascii_case(b"true") => Some(b'1'),
        _ => item.eq_ignore_ascii_case(b"false").then_some(b'0'),
    }
}

/// Whether nothing is drawn.
pub fn is_space(symbol: u8) -> bool {
    symbol == b' ' || symbol <= PAGE_BREAK
}

pub fn is_letter(symbol: u8) -> bool {
    symbol.is_ascii_alphabetic() | LETTERS.contains(&symbol)
}

pub fn is_box(symbol: u8) -> bool {
    (LIGHT..SLIVER).contains(&symbol)
}

/// How often each symbol occurs.
#[derive(Clone)]
pub struct Counts(pub [u32; 256]);

impl Counts {
    pub fn new(symbols: &[u8]) -> Self {
        let mut counts = Self([0; 256]);
        counts.add(symbols);
        counts
    }

    pub fn add(&mut self, symbols: &[u8]) {
        symbols.iter().for_each(|&symbol| self.0[usize::from(symbol)] += 1);
    }

    /// The number of all of `symbols` together.
    pub fn of(&self, symbols: &[u8]) -> usize {
        symbols.iter().map(|&symbol| self.0[usize::from(symbol)] as usize).sum()
    }

    pub fn has(&self, symbols: &[u8]) -> bool {
        self.of(symbols) > 0
    }

    /// The symbols that occur and are `wanted`.
    pub fn kinds(&self, wanted: &dyn Fn(u8) -> bool) -> Vec<u8> {
        (0..=u8::MAX).filter(|&symbol| self.0[usize::from(symbol)] > 0 && wanted(symbol)).collect()
    }

    /// The number of all the symbols that are `wanted`.
    pub fn sum(&self, wanted: &dyn Fn(u8) -> bool) -> usize {
        self.of(&self.kinds(wanted))
    }

    /// Whether nothing is drawn but `symbols`.
    pub fn has_only(&self, symbols: &[u8]) -> bool {
        self.sum(&|symbol| !is_space(symbol) && !symbols.contains(&symbol)) == 0
    }

    /// The most frequent of the symbols that are `eligible`.
    pub fn commonest(&self, eligible: &dyn Fn(u8) -> bool) -> Option<u8> {
        self.kinds(eligible).into_iter().max_by_key(|&symbol| self.0[usize::from(symbol)])
    }

    /// Whether empty squares are drawn, as `.`, `X` among `O` or `false`, and not left blank.
    pub fn draws_empty_squares(&self) -> bool {
        self.has(EMPTY_SQUARES)
            || self.has(b"Oo") && self.has(b"Xx")
            || self.has(b"Ff") && self.has(b"Ll") && self.has(b"Aa")
    }
}

//! One byte for each character of a board. ASCII stands for itself.

pub const DIGITS: &[u8] = b"0123456789";

/// Past the end of a line.
pub const MISSING: u8 = 0;
/// A filled block, such as `█`.
pub const BLOCK: u8 = 0xe0;
/// A half-tone block, such as `▒`.
pub const SHADE: u8 = 0xe1;
/// A pale or hollow block, such as `░`.
pub const PALE: u8 = 0xe2;
/// A block that fills part of its character, such as `▀`.
pub const PART_BLOCK: u8 = 0xe3;
/// Any character with no meaning of its own.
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

/// The symbols of U+2500 to U+257F, sixteen to a line.
const BOX_DRAWING: &[u8; 128] = b"\
    \x8c\x9c\x83\x93\xbc\xbc\xb3\xb3\xbc\xbc\xb3\xb3\x8a\xda\xda\x9a\
    \x86\xd6\xd6\x96\x89\xd9\xd9\x99\x85\xd5\xd5\x95\x8b\xdb\xdb\xdb\
    \xdb\xdb\xdb\x9b\x87\xd7\xd7\xd7\xd7\xd7\xd7\x97\x8e\xde\xde\xde\
    \xde\xde\xde\x9e\x8d\xdd\xdd\xdd\xdd\xdd\xdd\x9d\x8f\xdf\xdf\xdf\
    \xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\xdf\x9f\xbc\xbc\xb3\xb3\
    \xac\xa3\xda\xda\xaa\xd6\xd6\xa6\xd9\xd9\xa9\xd5\xd5\xa5\xdb\xdb\
    \xab\xd7\xd7\xa7\xde\xde\xae\xdd\xdd\xad\xdf\xdf\xaf\xca\xc6\xc5\
    \xc9\xff\xff\xff\x84\x81\x88\x82\x94\x91\x98\x92\xdc\xd3\xdc\xd3";

/// The symbol for a character.
pub fn of(character: char) -> u8 {
    match character {
        ' '..='~' => character as u8,
        '\u{c}' => b' ',
        '─'..='╿' => BOX_DRAWING[character as usize - '─' as usize],
        '█' | '▉' | '▊' | '▇' | '▓' | '■' | '▪' | '◼' | '⬛' | '🧱' => BLOCK,
        '▒' => SHADE,
        '░' | '□' | '▫' | '◻' | '⬜' => PALE,
        '▀'..='▟' => PART_BLOCK,
        '·' | '⋅' | '∙' => b'.',
        '●' | '⚫' | '•' => b'@',
        '○' | '◯' | '⚪' => b'O',
        '¦' => b'|',
        _ => OTHER,
    }
}

/// The symbol for one item of a list or a spreadsheet: a character, a small number or a truth value.
pub fn of_item(item: &str) -> Option<u8> {
    let mut characters = item.chars();
    match (characters.next(), characters.as_str()) {
        (None, _) => Some(b' '),
        (Some(only), "") => Some(of(only)),
        (Some(digit @ '0'..='9'), rest) if is_zero_fraction(rest) => Some(digit as u8),
        (Some('-'), "1") => Some(OTHER),
        _ if item.eq_ignore_ascii_case("true") => Some(b'1'),
        _ if item.eq_ignore_ascii_case("false") => Some(b'0'),
        _ => None,
    }
}

/// Whether `rest` is what NumPy and spreadsheets put after a whole number, such as `.000e+00`.
fn is_zero_fraction(rest: &str) -> bool {
    let exponent = rest.strip_prefix('.').map_or(rest, |fraction| fraction.trim_start_matches('0'));
    matches!(exponent, "" | "e+00" | "E+00")
}

/// A word of digits as a number. One that is too large is the same on every platform.
pub fn number(word: &str) -> Option<usize> {
    let add_digit = |number: u32, byte: u8| {
        byte.is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    word.bytes().try_fold(0, add_digit).filter(|_| !word.is_empty()).map(|number| number as usize)
}

/// Whether nothing is drawn.
pub fn is_space(symbol: u8) -> bool {
    symbol <= b' '
}

/// Whether it is one of the usual ways to draw a square with nothing on it.
pub fn is_empty_square(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'_' | b'-' | b'0')
}

/// Whether it is a box-drawing character.
pub fn is_box(symbol: u8) -> bool {
    (LIGHT..BLOCK).contains(&symbol)
}

/// The symbol as a sentence shows it.
pub fn shown(symbol: u8) -> char {
    match symbol {
        BLOCK => '█',
        SHADE => '▒',
        PALE => '░',
        b'!'..=b'~' => symbol.into(),
        _ => '?',
    }
}

/// How often each symbol occurs.
pub struct Counts([u32; 256]);

impl Counts {
    pub fn new(symbols: &[u8]) -> Self {
        let mut counts = Self([0; 256]);
        counts.add(symbols);
        counts
    }

    pub fn add(&mut self, symbols: &[u8]) {
        for &symbol in symbols {
            self.0[usize::from(symbol)] += 1;
        }
    }

    /// The number of all of `symbols` together.
    pub fn of(&self, symbols: &[u8]) -> usize {
        symbols.iter().map(|&symbol| self.0[usize::from(symbol)] as usize).sum()
    }

    pub fn has(&self, symbols: &[u8]) -> bool {
        self.of(symbols) > 0
    }

    /// The number of all the symbols that are `wanted`.
    pub fn sum(&self, wanted: &dyn Fn(u8) -> bool) -> usize {
        let present = (0..=u8::MAX)
            .zip(self.0.iter())
            .filter(|&(symbol, &count)| count > 0 && wanted(symbol));
        present.map(|(_, &count)| count as usize).sum()
    }

    /// How many different ones of `symbols` occur.
    pub fn kinds(&self, symbols: &[u8]) -> usize {
        symbols.iter().filter(|&&symbol| self.has(&[symbol])).count()
    }

    /// The most frequent of the symbols that are `eligible`.
    pub fn commonest(&self, eligible: &dyn Fn(u8) -> bool) -> Option<u8> {
        let present = (0..=u8::MAX).filter(|&symbol| self.has(&[symbol]) && eligible(symbol));
        present.max_by_key(|&symbol| self.0[usize::from(symbol)])
    }
}

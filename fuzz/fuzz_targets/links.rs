//! Any link is refused, or gives a board whose own link gives it back.

#![no_main]

use gridproof::{Puzzle, domino, fling, link, maze};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// `body` with the check that the format asks for, which a fuzzer would never guess.
fn checked(letter: u8, body: &str) -> String {
    let add = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{body}{:08x}", [letter].into_iter().chain(body.bytes()).fold(0x811c_9dc5, add))
}

fn check<B: Puzzle>(letter: u8, body: &str) {
    for code in [body, &checked(letter, body)] {
        if let Ok(board) = link::decode::<B>(code) {
            let again = link::encode(&board);
            assert_eq!(again, checked(letter, &again[..again.len() - 8]));
            assert!(link::decode(&again) == Ok(board), "{code} became {again}");
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = match bytes {
        // Half of the inputs get a sound heading, so as to reach the bits.
        [rows @ 0..128, cols, bits @ ..] => {
            let bits = bits.iter().map(|bits| char::from(ALPHABET[usize::from(bits % 64)]));
            format!("1.{}x{}.{}", rows % 32, cols % 32, String::from_iter(bits))
        }
        _ => String::from_utf8_lossy(bytes.get(1..).unwrap_or_default()).into_owned(),
    };
    check::<fling::Board>(b'f', &body);
    check::<domino::Board>(b'd', &body);
    check::<maze::Board>(b'm', &body);
});

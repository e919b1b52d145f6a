//! How much room text needs, with no font at hand.

/// The width of `text`, as a multiple of its size.
pub(crate) fn ems(text: &str) -> f64 {
    text.chars().map(character_ems).sum()
}

/// The reader's font is not known, so these widths are those of a wide one, DejaVu Sans Bold.
pub(super) fn character_ems(character: char) -> f64 {
    match character {
        // Accents, joiners and variation selectors are part of the character before them.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}' => 0.0,
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' => 0.37,
        'f' | 'r' | 't' | '(' | ')' | '-' | '!' => 0.48,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '—' | '…' | 'ж' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => {
            1.1
        }
        'Ж' | 'Ш' | 'Щ' | 'Ю' | '\u{1f000}'.. => 1.3,
        '\u{2e80}'.. => 1.0,
        _ if character.is_lowercase() || character.is_ascii_digit() => 0.7,
        _ => 0.85,
    }
}

//! The glyphs: font8x8's Latin-1, a zero and four arrows of our own, and a box for anything else.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

const BOX: [u8; 8] = [0x3f, 0x21, 0x21, 0x21, 0x21, 0x21, 0x3f, 0];
/// With a dot, since a slash blots at this weight.
const ZERO: [u8; 8] = [0x3e, 0x63, 0x63, 0x6b, 0x63, 0x63, 0x3e, 0];
/// Left, up, right and down.
const ARROWS: [[u8; 8]; 4] = [
    [0x08, 0x0c, 0x7e, 0x7f, 0x7e, 0x0c, 0x08, 0],
    [0x08, 0x1c, 0x3e, 0x7f, 0x1c, 0x1c, 0x1c, 0],
    [0x08, 0x18, 0x3f, 0x7f, 0x3f, 0x18, 0x08, 0],
    [0x1c, 0x1c, 0x1c, 0x7f, 0x3e, 0x1c, 0x08, 0],
];

/// One character, in dots.
pub(crate) struct Glyph {
    /// From the top. The lowest bit is the leftmost dot.
    pub(crate) rows: [u8; 8],
    /// The distance to the next character, with the gap of one dot.
    pub(crate) advance: i32,
}

impl Glyph {
    pub(crate) fn of(character: char) -> Self {
        let rows = match character {
            ' ' | '\t' | '\u{a0}' => return Self { rows: [0; 8], advance: 4 },
            // Digits all have one width, so that a running score does not wobble.
            '0' => return Self { rows: ZERO, advance: 8 },
            '1'..='9' => return Self { rows: BASIC_LEGACY[character as usize], advance: 8 },
            '!'..='~' => BASIC_LEGACY[character as usize],
            '¡'..='ÿ' => LATIN_LEGACY[character as usize - 0xa0],
            '←'..='↓' => {
                return Self { rows: ARROWS[character as usize - '←' as usize], advance: 9 };
            }
            _ => BOX,
        };
        let inked = rows.iter().fold(0, |columns, row| columns | row);
        let margin = inked.trailing_zeros() % 8;
        Self {
            rows: rows.map(|row| row >> margin),
            advance: (9 - (inked >> margin).leading_zeros()) as i32,
        }
    }
}

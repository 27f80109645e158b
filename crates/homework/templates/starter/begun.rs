//! Tells whether you have begun a file. Until then, the window uses given code in its place.
//!
//! The compiler works this out, so your source does not end up in a web page.

use playkit::Setup;

use crate::freeze;

/// The replay of a failed check uses only your rules, as that check did.
pub fn picture(setup: &Setup) -> bool {
    PICTURE && !freeze::is_asked(setup)
}

pub fn controls(setup: &Setup) -> bool {
    CONTROLS && !freeze::is_asked(setup)
}

const PICTURE: bool =
    differ(include_bytes!("../../src/picture.rs"), include_bytes!("../blank/picture.txt"));
const CONTROLS: bool =
    differ(include_bytes!("../../src/controls.rs"), include_bytes!("../blank/controls.txt"));

const fn differ(mut own: &[u8], mut blank: &[u8]) -> bool {
    loop {
        match (next_code(own), next_code(blank)) {
            ([], []) => return false,
            ([a, own_rest @ ..], [b, blank_rest @ ..]) if *a == *b => {
                (own, blank) = (own_rest, blank_rest);
            }
            _ => return true,
        }
    }
}

/// Skips comments, blanks and a byte-order mark.
const fn next_code(mut text: &[u8]) -> &[u8] {
    let mut is_in_comment = false;
    while let [first, rest @ ..] = text {
        is_in_comment = (is_in_comment && *first != b'\n') || matches!(text, [b'/', b'/', ..]);
        if first.is_ascii_graphic() && !is_in_comment {
            break;
        }
        text = rest;
    }
    text
}

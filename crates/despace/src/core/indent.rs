//! Finds where a line's indentation ends, for `keep_indent`.
//!
//! Indentation is more than the first blanks. In `-   name: x`, the blanks after the dash set the
//! column that the next lines of YAML must match, and Markdown's lists and quotes work the same
//! way. So the indentation runs on through any markers, up to the line's own text. The prompts of
//! Python's examples are markers too: `>>>`, `...` and IPython's `...:`.

const BLANKS: &[u8] = b" \t";
/// Markdown's `-`, `*` and `+`, and YAML's `-`, `?` and `:`. A blank must follow.
const BULLETS: &[u8] = b"-*+?:";
/// These make a marker of the number before them, as in `1.` and `1)`. A blank must follow.
const NUMBER_ENDS: &[u8] = b".)";
/// Markdown's quote, which needs no blank after it, and the first dot of `...`.
const OPENERS: &[u8] = b">.";

/// How far the current line has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Indent {
    /// The line is all indentation so far, and these three bytes were the last.
    After([u8; 3]),
    /// The line's text has begun.
    Ended,
}

impl Indent {
    pub(super) const LINE_START: Self = Self::After([b'\n'; 3]);

    /// Takes the next part of one line, and returns how many of its bytes are indentation.
    pub(super) fn advance(&mut self, part: &[u8]) -> usize {
        for (index, &byte) in part.iter().enumerate() {
            match *self {
                Self::After(last) if may_follow(last, byte) => {
                    *self = Self::After([last[1], last[2], byte])
                }
                _ => {
                    *self = Self::Ended;
                    return index;
                }
            }
        }
        part.len()
    }
}

/// Whether the indentation goes on, when `byte` comes after the bytes `last`.
fn may_follow(last: [u8; 3], byte: u8) -> bool {
    let [_, earlier, previous] = last;
    if last == *b"..." {
        is_in(BLANKS, byte) || byte == b':'
    } else if previous == b'.' && !earlier.is_ascii_digit() {
        byte == b'.'
    } else if previous.is_ascii_digit() {
        byte.is_ascii_digit() || is_in(NUMBER_ENDS, byte)
    } else if is_in(BULLETS, previous) || is_in(NUMBER_ENDS, previous) {
        is_in(BLANKS, byte)
    } else {
        is_in(BLANKS, byte) || is_in(BULLETS, byte) || is_in(OPENERS, byte) || byte.is_ascii_digit()
    }
}

/// `contains` would call a search that is made for long slices, and is slow on these.
#[expect(clippy::manual_contains)]
fn is_in(set: &[u8], byte: u8) -> bool {
    set.iter().any(|&member| member == byte)
}

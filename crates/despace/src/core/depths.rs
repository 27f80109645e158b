//! Notices when lines are indented to different depths, which squeezing makes all alike.

use memchr::memchr2;

use super::simd;

/// A line's depth is the number of blanks before its text. Lines with no text do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Depths {
    tabs_are_blanks: bool,
    /// The depth of the current line so far, or `None` once its text has begun.
    current: Option<u64>,
    /// The depth of the first indented line.
    first: Option<u64>,
    pub(super) differ: bool,
}

impl Depths {
    #[cfg(feature = "app")]
    pub(super) fn new(tabs_are_blanks: bool) -> Self {
        Self { tabs_are_blanks, current: Some(0), first: None, differ: false }
    }

    pub(super) fn feed(&mut self, text: &[u8], portable: bool) {
        let mut at = 0;
        while at < text.len() && !self.differ {
            let Some(depth) = self.current else {
                if !portable {
                    at += simd::skip_to_indent(&text[at..]);
                }
                let Some(to_line_end) = memchr2(b'\n', b'\r', &text[at..]) else { return };
                at += to_line_end + 1;
                self.current = Some(0);
                continue;
            };
            self.current = match text[at] {
                b' ' => Some(depth + 1),
                b'\t' => Some(depth + u64::from(self.tabs_are_blanks)),
                b'\n' | b'\r' => Some(0),
                _ => {
                    self.differ = depth > 0 && depth != *self.first.get_or_insert(depth);
                    None
                }
            };
            at += 1;
        }
    }
}

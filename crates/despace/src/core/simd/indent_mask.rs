//! `indent.rs` again, on masks, so that the time does not depend on the number of lines.

use super::{BLOCK, Block, cpu};
use crate::core::indent::{BLANKS, BULLETS, Indent, NUMBER_ENDS, QUOTE};

/// What one block must remember for the next. Only the top bit of each mask is used again.
#[derive(Default)]
pub(super) struct IndentMask {
    /// Indentation and line ends: the bytes after which indentation may come.
    open: u32,
    markers: u32,
    digits: u32,
}

impl IndentMask {
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    pub(super) fn new(indent: Indent) -> Self {
        let mut mask = Self::default();
        if let Indent::After(byte) = indent {
            mask.next(&[byte; BLOCK]);
            mask.open = u32::MAX;
        }
        mask
    }

    /// The mask of the indentation in the next block.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    #[inline]
    pub(super) fn next(&mut self, block: &Block) -> u32 {
        let line_ends = cpu::any_of(block, b"\n\r");
        let blanks = cpu::any_of(block, BLANKS);
        let bullets = cpu::any_of(block, BULLETS);
        let number_ends = cpu::any_of(block, NUMBER_ENDS);
        let quotes = cpu::any_of(block, &[QUOTE]);
        let digits = cpu::digits(block);
        let markers = bullets | number_ends;

        // The three cases of `indent::may_follow`.
        let after_digit = after(digits, self.digits);
        let after_marker = after(markers, self.markers);
        let after_other = !(after_digit | after_marker);
        let allowed = (after_digit & (digits | number_ends))
            | (after_marker & blanks)
            | (after_other & (blanks | bullets | quotes | digits));

        // Adding 1 to a row of ones clears the whole row, as 0111 + 1 = 1000. So adding the line
        // starts clears just the allowed bytes that reach back to one.
        let indent = allowed & !allowed.wrapping_add(after(line_ends, self.open));
        *self = Self { open: indent | line_ends, markers, digits };
        indent
    }

    /// Whether the last block ended before its last line's text began.
    pub(super) fn is_open(&self) -> bool {
        self.open >> 31 == 1
    }
}

/// The bytes that come just after one of `mask`, or after the last byte of the `previous` block.
fn after(mask: u32, previous: u32) -> u32 {
    mask << 1 | previous >> 31
}

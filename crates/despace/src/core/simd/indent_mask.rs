//! `indent.rs` again, on masks, so that the time does not depend on the number of lines.

use super::{BLOCK, Block, cpu};
use crate::core::indent::{BLANKS, BULLETS, Indent, NUMBER_ENDS, OPENERS};

/// What one block must remember for the next. Only the top bits of each mask are used again.
#[derive(Default)]
pub(super) struct IndentMask {
    /// Indentation and line ends: the bytes after which indentation may come.
    open: u32,
    markers: u32,
    digits: u32,
    dots: u32,
}

impl IndentMask {
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    pub(super) fn new(indent: Indent) -> Self {
        let mut mask = Self::default();
        if let Indent::After(last) = indent {
            let mut block = [b'\n'; BLOCK];
            block[BLOCK - last.len()..].copy_from_slice(&last);
            mask.next(&block);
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
        let openers = cpu::any_of(block, OPENERS);
        let dots = cpu::any_of(block, b".");
        let digits = cpu::digits(block);
        let markers = bullets | number_ends;

        // The five cases of `indent::may_follow`.
        let after_dot = after(1, dots, self.dots);
        let after_three_dots = after_dot & after(2, dots, self.dots) & after(3, dots, self.dots);
        let among_dots = after_dot & !after_three_dots & !after(2, digits, self.digits);
        let after_digit = after(1, digits, self.digits);
        let after_marker = after(1, markers, self.markers);
        let after_other = !(after_digit | after_marker);
        let allowed = (after_three_dots & cpu::any_of(block, b":"))
            | (among_dots & dots)
            | (after_digit & (digits | number_ends))
            | (after_marker & !among_dots & blanks)
            | (after_other & (blanks | bullets | openers | digits));

        // Adding 1 to a row of ones clears the whole row, as 0111 + 1 = 1000. So adding the line
        // starts clears just the allowed bytes that reach back to one.
        let indent = allowed & !allowed.wrapping_add(after(1, line_ends, self.open));
        *self = Self { open: indent | line_ends, markers, digits, dots };
        indent
    }

    /// Whether the last block ended before its last line's text began.
    pub(super) fn is_open(&self) -> bool {
        self.open >> 31 == 1
    }
}

/// The bytes that come `places` after one of `mask`, or after one of the `previous` block's mask.
fn after(places: u32, mask: u32, previous: u32) -> u32 {
    mask << places | previous >> (32 - places)
}

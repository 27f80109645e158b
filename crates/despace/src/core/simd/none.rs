//! Takes the place of `mod.rs` on other processors, and leaves all the work to the plain loops.

use alloc::vec::Vec;

use super::indent::Indent;

pub(super) fn squeeze(_: &[u8], _: &mut Vec<u8>) -> bool {
    false
}

pub(super) fn skip_to_indent(_: &[u8]) -> usize {
    0
}

pub(super) fn squeeze_after_indent(_: &[u8], _: &mut Indent, _: &mut Vec<u8>) -> usize {
    0
}

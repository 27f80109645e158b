//! Takes the place of `mod.rs` on other processors, and leaves all the work to the plain loops.

use alloc::vec::Vec;

pub(super) fn squeeze(_: &[u8], _: &mut Vec<u8>) -> bool {
    false
}

pub(super) fn skip_to_indent(_: &[u8]) -> usize {
    0
}

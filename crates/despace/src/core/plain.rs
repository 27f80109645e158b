//! The plain byte loop: what runs with `--portable`, and where there is no SIMD.

use alloc::vec::Vec;

/// Appends `text` to `out`, leaving out each blank that would follow a blank.
///
/// Every byte is written, but `end` moves past only those that stay. The `if` in
/// `examples/assignment.rs` says the same but takes longer: the processor cannot guess where the
/// runs are.
pub(super) fn squeeze(text: &[u8], out: &mut Vec<u8>) {
    let mut after_blank = out.last() == Some(&b' ');
    let start = out.len();
    out.resize(start + text.len(), 0);
    let room = &mut out[start..];
    let mut end = 0;
    for &byte in text {
        let blank = byte == b' ';
        room[end] = byte;
        end += usize::from(!(blank && after_blank));
        after_blank = blank;
    }
    out.truncate(start + end);
}

/// The same, with tabs as blanks. A second blank turns the one before it into a space.
pub(super) fn squeeze_with_tabs(text: &[u8], out: &mut Vec<u8>) {
    for &byte in text {
        match out.last_mut() {
            Some(last) if is_space_or_tab(*last) & is_space_or_tab(byte) => *last = b' ',
            _ => out.push(byte),
        }
    }
}

pub(super) fn is_space_or_tab(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t')
}

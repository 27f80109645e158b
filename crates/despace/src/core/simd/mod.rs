//! `plain.rs` again, on 32 bytes at once. This is called SIMD: single instruction, multiple data.
//!
//! Each block of text becomes a mask: a `u32` in which bit `i` says something of byte `i`. A few
//! operations on masks find the bytes to keep, and a table of shuffles packs them side by side.
//! `avx2.rs` and `neon.rs` hold what differs between processors.

#![allow(unsafe_code)]

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
mod cpu;
mod indent_mask;

use alloc::vec::Vec;

use super::indent::{BLANKS, Indent};
use indent_mask::IndentMask;

const BLOCK: usize = 32;
type Block = [u8; BLOCK];

/// Does what `plain::squeeze` does. Returns `false`, having done nothing, if the text is shorter
/// than a block or the processor lacks the instructions.
pub(super) fn squeeze(text: &[u8], out: &mut Vec<u8>) -> bool {
    let possible = text.len() >= BLOCK && cpu::available();
    if possible {
        // SAFETY: the processor has the features that the function is compiled for.
        unsafe { squeeze_all(text, out) }
    }
    possible
}

/// Squeezes whole blocks but spares the indentation, and returns how many bytes it has dealt with.
pub(super) fn squeeze_after_indent(text: &[u8], indent: &mut Indent, out: &mut Vec<u8>) -> usize {
    let (blocks, _) = text.as_chunks();
    if blocks.is_empty() || !cpu::available() {
        return 0;
    }
    // SAFETY: the processor has the features that the function is compiled for.
    *indent = unsafe { squeeze_indented(blocks, *indent, out) };
    blocks.len() * BLOCK
}

/// How many bytes can be skipped without passing a line end that has a space or a tab after it.
pub(super) fn skip_to_indent(text: &[u8]) -> usize {
    // SAFETY: the processor has the features that the function is compiled for.
    if cpu::available() { unsafe { find_indent(text) } } else { 0 }
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn find_indent(text: &[u8]) -> usize {
    let (mut seen, mut after_line_end) = (0, 0);
    for block in text.as_chunks().0 {
        let line_ends = cpu::any_of(block, b"\n\r");
        let indents = (line_ends << 1 | after_line_end) & cpu::any_of(block, BLANKS);
        seen += indents.trailing_zeros() as usize;
        if indents != 0 {
            break;
        }
        after_line_end = line_ends >> 31;
    }
    // The line end is the byte before the indent.
    seen.saturating_sub(1)
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,popcnt"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn squeeze_all(text: &[u8], out: &mut Vec<u8>) {
    let mut after_blank = u32::from(out.last() == Some(&b' '));
    let mut end = make_room(out, text.len());
    let (mut blocks, tail) = text.as_chunks::<BLOCK>();

    // Text with no run, such as all of a clean file, only has to be copied.
    while let [block, rest @ ..] = blocks {
        let blanks = cpu::any_of(block, b" ");
        if repeats(blanks, after_blank) != 0 {
            break;
        }
        // SAFETY: there is room for a block at `end`.
        end = unsafe { copy(block, end) };
        after_blank = blanks >> 31;
        blocks = rest;
    }
    // From the first run on, packing every block is quicker than guessing which ones need it.
    for block in blocks {
        let blanks = cpu::any_of(block, b" ");
        // SAFETY: there is room for a block at `end`.
        end = unsafe { pack(block, !repeats(blanks, after_blank), end) };
        after_blank = blanks >> 31;
    }
    // The last block overlaps the one before it, and keeps only the bytes that are new.
    if let (1.., Some(block)) = (tail.len(), text.last_chunk()) {
        let new = u32::MAX << (BLOCK - tail.len());
        // SAFETY: there is room for a block at `end`.
        end = unsafe { pack(block, new & !repeats(cpu::any_of(block, b" "), 0), end) };
    }
    // SAFETY: every byte that `end` has moved past was written, within the reserved room.
    unsafe { out.set_len(end.addr() - out.as_ptr().addr()) }
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,popcnt"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn squeeze_indented(blocks: &[Block], indent: Indent, out: &mut Vec<u8>) -> Indent {
    let mut after_blank = u32::from(out.last() == Some(&b' '));
    let mut end = make_room(out, blocks.len() * BLOCK);
    let mut indent_mask = IndentMask::new(indent);
    let mut is_clean = true;
    for block in blocks {
        let blanks = cpu::any_of(block, b" ");
        let keep = indent_mask.next(block) | !repeats(blanks, after_blank);
        // As above, blocks are only copied until the first run.
        is_clean &= keep == u32::MAX;
        // SAFETY: there is room for a block at `end`.
        end = unsafe { if is_clean { copy(block, end) } else { pack(block, keep, end) } };
        after_blank = blanks >> 31;
    }
    // SAFETY: every byte that `end` has moved past was written, within the reserved room.
    unsafe { out.set_len(end.addr() - out.as_ptr().addr()) }
    match blocks.as_flattened().last_chunk() {
        Some(&last) if indent_mask.is_open() => Indent::After(last),
        _ => Indent::Ended,
    }
}

/// Returns the end of `out`. If that moves on by at most `len`, room for a block still follows it.
fn make_room(out: &mut Vec<u8>, len: usize) -> *mut u8 {
    out.reserve(len + BLOCK);
    out.as_mut_ptr().wrapping_add(out.len())
}

/// The mask of blanks that follow a blank. `after_blank` is 1 if one came just before the block.
fn repeats(blanks: u32, after_blank: u32) -> u32 {
    blanks & (blanks << 1 | after_blank)
}

/// Writes the whole block, and returns its end.
///
/// # Safety
/// `to` must have room for 32 bytes.
unsafe fn copy(block: &Block, to: *mut u8) -> *mut u8 {
    // SAFETY: the caller gives the room, and an array of bytes needs no alignment.
    unsafe { to.cast::<Block>().write(*block) };
    to.wrapping_add(BLOCK)
}

/// Writes the bytes that have their bit set in `keep` side by side, and returns their end.
///
/// # Safety
/// `to` must have room for 32 bytes, however few are kept.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,popcnt"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
#[inline]
unsafe fn pack(block: &Block, keep: u32, mut to: *mut u8) -> *mut u8 {
    for (quarter, keep) in block.as_chunks().0.iter().zip(keep.to_le_bytes()) {
        // SAFETY: `to` has moved by at most 24, so these 8 bytes lie within the caller's 32.
        unsafe {
            cpu::write_shuffled(quarter, &SHUFFLES[usize::from(keep)], to);
            to = to.add(keep.count_ones() as usize);
        }
    }
    to
}

/// For each 8-bit mask, the positions of its set bits: the shuffle that packs those bytes.
static SHUFFLES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut bits, mut slot) = (mask, 0);
        while bits != 0 {
            table[mask][slot] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            slot += 1;
        }
        mask += 1;
    }
    table
};

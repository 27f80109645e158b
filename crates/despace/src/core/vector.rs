//! `plain::squeeze` again, 32 bytes at a time with AVX2. All of the crate's `unsafe` is here.

#![allow(unsafe_code)]

use alloc::vec::Vec;
use core::arch::x86_64::*;

use super::plain;

const BLOCK: usize = 32;

/// Appends `text` to `out`, leaving out each blank that would follow a blank.
pub(super) fn squeeze(text: &[u8], out: &mut Vec<u8>) {
    if text.len() >= BLOCK && available() {
        // SAFETY: the processor has the features that the function is compiled for.
        unsafe { squeeze_avx2(text, out) }
    } else {
        plain::squeeze(text, out);
    }
}

#[cfg(feature = "app")]
fn available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

/// Asking the processor takes `std`, so without it the compiler's settings decide.
#[cfg(not(feature = "app"))]
fn available() -> bool {
    cfg!(all(target_feature = "avx2", target_feature = "popcnt"))
}

#[target_feature(enable = "avx2,popcnt")]
fn squeeze_avx2(text: &[u8], out: &mut Vec<u8>) {
    let mut after_blank = u32::from(out.last() == Some(&b' '));
    out.reserve(text.len() + BLOCK);
    let start = out.as_mut_ptr();
    // `end` never moves by more than the bytes read, so a block of reserved room always follows it.
    let mut end = start.wrapping_add(out.len());
    let (mut blocks, tail) = text.as_chunks::<BLOCK>();

    // Text with no run, such as all of a clean file, only has to be copied.
    while let [block, rest @ ..] = blocks {
        let blanks = blanks_in(block);
        if repeats(blanks, after_blank) != 0 {
            break;
        }
        // SAFETY: there is room for a block at `end`, and an array of bytes needs no alignment.
        unsafe { end.cast::<[u8; BLOCK]>().write(*block) };
        end = end.wrapping_add(BLOCK);
        after_blank = blanks >> 31;
        blocks = rest;
    }
    // From the first run on, packing every block is quicker than guessing which ones need it.
    for block in blocks {
        let blanks = blanks_in(block);
        // SAFETY: there is room for a block at `end`.
        end = unsafe { pack(block, !repeats(blanks, after_blank), end) };
        after_blank = blanks >> 31;
    }
    // The last block overlaps the one before it, and keeps only the bytes that are new.
    if let (1.., Some(block)) = (tail.len(), text.last_chunk()) {
        let new = u32::MAX << (BLOCK - tail.len());
        // SAFETY: there is room for a block at `end`.
        end = unsafe { pack(block, new & !repeats(blanks_in(block), 0), end) };
    }
    // SAFETY: every byte that `end` has moved past was written, within the reserved room.
    unsafe { out.set_len(end.addr() - start.addr()) }
}

/// A mask with bit `i` set if byte `i` is a blank.
#[target_feature(enable = "avx2")]
fn blanks_in(block: &[u8; BLOCK]) -> u32 {
    // SAFETY: `block` is 32 readable bytes, and this load needs no alignment.
    let bytes = unsafe { _mm256_loadu_si256(block.as_ptr().cast()) };
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b' ' as i8))) as u32
}

/// The mask of blanks that follow a blank. `after_blank` is 1 if one came just before the block.
fn repeats(blanks: u32, after_blank: u32) -> u32 {
    blanks & (blanks << 1 | after_blank)
}

/// Writes the bytes that have their bit set in `keep` side by side, and returns their end.
///
/// # Safety
/// `to` must have room for 32 bytes, however few are kept.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn pack(block: &[u8; BLOCK], keep: u32, mut to: *mut u8) -> *mut u8 {
    let vector = |bytes| _mm_cvtsi64_si128(i64::from_le_bytes(bytes));
    for (&quarter, keep) in block.as_chunks().0.iter().zip(keep.to_le_bytes()) {
        let packed = _mm_shuffle_epi8(vector(quarter), vector(SHUFFLES[usize::from(keep)]));
        // SAFETY: `to` has moved by at most 24, so these 8 bytes lie within the caller's 32.
        unsafe {
            _mm_storel_epi64(to.cast(), packed);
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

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
    let mut len = out.len();
    out.reserve(text.len() + BLOCK);
    let start = out.as_mut_ptr();

    let (blocks, tail) = text.as_chunks::<BLOCK>();
    for block in blocks {
        let (bytes, blanks) = load(block);
        let keep = !(blanks & (blanks << 1 | after_blank));
        after_blank = blanks >> 31;
        // SAFETY: `len` has grown by at most the bytes read, so a block of reserved room is left.
        len += unsafe { pack(bytes, keep, start.add(len)) };
    }
    // The last block overlaps the one before it, and keeps only the bytes that are new.
    if let (1.., Some(block)) = (tail.len(), text.last_chunk()) {
        let (bytes, blanks) = load(block);
        let keep = !(blanks & blanks << 1) & u32::MAX << (BLOCK - tail.len());
        // SAFETY: as in the loop.
        len += unsafe { pack(bytes, keep, start.add(len)) };
    }
    // SAFETY: each `pack` wrote the bytes that it counted, within the reserved room.
    unsafe { out.set_len(len) }
}

/// The block as a vector, and a mask with bit `i` set if byte `i` is a blank.
#[target_feature(enable = "avx2")]
fn load(block: &[u8; BLOCK]) -> (__m256i, u32) {
    // SAFETY: `block` is 32 readable bytes, and this load needs no alignment.
    let bytes = unsafe { _mm256_loadu_si256(block.as_ptr().cast()) };
    let blanks = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b' ' as i8));
    (bytes, _mm256_movemask_epi8(blanks) as u32)
}

/// Writes the bytes that have their bit set in `keep` side by side, and returns how many they are.
///
/// # Safety
/// `to` must have room for 32 bytes, however few are kept.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn pack(bytes: __m256i, keep: u32, to: *mut u8) -> usize {
    let low = _mm256_castsi256_si128(bytes);
    let high = _mm256_extracti128_si256::<1>(bytes);
    let quarters = [low, _mm_srli_si128::<8>(low), high, _mm_srli_si128::<8>(high)];
    let mut len = 0;
    for (quarter, keep) in quarters.into_iter().zip(keep.to_le_bytes()) {
        let order = _mm_cvtsi64_si128(i64::from_le_bytes(SHUFFLES[usize::from(keep)]));
        // SAFETY: `len` is at most 24 here, so these 8 bytes lie within the caller's 32.
        unsafe { _mm_storel_epi64(to.add(len).cast(), _mm_shuffle_epi8(quarter, order)) };
        len += keep.count_ones() as usize;
    }
    len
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

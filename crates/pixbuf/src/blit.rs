//! The inner loop of sprite drawing: plain Rust, compiled a second time for AVX2.

use crate::color::{blend, weight_of};

/// The visible part of a sprite. A stride is the distance from one row to the next.
pub(crate) struct Rows<'a> {
    pub(crate) source: &'a [u32],
    pub(crate) source_stride: usize,
    pub(crate) target_stride: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

/// Draws `rows` at the start of `target`.
pub(crate) fn draw(rows: &Rows, target: &mut [u32], translucent: bool) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[allow(unsafe_code)]
        // SAFETY: the function is safe code that needs only AVX2, which the processor has.
        return unsafe { draw_with_avx2(rows, target, translucent) };
    }
    draw_portably(rows, target, translucent);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn draw_with_avx2(rows: &Rows, target: &mut [u32], translucent: bool) {
    draw_portably(rows, target, translucent);
}

#[inline(always)]
fn draw_portably(rows: &Rows, target: &mut [u32], translucent: bool) {
    if translucent {
        combine(rows, target, |below, top| blend(below, top, weight_of(top)));
    } else {
        // A mask and no branch, so that the compiler can do eight pixels at a time.
        combine(rows, target, |below, top| {
            let opaque = (top.cast_signed() >> 31).cast_unsigned() >> 8;
            (top & opaque) | (below & !opaque)
        });
    }
}

#[inline(always)]
fn combine(rows: &Rows, target: &mut [u32], over: impl Fn(u32, u32) -> u32) {
    for row in 0..rows.height {
        let source = &rows.source[row * rows.source_stride..][..rows.width];
        let target = &mut target[row * rows.target_stride..][..rows.width];
        for (below, &top) in target.iter_mut().zip(source) {
            *below = over(*below, top);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_draws_the_same_at_every_width() {
        let noise = |i: u32| i.wrapping_mul(0x9e37_79b9);
        let source: Vec<u32> =
            (0..200).map(|i| noise(i) & 0xff_ffff | (i % 3 / 2 * 0xff) << 24).collect();
        let below: Vec<u32> = (500..800).map(|i| noise(i) >> 8).collect();
        for width in 1..=70 {
            let rows =
                Rows { source: &source, source_stride: 71, target_stride: 90, width, height: 2 };
            let (mut chosen, mut portable, mut blended) =
                (below.clone(), below.clone(), below.clone());
            draw(&rows, &mut chosen, false);
            draw_portably(&rows, &mut portable, false);
            draw(&rows, &mut blended, true);
            assert_eq!(chosen, portable);
            assert_eq!(chosen, blended);
        }
    }
}

//! What the smooth shapes share: clipping them to whole pixels, and blending a span by coverage.

use std::ops::Range;

use crate::color::blend;
use crate::{Canvas, Color};

/// The most pixels that are shaded at a time.
pub(crate) const WIDE: usize = 8;

impl Canvas {
    /// Blends each pixel of a span by `coverage`, which gets the x of each pixel's centre in turn.
    ///
    /// It does `GROUP` pixels at a time: [`WIDE`] suits a stroke, and 1 a thin rim.
    #[inline(always)]
    pub(crate) fn shade<const GROUP: usize>(
        &mut self,
        y: i32,
        span: Range<i32>,
        color: Color,
        mut coverage: impl FnMut(f32) -> f32,
    ) {
        let (full_weight, mut start) = (color.weight() as f32, span.start);
        // The last group overshoots, with a weight of 0.
        while start < span.end {
            let pixels = &mut self.pixels_from(start, y)[..GROUP];
            // Only on a local copy can the compiler see that a write changes nothing else.
            let mut group: [u32; GROUP] = std::array::from_fn(|lane| pixels[lane]);
            for (lane, pixel) in group.iter_mut().enumerate() {
                let x = start + lane as i32;
                let weight = if x < span.end { full_weight } else { 0.0 };
                *pixel = blend(*pixel, color.pixel(), rounded(unit(coverage(middle(x))) * weight));
            }
            pixels.copy_from_slice(&group);
            start += GROUP as i32;
        }
    }

    /// The visible columns inside a circle, in the row `dy` from its centre.
    #[inline(always)]
    pub(crate) fn chord(&self, cx: f32, dy: f32, radius: f32) -> Range<i32> {
        let half = larger(radius * radius - dy * dy, 0.0).sqrt();
        self.columns(cx - half, cx + half)
    }

    #[inline(always)]
    pub(crate) fn columns(&self, left: f32, right: f32) -> Range<i32> {
        centers_between(left, right, self.clip().x..self.clip().right())
    }

    #[inline(always)]
    pub(crate) fn rows(&self, top: f32, bottom: f32) -> Range<i32> {
        centers_between(top, bottom, self.clip().y..self.clip().bottom())
    }
}

/// The pixels of `visible` whose centres lie from `low` to `high`. All shapes clip here: any
/// numbers, even NaN, give a range that is safe to index.
#[inline(always)]
fn centers_between(low: f32, high: f32, visible: Range<i32>) -> Range<i32> {
    let nearest_edge =
        |at: f32| rounded(smaller(larger(at, visible.start as f32), visible.end as f32)) as i32;
    nearest_edge(low)..nearest_edge(high)
}

/// The nearest whole number to a value from 0 to 2²³. Adding 2²³ leaves just that in the low bits,
/// and unlike `as`, which must check the range, it works on eight values at once.
#[inline(always)]
fn rounded(value: f32) -> u32 {
    (value + 8_388_608.0).to_bits() & 0x7f_ffff
}

/// Unlike `max`, this is one instruction. If `value` is NaN, it gives `limit`.
#[inline(always)]
pub(crate) fn larger(value: f32, limit: f32) -> f32 {
    if value > limit { value } else { limit }
}

#[inline(always)]
fn smaller(value: f32, limit: f32) -> f32 {
    if value < limit { value } else { limit }
}

#[inline(always)]
pub(crate) fn unit(value: f32) -> f32 {
    smaller(larger(value, 0.0), 1.0)
}

#[inline(always)]
pub(crate) fn middle(pixel: i32) -> f32 {
    pixel as f32 + 0.5
}

/// Unlike `hypot`, this is quick, and the same on every platform.
#[inline(always)]
pub(crate) fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

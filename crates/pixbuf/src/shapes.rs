//! Smooth circles, lines and polygons.
//!
//! Each works row by row: find the few columns that the shape can touch, then blend each of those
//! pixels by how much of it is covered. A point is anything that converts to `(f32, f32)`.

use std::ops::Range;

use crate::color::blend;
use crate::{Canvas, Color};

/// How lines and outlines are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    color: Color,
    half_width: f32,
    glow: f32,
}

impl Pen {
    /// A pen of this colour, `width` pixels wide, with a round tip.
    pub const fn new(color: Color, width: f32) -> Self {
        Self { color, half_width: width / 2.0, glow: 0.0 }
    }

    /// Adds a faint halo that fades out over `reach` pixels.
    pub const fn glow(self, reach: f32) -> Self {
        Self { glow: reach, ..self }
    }

    /// How far from the middle of a stroke it leaves any ink.
    fn reach(self) -> f32 {
        self.half_width + self.glow.max(0.5)
    }

    /// The coverage of a pixel, from its distance to the middle of a stroke.
    fn profile(self) -> impl Fn(f32) -> f32 + Copy {
        const HALO_OPACITY: f32 = 0.4;
        let (reach, per_pixel) =
            (self.reach(), if self.glow > 0.0 { 1.0 / self.glow } else { 0.0 });
        move |distance| {
            let fade = unit((reach - distance) * per_pixel);
            (self.half_width + 0.5 - distance).max(HALO_OPACITY * fade * fade)
        }
    }
}

impl Canvas {
    /// Fills a circle.
    pub fn fill_circle(&mut self, center: impl Into<(f32, f32)>, radius: f32, color: Color) {
        let (cx, cy) = center.into();
        let (outer, inner) = (radius + 0.5, (radius - 0.5).max(0.0));
        // Across a rim of one pixel, the squared distance is close enough to linear: no root.
        let per_square = (2.0 * radius).min(1.0) / (outer * outer - inner * inner);
        for y in self.rows(cy - outer, cy + outer) {
            let dy = middle(y) - cy;
            let coverage = |x: f32| (outer * outer - dy * dy - (x - cx) * (x - cx)) * per_square;
            let (touched, solid) = (self.chord(cx, dy, outer), self.chord(cx, dy, inner));
            self.shade(y, touched.start..solid.start, color, coverage);
            self.shade(y, solid.end..touched.end, color, coverage);
            self.fill_span(y, solid, color);
        }
    }

    /// Draws the outline of a circle.
    pub fn stroke_circle(&mut self, center: impl Into<(f32, f32)>, radius: f32, pen: Pen) {
        let (cx, cy) = center.into();
        let (outer, inner) = (radius + pen.reach(), (radius - pen.reach()).max(0.0));
        let profile = pen.profile();
        for y in self.rows(cy - outer, cy + outer) {
            let dy = middle(y) - cy;
            let coverage = |x: f32| profile((length(x - cx, dy) - radius).abs());
            let (touched, hole) = (self.chord(cx, dy, outer), self.chord(cx, dy, inner));
            self.shade(y, touched.start..hole.start, pen.color, coverage);
            self.shade(y, hole.end..touched.end, pen.color, coverage);
        }
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: impl Into<(f32, f32)>, to: impl Into<(f32, f32)>, pen: Pen) {
        let ((x0, y0), (x1, y1)) = (from.into(), to.into());
        let full = length(x1 - x0, y1 - y0);
        let (ux, uy) = if full > 0.0 { ((x1 - x0) / full, (y1 - y0) / full) } else { (1.0, 0.0) };
        let (reach, profile) = (pen.reach(), pen.profile());
        let (left, right) = (x0.min(x1) - reach, x0.max(x1) + reach);
        // For a level line these are infinite or NaN, and `max` and `min` leave the box above.
        let (slope, half_cut) = (ux / uy, reach / uy.abs());
        for y in self.rows(y0.min(y1) - reach, y0.max(y1) + reach) {
            let dy = middle(y) - y0;
            let crossing = x0 + dy * slope;
            let columns =
                self.columns(left.max(crossing - half_cut), right.min(crossing + half_cut));
            self.shade(y, columns, pen.color, |x| {
                let (along, across) = ((x - x0) * ux + dy * uy, (x - x0) * uy - dy * ux);
                let past_end = (-along).max(along - full).max(0.0);
                profile(length(past_end, across))
            });
        }
    }

    /// Draws the closed outline through these corners.
    pub fn stroke_polygon(&mut self, corners: &[impl Into<(f32, f32)> + Copy], pen: Pen) {
        for (from, to) in edges(corners) {
            self.line(from, to, pen);
        }
    }

    /// Fills the polygon with these corners. It may be concave.
    pub fn fill_polygon(&mut self, corners: &[impl Into<(f32, f32)> + Copy], color: Color) {
        /// Each row is sampled at these heights; along the row, coverage is exact.
        const SAMPLES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        let (mut left, mut top, mut right, mut bottom) = (f32::MAX, f32::MAX, f32::MIN, f32::MIN);
        for (x, y) in corners.iter().map(|&corner| corner.into()) {
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
        }
        let columns = self.columns(left - 0.5, right + 0.5);
        // How coverage changes from each pixel to the next: up at one edge, down at the other.
        let mut changes = vec![0.0; columns.len() + 2];
        for y in self.rows(top - 0.5, bottom + 0.5) {
            changes.fill(0.0);
            for ((x0, y0), (x1, y1)) in edges(corners) {
                let share = (y1 - y0).signum() / SAMPLES.len() as f32;
                let heights = SAMPLES.iter().map(|sample| y as f32 + sample);
                for height in heights.filter(|&height| (y0 <= height) != (y1 <= height)) {
                    let x = x0 + (height - y0) / (y1 - y0) * (x1 - x0) - columns.start as f32;
                    let column = (x as usize).min(columns.len());
                    let spill = unit(x - column as f32);
                    changes[column] += share * (1.0 - spill);
                    changes[column + 1] += share * spill;
                }
            }
            let (mut changes, mut winding) = (changes.iter(), 0.0_f32);
            self.shade(y, columns.clone(), color, |_| {
                winding += changes.next().unwrap_or(&0.0);
                winding.abs()
            });
        }
    }

    /// Blends each pixel of a span by `coverage`, which gets the x of the pixel's centre.
    #[inline]
    fn shade(
        &mut self,
        y: i32,
        span: Range<i32>,
        color: Color,
        mut coverage: impl FnMut(f32) -> f32,
    ) {
        let (mut x, weight) = (middle(span.start), color.weight() as f32);
        for pixel in self.span(y, span) {
            *pixel = blend(*pixel, color.pixel(), (unit(coverage(x)) * weight + 0.5) as u32);
            x += 1.0;
        }
    }

    /// The visible columns inside a circle, in the row `dy` from its centre.
    #[inline]
    fn chord(&self, cx: f32, dy: f32, radius: f32) -> Range<i32> {
        let half = (radius * radius - dy * dy).max(0.0).sqrt();
        self.columns(cx - half, cx + half)
    }

    #[inline]
    fn columns(&self, left: f32, right: f32) -> Range<i32> {
        centers_between(left, right, self.clip().x..self.clip().right())
    }

    fn rows(&self, top: f32, bottom: f32) -> Range<i32> {
        centers_between(top, bottom, self.clip().y..self.clip().bottom())
    }
}

/// The pixels of `visible` whose centres lie from `low` to `high`. All shapes clip here: the
/// casts saturate and turn NaN into 0, so any numbers give a range that is safe to index.
#[inline]
fn centers_between(low: f32, high: f32, visible: Range<i32>) -> Range<i32> {
    let nearest_edge = |at: f32| ((at + 0.5) as i32).max(visible.start).min(visible.end);
    nearest_edge(low)..nearest_edge(high)
}

fn edges<P: Into<(f32, f32)> + Copy>(
    corners: &[P],
) -> impl Iterator<Item = ((f32, f32), (f32, f32))> {
    let next = corners.iter().skip(1).chain(corners.first());
    corners.iter().zip(next).map(|(&from, &to)| (from.into(), to.into()))
}

fn middle(pixel: i32) -> f32 {
    pixel as f32 + 0.5
}

/// Unlike `hypot`, this is quick, and the same on every platform.
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

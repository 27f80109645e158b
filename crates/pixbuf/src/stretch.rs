//! Draws a sprite at any size and angle.
//!
//! It works backwards: for each pixel of the canvas, it finds the pixel of the sprite that lands
//! there. Along a row, that place moves through the sprite in equal steps.

use std::ops::Range;

use crate::color::{blend, masked, weight_of};
use crate::{Canvas, Sprite};

/// A place in the sprite is an integer, with this many bits after the point.
const FRACTION_BITS: u32 = 32;
/// Moves the picture a little, so that no pixel's centre is exactly between two of the sprite's.
/// Rounding errors would decide such ties, and make some rows thicker than others.
const NUDGE: f64 = 1.0 / 1024.0;

/// Where a sprite goes. A negative width or height mirrors it.
pub(crate) struct Placement {
    pub(crate) center_x: f64,
    pub(crate) center_y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) degrees: f64,
}

impl Canvas {
    pub(crate) fn stretch(&mut self, sprite: &Sprite, placement: Placement) {
        if sprite.is_translucent() {
            self.sample(sprite, placement, |below, top| blend(below, top, weight_of(top)));
        } else {
            self.sample(sprite, placement, masked);
        }
    }

    fn sample(&mut self, sprite: &Sprite, placement: Placement, over: impl Fn(u32, u32) -> u32) {
        let Placement { center_x, center_y, width, height, degrees } = placement;
        let area = width * height;
        if area == 0.0 || !(area + center_x + center_y + degrees).is_finite() {
            return;
        }
        let (center_x, center_y) = (center_x - NUDGE, center_y - NUDGE);
        let (sin, cos) = sin_cos(degrees);
        let across = Axis::new(sprite.width(), width, cos, -sin);
        let down = Axis::new(sprite.height(), height, sin, cos);
        let reach = ((width * sin).abs() + (height * cos).abs()) / 2.0;
        for y in self.rows_between(center_y - reach, center_y + reach) {
            let dy = f64::from(y) + 0.5 - center_y;
            let (a, b) = (across.inside(dy), down.inside(dy));
            let columns =
                self.columns_between(center_x + a.start.max(b.start), center_x + a.end.min(b.end));
            let dx = f64::from(columns.start) + 0.5 - center_x;
            let (mut u, mut v) = (across.place(dx, dy), down.place(dx, dy));
            let (step_u, step_v) = (fixed(across.per_x), fixed(down.per_x));
            for below in self.span(y, columns) {
                let top = sprite.at((u >> FRACTION_BITS) as i32, (v >> FRACTION_BITS) as i32);
                *below = over(*below, top);
                (u, v) = (u.wrapping_add(step_u), v.wrapping_add(step_v));
            }
        }
    }

    /// The visible columns whose centres lie from `left` up to `right`.
    pub(crate) fn columns_between(&self, left: f64, right: f64) -> Range<i32> {
        pixels_between(left, right, self.clip().x, self.clip().right())
    }

    /// The visible rows whose centres lie from `top` up to `bottom`.
    pub(crate) fn rows_between(&self, top: f64, bottom: f64) -> Range<i32> {
        pixels_between(top, bottom, self.clip().y, self.clip().bottom())
    }
}

/// How the sprite's own x, or its own y, changes over the canvas. `dx` and `dy` are distances on
/// the canvas from the sprite's middle.
struct Axis {
    middle: f64,
    per_x: f64,
    per_y: f64,
}

impl Axis {
    fn new(pixels: i32, drawn_length: f64, toward_x: f64, toward_y: f64) -> Self {
        let scale = f64::from(pixels) / drawn_length;
        Self { middle: f64::from(pixels) / 2.0, per_x: toward_x * scale, per_y: toward_y * scale }
    }

    fn place(&self, dx: f64, dy: f64) -> i64 {
        fixed(self.middle + dx * self.per_x + dy * self.per_y)
    }

    /// The `dx` for which a row is inside the sprite. Along an edge that is level, it is all.
    fn inside(&self, dy: f64) -> Range<f64> {
        if self.per_x == 0.0 {
            return f64::NEG_INFINITY..f64::INFINITY;
        }
        let (crossing, half) = (-dy * self.per_y / self.per_x, self.middle / self.per_x.abs());
        crossing - half..crossing + half
    }
}

fn fixed(value: f64) -> i64 {
    (value * (1_i64 << FRACTION_BITS) as f64) as i64
}

/// The first pixel whose centre is at or after `edge`.
pub(crate) fn first_pixel(edge: f64) -> f64 {
    (edge - 0.5).ceil()
}

/// Any numbers, even NaN, give a range from `min` to `max` that is safe to index.
fn pixels_between(low: f64, high: f64, min: i32, max: i32) -> Range<i32> {
    let pixel = |edge| (first_pixel(edge) as i32).clamp(min, max);
    if low < high { pixel(low)..pixel(high) } else { min..min }
}

/// Unlike `f64::sin_cos`, this is the same on every platform, and exact for quarter turns.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let degrees = degrees % 360.0;
    let quarters = (degrees / 90.0).round();
    let angle = (degrees - quarters * 90.0).to_radians();
    // The Taylor series of both, from the smallest term to the largest.
    let (mut sin, mut cos) = (1.0, 1.0);
    for n in [14.0, 12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
        sin = 1.0 - angle * angle / (n * (n + 1.0)) * sin;
        cos = 1.0 - angle * angle / (n * (n - 1.0)) * cos;
    }
    sin *= angle;
    match (quarters as i32).rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

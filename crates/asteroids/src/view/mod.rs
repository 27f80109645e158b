//! Draws the games, and changes nothing.

pub(crate) mod arcade;
pub(crate) mod assignment;
mod debris;

use pixbuf::{Canvas, Color, Rect};
use playkit::SIZE;
use playkit::theme::{self, BODY, GOLD, MIST, NIGHT, SKY, SLATE};

pub(crate) use debris::Debris;

use crate::core::{FIELD, Vec2, direction};

/// The shrinking asteroids.
pub(crate) const RINGED: Color = SKY;
/// What is left of a rock.
pub(crate) const SPARK: Color = Color::hex(0xe8d5b5);

fn sky(canvas: &mut Canvas) {
    canvas.fill(NIGHT);
    for star in 1..70_i32 {
        // Squares and cubes, wrapped at primes, scatter well enough.
        let (x, y) = (star * star * 131 % 599, (star * star * star * 17 + 211 * star) % 593);
        let color = SLATE.mix(if star % 6 == 0 { MIST } else { NIGHT }, 0.35);
        canvas.fill_rect(Rect::new(x, y, 2, 2), color);
    }
}

fn score(canvas: &mut Canvas, words: &str) {
    theme::shadowed(canvas, words, (14, 14), BODY.size(3).color(GOLD));
}

/// The places where something that wraps is seen: up to four, when it lies across a corner.
fn copies(center: Vec2, reach: f32) -> impl Iterator<Item = Vec2> {
    let along = move |at: f32| {
        [at - FIELD, at, at + FIELD]
            .into_iter()
            .filter(move |&at| -reach < at && at < SIZE as f32 + reach)
    };
    along(center.x).flat_map(move |x| along(center.y).map(move |y| Vec2::new(x, y)))
}

/// Places a shape that points right at `center`, turned to a heading.
fn placed<const N: usize>(
    shape: [(f32, f32); N],
    center: Vec2,
    degrees: f32,
    scale: f32,
) -> [Vec2; N] {
    let ahead = direction(degrees) * scale;
    shape.map(|corner| center + ahead.rotate(corner.into()))
}

/// From a little to 1 over the first fifth of a second, so that nothing pops into sight.
fn growth(age: u32) -> f32 {
    (age + 1).min(12) as f32 / 12.0
}

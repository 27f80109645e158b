//! Where the arcade game's rows and places are on the canvas.

use pixbuf::Rect;
use playkit::SIZE;

use super::HEADER;
use crate::core::arcade::{CELL, Frog, HOME_ROW};

/// A cell, in pixels.
pub(super) const SIDE: i32 = 40;
/// The lanes show on for half a cell at each side, dimmed, so that the player sees what is coming.
pub(super) const MARGIN: i32 = 20;

/// The pixel for a place along a row.
pub(super) fn pixel_x(x: i32) -> i32 {
    MARGIN + x.div_euclid(CELL / SIDE)
}

/// The area of the rows from `low` up to `high`.
pub(super) fn rows(low: usize, high: usize) -> Rect {
    let top = HEADER.bottom() + SIDE * (HOME_ROW - high) as i32;
    Rect::new(0, top, SIZE, SIDE * (high - low + 1) as i32)
}

/// The pixel at the frog's centre.
pub(crate) fn frog_pixel(frog: Frog) -> (i32, i32) {
    let y = rows(frog.row(), frog.row()).center().1 - (frog.rise() * SIDE as f32) as i32;
    (pixel_x(frog.x()), y)
}

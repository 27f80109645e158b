//! The rules. For the assignment, read [`classic`] and then [`bonus`]. [`arcade`] is a separate
//! game. All three move circles ([`Body`]) in a square field.
//!
//! Distances are in pixels from the top left corner. Headings are in degrees, anticlockwise from
//! the right, so 90 is up.

pub mod arcade;
mod body;
pub mod bonus;
pub mod classic;

pub use body::{Body, CENTER, FIELD, direction};
pub use glam::Vec2;

/// A way to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Anticlockwise, which makes the heading larger.
    Left,
    /// Clockwise, which makes the heading smaller.
    Right,
}

impl Turn {
    fn sign(self) -> i32 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }
}

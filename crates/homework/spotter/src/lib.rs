//! Finds things in a student's picture, whatever its art. A check draws two games that differ in one
//! thing, and the pixels that change are that thing. No display is needed.
//!
//! | File | Job |
//! | --- | --- |
//! | `shot.rs` | One picture, what differs from another, and the marked copy for a failure |
//! | `pixels.rs` | Measures a set of pixels |
//! | `things.rs` | What several exercises look for: a round thing, a text and a number |

mod pixels;
mod shot;
mod things;

pub use pixels::Pixels;
pub use shot::{Shot, VIEW, distance};
pub use things::{expect_circle, expect_number, find_text, square_around};

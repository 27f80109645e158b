//! Draws shapes, sprites and text into a framebuffer, and shows it in a window.
//!
//! ```
//! use pixbuf::{Canvas, Color};
//!
//! let mut canvas = Canvas::new(120, 80);
//! canvas.rect(0, 60, 120, 20, Color::DARK_GREEN);
//! canvas.circle(95, 25, 14.5, Color::YELLOW);
//! canvas.write("Noon", 8, 8, Color::WHITE);
//! assert_eq!(canvas.pixel(95, 25), Some(Color::YELLOW));
//! ```
//!
//! Start with these calls, which take [numbers of any type](Number):
//!
//! | To draw | Call |
//! | --- | --- |
//! | A rectangle | [`rect`](Canvas::rect) |
//! | A circle, or its outline | [`circle`](Canvas::circle), [`ring`](Canvas::ring) |
//! | A line | [`stroke`](Canvas::stroke) |
//! | A shape with corners | [`polygon`](Canvas::polygon) |
//! | Text or a number | [`write`](Canvas::write) |
//! | A picture that [`sprite!`] has loaded | [`image`](Canvas::image), [`image_turned`](Canvas::image_turned) |
//!
//! - A [`Canvas`] is plain memory, so drawing needs no window. The origin is the top left corner.
//! - [`Rect`]s, [`Sprite`]s and text sit on whole pixels. Circles, lines and polygons have smooth
//!   edges; the centre of the first pixel is `(0.5, 0.5)`.
//! - The other calls, such as [`fill_circle`](Canvas::fill_circle), take exact types. For them a
//!   point is anything that converts into `(f32, f32)`.
//! - Every call clips. Whatever its coordinates, it does not panic and visits only visible pixels.
//! - A `Window` shows a canvas and reports [`Event`]s. It is the only part that uses minifb. It
//!   needs the default feature `window`, and is left out on WebAssembly.

mod canvas;
mod color;
mod event;
mod file;
mod font;
mod number;
mod plain;
mod rect;
mod shade;
mod shapes;
mod simd;
mod sprite;
mod stretch;
mod text;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

pub use canvas::Canvas;
pub use color::Color;
pub use event::{DeviceEvent, DeviceKey, Event, Key};
pub use number::Number;
pub use rect::Rect;
pub use shapes::Pen;
pub use sprite::Sprite;
pub use text::{Align, TextStyle};
#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub use window::Window;

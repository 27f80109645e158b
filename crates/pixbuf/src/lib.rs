//! Draws shapes, sprites and text into a framebuffer, and shows it in a window.
//!
//! ```
//! use pixbuf::{Canvas, Color, Rect, TextStyle};
//!
//! let gold = Color::hex(0xffc94a);
//! let mut canvas = Canvas::new(120, 80);
//! canvas.fill_rect(Rect::new(0, 60, 120, 20), Color::hex(0x2d7a3e));
//! canvas.fill_circle((90.0, 25.0), 14.0, gold);
//! canvas.text("Noon", (8, 8), TextStyle::new(Color::WHITE));
//! assert_eq!(canvas.pixel(90, 25), Some(gold));
//! ```
//!
//! - A [`Canvas`] is plain memory, so drawing needs no window. The origin is the top left corner.
//! - [`Rect`]s, [`Sprite`]s and text sit on whole pixels. Circles, lines and polygons take `f32`
//!   points and have smooth edges; the centre of the first pixel is `(0.5, 0.5)`.
//! - Every call clips. Whatever its coordinates, it does not panic and visits only visible pixels.
//! - A [`Window`] shows a canvas and reports [`Event`]s. It is the only part that uses minifb,
//!   and is left out on WebAssembly.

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

//! Images with transparency.

use std::io::{self, Cursor};

use crate::color::{blend, weight_of};
use crate::simd::vectorized;
use crate::{Canvas, Rect};

/// An image with transparency, or a sheet of them.
///
/// Cutting, flipping and scaling each make a new sprite. Do them once, at the start, and drawing
/// is little more than a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: i32,
    height: i32,
    /// `0xAARRGGBB`, row by row.
    pixels: Box<[u32]>,
    /// Whether any pixel is neither opaque nor invisible, and so needs blending.
    translucent: bool,
}

impl Sprite {
    /// The most pixels that a sprite has along either side.
    pub const MAX_SIDE: i32 = 4096;

    /// Decodes a PNG file of any colour type. Fails if it is damaged or over [`Self::MAX_SIDE`].
    pub fn from_png(file: &[u8]) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if width.max(height) > Self::MAX_SIDE as u32 {
            let cause = format!("{width} x {height} is over {} pixels a side", Self::MAX_SIDE);
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        let samples = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width as usize * height as usize * samples];
        reader.next_frame(&mut bytes)?;
        Ok(Self::from_fn(width as i32, height as i32, |x, y| {
            let pixel = &bytes[(y * width as i32 + x) as usize * samples..][..samples];
            u32::from_be_bytes(match *pixel {
                [red, green, blue, alpha] => [alpha, red, green, blue],
                _ => [pixel[1], pixel[0], pixel[0], pixel[0]],
            })
        }))
    }

    /// Its width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The part inside `area`. What lies outside the sprite is transparent.
    pub fn cut(&self, area: Rect) -> Self {
        Self::from_fn(area.width, area.height, |x, y| {
            self.at(area.x.saturating_add(x), area.y.saturating_add(y))
        })
    }

    /// `N` frames of a sheet that stand side by side, starting with the one at `first`.
    pub fn frames<const N: usize>(&self, first: Rect) -> [Self; N] {
        std::array::from_fn(|index| {
            let x = first.x.saturating_add(first.width.saturating_mul(index as i32));
            self.cut(Rect { x, ..first })
        })
    }

    /// With left and right swapped.
    pub fn flipped_x(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.at(self.width - 1 - x, y))
    }

    /// With top and bottom swapped.
    pub fn flipped_y(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.at(x, self.height - 1 - y))
    }

    /// Turned a quarter, clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, self.height - 1 - x))
    }

    /// With each pixel grown to a square of `factor` pixels a side.
    pub fn scaled(&self, factor: u8) -> Self {
        let factor = i32::from(factor);
        Self::from_fn(self.width * factor, self.height * factor, |x, y| {
            self.at(x / factor, y / factor)
        })
    }

    fn from_fn(width: i32, height: i32, pixel_at: impl Fn(i32, i32) -> u32) -> Self {
        let (width, height) = (width.clamp(0, Self::MAX_SIDE), height.clamp(0, Self::MAX_SIDE));
        let pixels: Box<[u32]> =
            (0..width * height).map(|i| pixel_at(i % width, i / width)).collect();
        let translucent = pixels.iter().any(|pixel| !matches!(pixel >> 24, 0 | 0xff));
        Self { width, height, pixels, translucent }
    }

    fn at(&self, x: i32, y: i32) -> u32 {
        let inside = Rect::new(0, 0, self.width, self.height).contains((x, y));
        if inside { self.pixels[(y * self.width + x) as usize] } else { 0 }
    }
}

impl Canvas {
    /// Draws a sprite with its top left corner at a pixel.
    pub fn sprite(&mut self, sprite: &Sprite, at: (i32, i32)) {
        if sprite.translucent {
            self.combine(sprite, at, |below, top| blend(below, top, weight_of(top)));
        } else {
            // A mask and no branch, so that the compiler can do eight pixels at a time.
            self.combine(sprite, at, |below, top| {
                let opaque = (top.cast_signed() >> 31).cast_unsigned() >> 8;
                (top & opaque) | (below & !opaque)
            });
        }
    }

    /// Draws a sprite with its middle at a pixel.
    pub fn sprite_centered(&mut self, sprite: &Sprite, (x, y): (i32, i32)) {
        self.sprite(
            sprite,
            (x.saturating_sub(sprite.width / 2), y.saturating_sub(sprite.height / 2)),
        );
    }

    fn combine(&mut self, sprite: &Sprite, (x, y): (i32, i32), over: impl Fn(u32, u32) -> u32) {
        let whole = Rect::new(x, y, sprite.width, sprite.height);
        let Some(visible) = self.clip().overlap(whole) else { return };
        let (width, stride) = (visible.width as usize, usize::from(self.size().0));
        let source = &sprite.pixels[((visible.y - y) * sprite.width + visible.x - x) as usize..];
        let rows = source.chunks(sprite.width as usize).take(visible.height as usize);
        let target = self.pixels_from(visible.x, visible.y);
        vectorized(
            #[inline(always)]
            move || {
                for (row, source) in rows.enumerate() {
                    for (below, &top) in target[row * stride..][..width].iter_mut().zip(source) {
                        *below = over(*below, top);
                    }
                }
            },
        );
    }
}

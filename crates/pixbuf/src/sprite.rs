//! Images with transparency.

use crate::color::{blend, masked, weight_of};
use crate::simd::vectorized;
use crate::{Canvas, Color, Rect};

/// An image with transparency, or a sheet of them.
///
/// Load one with [`sprite!`](crate::sprite!), and draw it with [`Canvas::image`] or
/// [`Canvas::image_turned`].
///
/// Cutting, flipping and scaling each make a new sprite. Do them once, at the start, and
/// [`Canvas::sprite`] is little more than a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    width: i32,
    height: i32,
    /// `0xAARRGGBB`, row by row.
    pixels: Box<[u32]>,
    /// How many pixels are neither opaque nor invisible, and so need blending.
    translucent: usize,
}

impl Sprite {
    /// The most pixels that a sprite has along either side.
    pub const MAX_SIDE: i32 = 4096;

    /// A transparent sprite, to fill with [`set_pixel`](Self::set_pixel). Each side is kept from 0
    /// to [`Self::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |_, _| 0)
    }

    /// A copy of a canvas, up to [`Self::MAX_SIDE`], in which the colour `background` is
    /// transparent. To keep every pixel, give [`Color::TRANSPARENT`].
    ///
    /// ```
    /// use pixbuf::{Canvas, Color, Sprite};
    /// let mut canvas = Canvas::new(20, 20);
    /// canvas.rect(0, 8, 20, 4, Color::RED);
    /// let stick = Sprite::from_canvas(&canvas, Color::BLACK);
    /// assert_eq!(stick.pixel(0, 0), Some(Color::TRANSPARENT));
    /// assert_eq!(stick.pixel(0, 8), Some(Color::RED));
    /// ```
    pub fn from_canvas(canvas: &Canvas, background: Color) -> Self {
        let (width, height) = canvas.size();
        Self::from_fn(width.into(), height.into(), |x, y| match canvas.pixel(x, y) {
            Some(color) if color != background => color.argb(),
            _ => 0,
        })
    }

    /// Its width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The colour of a pixel, with its opacity, or `None` outside the sprite.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        self.index(x, y).map(|index| Color::from_argb(self.pixels[index]))
    }

    /// Replaces a pixel, with its opacity. Outside the sprite, it does nothing.
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        let Some(index) = self.index(x, y) else { return };
        self.translucent -= usize::from(needs_blending(self.pixels[index]));
        self.translucent += usize::from(needs_blending(color.argb()));
        self.pixels[index] = color.argb();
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

    pub(crate) fn from_fn(width: i32, height: i32, pixel_at: impl Fn(i32, i32) -> u32) -> Self {
        let (width, height) = (width.clamp(0, Self::MAX_SIDE), height.clamp(0, Self::MAX_SIDE));
        let pixels: Box<[u32]> =
            (0..width * height).map(|i| pixel_at(i % width, i / width)).collect();
        let translucent = pixels.iter().filter(|&&pixel| needs_blending(pixel)).count();
        Self { width, height, pixels, translucent }
    }

    pub(crate) fn argb(&self) -> &[u32] {
        &self.pixels
    }

    pub(crate) fn is_translucent(&self) -> bool {
        self.translucent > 0
    }

    /// A pixel as `0xAARRGGBB`. What lies outside is transparent.
    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32) -> u32 {
        self.index(x, y).map_or(0, |index| self.pixels[index])
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }
}

fn needs_blending(argb: u32) -> bool {
    !matches!(argb >> 24, 0 | 0xff)
}

impl Canvas {
    /// Draws a sprite with its top left corner at a pixel.
    pub fn sprite(&mut self, sprite: &Sprite, at: (i32, i32)) {
        if sprite.is_translucent() {
            self.combine(sprite, at, |below, top| blend(below, top, weight_of(top)));
        } else {
            self.combine(sprite, at, masked);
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

//! Colours, and how one is laid over another.

/// A colour and how opaque it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(u32);

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    /// The opaque colour with these amounts of red, green and blue.
    pub const fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }

    /// Its red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The same colour with an opacity from 0 (invisible) to 1 (opaque).
    pub const fn opacity(self, opacity: f32) -> Self {
        Self(((opacity * 255.0) as u8 as u32) << 24 | self.pixel())
    }

    /// The opaque colour that lies `amount` (0 to 1) of the way from this one to `other`.
    pub const fn mix(self, other: Self, amount: f32) -> Self {
        let weight = (amount.clamp(0.0, 1.0) * FULL as f32) as u32;
        Self::hex(blend(self.0, other.0, weight))
    }

    /// As the canvas stores it: `0x00RRGGBB`.
    pub(crate) const fn pixel(self) -> u32 {
        self.0 & 0x00ff_ffff
    }

    /// The opacity as a weight for [`blend`].
    pub(crate) const fn weight(self) -> u32 {
        weight_of(self.0)
    }
}

/// The weight of an opaque colour. It is 256, not 255, so that blending divides by a shift.
pub(crate) const FULL: u32 = 256;

/// The alpha of `0xAARRGGBB`, stretched to `0..=FULL`.
pub(crate) const fn weight_of(argb: u32) -> u32 {
    (argb >> 24) + (argb >> 31)
}

/// Lays `top` over `below` with a weight in `0..=FULL`.
#[inline]
pub(crate) const fn blend(below: u32, top: u32, weight: u32) -> u32 {
    // Red and blue have a spare byte between them, so one multiplication serves both.
    const RED_BLUE: u32 = 0x00ff_00ff;
    const GREEN: u32 = 0x0000_ff00;
    let rest = FULL - weight;
    let red_blue = (below & RED_BLUE) * rest + (top & RED_BLUE) * weight;
    let green = (below & GREEN) * rest + (top & GREEN) * weight;
    (red_blue >> 8 & RED_BLUE) | (green >> 8 & GREEN)
}

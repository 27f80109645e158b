//! Colours, and how one is laid over another.

/// A colour and how opaque it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(u32);

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// A middle grey.
    pub const GRAY: Self = Self::hex(0x8b8b9e);
    /// A light grey.
    pub const LIGHT_GRAY: Self = Self::hex(0xc9c9d6);
    /// A dark grey.
    pub const DARK_GRAY: Self = Self::hex(0x45455a);
    /// A warm red.
    pub const RED: Self = Self::hex(0xf0483e);
    /// Orange.
    pub const ORANGE: Self = Self::hex(0xff9138);
    /// A warm yellow.
    pub const YELLOW: Self = Self::hex(0xffdc4a);
    /// A bright green.
    pub const GREEN: Self = Self::hex(0x4fc84e);
    /// A dark green, for grass.
    pub const DARK_GREEN: Self = Self::hex(0x25753c);
    /// A bright blue-green.
    pub const CYAN: Self = Self::hex(0x45e0d5);
    /// A light blue, for the sky.
    pub const LIGHT_BLUE: Self = Self::hex(0x5cc8ff);
    /// A bright blue.
    pub const BLUE: Self = Self::hex(0x3d7bf5);
    /// A dark blue, for the night.
    pub const DARK_BLUE: Self = Self::hex(0x1c2360);
    /// Purple.
    pub const PURPLE: Self = Self::hex(0xa263f0);
    /// Pink.
    pub const PINK: Self = Self::hex(0xff8ac2);
    /// Brown.
    pub const BROWN: Self = Self::hex(0x96603a);
    /// No colour at all. Drawing with it changes nothing, and in a sprite it makes a hole.
    pub const TRANSPARENT: Self = Self(0);

    /// The opaque colour with these amounts of red, green and blue, each from 0 to 255.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self::rgb([red, green, blue])
    }

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    /// The opaque colour from an array of red, green and blue. For three separate numbers, use
    /// [`Color::new`].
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

    /// Its opacity, from 0 (invisible) to 1 (opaque).
    pub const fn alpha(self) -> f32 {
        (self.0 >> 24) as f32 / 255.0
    }

    /// The opaque colour that lies `amount` (0 to 1) of the way from this one to `other`.
    pub const fn mix(self, other: Self, amount: f32) -> Self {
        let weight = (amount.clamp(0.0, 1.0) * FULL as f32) as u32;
        Self::hex(blend(self.0, other.0, weight))
    }

    pub(crate) const fn from_argb(argb: u32) -> Self {
        Self(argb)
    }

    /// As a sprite stores it: `0xAARRGGBB`.
    pub(crate) const fn argb(self) -> u32 {
        self.0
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

/// Lays `top`, which is opaque or invisible, over `below`.
#[inline(always)]
pub(crate) fn masked(below: u32, top: u32) -> u32 {
    // A mask and no branch, so that the compiler can do eight pixels at a time.
    let opaque = (top.cast_signed() >> 31).cast_unsigned() >> 8;
    (top & opaque) | (below & !opaque)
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

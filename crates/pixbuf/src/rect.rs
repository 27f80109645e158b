//! Rectangles of whole pixels.

/// A rectangle of whole pixels. With a width or height under 1 it is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle whose top left corner is `(x, y)`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column to the right of it.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// Its middle pixel.
    pub const fn center(self) -> (i32, i32) {
        (self.x.midpoint(self.right()), self.y.midpoint(self.bottom()))
    }

    /// Whether this pixel is one of its own.
    pub const fn contains(self, (x, y): (i32, i32)) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// The rectangle with `margin` taken off every side. A negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        let both = margin.saturating_mul(2);
        Self {
            x: self.x.saturating_add(margin),
            y: self.y.saturating_add(margin),
            width: self.width.saturating_sub(both),
            height: self.height.saturating_sub(both),
        }
    }

    /// The pixels that both share, if there are any.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }
}

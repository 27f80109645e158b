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

    /// Whether the two share a pixel. Edges that only touch do not.
    ///
    /// ```
    /// let paddle = pixbuf::Rect::new(0, 0, 10, 60);
    /// assert!(paddle.overlaps(paddle.moved(9, 59)) && !paddle.overlaps(paddle.moved(10, 0)));
    /// ```
    pub fn overlaps(self, other: Self) -> bool {
        self.overlap(other).is_some()
    }

    /// The same rectangle, further right and down.
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x.saturating_add(right), y: self.y.saturating_add(down), ..self }
    }

    /// The same rectangle, moved as little as it takes to be inside `walls`.
    ///
    /// ```
    /// use pixbuf::Rect;
    /// let paddle = Rect::new(-5, 580, 10, 60).kept_inside(Rect::new(0, 0, 600, 600));
    /// assert_eq!(paddle, Rect::new(0, 540, 10, 60));
    /// ```
    pub fn kept_inside(self, walls: Self) -> Self {
        let x = self.x.min(walls.right().saturating_sub(self.width)).max(walls.x);
        let y = self.y.min(walls.bottom().saturating_sub(self.height)).max(walls.y);
        Self { x, y, ..self }
    }

    /// The pixels that both share, if there are any.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }
}

//! Text: measuring, wrapping and drawing.

use crate::font::Glyph;
use crate::{Canvas, Color, Rect};

const GLYPH_DOTS: i32 = 8;
const LINE_DOTS: i32 = 11;

/// Which part of each line stands at the x given to [`Canvas::text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text is drawn. The font has Latin-1 and `←↑→↓`; other characters show as a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    color: Color,
    dot: i32,
    align: Align,
    wrap: Option<i32>,
}

impl TextStyle {
    /// Text of this colour: size 1, aligned left, and broken only at `\n`.
    pub const fn new(color: Color) -> Self {
        Self { color, dot: 1, align: Align::Left, wrap: None }
    }

    /// In another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With letters `8 * size` pixels high, and lines `11 * size` apart.
    pub const fn size(self, size: u8) -> Self {
        Self { dot: size as i32, ..self }
    }

    /// With another alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Broken into lines of at most `width` pixels: between words, or inside one that is too long.
    pub const fn wrap(self, width: i32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// The width and height that `text` takes.
    pub fn measure(self, text: &str) -> (i32, i32) {
        let (mut width, mut dots) = (0, GLYPH_DOTS - LINE_DOTS);
        for line in self.lines(text) {
            (width, dots) = (width.max(self.width(line)), dots.saturating_add(LINE_DOTS));
        }
        (width, dots.max(0).saturating_mul(self.dot))
    }

    fn width(self, line: &str) -> i32 {
        let dots = line.chars().fold(-1, |dots: i32, c| dots.saturating_add(Glyph::of(c).advance));
        dots.max(0).saturating_mul(self.dot)
    }

    fn lines(self, text: &str) -> impl Iterator<Item = &str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, tail) = self.first_line(rest?);
                rest = Some(tail).filter(|tail| !tail.is_empty());
                Some(line)
            })
        })
    }

    /// Splits off as much as fits on one line, and at least one character.
    fn first_line(self, text: &str) -> (&str, &str) {
        let Some(limit) = self.wrap else { return (text, "") };
        let (mut width, mut last_blank) = (-self.dot, None);
        for (index, character) in text.char_indices() {
            width = width.saturating_add(Glyph::of(character).advance * self.dot);
            if character == ' ' {
                last_blank = Some(index);
            } else if width > limit && index > 0 {
                let (line, tail) = text.split_at(last_blank.unwrap_or(index));
                return (line.trim_end(), tail.trim_start());
            }
        }
        (text, "")
    }
}

impl From<Color> for TextStyle {
    /// Text of this colour in size 2, which is easy to read in a game.
    fn from(color: Color) -> Self {
        Self::new(color).size(2)
    }
}

impl Canvas {
    /// Draws text with the top of its first line at `y`.
    pub fn text(&mut self, text: &str, (x, mut y): (i32, i32), style: TextStyle) {
        for line in style.lines(text) {
            let mut left = x.saturating_sub(match style.align {
                Align::Left => 0,
                Align::Center => style.width(line) / 2,
                Align::Right => style.width(line),
            });
            for glyph in line.chars().map(Glyph::of) {
                let cell = Rect::new(left, y, glyph.advance * style.dot, GLYPH_DOTS * style.dot);
                // Also keeps the sums in `glyph` far from overflow.
                if self.clip().overlap(cell).is_some() {
                    self.glyph(&glyph, cell, style);
                }
                left = cell.right();
            }
            y = y.saturating_add(LINE_DOTS * style.dot);
        }
    }

    /// Draws each run of dots as one rectangle.
    fn glyph(&mut self, glyph: &Glyph, cell: Rect, TextStyle { dot, color, .. }: TextStyle) {
        for (row, dots) in (0..).zip(glyph.rows) {
            let mut dots = u32::from(dots);
            while dots != 0 {
                let start = dots.trailing_zeros();
                let run = (dots >> start).trailing_ones();
                let (x, y) = (cell.x + start as i32 * dot, cell.y + row * dot);
                self.fill_rect(Rect::new(x, y, run as i32 * dot, dot), color);
                dots &= u32::MAX << (start + run);
            }
        }
    }
}

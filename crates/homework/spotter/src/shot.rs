//! One picture of a game.

use checker::{Place, Verdict, attach_picture, ensure, forget_replay};
use pixbuf::{Canvas, Color, Rect, TextStyle};

use crate::Pixels;

/// What a player sees of the canvas. The hints for the keys cover the rest.
pub const VIEW: Rect = Rect::new(0, 0, 600, 572);
/// A player does not notice a smaller [`distance`] between colours.
const FAINT: u8 = 12;

/// How much two colours differ in red, green or blue, whichever is most.
pub fn distance(one: Color, other: Color) -> u8 {
    let ([r1, g1, b1], [r2, g2, b2]) = (one.channels(), other.channels());
    r1.abs_diff(r2).max(g1.abs_diff(g2)).max(b1.abs_diff(b2))
}

/// One picture of a game.
#[derive(Clone, Debug)]
pub struct Shot(Canvas);

impl Shot {
    /// Draws on a black canvas, as the window does.
    pub fn take(draw: impl FnOnce(&mut Canvas)) -> Self {
        // A replay shows the given sketch, so it would not show what is wrong here.
        forget_replay();
        let mut canvas = Canvas::new(600, 600);
        draw(&mut canvas);
        Self(canvas)
    }

    /// Fails if `shoot` gives two different pictures, since a change then says nothing.
    pub fn steady(shoot: impl Fn() -> Self) -> Verdict<Self> {
        let (first, second) = (shoot(), shoot());
        let changes = first.changes(&second);
        ensure!(
            changes.is_empty(),
            at first.marked(None, changes.bounds()),
            "The same game gives the same picture each time.",
            "It gave two different pictures. Does `draw` use a clock, a counter or random numbers?"
        );
        Ok(first)
    }

    /// The colour of a pixel. Outside the canvas it is black.
    pub fn color(&self, (x, y): (i32, i32)) -> Color {
        self.0.pixel(x, y).unwrap_or(Color::BLACK)
    }

    /// Whether a player can tell that the two differ in this pixel.
    pub fn differs_at(&self, other: &Self, at: (i32, i32)) -> bool {
        distance(self.color(at), other.color(at)) >= FAINT
    }

    /// The pixels in [`VIEW`] in which the two differ.
    pub fn changes(&self, other: &Self) -> Pixels {
        let mut changes = Vec::new();
        let rows = self.0.pixels().chunks(600).zip(other.0.pixels().chunks(600));
        for (y, (own, others)) in (0..VIEW.height).zip(rows) {
            if own == others {
                continue;
            }
            for x in 0..VIEW.width {
                if own[x as usize] != others[x as usize] && self.differs_at(other, (x, y)) {
                    changes.push((x, y));
                }
            }
        }
        Pixels(changes)
    }

    /// Whether an area looks like one colour.
    pub fn is_plain(&self, area: Rect) -> bool {
        let color = self.color(area.center());
        Pixels::of(area).0.iter().all(|&at| distance(self.color(at), color) < FAINT)
    }

    /// For `ensure!(.., at shot.marked(..), ..)`. It gives the failure this picture, with frames
    /// round the place that was expected and round what was found.
    pub fn marked(&self, expected: impl Into<Option<Rect>>, found: Option<Rect>) -> Option<Place> {
        let (mut canvas, expected) = (self.0.clone(), expected.into());
        canvas.rect(0, VIEW.height, 600, 28, Color::DARK_BLUE);
        let mut x = 10;
        for (area, words, color, gap) in
            [(expected, "Expected here", Color::YELLOW, 3), (found, "Found here", Color::CYAN, 0)]
        {
            let Some(area) = area else { continue };
            canvas.stroke_rect(area.inset(-gap - 4), 4, Color::BLACK);
            canvas.stroke_rect(area.inset(-gap - 3), 2, color);
            canvas.stroke_rect(Rect::new(x, VIEW.height + 6, 16, 16), 2, color);
            canvas.write(words, x + 24, VIEW.height + 7, color);
            x += 60 + TextStyle::from(color).measure(words).0;
        }
        let mut png = Vec::new();
        canvas.write_png(&mut png).expect("a Vec takes any bytes");
        attach_picture(png);
        let Rect { x, y, width, height } = expected?;
        Some(Place::new(x as f32, y as f32, width as f32, height as f32))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_faint_change_and_one_under_the_footer_are_not_seen() {
        let shot = Shot::take(|canvas| {
            canvas.rect(10, 20, 3, 2, Color::new(0, 0, 12));
            canvas.rect(50, 50, 9, 9, Color::new(11, 11, 11));
            canvas.rect(0, 572, 600, 28, Color::WHITE);
        });
        assert_eq!(shot.changes(&Shot::take(|_| {})).bounds(), Some(Rect::new(10, 20, 3, 2)));
    }

    #[test]
    fn a_picture_that_moves_by_itself_is_refused() {
        let frames = Cell::new(0);
        let star = |canvas: &mut Canvas| canvas.circle(frames.replace(9), 9, 2, Color::WHITE);
        assert!(Shot::steady(|| Shot::take(star)).is_err());
        assert!(Shot::steady(|| Shot::take(star)).is_ok());
    }
}

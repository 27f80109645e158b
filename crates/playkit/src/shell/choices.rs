//! A column of rows or a row of buttons, of which one is chosen: what all menus are made of.

use pixbuf::{Canvas, Color, Event, Key, Rect};

use crate::theme::{self, CAPTION, DUSK, GOLD, MIST, PAPER, SLATE};

const GAP: i32 = 4;

pub(super) struct Choices {
    first: Rect,
    is_column: bool,
    count: usize,
    pub(super) chosen: usize,
}

impl Choices {
    /// Rows of equal height that fill `area`. Up and Down choose.
    pub(super) fn column(area: Rect, count: usize) -> Self {
        let first = Rect { height: share(area.height, count), ..area };
        Self { first, is_column: true, count, chosen: 0 }
    }

    /// Buttons of equal width that fill `area`. Left and Right choose.
    pub(super) fn row(area: Rect, count: usize) -> Self {
        let first = Rect { width: share(area.width, count), ..area };
        Self { first, is_column: false, count, chosen: 0 }
    }

    /// The same, with this one chosen, or else the last.
    pub(super) fn on(self, chosen: usize) -> Self {
        Self { chosen: chosen.min(self.count - 1), ..self }
    }

    /// Moves the choice, and says whether the chosen one was pressed.
    pub(super) fn handle(&mut self, event: Event) -> bool {
        let (back, on) =
            if self.is_column { (Key::Up, Key::Down) } else { (Key::Left, Key::Right) };
        match event {
            Event::Down(key) if key == back => {
                self.chosen = (self.chosen + self.count - 1) % self.count;
            }
            Event::Down(key) if key == on => self.chosen = (self.chosen + 1) % self.count,
            Event::Down(Key::Enter | Key::Space) => return true,
            Event::Click(at) => {
                if let Some(index) = (0..self.count).find(|&index| self.area(index).contains(at)) {
                    self.chosen = index;
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    pub(super) fn area(&self, index: usize) -> Rect {
        if self.is_column {
            self.first.moved(0, index as i32 * (self.first.height + GAP))
        } else {
            self.first.moved(index as i32 * (self.first.width + GAP), 0)
        }
    }

    /// Draws one with nothing on it, and returns the colour for its words. The chosen one has a
    /// mark, so that colour is not the only sign.
    pub(super) fn draw_blank(
        &self,
        canvas: &mut Canvas,
        index: usize,
        pointer: Option<(i32, i32)>,
    ) -> Color {
        let area = self.area(index);
        let is_hovered = pointer.is_some_and(|at| area.contains(at));
        let fill = if is_hovered { DUSK.mix(SLATE, 0.3) } else { DUSK };
        if index != self.chosen {
            theme::panel(canvas, area, fill, SLATE);
            return MIST;
        }
        theme::panel(canvas, area, fill, GOLD);
        if self.is_column {
            let (x, y) = (area.x as f32 + 10.0, area.center().1 as f32);
            canvas.fill_polygon(&[(x, y - 8.0), (x + 10.0, y), (x, y + 8.0)], GOLD);
        } else {
            canvas.fill_rect(Rect::new(area.x + 3, area.bottom() - 8, area.width - 6, 5), GOLD);
        }
        PAPER
    }

    pub(super) fn draw_button(
        &self,
        canvas: &mut Canvas,
        index: usize,
        label: &str,
        pointer: Option<(i32, i32)>,
    ) {
        let (color, (x, y)) = (self.draw_blank(canvas, index, pointer), self.area(index).center());
        canvas.text(label, (x, y - 8), CAPTION.color(color));
    }
}

fn share(length: i32, count: usize) -> i32 {
    (length + GAP) / count as i32 - GAP
}

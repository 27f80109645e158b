//! A column of rows, of which one is chosen: what both menus are made of.

use pixbuf::{Canvas, Event, Key, Rect};

use crate::theme::{self, BODY, DUSK, GOLD, MIST, PAPER, SLATE};

const GAP: i32 = 6;

pub(super) struct Rows {
    /// The area of the top row.
    first: Rect,
    count: usize,
    pub(super) chosen: usize,
}

impl Rows {
    /// Rows of the size of `last`, stacked up from it.
    pub(super) fn above(last: Rect, count: usize) -> Self {
        let first = Rect { y: last.y - (count as i32 - 1) * (last.height + GAP), ..last };
        Self { first, count, chosen: 0 }
    }

    /// Moves the choice, and says whether the chosen row was pressed.
    pub(super) fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Down(Key::Up) => self.chosen = (self.chosen + self.count - 1) % self.count,
            Event::Down(Key::Down) => self.chosen = (self.chosen + 1) % self.count,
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
        Rect { y: self.first.y + index as i32 * (self.first.height + GAP), ..self.first }
    }

    pub(super) fn draw_row(
        &self,
        canvas: &mut Canvas,
        index: usize,
        label: &str,
        pointer: Option<(i32, i32)>,
    ) {
        let (area, is_chosen) = (self.area(index), index == self.chosen);
        let is_hovered = pointer.is_some_and(|at| area.contains(at));
        let fill = if is_hovered { DUSK.mix(SLATE, 0.3) } else { DUSK };
        theme::panel(canvas, area, fill, if is_chosen { GOLD } else { SLATE });
        if is_chosen {
            let (x, y) = (area.x as f32 + 16.0, area.center().1 as f32);
            canvas.fill_polygon(&[(x, y - 9.0), (x + 12.0, y), (x, y + 9.0)], GOLD);
        }
        let style = BODY.size(3).color(if is_chosen { PAPER } else { MIST });
        canvas.text(label, (area.x + 40, area.center().1 - 12), style);
    }
}

//! Entering initials: by typing, with the arrows, or by taps on either end of a letter's box.

use pixbuf::{Canvas, DeviceKey, Event, Key, Rect};

use super::choices::Choices;
use super::{Controls, Player};
use crate::records::Initials;
use crate::theme::{CAPTION, MIST};

/// The box after the three letters.
const DONE: usize = 3;

pub(super) struct Signing {
    pub(super) initials: Initials,
    chosen: usize,
}

impl Signing {
    pub(super) fn new(initials: Initials) -> Self {
        Self { initials, chosen: 0 }
    }

    fn boxes(&self, area: Rect) -> Choices {
        Choices::row(area, DONE + 1).on(self.chosen)
    }

    /// Says whether the initials are done. `key` is the key itself, so that W types and is not Up.
    pub(super) fn handle(&mut self, event: Event, key: Option<DeviceKey>, area: Rect) -> bool {
        if let Some(DeviceKey::Main(key)) = key
            && let &[sign] = key.name().as_bytes()
        {
            // A fourth letter starts again, which mends a slip.
            let index = self.chosen % DONE;
            self.initials.set(index, sign);
            self.chosen = index + 1;
            return false;
        }
        if event == Event::Down(Key::Backspace) {
            self.chosen = self.chosen.saturating_sub(1);
            self.initials.set(self.chosen, b'-');
            return false;
        }
        let mut boxes = self.boxes(area);
        let is_pressed = boxes.handle(event);
        self.chosen = boxes.chosen;
        match event {
            Event::Down(Key::Escape) => return true,
            _ if self.chosen == DONE => return is_pressed,
            // Space may be a game's trigger.
            Event::Down(Key::Space) => {}
            Event::Down(Key::Up) => self.initials.turn(self.chosen, true),
            Event::Down(Key::Down) => self.initials.turn(self.chosen, false),
            Event::Click((x, _)) if is_pressed => {
                self.initials.turn(self.chosen, x >= boxes.area(self.chosen).center().0);
            }
            _ => return is_pressed,
        }
        false
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, player: &Player) {
        let boxes = self.boxes(area);
        for index in 0..DONE {
            let color = boxes.draw_blank(canvas, index, player.pointer);
            let (x, y) = boxes.area(index).center();
            let sign = self.initials.sign(index).to_string();
            canvas.text(&sign, (x, y - 12), CAPTION.size(3).color(color));
            canvas.text("↓", (x - 42, y - 8), CAPTION.color(MIST));
            canvas.text("↑", (x + 42, y - 8), CAPTION.color(MIST));
        }
        boxes.draw_button(canvas, DONE, "Done", player.pointer);
        if player.controls == Controls::Touch {
            player.controls.footer(canvas, &[("Click", "the arrows, then Done")]);
        } else {
            player.controls.footer(canvas, &[("A-Z", "type"), ("↑↓", "change"), ("Enter", "done")]);
        }
    }
}

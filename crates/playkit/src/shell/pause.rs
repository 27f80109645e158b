//! The menu that Esc opens in a game. It reaches every shared action with the arrows and Enter.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::rows::Rows;
use super::{Player, overlay};
use crate::SIZE;
use crate::theme::{self, BODY, GOLD, NIGHT, TITLE};

/// What the menu, or a shared key, asks of the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    GoOn,
    Restart,
    SwitchSound,
    ShowKeys,
    Step,
    Screenshot,
    Leave,
}

/// Each row's action, label and key.
const ROWS: [(Action, &str, &str); 7] = [
    (Action::GoOn, "Go on", "Esc"),
    (Action::Restart, "Restart", "R"),
    (Action::SwitchSound, "Sound", "M"),
    (Action::ShowKeys, "Keys", "F1"),
    (Action::Step, "One step", "[.]"),
    (Action::Screenshot, "Screenshot", "F12"),
    (Action::Leave, "Leave", ""),
];
const LAST_ROW: Rect = Rect::new(130, 456, SIZE - 260, 46);

pub(super) struct PauseMenu {
    rows: Rows,
    /// After a step the rows are hidden, so that the step can be seen.
    is_hidden: bool,
}

impl PauseMenu {
    pub(super) fn new() -> Self {
        Self { rows: Rows::above(LAST_ROW, ROWS.len()), is_hidden: false }
    }

    /// Whether an event is for the menu. Other keys are the game's, as in any pause.
    pub(super) fn takes(event: Event) -> bool {
        use Key::{Down, Enter, Escape, Space, Up};
        matches!(event, Event::Click(_) | Event::Down(Up | Down | Enter | Space | Escape))
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn chosen(&self) -> &'static str {
        ROWS[self.rows.chosen].1
    }

    pub(super) fn handle(&mut self, event: Event) -> Option<Action> {
        if self.is_hidden && matches!(event, Event::Click(_)) {
            return Some(Action::Step);
        }
        if self.is_hidden && event != Event::Down(Key::Enter) {
            self.is_hidden = false;
            return None;
        }
        if event == Event::Down(Key::Escape) {
            return Some(Action::GoOn);
        }
        if !self.rows.handle(event) {
            return None;
        }
        let action = ROWS[self.rows.chosen].0;
        self.is_hidden = action == Action::Step;
        Some(action)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, is_muted: bool, player: Player) {
        if self.is_hidden {
            overlay::pause(canvas);
            return player.controls.footer(canvas, &[("Enter", "step"), ("Esc", "menu")]);
        }
        canvas.fill(NIGHT.opacity(0.6));
        let top = self.rows.area(0).y - 76;
        let panel = Rect::new(LAST_ROW.x, top, LAST_ROW.width, LAST_ROW.bottom() - top);
        theme::panel(canvas, panel.inset(-18), NIGHT, theme::SLATE);
        canvas.text("Paused", (SIZE / 2, top + 14), TITLE);
        for (index, (action, label, key)) in ROWS.into_iter().enumerate() {
            let label = match action {
                Action::SwitchSound if is_muted => "Sound: off",
                Action::SwitchSound => "Sound: on",
                _ => label,
            };
            self.rows.draw_row(canvas, index, label, player.pointer);
            let area = self.rows.area(index);
            let key =
                player.controls.name_of(key).filter(|_| player.controls.has_keys()).unwrap_or("");
            canvas.text(
                key,
                (area.right() - 14, area.y + 16),
                BODY.color(GOLD).align(Align::Right),
            );
        }
        player.controls.footer(canvas, &[("↑↓", "choose"), ("Enter", "select"), ("Esc", "go on")]);
    }
}

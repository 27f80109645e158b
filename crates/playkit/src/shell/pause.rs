//! The menu that Esc opens in a game. It reaches every shared action with the arrows and Enter.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::choices::Choices;
use super::{Action, Player, race_words};
use crate::records::LOUDEST;
use crate::run::Driver;
use crate::theme::{self, BODY, FOOTER, GOLD, NIGHT, SLATE, TITLE};
use crate::words::on_or_off;
use crate::{Run, SIZE};

const ROW_HEIGHT: i32 = 50;
const WIDTH: i32 = 420;
const TITLE_HEIGHT: i32 = 52;
/// The volume is shown as a bar for each level, at the end of its row.
const BAR_WIDTH: i32 = 16;
const BARS_LEFT: i32 = (SIZE + WIDTH) / 2 - 10 - BAR_WIDTH * LOUDEST as i32;

pub(super) struct PauseMenu {
    /// Each row's action, label and key.
    actions: Vec<(Action, &'static str, &'static str)>,
    rows: Choices,
    /// After a step the rows are hidden, so that the step can be seen.
    is_hidden: bool,
}

impl PauseMenu {
    pub(super) fn new(run: &Run, player: &Player) -> Self {
        let mut actions = vec![
            (Action::GoOn, "Go on", "Esc"),
            (Action::Restart, "Restart", "R"),
            (Action::SwitchSound, "Sound", ""),
        ];
        if player.knows_of_music {
            actions.push((Action::SwitchMusic, "Music", ""));
        }
        actions
            .extend([(Action::ShowKeys, "Help", "F1"), (Action::Screenshot, "Screenshot", "F12")]);
        if matches!(run.driver(), Driver::Replay { .. }) {
            actions.extend([
                (Action::TakeOver, "Take over here", "T"),
                (Action::Race, race_words(run).1, ""),
            ]);
        } else {
            let step = if run.can_rank() { "Step, unranked" } else { "One step" };
            actions.extend([(Action::Step, step, "[.]"), (Action::EndHere, "End the game", "")]);
        }
        actions.push((Action::Leave, "Leave", ""));

        let height = ROW_HEIGHT * actions.len() as i32;
        let area =
            Rect::new((SIZE - WIDTH) / 2, (FOOTER.y + TITLE_HEIGHT - height) / 2, WIDTH, height);
        Self { rows: Choices::column(area, actions.len()), actions, is_hidden: false }
    }

    /// Whether an event is for the menu. Other keys are the game's, as in any pause.
    pub(super) fn takes(&self, event: Event) -> bool {
        use Key::{Down, Enter, Escape, Left, Right, Space, Up};
        match event {
            Event::Down(Left | Right) => self.is_on_sound(),
            _ => matches!(event, Event::Click(_) | Event::Down(Up | Down | Enter | Space | Escape)),
        }
    }

    fn is_on_sound(&self) -> bool {
        self.actions[self.rows.chosen].0 == Action::SwitchSound
    }

    pub(super) fn handle(&mut self, event: Event, player: &Player) -> Option<Action> {
        if self.is_hidden && matches!(event, Event::Click(_) | Event::Down(Key::Enter)) {
            return Some(Action::Step);
        }
        if self.is_hidden {
            self.is_hidden = false;
            return None;
        }
        let (is_pressed, volume) = (self.rows.handle(event), player.preferences.volume);
        let action = match event {
            Event::Down(Key::Escape) => Action::GoOn,
            Event::Down(Key::Left) => Action::SetVolume(volume - 1),
            Event::Down(Key::Right) => Action::SetVolume(volume + 1),
            _ if !is_pressed => return None,
            Event::Click((x, _)) if self.is_on_sound() && x >= BARS_LEFT => {
                Action::SetVolume(1 + ((x - BARS_LEFT) / BAR_WIDTH) as u8)
            }
            _ => self.actions[self.rows.chosen].0.clone(),
        };
        self.is_hidden = action == Action::Step;
        Some(action)
    }

    fn label(&self, index: usize, player: &Player) -> String {
        let (action, label, _) = &self.actions[index];
        let is_on = match action {
            Action::SwitchSound => player.preferences.has_sound,
            Action::SwitchMusic => player.preferences.has_music,
            _ => return (*label).into(),
        };
        format!("{label}: {}", on_or_off(is_on))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, player: &Player) {
        let controls = player.controls;
        if self.is_hidden {
            return controls.footer(canvas, &[("Paused", ""), ("Enter", "step"), ("Esc", "menu")]);
        }
        canvas.fill(NIGHT.opacity(0.6));
        let (first, last) = (self.rows.area(0), self.rows.area(self.actions.len() - 1));
        let top = first.y - TITLE_HEIGHT;
        theme::panel(
            canvas,
            Rect::new(first.x, top, WIDTH, last.bottom() - top).inset(-16),
            NIGHT,
            SLATE,
        );
        canvas.text("Paused", (SIZE / 2, top + 4), TITLE);
        for (index, (action, _, key)) in self.actions.iter().enumerate() {
            let (color, area) =
                (self.rows.draw_blank(canvas, index, player.pointer), self.rows.area(index));
            canvas.text(
                &self.label(index, player),
                (area.x + 30, area.y + 12),
                BODY.size(3).color(color),
            );
            if *action == Action::SwitchSound {
                draw_volume(canvas, area, player.preferences.volume);
            } else if let Some(key) = controls.name_of(key).filter(|_| controls.has_keys()) {
                canvas.text(
                    key,
                    (area.right() - 12, area.y + 16),
                    BODY.color(GOLD).align(Align::Right),
                );
            }
        }
        if self.is_on_sound() {
            controls.footer(canvas, &[("←→", "volume"), ("Enter", "on or off")]);
        } else {
            controls.footer(canvas, &[("↑↓", "choose"), ("Enter", "select"), ("Esc", "go on")]);
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn describe(&self, player: &Player) -> String {
        let volume = format!(", volume {}", player.preferences.volume);
        self.label(self.rows.chosen, player) + if self.is_on_sound() { &volume } else { "" }
    }
}

/// Bars that rise, of which those above the volume are only stubs.
fn draw_volume(canvas: &mut Canvas, row: Rect, volume: u8) {
    for level in 1..=LOUDEST {
        let (height, color) =
            if level <= volume { (8 + 2 * i32::from(level), GOLD) } else { (4, SLATE) };
        let x = BARS_LEFT + BAR_WIDTH * i32::from(level - 1);
        canvas.fill_rect(Rect::new(x + 2, row.bottom() - 9 - height, BAR_WIDTH - 4, height), color);
    }
}

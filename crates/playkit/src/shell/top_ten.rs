//! A mode's top ten, of which each can be watched or raced.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::choices::Choices;
use super::{Action, Player, Purpose};
use crate::records::{PLACES, Tables};
use crate::theme::{BODY, CAPTION, GOLD, MIST, NIGHT, SLATE, TITLE};
use crate::{Mode, SIZE, Setup};

const ROWS: Rect = Rect::new(15, 92, SIZE - 30, 396);
const BUTTONS: Rect = Rect::new(15, 500, SIZE - 30, 56);

#[derive(Clone, Copy)]
enum Button {
    Watch,
    Race,
    OtherRules,
    Back,
}

pub(super) struct TopTen {
    mode: &'static Mode,
    revision: u32,
    rows: Choices,
    buttons: Choices,
}

fn buttons_for(mode: &Mode) -> &'static [Button] {
    use Button::{Back, OtherRules, Race, Watch};
    if mode.revision > 1 { &[Watch, Race, OtherRules, Back] } else { &[Watch, Race, Back] }
}

impl TopTen {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            mode: setup.mode,
            revision: setup.revision,
            rows: Choices::column(ROWS, PLACES),
            buttons: Choices::row(BUTTONS, buttons_for(setup.mode).len()),
        }
    }

    pub(super) fn handle(&mut self, event: Event, tables: &Tables) -> Option<Action> {
        if event == Event::Down(Key::Escape) {
            return Some(Action::Leave);
        }
        let top = tables.top((self.mode.name, self.revision));
        if !self.buttons.handle(event) {
            self.rows.handle(event);
            // Empty rows cannot be chosen.
            if self.rows.chosen >= top.len() {
                let wraps = event == Event::Down(Key::Down);
                self.rows.chosen = if wraps { 0 } else { top.len().saturating_sub(1) };
            }
            return None;
        }
        let open = |purpose| Some(Action::Open(top.get(self.rows.chosen)?.clone(), purpose));
        match buttons_for(self.mode)[self.buttons.chosen] {
            Button::Watch => open(Purpose::Watch),
            Button::Race => open(Purpose::Race),
            Button::Back => Some(Action::Leave),
            Button::OtherRules => {
                self.revision = self.other_revision();
                self.rows.chosen = 0;
                None
            }
        }
    }

    fn other_revision(&self) -> u32 {
        if self.revision > 1 { self.revision - 1 } else { self.mode.revision }
    }

    fn heading(&self) -> String {
        match self.mode.revision {
            1 => self.mode.name.into(),
            _ => format!("{}, rules {}", self.mode.name, self.revision),
        }
    }

    /// A player whose runs are by other rules must not think that they are gone.
    fn words_if_empty(&self, tables: &Tables) -> String {
        match tables.best((self.mode.name, self.other_revision())) {
            Some(_) => format!("Your runs are under Rules {}", self.other_revision()),
            None => "No runs yet".into(),
        }
    }

    fn label(&self, index: usize) -> String {
        match buttons_for(self.mode)[index] {
            Button::Watch => "Watch".into(),
            Button::Race => "Race".into(),
            Button::OtherRules => format!("Rules {}", self.other_revision()),
            Button::Back => "Back".into(),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, player: &Player) {
        canvas.fill(NIGHT);
        canvas.text("Top ten", (SIZE / 2, 18), TITLE);
        canvas.text(&self.heading(), (SIZE / 2, 62), CAPTION);
        let top = player.tables.top((self.mode.name, self.revision));
        let right = BODY.align(Align::Right);
        for index in 0..PLACES {
            let (y, place) = (self.rows.area(index).center().1 - 7, (index + 1).to_string());
            let Some(entry) = top.get(index) else {
                canvas.text(&place, (80, y), right.color(SLATE));
                continue;
            };
            let color = self.rows.draw_blank(canvas, index, player.pointer);
            canvas.text(&place, (80, y), right.color(color));
            canvas.text(&entry.initials.to_string(), (112, y), BODY.color(color));
            canvas.text(&entry.score.to_string(), (350, y), right.color(GOLD));
            if let Some(date) = entry.date {
                canvas.text(&date.to_string(), (ROWS.right() - 16, y), right.color(color));
            }
        }
        if top.is_empty() {
            canvas.text(&self.words_if_empty(&player.tables), ROWS.center(), CAPTION.color(MIST));
        }
        for index in 0..buttons_for(self.mode).len() {
            self.buttons.draw_button(canvas, index, &self.label(index), player.pointer);
        }
        player.controls.list_footer(canvas, "back");
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn describe(&self, tables: &Tables) -> String {
        let run = match tables.top((self.mode.name, self.revision)).get(self.rows.chosen) {
            Some(entry) => format!("{}: {}, {}", self.rows.chosen + 1, entry.initials, entry.score),
            None => self.words_if_empty(tables),
        };
        format!("Top ten of {}. {run}. {}", self.heading(), self.label(self.buttons.chosen))
    }
}

//! The first screen: the modes, and the chosen one's demo beside them.

use pixbuf::{Canvas, Event, Key, Rect, TextStyle};

use super::choices::Choices;
use super::top_ten::TopTen;
use super::{Action, Options, Player};
use crate::theme::{BODY, CAPTION, FOOTER, GOLD, MIST, NIGHT, SKY, SLATE, TITLE};
use crate::{Mode, Run, SIZE};

const DEMO: Rect = Rect::new(282, 122, SIZE / 2, FOOTER.y / 2);
const MODES: Rect = Rect::new(15, DEMO.y - 3, 256, DEMO.height + 6);
const TALLEST_ROW: i32 = 98;
const SUMMARY: Rect = Rect::new(38, 420, SIZE - 76, 72);
const BUTTONS: Rect = Rect::new(15, 500, SIZE - 30, 56);

pub(super) struct Menu {
    modes: Choices,
    buttons: Choices,
    pub(super) demo: Run,
    /// It takes the menu's place while it is open.
    top_ten: Option<TopTen>,
}

fn buttons_for(mode: &Mode) -> &'static [&'static str] {
    if mode.scored { &["Play", "Daily game", "Top ten"] } else { &["Play"] }
}

/// The largest letters in which a program's name fits on one line, or else small ones on several.
fn name_style(name: &str) -> TextStyle {
    const ROOM: i32 = SIZE - 16;
    for size in [7, 4, 3] {
        if TITLE.size(size).measure(name).0 <= ROOM {
            return TITLE.size(size);
        }
    }
    TITLE.size(2).wrap(ROOM)
}

impl Menu {
    pub(super) fn new(options: &Options, chosen: &'static Mode) -> Self {
        let modes = options.program.modes;
        let area = Rect { height: MODES.height.min(TALLEST_ROW * modes.len() as i32), ..MODES };
        let index = modes.iter().position(|mode| mode.name == chosen.name).unwrap_or(0);
        Self {
            modes: Choices::column(area, modes.len()).on(index),
            buttons: Choices::row(BUTTONS, buttons_for(chosen).len()),
            demo: Run::demo(options.setup(chosen)).live(),
            top_ten: None,
        }
    }

    pub(super) fn mode(&self) -> &'static Mode {
        self.demo.setup().mode
    }

    pub(super) fn handle(
        &mut self,
        event: Event,
        options: &Options,
        player: &Player,
    ) -> Option<Action> {
        if let Some(top_ten) = &mut self.top_ten {
            return match top_ten.handle(event, &player.tables)? {
                Action::Leave => {
                    self.top_ten = None;
                    None
                }
                action => Some(action),
            };
        }
        if event == Event::Down(Key::Escape) {
            return Some(Action::Leave);
        }
        if self.buttons.handle(event) {
            match self.buttons.chosen {
                0 => return Some(Action::Play),
                1 => return Some(Action::PlayDaily),
                _ => self.top_ten = Some(TopTen::new(self.demo.setup())),
            }
            return None;
        }
        // One click chooses a mode, and the next plays it.
        let is_clicked = self.modes.handle(event);
        let mode = &options.program.modes[self.modes.chosen];
        if mode.name == self.mode().name {
            return is_clicked.then_some(Action::Play);
        }
        let button = self.buttons.chosen;
        *self = Self::new(options, mode);
        self.buttons.chosen = if button < buttons_for(mode).len() { button } else { 0 };
        None
    }

    /// Says whether the picture changes.
    pub(super) fn step(&mut self, options: &Options) -> bool {
        if self.top_ten.is_some() {
            return false;
        }
        if self.demo.is_finished() {
            self.demo = Run::demo(options.setup(self.mode())).live();
        }
        self.demo.step();
        true
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, options: &Options, player: &Player) {
        if let Some(top_ten) = &self.top_ten {
            return top_ten.draw(canvas, player);
        }
        self.demo.game().draw(canvas);
        let demo = canvas.halved();
        canvas.fill(NIGHT);
        canvas.stroke_rect(DEMO.inset(-3), 3, SLATE);
        canvas.clipped(DEMO, |canvas| canvas.paste(&demo, (DEMO.x, DEMO.y)));

        let name = options.program.name.to_uppercase();
        let style = name_style(&name);
        canvas.text(&name, (SIZE / 2, 48 - style.measure(&name).1 / 2), style);
        canvas.text(options.program.about, (SIZE / 2, 86), CAPTION);
        for (index, mode) in options.program.modes.iter().enumerate() {
            let best = player.tables.best((mode.name, options.revision_of(mode)));
            self.draw_mode(canvas, index, mode, best, player);
        }
        let style = CAPTION.wrap(SUMMARY.width);
        let top = SUMMARY.center().1 - style.measure(self.mode().summary).1 / 2;
        canvas.text(self.mode().summary, (SIZE / 2, top), style);
        for (index, label) in buttons_for(self.mode()).iter().enumerate() {
            self.buttons.draw_button(canvas, index, label, player.pointer);
        }
        player.controls.list_footer(canvas, "quit");
    }

    /// Its name, and under that as many notes as there is room for.
    fn draw_mode(
        &self,
        canvas: &mut Canvas,
        index: usize,
        mode: &Mode,
        best: Option<u32>,
        player: &Player,
    ) {
        const INDENT: i32 = 30;
        const LINE: i32 = 22;
        let area = self.modes.area(index);
        let color = self.modes.draw_blank(canvas, index, player.pointer);
        let mut notes = Vec::new();
        if mode.is_assignment {
            notes.push(("the assignment".to_owned(), SKY));
        }
        if let Some(best) = best {
            notes.push((
                format!("best {best}"),
                if index == self.modes.chosen { GOLD } else { MIST },
            ));
        }
        notes.truncate(((area.height - 36) / LINE).max(0) as usize);

        let fits = area.height >= 36 && BODY.size(3).measure(mode.name).0 < area.width - INDENT;
        let style = BODY.size(if fits { 3 } else { 2 }).color(color);
        let name_height = style.measure(mode.name).1;
        let top = area.center().1 - (name_height + LINE * notes.len() as i32) / 2;
        canvas.text(mode.name, (area.x + INDENT, top), style);
        for (y, (note, color)) in (top + name_height + 6..).step_by(LINE as usize).zip(notes) {
            canvas.text(&note, (area.x + INDENT, y), BODY.color(color));
        }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn describe(&self, player: &Player) -> String {
        let Mode { name, summary, .. } = self.mode();
        match &self.top_ten {
            Some(top_ten) => top_ten.describe(&player.tables),
            None => {
                format!("Mode {name}. {summary} {}", buttons_for(self.mode())[self.buttons.chosen])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_up_to_100_letters_fits_above_the_menu() {
        assert_eq!(name_style("ASTEROIDS"), TITLE.size(7));
        for length in 1..=100 {
            let name = "W".repeat(length);
            let (width, height) = name_style(&name).measure(&name);
            assert!(width < SIZE && height <= 64, "{length} letters: {width} x {height}");
        }
    }
}

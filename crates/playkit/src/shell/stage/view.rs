//! Draws a game, and what the shell adds to it. While it runs, all of that is outside its field.

use pixbuf::{Canvas, Color, Rect};

use super::{Pace, Purpose, Stage};
use crate::SIZE;
use crate::game::control::Hint;
use crate::records::Tables;
use crate::shell::Controls;
use crate::shell::hints::Handle::{Enter, Escape, Letter, Word};
use crate::theme::{self, BODY, DUSK, FOOTER, GOLD, LIME, MIST, NIGHT, SKY, TITLE};
use crate::words::minutes;

impl Stage {
    /// Draws the game and the score to beat. While a replay goes a long way, the last picture stays.
    pub(in crate::shell) fn draw(&self, canvas: &mut Canvas, tables: &Tables) {
        if self.viewer().is_some_and(|viewer| viewer.is_seeking()) {
            return canvas.fill_rect(FOOTER, NIGHT);
        }
        self.run.game().draw(canvas);
        if let Some((corner, (note, color))) = self.run.setup().mode.best_at.zip(self.note(tables))
        {
            canvas.text(&note, corner, BODY.color(color));
        }
    }

    /// The score to beat, or why there is none.
    fn note(&self, tables: &Tables) -> Option<(String, Color)> {
        match &self.purpose {
            Purpose::Race(rival) => {
                return Some((format!("Rival {}", rival.score_at(self.run.tick())), SKY));
            }
            _ if self.run.is_practice() => return Some(("Practice".into(), MIST)),
            _ if !self.run.can_rank() => return None,
            _ => {}
        }
        let top = tables.top(self.run.setup().rules());
        let best = top.iter().find(|entry| entry.name != self.identity.name)?.score;
        if self.run.game().score() > best && !tables.is_unsaved(&self.identity.name) {
            return Some(("New best!".into(), LIME));
        }
        Some((format!("Best {best}"), MIST))
    }

    /// Such as `Replay 0:07 / 12:30`, with this tick for the first time.
    pub(in crate::shell) fn replay_words(&self, tick: u32) -> String {
        let name = if self.run.is_practice() { "Practice" } else { "Replay" };
        format!("{name} {} / {}", minutes(tick), minutes(self.run.length()))
    }

    /// Draws the footer, and the sign of a pause.
    pub(in crate::shell) fn draw_hints(
        &self,
        canvas: &mut Canvas,
        tables: &Tables,
        controls: Controls,
    ) {
        let step = (Letter("[.]"), if self.run.can_rank() { "step, unranked" } else { "step" });
        let hints = match (&self.purpose, self.pace) {
            (Purpose::Watch(viewer), _) => {
                vec![(self.replay_words(self.run.tick()), viewer.speed_name().into())]
            }
            (_, Pace::Paused) => {
                self.draw_pause_sign(canvas);
                controls.name(&[(Enter, "go on"), step, (Escape, "menu")])
            }
            (_, Pace::Stepping) => controls.name(&[
                (Word("Paused"), ""),
                (Enter, "step"),
                (Letter("P"), "go on"),
                (Escape, "menu"),
            ]),
            (Purpose::Demo, _) => {
                let who = if self.run.setup().guest.is_some() { "Bot" } else { "Demo" };
                controls.name(&[(Word(who), ""), (Letter("P"), "pause"), (Escape, "menu")])
            }
            _ => self.hints_in_play(tables, controls),
        };
        theme::footer(canvas, &hints, controls.has_keys());
    }

    fn hints_in_play(&self, tables: &Tables, controls: Controls) -> Vec<Hint> {
        let (setup, mut hints) = (self.run.setup(), Vec::new());
        if let (Purpose::Race(rival), Some(target)) = (&self.purpose, self.run.notes.rival_score) {
            let time = self.ticks_left().map(|ticks| format!("in {}", minutes(ticks + 59)));
            let kind = rival.run.is_practice().then(|| "(practice)".into());
            let words: Vec<String> = time.into_iter().chain(kind).collect();
            hints.push((format!("Beat {target}"), words.join(" ")));
        }
        if let Some((note, _)) = self.note(tables).filter(|_| setup.mode.best_at.is_none()) {
            hints.push((note, String::new()));
        }
        hints.extend(controls.for_game(setup));
        hints
    }

    fn draw_pause_sign(&self, canvas: &mut Canvas) {
        let words = if self.waits_for_its_player() { "Your turn" } else { "Paused" };
        let area = Rect { x: SIZE / 2 - 120, width: 240, ..self.place_panel(46) };
        canvas.fill(NIGHT.opacity(0.25));
        theme::panel(canvas, area, DUSK, GOLD);
        canvas.text(words, (SIZE / 2, area.y + 12), TITLE.size(3));
    }

    /// A place for a panel over the game: at the bottom, unless that is where the player is looking.
    pub(in crate::shell) fn place_panel(&self, height: i32) -> Rect {
        const MARGIN: i32 = 8;
        /// Games keep their score above this.
        const TOP: i32 = 58;
        let is_low = self.run.game().focus().is_some_and(|(_, y)| y > SIZE / 2 + 30);
        let top = if is_low { TOP } else { FOOTER.y - MARGIN - height };
        Rect::new(MARGIN, top, SIZE - 2 * MARGIN, height)
    }
}

//! Draws a game, and what the shell adds to it. While it runs, all of that is outside its field.

use pixbuf::{Canvas, Color, Rect};

use super::{Pace, Stage};
use crate::run::Driver;
use crate::shell::ending::Outcome;
use crate::shell::{Player, place_panel};
use crate::theme::{self, BODY, DUSK, GOLD, LIME, MIST, NIGHT, SKY, TITLE};
use crate::{KeyHint, SIZE};

impl Stage {
    pub(in crate::shell) fn draw(&self, canvas: &mut Canvas, player: &Player) {
        // On a long way the last picture stays, and only the bar moves.
        if let Some(viewer) = self.viewer.as_ref().filter(|viewer| viewer.is_seeking()) {
            return viewer.draw_bar(canvas, &self.run, self.is_paused());
        }
        self.run.game().draw(canvas);
        if let Some(corner) = self.run.setup().mode.best_at
            && let Some((note, color)) = self.note(player)
        {
            canvas.text(&note, corner, BODY.color(color));
        }
        match (&self.pace, &self.viewer) {
            (Pace::InMenu(menu), _) => return menu.draw(canvas, player),
            (Pace::Ended(ending), _) if self.has_end_panel() => {
                ending.draw(canvas, self.outcome(player))
            }
            (Pace::Paused, Some(viewer)) => viewer.draw_tools(canvas, &self.run, player),
            (_, Some(_)) => {}
            (_, None) => self.draw_hints(canvas, player),
        }
        if let Some(viewer) = &self.viewer {
            viewer.draw_bar(canvas, &self.run, !matches!(self.pace, Pace::Running));
        }
    }

    fn outcome<'a>(&'a self, player: &'a Player) -> Outcome<'a> {
        Outcome { run: &self.run, rival: self.rival.as_ref(), player }
    }

    /// The score to beat, or why there is none.
    fn note(&self, player: &Player) -> Option<(String, Color)> {
        if let Some(rival) = &self.rival {
            return Some((format!("Rival {}", rival.game().score()), SKY));
        }
        if self.is_replay() {
            return Some(("Replay".into(), MIST));
        }
        if self.run.is_practice() && self.run.setup().is_ranked() {
            return Some(("Practice".into(), MIST));
        }
        let best = player.tables.best(self.run.setup().rules()).filter(|_| self.run.can_rank())?;
        if self.run.game().score() > best {
            return Some(("New best!".into(), LIME));
        }
        Some((format!("Best {best}"), MIST))
    }

    fn draw_hints(&self, canvas: &mut Canvas, player: &Player) {
        let controls = player.controls;
        let step = ("[.]", if self.run.can_rank() { "step, unranked" } else { "step" });
        let hints: &[KeyHint] = match self.pace {
            Pace::Paused => {
                self.draw_pause_sign(canvas);
                &[("Enter", "go on"), step, ("Esc", "menu")]
            }
            Pace::Stepping => &[("Paused", ""), step, ("Enter", "go on")],
            _ if self.run.driver() == Driver::Player => {
                let note = self.note(player).filter(|_| self.run.setup().mode.best_at.is_none());
                let mut hints = controls.for_game(self.run.setup());
                if let Some((note, _)) = &note {
                    hints.insert(0, (note, ""));
                }
                return theme::footer(canvas, &hints, controls.has_keys());
            }
            _ if self.run.setup().guest.is_some() => {
                &[("Bot", ""), ("P", "pause"), ("Esc", "menu")]
            }
            _ => &[("Demo", ""), ("P", "pause"), ("Esc", "menu")],
        };
        controls.footer(canvas, hints);
    }

    fn draw_pause_sign(&self, canvas: &mut Canvas) {
        let is_taken_over = self.run.is_practice() && !self.is_touched;
        let words = if is_taken_over { "Your turn" } else { "Paused" };
        let area = Rect { x: SIZE / 2 - 120, width: 240, ..place_panel(&self.run, 46) };
        canvas.fill(NIGHT.opacity(0.25));
        theme::panel(canvas, area, DUSK, GOLD);
        canvas.text(words, (SIZE / 2, area.y + 12), TITLE.size(3));
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(in crate::shell) fn describe(&self, player: &Player) -> String {
        match &self.pace {
            Pace::Ended(ending) => ending.describe(self.outcome(player)),
            Pace::InMenu(menu) => format!("Paused. {}", menu.describe(player)),
            Pace::Paused if self.is_replay() => {
                format!("Paused at {}", crate::shell::viewer::times(self.run.tick(), &self.run))
            }
            Pace::Paused | Pace::Stepping => "Paused".into(),
            Pace::Running => self.run.game().describe().unwrap_or_default(),
        }
    }
}

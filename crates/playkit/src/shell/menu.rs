//! The mode menu, with the chosen mode's demo playing behind it.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::rows::Rows;
use super::{BestRuns, Options, Player};
use crate::theme::{self, BODY, CAPTION, GOLD, MIST, NIGHT, TITLE};
use crate::{Mode, Run, SIZE};

/// The rows stack up from here, to leave the middle of the screen to the demo.
const LAST_ROW: Rect = Rect::new(70, 452, SIZE - 140, 46);
/// The end of a row that shows the best score, and plays it when clicked.
const BEST_WIDTH: i32 = 220;

pub(super) struct Menu {
    rows: Rows,
    pub(super) demo: Run,
}

impl Menu {
    pub(super) fn new(options: &Options, chosen: &'static Mode) -> Self {
        let modes = options.program.modes;
        let mut rows = Rows::above(LAST_ROW, modes.len());
        rows.chosen = modes.iter().position(|mode| mode.name == chosen.name).unwrap_or(0);
        Self { rows, demo: Run::demo(options.setup(chosen)).live() }
    }

    pub(super) fn mode(&self) -> &'static Mode {
        self.demo.setup().mode
    }

    /// Returns the game or best run to play, once one is chosen.
    pub(super) fn handle(
        &mut self,
        event: Event,
        options: &Options,
        best_runs: &BestRuns,
    ) -> Option<Run> {
        let is_pressed = self.rows.handle(event);
        let mode = &options.program.modes[self.rows.chosen];
        if mode.name != self.mode().name {
            *self = Self::new(options, mode);
        }
        let asks_for_best = match event {
            Event::Click((x, _)) => is_pressed && x >= LAST_ROW.right() - BEST_WIDTH,
            _ => event == Event::Down(Key::Right),
        };
        match best_runs.get(mode.name) {
            Some(best) if asks_for_best => Some(Run::replay(best.replay.clone())),
            _ if is_pressed => Some(Run::new(options.setup(mode))),
            _ => None,
        }
    }

    pub(super) fn step(&mut self, options: &Options) {
        if self.demo.is_finished() {
            *self = Self::new(options, self.mode());
        }
        self.demo.step();
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, best_runs: &BestRuns, player: Player) {
        self.demo.game().draw(canvas);
        canvas.fill(NIGHT.opacity(0.35));
        // The demo's score and messages would read as the player's.
        canvas.fill_rect(Rect::new(0, 0, SIZE, 70), NIGHT);
        canvas.fill_rect(Rect::new(0, 70, SIZE, 108), NIGHT.opacity(0.6));
        let program = self.demo.setup().program;
        theme::shadowed(canvas, &program.name.to_uppercase(), (SIZE / 2, 62), TITLE.size(8));
        theme::shadowed(canvas, program.about, (SIZE / 2, 142), CAPTION);

        for (index, mode) in program.modes.iter().enumerate() {
            self.rows.draw_row(canvas, index, mode.name, player.pointer);
            if let Some(best) = best_runs.get(mode.name) {
                let area = self.rows.area(index);
                let color = if index == self.rows.chosen { GOLD } else { MIST };
                let style = BODY.align(Align::Right).color(color);
                canvas.text(
                    &format!("best {} →", best.score),
                    (area.right() - 14, area.y + 16),
                    style,
                );
            }
        }
        let summary = Rect::new(0, LAST_ROW.bottom() + 10, SIZE, 64);
        canvas.fill_rect(summary, NIGHT.opacity(0.9));
        let style = CAPTION.wrap(summary.width - 76);
        let top = summary.center().1 - style.measure(self.mode().summary).1 / 2;
        canvas.text(self.mode().summary, (SIZE / 2, top), style);

        let has_best = best_runs.contains_key(self.mode().name);
        let last = if has_best { ("→", "watch") } else { ("Esc", "quit") };
        player.controls.footer(canvas, &[("↑↓", "mode"), ("Enter", "play"), last]);
    }
}

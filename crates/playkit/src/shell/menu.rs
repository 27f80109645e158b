//! The mode menu, with the chosen mode's demo playing behind it.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use crate::best::{Best, BestRuns};
use crate::flags::Flags;
use crate::theme::{self, BODY, CAPTION, DUSK, GOLD, MIST, NIGHT, PAPER, SLATE, TITLE};
use crate::{Mode, Replay, Run, SIZE};

/// The rows stack up from here, to leave the middle of the screen to the demo.
const LAST_ROW: Rect = Rect::new(70, 452, SIZE - 140, 46);
const ROW_STEP: i32 = 52;
/// The end of a row that shows the best score, and plays it when clicked.
const BEST_WIDTH: i32 = 220;

pub(super) enum Choice {
    Play(&'static Mode),
    Watch(Replay),
}

pub(super) struct Menu {
    rows: Vec<(&'static Mode, Option<Best>)>,
    chosen: usize,
    demo: Run,
}

impl Menu {
    pub(super) fn new(flags: &Flags, best_runs: &BestRuns, chosen: &'static Mode) -> Self {
        let modes = flags.program.modes;
        Self {
            rows: modes.iter().map(|mode| (mode, best_runs.get(mode))).collect(),
            chosen: modes.iter().position(|mode| mode.name == chosen.name).unwrap_or(0),
            demo: Run::demo(flags.setup(chosen)),
        }
    }

    pub(super) fn mode(&self) -> &'static Mode {
        self.rows[self.chosen].0
    }

    pub(super) fn handle(&mut self, event: Event, flags: &Flags) -> Option<Choice> {
        let count = self.rows.len();
        match event {
            Event::Down(Key::Up) => self.choose((self.chosen + count - 1) % count, flags),
            Event::Down(Key::Down) => self.choose((self.chosen + 1) % count, flags),
            Event::Down(Key::Enter | Key::Space) => return Some(Choice::Play(self.mode())),
            Event::Down(Key::Right) => return self.watch(),
            Event::Click(at) => {
                self.choose(self.row_at(at)?, flags);
                let on_best = at.0 >= LAST_ROW.right() - BEST_WIDTH;
                return self.watch().filter(|_| on_best).or(Some(Choice::Play(self.mode())));
            }
            _ => {}
        }
        None
    }

    pub(super) fn step(&mut self, flags: &Flags) {
        if self.demo.is_finished() {
            self.demo = Run::demo(flags.setup(self.mode()));
        }
        self.demo.step();
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, pointer: Option<(i32, i32)>) {
        self.demo.game().draw(canvas);
        canvas.fill(NIGHT.opacity(0.35));
        // The demo's score and messages would read as the player's.
        canvas.fill_rect(Rect::new(0, 0, SIZE, 70), NIGHT);
        canvas.fill_rect(Rect::new(0, 70, SIZE, 108), NIGHT.opacity(0.6));
        let program = self.demo.setup().program;
        theme::shadowed(canvas, &program.name.to_uppercase(), (SIZE / 2, 62), TITLE.size(8));
        theme::shadowed(canvas, program.about, (SIZE / 2, 142), CAPTION);

        for (index, (mode, best)) in self.rows.iter().enumerate() {
            let (area, chosen) = (self.row(index), index == self.chosen);
            let fill = if pointer.is_some_and(|at| area.contains(at)) {
                DUSK.mix(SLATE, 0.3)
            } else {
                DUSK
            };
            theme::panel(canvas, area, fill, if chosen { GOLD } else { SLATE });
            if chosen {
                let (x, y) = (area.x as f32 + 16.0, area.center().1 as f32);
                canvas.fill_polygon(&[(x, y - 9.0), (x + 12.0, y), (x, y + 9.0)], GOLD);
            }
            let name = BODY.size(3).color(if chosen { PAPER } else { MIST });
            canvas.text(mode.name, (area.x + 40, area.y + 11), name);
            if let Some(Best { score, .. }) = best {
                let style = BODY.align(Align::Right).color(if chosen { GOLD } else { MIST });
                canvas.text(&format!("best {score} →"), (area.right() - 14, area.y + 16), style);
            }
        }
        let summary = Rect::new(0, LAST_ROW.bottom() + 10, SIZE, 64);
        canvas.fill_rect(summary, NIGHT.opacity(0.9));
        let style = CAPTION.wrap(summary.width - 76);
        let top = summary.center().1 - style.measure(self.mode().summary).1 / 2;
        canvas.text(self.mode().summary, (SIZE / 2, top), style);

        let last =
            if self.rows[self.chosen].1.is_some() { ("→", "watch") } else { ("Esc", "quit") };
        theme::footer(canvas, &[("↑↓", "mode"), ("Enter", "play"), last]);
    }

    fn choose(&mut self, index: usize, flags: &Flags) {
        if index != self.chosen {
            self.chosen = index;
            self.demo = Run::demo(flags.setup(self.mode()));
        }
    }

    fn watch(&self) -> Option<Choice> {
        self.rows[self.chosen].1.as_ref().map(|best| Choice::Watch(best.replay.clone()))
    }

    fn row_at(&self, at: (i32, i32)) -> Option<usize> {
        (0..self.rows.len()).find(|&index| self.row(index).contains(at))
    }

    fn row(&self, index: usize) -> Rect {
        Rect { y: LAST_ROW.y - (self.rows.len() - 1 - index) as i32 * ROW_STEP, ..LAST_ROW }
    }
}

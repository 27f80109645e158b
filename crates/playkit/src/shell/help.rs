//! What F1 shows: the keys, and then a game's guide to its hazards and scoring.

use pixbuf::{Align, Canvas, Event, Key, Rect};

use super::{Controls, viewer};
use crate::run::Driver;
use crate::theme::{self, BODY, CAPTION, DUSK, GOLD, MIST, NIGHT, TITLE};
use crate::{KeyHint, Run, SIZE};

const LINE: i32 = 26;
const WIDTH: i32 = SIZE - 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Keys,
    Guide,
}

impl Help {
    /// The page that a key or click leads to, if any.
    pub(super) fn after(self, event: Event, run: &Run) -> Option<Self> {
        (self.has_next(run) && event != Event::Down(Key::Escape)).then_some(Self::Guide)
    }

    fn has_next(self, run: &Run) -> bool {
        self == Self::Keys && !run.game().guide().is_empty()
    }

    pub(super) fn lines(self, run: &Run, controls: Controls) -> Vec<KeyHint> {
        let setup = run.setup();
        if self == Self::Guide {
            return run.game().guide().to_vec();
        }
        if matches!(run.driver(), Driver::Replay { .. }) {
            return controls.rename(viewer::KEYS);
        }
        let mut hints = controls.for_game(setup);
        if setup.program.is_steered && controls.has_keys() {
            hints.insert(setup.mode.keys.len(), ("WASD", "the same as the arrows"));
        }
        hints
    }

    pub(super) fn draw(self, canvas: &mut Canvas, run: &Run, controls: Controls) {
        let (program, mode) = (run.setup().program, run.setup().mode);
        let (title, goal) = match self {
            Self::Guide => ("Hazards and scoring", ""),
            // An open-ended game may have left the mode that it began in.
            Self::Keys if program.open_ended => (program.name, program.about),
            Self::Keys => (mode.name, mode.summary),
        };
        let lines = self.lines(run, controls);
        let head = if goal.is_empty() { 62 } else { 116 };
        let height = head + lines.len() as i32 * LINE + 44;
        let area = Rect::new((SIZE - WIDTH) / 2, (SIZE - height) / 2, WIDTH, height);
        // It is large, and would cut through the words behind it.
        canvas.fill(NIGHT);
        theme::panel(canvas, area, DUSK, GOLD);
        canvas.text(title, (SIZE / 2, area.y + 18), TITLE.size(3));
        canvas.text(goal, (SIZE / 2, area.y + 56), CAPTION.wrap(WIDTH - 52));
        for (y, (name, words)) in (area.y + head..).step_by(LINE as usize).zip(lines) {
            canvas.text(name, (200, y), BODY.color(GOLD).align(Align::Right));
            canvas.text(words, (220, y), BODY);
        }
        let next = if self.has_next(run) { "shows hazards and scoring" } else { "closes this" };
        let last_line = format!("{} {next}", controls.name_of("Enter").unwrap_or_default());
        canvas.text(&last_line, (SIZE / 2, area.bottom() - 32), CAPTION.color(MIST));
    }
}

//! Sheets to read: the keys, a game's guide to its hazards and scoring, and its state.

use super::Sheet;
use crate::Run;
use crate::shell::{Action, Panel, Shape, Shell};
use crate::theme::PAPER;

impl Shell {
    pub(super) fn keys_help(&self, run: &Run) -> Panel {
        let (program, mode) = (run.setup().program, run.setup().mode);
        // An open-ended game may have left the mode that it began in.
        let (title, goal) = if program.open_ended {
            (program.name, program.about)
        } else {
            (mode.name, mode.summary)
        };
        let mut panel = Panel::new(Shape::Text, title);
        panel.say(goal, PAPER);
        let is_replay = self.stage().is_some_and(|stage| stage.viewer().is_some());
        panel.table = if is_replay {
            self.controls.replay_help()
        } else {
            self.controls.game_help(run.setup())
        };
        if !run.game().guide().is_empty() {
            panel.offer("Hazards and scoring", Action::Agree(Box::new(Action::Open(Sheet::Guide))));
        }
        panel.offer("Close", Action::Back);
        panel
    }
}

pub(super) fn guide(run: &Run) -> Panel {
    let mut panel = Panel::new(Shape::Text, "Hazards and scoring");
    for &(name, words) in run.game().guide() {
        panel.table.push((name.into(), words.into()));
    }
    panel.offer("Close", Action::Back);
    panel
}

pub(super) fn state(run: &Run) -> Panel {
    let mut panel = Panel::new(Shape::Text, "Game state");
    panel.table = run.state().into_iter().map(|(name, value)| (name.into(), value)).collect();
    panel.offer("Close", Action::Back);
    panel
}

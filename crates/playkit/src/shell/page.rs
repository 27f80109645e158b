//! What a web page needs from the shell, beyond what a window does.

use super::{Action, Controls, Screen, Shell};
use crate::Run;
use crate::records::Preferences;

impl Shell {
    /// Names these controls in the hints from now on.
    pub(crate) fn use_controls(&mut self, controls: Controls) {
        self.needs_drawing |= controls != self.player.controls;
        self.player.controls = controls;
    }

    /// Whether input goes to a game just now, and not to a menu or a panel.
    pub(crate) fn is_playing(&self) -> bool {
        matches!(&self.screen, Screen::Stage(stage) if stage.takes_input() && self.help.is_none())
    }

    /// The game that is played or watched. The menu's demo is none.
    pub(crate) fn game(&self) -> Option<&Run> {
        match &self.screen {
            Screen::Stage(stage) => Some(&stage.run),
            Screen::Menu(_) | Screen::Closed => None,
        }
    }

    /// The game to save or share: the one on the screen, or else the last one played.
    pub(crate) fn latest_game(&self) -> Option<&Run> {
        self.game().or(self.last_run.as_ref())
    }

    /// Saves at once, for when there may be no next frame.
    pub(crate) fn save_now(&mut self) {
        self.save(false);
    }

    /// Takes a replay that is being watched to its end.
    pub(crate) fn skip(&mut self) {
        if let Screen::Stage(stage) = &mut self.screen {
            stage.seek(u32::MAX);
        }
    }

    /// Starts a race against the run on the screen.
    pub(crate) fn race(&mut self) {
        self.help = None;
        self.act_on_game(&Action::Race);
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        &self.player.preferences
    }

    /// What is on the screen, for a screen reader.
    pub(crate) fn describe(&self) -> String {
        if let Some((notice, _)) = &self.notice {
            return notice.clone();
        }
        if let Some((help, run)) = self.help.zip(self.run()) {
            let lines = help.lines(run, self.player.controls);
            return lines.iter().map(|(name, words)| format!("{name}: {words}. ")).collect();
        }
        match &self.screen {
            Screen::Menu(menu) => menu.describe(&self.player),
            Screen::Stage(stage) => stage.describe(&self.player),
            Screen::Closed => String::new(),
        }
    }
}

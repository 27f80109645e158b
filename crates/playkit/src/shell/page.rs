//! What a web page needs from the shell, beyond what a window does.

use super::{Controls, Screen, Shell};
use crate::Run;

impl Shell {
    /// Names these controls in the hints from now on.
    pub(crate) fn use_controls(&mut self, controls: Controls) {
        self.needs_drawing |= controls != self.player.controls;
        self.player.controls = controls;
    }

    /// Whether input goes to a game just now, and not to a menu or a panel.
    pub(crate) fn is_playing(&self) -> bool {
        matches!(&self.screen, Screen::Stage(stage) if stage.takes_input() && !self.shows_keys)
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

    /// Takes up to this many steps at once, in silence. Says whether the game has more.
    pub(crate) fn skip(&mut self, steps: u32) -> bool {
        let Screen::Stage(stage) = &mut self.screen else { return false };
        self.needs_drawing = true;
        for _ in 0..steps {
            if stage.run.is_finished() {
                return false;
            }
            stage.run.step();
        }
        true
    }

    /// What is on the screen, for a screen reader.
    pub(crate) fn describe(&self) -> String {
        if let Some((notice, _)) = &self.notice {
            return notice.clone();
        }
        if self.shows_keys
            && let Some(run) = self.run()
        {
            let hints = self.player.controls.for_game(run.setup());
            return hints.iter().map(|(keys, action)| format!("{keys}: {action}. ")).collect();
        }
        match &self.screen {
            Screen::Menu(menu) => format!("Mode {}. {}", menu.mode().name, menu.mode().summary),
            Screen::Stage(stage) => stage.describe(),
            Screen::Closed => String::new(),
        }
    }
}

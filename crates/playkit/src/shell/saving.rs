//! What the shell hands to the keeper, and what it does with the news.

use super::sheets::{Sheet, Signing};
use super::{Effect, Exit, Screen, Shell};
use crate::Mode;
use crate::records::{Initials, Job, News};

impl Shell {
    pub(crate) fn hear(&mut self, news: News) {
        self.needs_drawing = true;
        match news {
            News::Scores(tables) => self.tables = tables,
            News::Failure(what, cause) if self.options.machine.is_page() => {
                self.announce(format!("Could not {what}: {cause}"));
            }
            // A window has no room for more, and its terminal has the rest.
            News::Failure(what, _) => self.announce(format!("Could not {what}")),
            News::Warning(_) => {}
        }
    }

    /// Asks for what is new in the game to be saved. This calls none of the game's own code.
    pub(crate) fn save(&mut self, is_last: bool) {
        let is_recorded = self.is_last_game();
        if let Screen::Stage(stage) = &mut self.screen {
            stage.save_score(is_last, &mut self.effects);
            if is_recorded {
                stage.record(is_last, &mut self.effects);
            }
        }
    }

    /// Whether the game on the screen is "the last game played". A run that is watched from a
    /// menu is not, nor is a game that a stray key began after one that was played.
    pub(super) fn is_last_game(&self) -> bool {
        let last_was_played = self
            .last_run
            .as_ref()
            .is_some_and(|last| last.game_has_ended() || !last.is_untouched());
        self.waiting.is_none()
            && self.stage().is_some_and(|stage| stage.is_played() || !last_was_played)
    }

    /// For a game that has ended. Says whether it is in the top ten, and so the player is asked.
    pub(super) fn ask_whose_score(&mut self, then: Option<Exit>) -> bool {
        self.save(true);
        let Screen::Stage(stage) = &mut self.screen else { return false };
        let (score, name) = (std::mem::take(&mut stage.unsigned_score), &stage.identity.name);
        let Some(place) = self.tables.place_for(stage.run.setup().rules(), name, score) else {
            return false;
        };
        let mut signing = Signing::new(name, score, place, self.preferences.initials);
        signing.then = then;
        self.open(Sheet::Sign(signing));
        true
    }

    pub(super) fn ask_for_new_initials(&mut self, name: &str) {
        let Some((place, entry)) = self.tables.find(name) else { return };
        let is_signed = entry.initials != Initials::default();
        let offered = if is_signed { entry.initials } else { self.preferences.initials };
        self.open(Sheet::Sign(Signing::new(name, entry.score, place, offered)));
    }

    pub(super) fn signing(&mut self) -> Option<&mut Signing> {
        if let Sheet::Sign(signing) = &mut self.sheets.last_mut()?.sheet {
            Some(signing)
        } else {
            None
        }
    }

    /// Gives a game the initials on the screen. They are offered for the next one too.
    pub(super) fn sign(&mut self) {
        let Some(Signing { name, initials, .. }) = self.signing().cloned() else { return };
        self.effects.push(Effect::Keep(Job::Rename(name, initials)));
        if initials != self.preferences.initials {
            self.preferences.initials = initials;
            self.remember("initials", &initials.to_string());
        }
    }

    pub(super) fn remember_mode(&mut self, mode: &'static Mode) {
        if self.preferences.mode.is_none_or(|known| known.name != mode.name) {
            self.preferences.mode = Some(mode);
            self.remember("mode", mode.name);
        }
    }

    pub(super) fn remember(&mut self, setting: &'static str, value: &str) {
        self.effects.push(Effect::Keep(Job::Remember(setting, value.into())));
    }
}

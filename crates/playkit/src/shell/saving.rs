//! When a game is saved, and how it gets into a top ten.

use super::{Effect, Job, Screen, Shell};
use crate::records::{Entry, Initials};

impl Shell {
    /// Changes the screen. A game that was on it is saved.
    pub(super) fn show(&mut self, screen: Screen) {
        if let Some(waiting) = self.waiting.take() {
            self.screen = waiting;
        }
        self.save(true);
        self.keep_typed_initials();
        let counts = self.is_game_kept();
        if let Screen::Stage(stage) = std::mem::replace(&mut self.screen, screen)
            && counts
        {
            self.last_run = Some(stage.run);
        }
        self.needs_drawing = true;
    }

    pub(super) fn save(&mut self, is_last: bool) {
        if self.is_game_kept()
            && let Screen::Stage(stage) = &mut self.screen
        {
            stage.save(is_last, &mut self.effects);
            if is_last {
                self.rank();
            }
        }
    }

    /// Whether the game on the screen is "the last game played". A run that is watched from a
    /// menu is not, nor is a game that a stray key began after one that was played.
    fn is_game_kept(&self) -> bool {
        let Screen::Stage(stage) = &self.screen else { return false };
        let last_was_played =
            self.last_run.as_ref().is_some_and(|last| last.is_finished() || !last.is_untouched());
        self.waiting.is_none() && (stage.is_played() || !last_was_played)
    }

    /// Puts a game that has ended, or is being left, in its top ten if it is good enough.
    fn rank(&mut self) {
        let Screen::Stage(stage) = &mut self.screen else { return };
        let Some((score, replay)) = stage.take_ranked() else { return };
        self.player.today = (self.options.today)();
        let initials = self.player.preferences.initials;
        let entry = Entry { initials, ..Entry::new(score, &replay, self.player.today) };
        let eleventh = self.player.tables.add(entry.clone());
        if eleventh.as_ref() == Some(&entry) {
            return;
        }
        if let Some(ending) = stage.ending() {
            ending.rank(entry.clone());
        }
        self.effects.push(Effect::Store(Job::Keep(entry, replay)));
        self.effects.extend(eleventh.map(|entry| Effect::Store(Job::Remove(entry))));
    }

    /// For a window that is closed while they are being entered.
    fn keep_typed_initials(&mut self) {
        if let Screen::Stage(stage) = &mut self.screen
            && let Some(initials) = stage.ending().and_then(|ending| ending.typed())
        {
            self.sign(initials);
        }
    }

    /// Gives the game that has just ended these initials, and the next ones too.
    pub(super) fn sign(&mut self, initials: Initials) {
        let Screen::Stage(stage) = &mut self.screen else { return };
        let Some((_, replay)) = stage.run.ranked() else { return };
        let Some(entry) = stage.ending().and_then(|ending| ending.entry.as_mut()) else { return };
        if entry.initials != initials {
            entry.initials = initials;
            self.player.tables.add(entry.clone());
            self.effects.push(Effect::Store(Job::Keep(entry.clone(), replay)));
            self.player.preferences.initials = initials;
            self.remember_preferences();
        }
    }

    pub(super) fn remember_preferences(&mut self) {
        self.effects.push(Effect::Store(Job::Remember(self.player.preferences.clone())));
    }
}

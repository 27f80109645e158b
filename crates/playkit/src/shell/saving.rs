//! When a game is saved, and how it gets into a top ten.

use std::fmt::Display;

use super::{Effect, Job, Screen, Shell};
use crate::Replay;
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

    /// The player has turned away, and a tab may be closed with no further word. So the game is
    /// stored as it stands, until a later part of it takes its place.
    pub(super) fn keep_for_now(&mut self) {
        self.keep_typed_initials();
        let Screen::Stage(stage) = &self.screen else { return };
        let Some((score, replay)) = stage.run.ranked().filter(|_| !stage.has_ranked) else {
            return;
        };
        let entry = self.new_entry(score, &replay);
        if self.player.tables.has_room_for(&entry) && self.kept_for_now.as_ref() != Some(&entry) {
            self.keep(entry.clone(), replay);
            self.kept_for_now = Some(entry);
        }
    }

    fn new_entry(&mut self, score: u32, replay: &Replay) -> Entry {
        self.player.today = (self.options.today)();
        let initials = self.player.preferences.initials;
        Entry { initials, ..Entry::new(score, replay, self.player.today) }
    }

    /// Stores an entry, in place of what was kept of its game so far.
    fn keep(&mut self, entry: Entry, replay: Replay) {
        let earlier = self.kept_for_now.take().filter(|earlier| earlier.name != entry.name);
        self.effects.push(Effect::Store(Job::Keep(entry, replay)));
        self.remove(earlier);
    }

    fn remove(&mut self, entry: Option<Entry>) {
        self.effects.extend(entry.map(|entry| Effect::Store(Job::Remove(entry))));
    }

    /// Puts a game that has ended, or is being left, in its top ten if it is good enough.
    fn rank(&mut self) {
        let Screen::Stage(stage) = &mut self.screen else { return };
        if stage.has_ranked {
            return;
        }
        stage.has_ranked = true;
        if let Some((score, replay)) = stage.run.ranked() {
            let entry = self.new_entry(score, &replay);
            if self.player.tables.has_room_for(&entry) {
                self.enter(entry, replay);
            }
        }
        // A game that was stepped has lost its place.
        let earlier = self.kept_for_now.take();
        self.remove(earlier);
    }

    fn enter(&mut self, entry: Entry, replay: Replay) {
        let eleventh = self.player.tables.add(entry.clone());
        if let Screen::Stage(stage) = &mut self.screen
            && let Some(ending) = stage.ending()
        {
            ending.rank(entry.clone());
        }
        self.keep(entry, replay);
        self.remove(eleventh);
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
            self.remember("initials", initials);
        }
    }

    pub(super) fn remember(&mut self, setting: &str, value: impl Display) {
        self.effects.push(Effect::Store(Job::Remember(format!("{setting} {value}"))));
    }
}

//! The top ten of each mode's rules.

use super::{Entry, Rules};

pub(crate) const PLACES: usize = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    /// Every stored game, the best first.
    pub(super) entries: Vec<Entry>,
    /// The names of the games whose last save failed.
    pub(super) unsaved: Vec<String>,
}

impl Tables {
    /// Of equal scores, the earlier game stays ahead.
    pub(super) fn add(&mut self, entry: Entry) {
        let ahead = self.entries.partition_point(|other| {
            (entry.score, other.date, &other.name) < (other.score, entry.date, &entry.name)
        });
        self.entries.insert(ahead, entry);
    }

    pub(crate) fn top(&self, rules: Rules) -> Vec<&Entry> {
        let is_listed = |entry: &&Entry| entry.rules() == rules && entry.score > 0;
        self.entries.iter().filter(is_listed).take(PLACES).collect()
    }

    /// The place, from 1, that the game of this name has with this score.
    pub(crate) fn place_for(&self, rules: Rules, name: &str, score: u32) -> Option<usize> {
        let mut place = 1;
        for other in self.top(rules) {
            place += usize::from(other.name != name && other.score >= score);
        }
        (place <= PLACES && score > 0 && !self.is_unsaved(name)).then_some(place)
    }

    /// The game of this name, and its place.
    pub(crate) fn find(&self, name: &str) -> Option<(usize, &Entry)> {
        let rules = self.entries.iter().find(|entry| entry.name == name)?.rules();
        (1..).zip(self.top(rules)).find(|(_, entry)| entry.name == name)
    }

    pub(crate) fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved.iter().any(|unsaved| unsaved == name)
    }
}

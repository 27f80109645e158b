//! The top ten of each mode's rules.

use std::collections::BTreeMap;

use super::Entry;

pub(crate) const PLACES: usize = 10;

#[derive(Default)]
pub(crate) struct Tables(BTreeMap<(&'static str, u32), Vec<Entry>>);

impl Tables {
    /// The best comes first.
    pub(crate) fn top(&self, rules: (&'static str, u32)) -> &[Entry] {
        self.0.get(&rules).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn best(&self, rules: (&'static str, u32)) -> Option<u32> {
        self.top(rules).first().map(|entry| entry.score)
    }

    /// Its place, from 1, if it has one.
    pub(crate) fn place_of(&self, entry: &Entry) -> Option<usize> {
        Some(1 + self.top(entry.rules).iter().position(|other| other.name == entry.name)?)
    }

    pub(crate) fn has_room_for(&self, entry: &Entry) -> bool {
        count_ahead(self.top(entry.rules), entry) < PLACES
    }

    /// Adds an entry, or renews it. Returns the one that is then eleventh.
    pub(crate) fn add(&mut self, entry: Entry) -> Option<Entry> {
        let top = self.0.entry(entry.rules).or_default();
        if let Some(same) = top.iter_mut().find(|other| other.name == entry.name) {
            // A best run's file has the same game, but no initials.
            if entry.source == entry.name {
                *same = entry;
            }
            return None;
        }
        top.insert(count_ahead(top, &entry), entry);
        if top.len() > PLACES { top.pop() } else { None }
    }
}

/// Of equal scores, the earlier stays ahead.
fn count_ahead(top: &[Entry], entry: &Entry) -> usize {
    top.partition_point(|other| {
        other.score > entry.score || (other.score == entry.score && other.date <= entry.date)
    })
}

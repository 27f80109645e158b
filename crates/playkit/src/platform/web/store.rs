//! The top tens and the preferences, in the browser's local storage.

use web_sys::Storage;

use super::address;
use super::page::window;
use crate::records::{Entry, PREFERENCES_NAME, Preferences, TOP_FOLDER};
use crate::run::link;
use crate::shell::{Job, Report};
use crate::{Program, Replay, ReplayError};

const BLOCKED: &str = "storage is blocked";

fn storage() -> Result<Storage, &'static str> {
    window().local_storage().ok().flatten().ok_or(BLOCKED)
}

/// With the page's address, since one host may serve a whole class's versions of a game.
fn key(name: &str) -> String {
    address::plain() + name
}

pub(super) fn read(name: &str) -> Result<Option<String>, &'static str> {
    storage()?.get_item(&key(name)).map_err(|_| BLOCKED)
}

pub(super) fn write(name: &str, text: &str) -> Result<(), &'static str> {
    storage()?.set_item(&key(name), text).map_err(|_| "storage is full")
}

pub(super) fn remove(name: &str) -> Result<(), &'static str> {
    storage()?.remove_item(&key(name)).map_err(|_| BLOCKED)
}

pub(super) fn read_preferences(program: &'static Program) -> Preferences {
    let text = read(PREFERENCES_NAME).ok().flatten();
    text.map(|text| Preferences::read(&text, program).0).unwrap_or_default()
}

/// The entries of all top tens, and the best runs.
pub(super) fn read_entries(program: &'static Program) -> impl Iterator<Item = Entry> {
    let keys = storage().map(|storage| js_sys::Object::keys(&storage).to_vec()).unwrap_or_default();
    let page = address::plain();
    keys.into_iter().filter_map(move |key| {
        let key = key.as_string()?;
        let name = key.strip_prefix(&page).filter(|name| name.ends_with(".replay"))?;
        // A page in a folder below this one has its own.
        if name.trim_start_matches(TOP_FOLDER).contains('/') {
            return None;
        }
        let text = read(name).ok()??;
        Entry::read(name, &text, &replay_in(&text, program).ok()?)
    })
}

pub(super) fn keep(entry: &Entry, replay: &Replay) -> Result<(), &'static str> {
    write(&entry.name, &(entry.head() + &packed(replay)))
}

/// Storage is small, so the run is packed like a link if it can be.
pub(super) fn packed(replay: &Replay) -> String {
    replay.to_link().unwrap_or_else(|| replay.to_string())
}

pub(super) fn replay_in(text: &str, program: &'static Program) -> Result<Replay, ReplayError> {
    if text.contains(link::START) {
        Replay::from_link(text, program)
    } else {
        Replay::read(text.as_bytes(), program)
    }
}

pub(super) fn work(program: &'static Program, job: Job) -> Option<Report> {
    let done = match &job {
        Job::Keep(entry, replay) => keep(entry, replay),
        Job::Remove(entry) => remove(&entry.name),
        Job::Remember(line) => read(PREFERENCES_NAME).and_then(|stored| {
            write(PREFERENCES_NAME, &Preferences::changed(stored, line, program))
        }),
        Job::Open(entry, purpose) => {
            let opened = open(entry, program).map(|replay| Report::Opened(replay, *purpose));
            return opened.or(Some(Report::Notice(format!("Could not {}", job.in_words()))));
        }
    };
    done.err().map(|cause| Report::Notice(format!("Not saved: {cause}")))
}

/// A best run may have been carried over since it was listed.
fn open(entry: &Entry, program: &'static Program) -> Option<Replay> {
    replay_in(&read(&entry.name).ok()?.or(read(&entry.source).ok()?)?, program).ok()
}

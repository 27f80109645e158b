//! The page's address, which is its command line: `?mode=`, `seed=`, `demo` and so on, and a run after `#`.

use wasm_bindgen::JsValue;
use web_sys::{Event, UrlSearchParams};

use super::page::{self, window};
use super::plain_options;
use crate::game::bot::Guest;
use crate::run::link;
use crate::shell::{Options, Seeds};
use crate::words::number;
use crate::{Program, Replay};

pub(super) fn listen() {
    // Pasting another run's link changes only the fragment, so the page is not loaded again.
    super::listen(&window(), "hashchange", |app, _: Event| {
        if let Some(replay) = linked_run(app.options.program) {
            app.watch(replay);
        }
    });
}

/// What the address asks for. A part that is wrong gets a message, and is left out.
pub(super) fn options(program: &'static Program, guest: Option<Guest>) -> Options {
    let mut options = plain_options(program);
    let mut read = read_query(&mut options);
    if let Some(guest) = guest {
        read = read.and(options.seat(guest));
    }
    if let Err(cause) = read {
        page::tell("The address has a mistake", &cause);
    }
    options.replay = linked_run(program);
    options
}

fn read_query(options: &mut Options) -> Result<(), String> {
    let text = window().location().search().unwrap_or_default();
    let query = UrlSearchParams::new_with_str(&text).map_err(|_| "it cannot be read")?;
    options.demo = query.has("demo");
    if let Some(name) = query.get("mode") {
        options.mode = Some(options.program.setup(name.trim(), 0)?.mode);
    }
    if let Some(seed) = query.get("seed") {
        options.seeds = Seeds::Fixed(number("the seed", seed.trim(), 0..=u64::MAX)?);
    }
    for setting in options.program.settings() {
        if let Some(value) = query.get(setting.name) {
            options
                .settings
                .push((setting, number(setting.name, value.trim(), setting.range.clone())?));
        }
    }
    // A game's own setting of one of these names comes first.
    let program = options.program;
    let later = |name| query.get(name).filter(|_| !program.has_setting(name));
    if later("daily").is_some() {
        options.choose_daily()?;
    }
    if let Some(word) = later("rules") {
        options.choose_revision(number("rules", word.trim(), 1..=u32::MAX)?)?;
    }
    Ok(())
}

fn linked_run(program: &'static Program) -> Option<Replay> {
    let fragment = window().location().hash().ok()?;
    // Even the first letter of a link's start is one that was cut short.
    if !fragment.starts_with(&link::START[..2]) {
        return None;
    }
    // A line break in a pasted link reaches us with its blanks escaped.
    let opened = Replay::from_link(&fragment.replace("%20", ""), program);
    opened.inspect_err(|error| page::tell("This link cannot be played", &error.to_string())).ok()
}

/// The address with nothing asked for.
pub(super) fn plain() -> String {
    let whole = window().location().href().unwrap_or_default();
    let page = whole.split(['?', '#']).next().unwrap_or_default();
    page.trim_end_matches("index.html").to_owned()
}

/// Takes a run or a mode that was left out of the address, so that a reload does not bring it back.
pub(super) fn clear() {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&plain()));
    }
}

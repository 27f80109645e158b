//! The keyboard. Whatever the browser or the page's buttons have a use for is left to them.

use std::collections::BTreeMap;

use pixbuf::{DeviceEvent, DeviceKey, Key};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::App;
use super::page::{self, window};
use crate::shell::Controls;

/// The keys that are down, by their place, since Shift can change a key's letter meanwhile.
#[derive(Default)]
pub(super) struct Keyboard(BTreeMap<String, DeviceKey>);

pub(super) fn listen() {
    super::listen(&window(), "keydown", press);
    super::listen(&window(), "keyup", |app, event: KeyboardEvent| {
        if let Some(key) = app.keyboard.0.remove(&event.code()) {
            app.shell.handle(DeviceEvent::Up(key));
        }
    });
}

fn press(app: &mut App, event: KeyboardEvent) {
    // A Mac reports no release while Cmd is down.
    if event.key() == "Meta" {
        app.keyboard.0.clear();
        app.shell.handle(DeviceEvent::KeysLost);
    }
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let Some(key) = translate(&event.code(), &event.key()) else { return };
    let is_on_button = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok())
        .is_some_and(|element| element.matches("button, a").unwrap_or(false));
    let presses_button = is_on_button && matches!(key.key(), Key::Enter | Key::Space);
    if is_shortcut || presses_button || key.key() == Key::F12 || page::open_dialog().is_some() {
        return;
    }
    // Otherwise the arrows and Space would scroll, also as they repeat.
    event.prevent_default();
    if !event.repeat() {
        app.use_controls(Controls::BrowserKeyboard);
        app.keyboard.0.insert(event.code(), key);
        app.shell.handle(DeviceEvent::Down(key));
    }
}

/// A key goes by its letter if the layout gives it a Latin one, and otherwise by its place.
fn translate(place: &str, letter: &str) -> Option<DeviceKey> {
    if let Some(name) = place.strip_prefix("Numpad") {
        return Key::named(name).map(DeviceKey::Keypad);
    }
    let name = match letter {
        "." => "Period",
        _ if letter.len() == 1 && letter.chars().all(char::is_alphabetic) => letter,
        _ => {
            place.trim_start_matches("Arrow").trim_start_matches("Digit").trim_start_matches("Key")
        }
    };
    Key::named(name).map(DeviceKey::Main)
}

//! Gamepads with the standard mapping. They send no events, so each frame looks at them.

use std::collections::{BTreeMap, BTreeSet};

use pixbuf::Key;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::App;
use super::page::window;
use crate::Touch;
use crate::shell::Controls;

/// By their numbers in the standard mapping: A, the right trigger, Start, and the direction pad.
const BUTTONS: [(u32, Key); 7] = [
    (0, Key::Space),
    (7, Key::Space),
    (9, Key::Escape),
    (12, Key::Up),
    (13, Key::Down),
    (14, Key::Left),
    (15, Key::Right),
];
/// A stick counts from this far out, and then until it is back within the second figure.
const STICK_ON: f64 = 0.6;
const STICK_OFF: f64 = 0.4;

/// What is down, and the key that was sent for it.
#[derive(Default)]
pub(super) struct Gamepads(BTreeMap<Key, Key>);

pub(super) fn poll(app: &mut App) {
    // Browsers hide gamepads from a page that is not served securely.
    let Ok(pads) = window().navigator().get_gamepads() else { return };
    let mut down = BTreeSet::new();
    for pad in pads.iter().filter(|pad| pad.is_object()) {
        let pad: &Gamepad = pad.unchecked_ref();
        // With any other mapping the numbers mean nothing: a pedal at rest would steer.
        if pad.mapping() == GamepadMappingType::Standard {
            read(pad, app, &mut down);
        }
    }
    for (key, sent) in app.gamepads.0.clone() {
        if !down.remove(&key) {
            app.gamepads.0.remove(&key);
            app.send(sent, false);
        }
    }
    for key in down {
        app.use_controls(Controls::Gamepad);
        app.audio.wake();
        // Outside a game, A confirms.
        let sent = if key == Key::Space && !app.shell.is_playing() { Key::Enter } else { key };
        app.gamepads.0.insert(key, sent);
        app.send(sent, true);
    }
}

fn read(pad: &Gamepad, app: &App, down: &mut BTreeSet<Key>) {
    let buttons = pad.buttons();
    for (number, key) in BUTTONS {
        let button = buttons.get(number);
        if button.is_object() && button.unchecked_ref::<GamepadButton>().pressed() {
            down.insert(key);
        }
    }
    let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0);
    let (x, y) = (axis(0), axis(1));
    for (key, push, across) in
        [(Key::Left, -x, y), (Key::Right, x, y), (Key::Up, -y, x), (Key::Down, y, x)]
    {
        // A ship turns and thrusts together, but a hop or a menu takes one direction at a time.
        let may_combine =
            app.program.touch == Touch::Buttons && app.shell.is_playing() && key != Key::Down;
        let starts = push > STICK_ON && (may_combine || push > across.abs());
        if starts || (push > STICK_OFF && app.gamepads.0.contains_key(&key)) {
            down.insert(key);
        }
    }
}

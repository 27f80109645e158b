//! The mouse, and fingers: taps, drags, swipes and the thumb buttons.

use std::collections::BTreeMap;

use pixbuf::{DeviceEvent, Key};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::page::{self, window};
use super::{App, thumbs};
use crate::Touch;
use crate::shell::Controls;

/// A finger that has moved this far, in the page's pixels, has swiped.
const SWIPE: i32 = 20;

/// What each finger on the screen is doing.
#[derive(Default)]
pub(super) struct Fingers(BTreeMap<i32, Finger>);

#[derive(Clone, Copy)]
enum Finger {
    /// It came down here, and may yet swipe or tap.
    Undecided(i32, i32),
    /// It came down on a thumb button, and is now on this one, if any.
    Thumb(Option<Key>),
    /// It has clicked, and may go on to drag. So may the mouse.
    Pressing,
}

pub(super) fn listen() {
    let body = page::document().body().expect("a body");
    super::listen(&body, "pointerdown", come_down);
    super::listen(&window(), "pointermove", move_on);
    super::listen(&window(), "pointerup", lift);
    super::listen(&window(), "pointercancel", lift);
    // A long press would open the browser's menu over the game.
    super::listen(&body, "contextmenu", |app, event: Event| {
        if app.controls == Controls::Touch && page::open_dialog().is_none() {
            event.prevent_default();
        }
    });
}

fn come_down(app: &mut App, event: PointerEvent) {
    let is_finger = event.pointer_type() != "mouse";
    app.use_controls(if is_finger { Controls::Touch } else { Controls::BrowserKeyboard });
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_for_page =
        target.is_some_and(|at| at.closest("button, a, dialog").is_ok_and(|found| found.is_some()));
    let (x, y) = (event.client_x(), event.client_y());

    if let Some(key) = thumbs::key_at(x, y) {
        set_thumb(app, event.pointer_id(), Some(key));
    } else if is_for_page || event.button() != 0 {
        // The page's own buttons see to it.
    } else if is_finger && app.options.program.touch == Touch::Swipes && app.shell.is_playing() {
        app.fingers.0.insert(event.pointer_id(), Finger::Undecided(x, y));
    } else if let Some(pixel) = app.screen.pixel_at(&event) {
        press(app, event.pointer_id(), pixel);
    } else if is_finger && app.options.program.follows_pointer && app.shell.is_playing() {
        // Beside the picture, a finger can steer and hide nothing.
        press(app, event.pointer_id(), app.screen.pixel_near(&event));
    }
}

/// There is one pointer, so the newest finger takes it over.
fn press(app: &mut App, id: i32, pixel: (i32, i32)) {
    app.fingers.0.retain(|_, finger| !matches!(finger, Finger::Pressing));
    app.fingers.0.insert(id, Finger::Pressing);
    app.shell.handle(DeviceEvent::Click(pixel));
}

fn move_on(app: &mut App, event: PointerEvent) {
    let (id, x, y) = (event.pointer_id(), event.client_x(), event.client_y());
    match app.fingers.0.get(&id) {
        Some(Finger::Thumb(_)) => set_thumb(app, id, thumbs::key_at(x, y)),
        // It counts at once, and not when the finger lifts.
        Some(&Finger::Undecided(from_x, from_y)) => {
            if let Some(arrow) = swipe(x - from_x, y - from_y) {
                app.fingers.0.remove(&id);
                tap_in_game(app, arrow);
            }
        }
        Some(Finger::Pressing) => {
            let pixel = app.screen.pixel_near(&event);
            app.shell.point(pixel);
            app.shell.drag(Some(pixel));
        }
        None if event.pointer_type() == "mouse" => {
            app.shell.point(app.screen.pixel_near(&event));
            app.shell.hover(app.screen.pixel_at(&event));
        }
        None => {}
    }
}

fn lift(app: &mut App, event: PointerEvent) {
    match app.fingers.0.get(&event.pointer_id()) {
        Some(Finger::Thumb(_)) => set_thumb(app, event.pointer_id(), None),
        Some(Finger::Undecided(..)) if event.type_() == "pointerup" => tap_in_game(app, Key::Up),
        Some(Finger::Pressing) => app.shell.drag(None),
        _ => {}
    }
    app.fingers.0.remove(&event.pointer_id());
}

/// The game may have ended since the finger came down.
fn tap_in_game(app: &mut App, key: Key) {
    if app.shell.is_playing() {
        app.tap(key);
    }
}

fn swipe(right: i32, down: i32) -> Option<Key> {
    if right.abs().max(down.abs()) < SWIPE {
        None
    } else if right.abs() > down.abs() {
        Some(if right > 0 { Key::Right } else { Key::Left })
    } else {
        Some(if down > 0 { Key::Down } else { Key::Up })
    }
}

/// A thumb may slide from one button to another.
fn set_thumb(app: &mut App, id: i32, key: Option<Key>) {
    let before = match app.fingers.0.insert(id, Finger::Thumb(key)) {
        Some(Finger::Thumb(before)) => before,
        _ => None,
    };
    if before == key {
        return;
    }
    for (key, is_down) in [(before, false), (key, true)] {
        if let Some(key) = key {
            app.thumbs.light(key, is_down);
            app.send(key, is_down);
        }
    }
}

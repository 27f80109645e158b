//! The player's input on its way to the next step.

use std::collections::BTreeMap;

use pixbuf::{DeviceKey, Event, Key};

use crate::Run;
use crate::game::input::{changes, track};
use crate::game::pointer::Pointer;

/// Input that the game has not seen yet, and the keys that are down for it.
#[derive(Default)]
pub(super) struct Inbox {
    /// Each key that is down, and what it means to the game. One pressed for a menu is not here,
    /// so its release is not the game's either.
    held: BTreeMap<DeviceKey, Key>,
    /// Whether the mouse button is down, after a click that was the game's.
    is_button_down: bool,
    /// Where the pointer is, once that is known.
    pointer: Option<(i32, i32)>,
    /// For the next step.
    ready: Vec<Event>,
    /// Input during a pause. A single step uses it, and going on drops it.
    during_pause: Vec<Event>,
}

impl Inbox {
    /// For a restarted game, which learns at its first step of the keys that are still down.
    pub(super) fn with_same_keys(&self) -> Self {
        Self { held: self.held.clone(), is_button_down: self.is_button_down, ..Self::default() }
    }

    /// The event for a press. There is none if a key with the same meaning is already down.
    pub(super) fn press(&mut self, pressed: DeviceKey, meaning: Key) -> Option<Event> {
        let is_new = !self.is_held(meaning);
        self.held.insert(pressed, meaning);
        is_new.then_some(Event::Down(meaning))
    }

    /// The event for a release. There is none if a key with the same meaning is still down.
    pub(super) fn release(&mut self, released: DeviceKey) -> Option<Event> {
        let meaning = self.held.remove(&released)?;
        (!self.is_held(meaning)).then_some(Event::Up(meaning))
    }

    pub(super) fn has_anything_down(&self) -> bool {
        !self.held.is_empty() || self.is_button_down
    }

    pub(super) fn forget_keys(&mut self) {
        self.held.clear();
        self.is_button_down = false;
    }

    /// Says whether that is a move. The first place that it hears of is none.
    pub(super) fn point(&mut self, at: (i32, i32)) -> bool {
        self.pointer.replace(at).is_some_and(|before| before != at)
    }

    pub(super) fn release_button(&mut self) {
        self.is_button_down = false;
    }

    pub(super) fn add(&mut self, event: Event, is_paused: bool) {
        self.is_button_down |= matches!(event, Event::Click(_));
        if is_paused { self.during_pause.push(event) } else { self.ready.push(event) }
    }

    pub(super) fn use_paused_input(&mut self) {
        self.ready.append(&mut self.during_pause);
    }

    pub(super) fn drop_paused_input(&mut self) {
        self.during_pause.clear();
    }

    /// Sends what is ready, and then tells the game of keys that changed without its knowing.
    pub(super) fn send_to(&mut self, run: &mut Run) {
        if let Some(known) = run.input().known_pointer() {
            let at = self.pointer.unwrap_or(known.at);
            let changes = known.catch_up(&self.ready, Pointer { at, is_held: self.is_button_down });
            self.ready.extend(changes);
        }
        let mut known = run.input().held().clone();
        for event in self.ready.drain(..) {
            track(&mut known, event);
            run.send(event);
        }
        // Those changes wait for the next single step.
        if !self.during_pause.is_empty() {
            return;
        }
        for event in changes(&known, &self.held.values().copied().collect()) {
            let would_be_a_move = matches!(event, Event::Up(_)) && run.setup().mode.acts_on_release;
            if !would_be_a_move {
                run.send(event);
            }
        }
    }

    fn is_held(&self, meaning: Key) -> bool {
        self.held.values().any(|&held| held == meaning)
    }
}

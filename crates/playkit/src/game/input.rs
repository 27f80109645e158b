//! What a game is told each tick, and how a demo supplies it.

use std::collections::BTreeSet;

use pixbuf::{Event, Key};

use super::pointer::{Pointer, on_canvas};
use crate::Program;

/// The keys and the mouse in one tick.
#[derive(Debug)]
pub struct Input {
    events: Vec<Event>,
    held: BTreeSet<Key>,
    /// There is none for a program that does not follow it.
    pointer: Option<Pointer>,
}

impl Default for Input {
    fn default() -> Self {
        Self { events: Vec::new(), held: BTreeSet::new(), pointer: Some(Pointer::START) }
    }
}

impl Input {
    pub(crate) fn new(program: &Program) -> Self {
        Self { pointer: program.follows_pointer.then_some(Pointer::START), ..Self::default() }
    }

    /// Everything that happened, in order. A quick tap may go down and up within one tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The keys that went down, in order.
    pub fn presses(&self) -> impl Iterator<Item = Key> {
        self.events.iter().filter_map(|event| match event {
            Event::Down(key) => Some(*key),
            _ => None,
        })
    }

    /// Whether a key is down at the end of the tick.
    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    /// Whether a key went down in this tick.
    pub fn was_pressed(&self, key: Key) -> bool {
        self.events.contains(&Event::Down(key))
    }

    /// -1 while only `back` is held, 1 while only `forward` is, and otherwise 0.
    pub fn axis(&self, back: Key, forward: Key) -> i32 {
        i32::from(self.is_held(forward)) - i32::from(self.is_held(back))
    }

    /// Whether the left mouse button went down in this tick, or a finger came down.
    pub fn was_clicked(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Click(_)))
    }

    /// The pixel that the mouse or a finger points at, as in `let (x, y) = input.pointer();`.
    ///
    /// It is always on the canvas. It starts in the middle, keeps to the edge while the mouse is
    /// outside, and stays where it is when a finger lifts.
    ///
    /// # Panics
    /// If the program lacks [`Program::with_pointer`].
    #[track_caller]
    pub fn pointer(&self) -> (i32, i32) {
        self.followed_pointer().at
    }

    /// Whether the left mouse button, or a finger, is down. Even the quickest click holds it for
    /// one tick. A click that was for a menu or ended a pause does not count.
    ///
    /// # Panics
    /// If the program lacks [`Program::with_pointer`].
    #[track_caller]
    pub fn is_button_held(&self) -> bool {
        self.followed_pointer().is_held
    }

    #[track_caller]
    fn followed_pointer(&self) -> Pointer {
        self.pointer.expect("to follow the mouse, add `.with_pointer()` after `Program::new(..)`")
    }

    /// Moves on to a tick with these events.
    pub(crate) fn advance(&mut self, events: impl Iterator<Item = Event>) {
        self.events.clear();
        self.events.extend(events);
        for &event in &self.events {
            track(&mut self.held, event);
            if let Some(pointer) = &mut self.pointer {
                pointer.track(event);
            }
        }
    }

    pub(crate) fn known_pointer(&self) -> Option<Pointer> {
        self.pointer
    }

    pub(crate) fn held(&self) -> &BTreeSet<Key> {
        &self.held
    }
}

/// Keeps a set of the keys that are down.
pub(crate) fn track(held: &mut BTreeSet<Key>, event: Event) {
    match event {
        Event::Down(key) => held.insert(key),
        Event::Up(key) => held.remove(&key),
        _ => false,
    };
}

/// The events that turn one set of held keys into another.
pub(crate) fn changes(from: &BTreeSet<Key>, to: &BTreeSet<Key>) -> Vec<Event> {
    let releases = from.difference(to).copied().map(Event::Up);
    releases.chain(to.difference(from).copied().map(Event::Down)).collect()
}

/// A demo's hands, which can do just what a person's can in a game. They cannot restart it.
#[derive(Debug)]
pub struct Hands {
    tick: u32,
    holding: BTreeSet<Key>,
    pointer: Pointer,
    events: Vec<Event>,
}

impl Hands {
    /// The number of steps so far, for a demo to pace itself by.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Has a key down for this tick. It comes up in the first tick that does not hold it.
    pub fn hold(&mut self, key: Key) {
        self.holding.insert(key);
    }

    /// Presses and releases a key.
    pub fn tap(&mut self, key: Key) {
        self.events.extend([Event::Down(key), Event::Up(key)]);
    }

    /// Clicks on a canvas pixel.
    pub fn click(&mut self, at: (i32, i32)) {
        self.point_at(at);
        self.events.push(Event::Click(at));
    }

    /// Moves the [pointer](Input::pointer) to a canvas pixel, where it stays.
    pub fn point_at(&mut self, at: (i32, i32)) {
        self.pointer.at = on_canvas(at);
    }

    /// Has the [mouse button](Input::is_button_held) down for this tick. That begins with a click,
    /// and ends in the first tick that does not hold it.
    pub fn hold_button(&mut self) {
        self.pointer.is_held = true;
    }

    /// The events that come of letting `demo` use its hands after `input`.
    pub(crate) fn events(tick: u32, input: &Input, demo: impl FnOnce(&mut Self)) -> Vec<Event> {
        let pointer = Pointer { is_held: false, ..input.pointer.unwrap_or(Pointer::START) };
        let mut hands = Self { tick, holding: BTreeSet::new(), pointer, events: Vec::new() };
        demo(&mut hands);

        let mut events = [changes(&input.held, &hands.holding), hands.events].concat();
        if let Some(known) = input.pointer {
            let has_clicked = events.iter().any(|event| matches!(event, Event::Click(_)));
            if hands.pointer.is_held && !known.is_held && !has_clicked {
                events.push(Event::Click(hands.pointer.at));
            }
            events.extend(known.catch_up(&events, hands.pointer));
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_counts_for_one_tick_and_an_axis_for_as_long_as_its_key_is_held() {
        use Event::{Down, Up};
        let mut input = Input::default();
        let seen = [&[Down(Key::A)][..], &[], &[Down(Key::D)], &[Up(Key::A)]].map(|events| {
            input.advance(events.iter().copied());
            (input.was_pressed(Key::A), input.axis(Key::A, Key::D))
        });
        assert_eq!(seen, [(true, -1), (false, -1), (false, 0), (false, 1)]);
    }
}

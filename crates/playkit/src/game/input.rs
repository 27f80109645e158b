//! What a game is told each tick, and how a demo supplies it.

use std::collections::BTreeSet;

use pixbuf::{Event, Key};

/// The keys and clicks of one tick.
#[derive(Debug, Default)]
pub struct Input {
    events: Vec<Event>,
    held: BTreeSet<Key>,
}

impl Input {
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

    /// Moves on to a tick with these events.
    pub(crate) fn advance(&mut self, events: impl Iterator<Item = Event>) {
        self.events.clear();
        self.events.extend(events);
        for &event in &self.events {
            track(&mut self.held, event);
        }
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
        self.events.push(Event::Click(at));
    }

    /// The events that come of letting `demo` use its hands after `input`.
    pub(crate) fn events(tick: u32, input: &Input, demo: impl FnOnce(&mut Self)) -> Vec<Event> {
        let mut hands = Self { tick, holding: BTreeSet::new(), events: Vec::new() };
        demo(&mut hands);
        [changes(&input.held, &hands.holding), hands.events].concat()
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

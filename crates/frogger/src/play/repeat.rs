//! Hops again and again while an arrow key is held.

use pixbuf::Key;
use playkit::Input;

use super::hop_of;
use crate::core::Hop;

/// Much longer than a slow tap, because a tap must never make two hops.
const FIRST_WAIT_TICKS: u32 = 18;
/// Five hops a second, which is no faster than a player can tap.
const LATER_WAIT_TICKS: u32 = 12;

/// The arrow that was pressed last, while it stays down.
#[derive(Default)]
pub(super) struct Repeat(Option<Held>);

struct Held {
    key: Key,
    ticks_to_wait: u32,
}

impl Repeat {
    /// Lets a tick pass, and returns the hop that is due in it.
    pub(super) fn step(&mut self, input: &Input) -> Option<Hop> {
        if let Some(key) = input.presses().filter(|&key| hop_of(key).is_some()).last() {
            self.0 = Some(Held { key, ticks_to_wait: FIRST_WAIT_TICKS });
            return None;
        }
        let held = self.0.as_mut().filter(|held| input.is_held(held.key))?;
        held.ticks_to_wait -= 1;
        if held.ticks_to_wait > 0 {
            return None;
        }
        held.ticks_to_wait = LATER_WAIT_TICKS;
        hop_of(held.key)
    }

    /// Repeats nothing until an arrow is pressed again.
    pub(super) fn stop(&mut self) {
        self.0 = None;
    }
}

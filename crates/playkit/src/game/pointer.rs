//! The mouse or a finger, as a game knows it.

use pixbuf::Event;

use crate::SIZE;

/// Where the pointer is, and whether its button is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub(crate) at: (i32, i32),
    pub(crate) is_held: bool,
}

impl Pointer {
    /// As every game starts.
    pub(crate) const START: Self = Self { at: (SIZE / 2, SIZE / 2), is_held: false };

    pub(crate) fn track(&mut self, event: Event) {
        match event {
            Event::Click(at) | Event::PointerMove(at) => self.at = on_canvas(at),
            Event::PointerHold => self.is_held = true,
            Event::PointerRelease => self.is_held = false,
            _ => {}
        }
    }

    /// The events that must follow the others of a tick, to turn this pointer into another.
    pub(crate) fn catch_up(mut self, others: &[Event], mut to: Self) -> Vec<Event> {
        for &event in others {
            self.track(event);
            // A game that looks only at the held button must not miss a quick click.
            to.is_held |= matches!(event, Event::Click(_));
        }
        let mut events = Vec::new();
        if to.at != self.at {
            events.push(Event::PointerMove(to.at));
        }
        if to.is_held != self.is_held {
            events.push(if to.is_held { Event::PointerHold } else { Event::PointerRelease });
        }
        events
    }
}

/// Whether an event is only for a program that [follows the pointer](crate::Program::with_pointer).
pub(crate) fn is_pointer_event(event: Event) -> bool {
    matches!(event, Event::PointerMove(_) | Event::PointerHold | Event::PointerRelease)
}

/// The nearest pixel of the canvas.
pub(crate) fn on_canvas((x, y): (i32, i32)) -> (i32, i32) {
    (x.clamp(0, SIZE - 1), y.clamp(0, SIZE - 1))
}

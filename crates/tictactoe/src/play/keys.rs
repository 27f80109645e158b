//! Which button a key or a click presses.

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::Event;
use pixbuf::Key::{self, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
use playkit::{Alias, ControlHint};

use crate::core::{Cell, Level, Move};
use crate::layout::{Button, OPPONENTS, Place};

pub(super) const CONTROLS: &[ControlHint] = &[
    ControlHint::click(&DIGITS, "play"),
    ControlHint::keys(&ARROWS, "move"),
    ControlHint::keys(&[Key::Enter], "press at the cursor"),
    ControlHint::keys(&[Key::U], "undo"),
    ControlHint::keys(&[Key::H], "hints on or off"),
    ControlHint::keys(&[Key::C], "change opponent"),
    ControlHint::keys(&[Key::O], "swap sides"),
    ControlHint::keys(&[Key::R], "new game"),
];

/// The key of each cell.
const DIGITS: [Key; 9] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const ARROWS: [Key; 4] = [Key::Left, Key::Up, Key::Right, Key::Down];

/// The keypad is laid out like the board, so its 7 is the first cell. The S key moves the cursor,
/// so players swap sides with O. Replays still call that key S.
pub(super) const ALIASES: &[Alias] = &[
    (Keypad(Digit7), Digit1),
    (Keypad(Digit8), Digit2),
    (Keypad(Digit9), Digit3),
    (Keypad(Digit4), Digit4),
    (Keypad(Digit5), Digit5),
    (Keypad(Digit6), Digit6),
    (Keypad(Digit1), Digit7),
    (Keypad(Digit2), Digit8),
    (Keypad(Digit3), Digit9),
    (Main(Key::O), Key::S),
];

/// The button that a key or a click presses, if any.
pub(super) fn button(
    event: Event,
    cursor: Option<Place>,
    opponent: Option<Level>,
) -> Option<Button> {
    match event {
        Event::Click(pixel) => Place::at(pixel).map(Place::button),
        Event::Down(Key::Enter | Key::Space) => Some(cursor.unwrap_or(Place::CENTER).button()),
        Event::Down(Key::H) => Some(Button::Hint),
        Event::Down(Key::U) => Some(Button::Move(Move::Undo)),
        Event::Down(Key::R) => Some(Button::Move(Move::NewGame)),
        Event::Down(Key::S) => Some(Button::Move(Move::SwapSides)),
        Event::Down(Key::C) => Some(Button::Move(Move::Oppose(opponent_after(opponent)))),
        Event::Down(key) => {
            let index = DIGITS.iter().position(|&digit| digit == key)?;
            Some(Button::Move(Move::Play(Cell::ALL[index])))
        }
        _ => None,
    }
}

/// The cursor appears when a key first needs it, and the arrows move it.
pub(super) fn cursor_after(event: Event, cursor: Option<Place>) -> Option<Place> {
    let place = cursor.unwrap_or(Place::CENTER);
    match event {
        Event::Down(key) if ARROWS.contains(&key) => Some(place.toward(key)),
        Event::Down(Key::Enter | Key::Space) => Some(place),
        _ => cursor,
    }
}

fn opponent_after(opponent: Option<Level>) -> Option<Level> {
    let index = OPPONENTS.iter().position(|&other| other == opponent).unwrap_or(0);
    OPPONENTS[(index + 1) % OPPONENTS.len()]
}

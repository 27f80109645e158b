//! Which button a key presses.

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::Key;
use playkit::Alias;

use crate::core::{Cell, Level, Move};
use crate::layout::{Button, OPPONENTS, Place};

/// The keypad is laid out like the board, so its 7 is the first cell. The S key moves the cursor,
/// so players swap sides with O. Replays still call that key S.
pub(super) const ALIASES: &[Alias] = &[
    (Keypad(Key::Digit7), Key::Digit1),
    (Keypad(Key::Digit8), Key::Digit2),
    (Keypad(Key::Digit9), Key::Digit3),
    (Keypad(Key::Digit4), Key::Digit4),
    (Keypad(Key::Digit5), Key::Digit5),
    (Keypad(Key::Digit6), Key::Digit6),
    (Keypad(Key::Digit1), Key::Digit7),
    (Keypad(Key::Digit2), Key::Digit8),
    (Keypad(Key::Digit3), Key::Digit9),
    (Main(Key::O), Key::S),
];

/// The button that a key presses, if any. The arrows press nothing, but they move the cursor.
pub(super) fn press(
    key: Key,
    cursor: &mut Option<Place>,
    opponent: Option<Level>,
) -> Option<Button> {
    let place = cursor.unwrap_or(Place::CENTER);
    match key {
        Key::Up | Key::Down | Key::Left | Key::Right => {
            *cursor = Some(place.toward(key));
            None
        }
        Key::Enter | Key::Space => {
            *cursor = Some(place);
            Some(place.button())
        }
        Key::H => Some(Button::Hint),
        Key::U => Some(Button::Move(Move::Undo)),
        Key::R => Some(Button::Move(Move::NewGame)),
        Key::S => Some(Button::Move(Move::SwapSides)),
        Key::C => Some(Button::Move(Move::Oppose(opponent_after(opponent)))),
        _ => match key.digit()? {
            0 => None,
            digit => Some(Button::Move(Move::Play(Cell::ALL[usize::from(digit) - 1]))),
        },
    }
}

fn opponent_after(opponent: Option<Level>) -> Option<Level> {
    let index = OPPONENTS.iter().position(|&other| other == opponent).unwrap_or(0);
    OPPONENTS[(index + 1) % OPPONENTS.len()]
}

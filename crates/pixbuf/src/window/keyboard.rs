//! minifb's key changes, without repeats and shortcuts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use minifb::Key::{F4, LeftAlt, LeftCtrl, LeftSuper, RightAlt, RightCtrl, RightSuper};

use crate::{DeviceEvent, DeviceKey, Key};

/// After Cmd-Tab, macOS never tells that Cmd came up. So there it counts for only this long.
const COMMAND_LASTS: Duration = Duration::from_secs(2);

/// Hears every key change. Asking minifb which keys are down would lose short taps.
pub(super) struct Listener(pub(super) Sender<(minifb::Key, bool)>);

impl minifb::InputCallback for Listener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        // The receiver is gone only while the window is being dropped.
        #[cfg(windows)]
        let _ = self.0.send((LeftAlt, is_alt_down()));
        let _ = self.0.send((key, down));
    }
}

/// On Windows minifb never reports Alt.
#[cfg(windows)]
#[allow(unsafe_code)]
fn is_alt_down() -> bool {
    const VK_MENU: i32 = 0x12;
    // SAFETY: this is the function's signature in user32, and it accepts any number.
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetKeyState(key: i32) -> i16;
    }
    GetKeyState(VK_MENU) < 0
}

/// The keys that are down.
#[derive(Default)]
pub(super) struct Keyboard {
    is_mac: bool,
    held: BTreeSet<DeviceKey>,
    /// Keys that went down as part of a shortcut. They stay silent until they come up.
    silent: BTreeSet<DeviceKey>,
    /// Ctrl, Alt and Cmd, and when each went down.
    modifiers: BTreeMap<minifb::Key, Instant>,
    /// Whether Alt+F4 was pressed. On Windows minifb keeps that from the system.
    pub(super) asks_to_close: bool,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        Self { is_mac: cfg!(target_os = "macos"), ..Self::default() }
    }

    /// The event that a key change makes, if any.
    pub(super) fn change(
        &mut self,
        key: minifb::Key,
        down: bool,
        now: Instant,
    ) -> Option<DeviceEvent> {
        if self.is_mac {
            self.modifiers.retain(|key, since| !is_command(*key) || now - *since < COMMAND_LASTS);
        }
        if is_command(key) || matches!(key, LeftCtrl | RightCtrl | LeftAlt | RightAlt) {
            return self.change_modifier(key, down, now);
        }
        if key == F4 && down && self.modifiers.contains_key(&LeftAlt) {
            self.asks_to_close = true;
        }
        let key = translate(key)?;
        if !down {
            self.silent.remove(&key);
            return self.held.remove(&key).then_some(DeviceEvent::Up(key));
        }
        if !self.modifiers.is_empty() {
            self.silent.insert(key);
        }
        let is_new = !self.silent.contains(&key) && self.held.insert(key);
        is_new.then_some(DeviceEvent::Down(key))
    }

    fn change_modifier(
        &mut self,
        key: minifb::Key,
        down: bool,
        now: Instant,
    ) -> Option<DeviceEvent> {
        let was_down = self.modifiers.contains_key(&key);
        if down {
            self.modifiers.entry(key).or_insert(now);
        } else {
            self.modifiers.remove(&key);
        }
        // macOS reports no release while Cmd is down, and Cmd is how one switches away.
        if self.is_mac && is_command(key) && down != was_down {
            self.forget_keys();
            return down.then_some(DeviceEvent::FocusLost);
        }
        None
    }

    /// For when their releases may go to another program.
    pub(super) fn forget_modifiers(&mut self) {
        self.modifiers.clear();
    }

    /// For when their releases will not come.
    pub(super) fn forget_keys(&mut self) {
        self.held.clear();
        self.silent.clear();
    }
}

fn is_command(key: minifb::Key) -> bool {
    matches!(key, LeftSuper | RightSuper)
}

/// minifb's names are ours, but for the prefixes on digits and the keypad.
fn translate(key: minifb::Key) -> Option<DeviceKey> {
    let name = format!("{key:?}");
    match name.strip_prefix("NumPad") {
        Some(name) => Key::named(name).map(DeviceKey::Keypad),
        None => Key::named(name.trim_start_matches("Key")).map(DeviceKey::Main),
    }
}

#[cfg(test)]
mod tests {
    use minifb::Key::{C, Left, LeftShift};

    use super::*;
    use crate::DeviceEvent::{Down, FocusLost, Up};
    use crate::DeviceKey::{Keypad, Main};

    /// The changes come a tenth of a second apart.
    fn events(keyboard: &mut Keyboard, changes: &[(minifb::Key, bool)]) -> Vec<DeviceEvent> {
        let (mut now, mut events) = (Instant::now(), Vec::new());
        for &(key, down) in changes {
            now += Duration::from_millis(100);
            events.extend(keyboard.change(key, down, now));
        }
        events
    }

    #[test]
    fn minifbs_keys_translate() {
        use minifb::Key::{Key7, NumPad7, NumPadEnter, Period};
        let ours = [Main(Key::Digit7), Keypad(Key::Digit7), Keypad(Key::Enter), Main(Key::Period)];
        assert_eq!([Key7, NumPad7, NumPadEnter, Period].map(translate), ours.map(Some));
        assert_eq!(translate(LeftShift), None);
    }

    #[test]
    fn a_shortcut_is_no_key_even_when_it_repeats_after_its_modifier() {
        for modifier in [LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper] {
            let shortcut = [(modifier, true), (C, true), (modifier, false), (C, true), (C, false)];
            let mut keyboard = Keyboard::default();
            assert_eq!(events(&mut keyboard, &shortcut), []);
            assert_eq!(
                events(&mut keyboard, &[(LeftShift, true), (C, true)]),
                [Down(Main(Key::C))]
            );
        }
    }

    #[test]
    fn a_key_that_was_down_before_a_modifier_still_comes_up() {
        let changes = [(Left, true), (Left, true), (LeftCtrl, true), (Left, true), (Left, false)];
        let left = Main(Key::Left);
        assert_eq!(events(&mut Keyboard::default(), &changes), [Down(left), Up(left)]);
    }

    #[test]
    fn f4_closes_only_with_alt() {
        let mut keyboard = Keyboard::default();
        events(&mut keyboard, &[(F4, true), (F4, false)]);
        assert!(!keyboard.asks_to_close);
        events(&mut keyboard, &[(LeftAlt, true), (F4, true)]);
        assert!(keyboard.asks_to_close);
    }

    #[test]
    fn on_a_mac_cmd_lets_go_of_the_keys_and_cannot_stick() {
        let mut keyboard = Keyboard { is_mac: true, ..Keyboard::default() };
        let mut changes = vec![(Left, true), (LeftSuper, true), (LeftSuper, true), (C, true)];
        changes.extend([(LeftShift, false); 20]);
        changes.push((Left, true));
        let left = Down(Main(Key::Left));
        assert_eq!(events(&mut keyboard, &changes), [left, FocusLost, left]);
    }
}

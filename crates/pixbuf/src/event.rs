//! What a person does, in terms that name no window system.

/// One thing that a person did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down. Holding it does not repeat this.
    Down(Key),
    /// A key came up.
    Up(Key),
    /// The left mouse button went down on this canvas pixel.
    Click((i32, i32)),
    /// The pointer moved to this canvas pixel. A window does not report this or the next two, and
    /// is asked where the pointer is. playkit makes them, for a game that follows the pointer.
    PointerMove((i32, i32)),
    /// The left mouse button is held from now on. This follows a click.
    PointerHold,
    /// The left mouse button is no longer held.
    PointerRelease,
}

/// An [`Event`] as a device reports it, before anything decides what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// A key went down. Holding it does not repeat this.
    Down(DeviceKey),
    /// A key came up.
    Up(DeviceKey),
    /// The left mouse button went down on this canvas pixel.
    Click((i32, i32)),
    /// Another program had the keyboard for a moment. The keys that were down may have come up
    /// meanwhile, and will report no release.
    KeysLost,
    /// Another window took the keyboard. The keys that were down will report no release.
    FocusLost,
}

/// A key, and where it is on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DeviceKey {
    /// Anywhere but on the keypad.
    Main(Key),
    /// A digit or Enter on the keypad, whatever Num Lock says.
    Keypad(Key),
}

impl DeviceKey {
    /// The key, wherever it is.
    pub const fn key(self) -> Key {
        let (Self::Main(key) | Self::Keypad(key)) = self;
        key
    }
}

/// Defines [`Key`] and its names from one list.
macro_rules! keys {
    ($($key:ident $name:literal)*) => {
        /// A key.
        ///
        /// On Linux, letters, digits and `Period` follow the layout, and some layouts have none.
        /// On Windows and macOS they are the places that they have on a US keyboard. The keypad
        /// gives digits whatever Num Lock says. So let every action also be reached by the arrows,
        /// Enter and Escape.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The `", $name, "` key.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// Its name, such as `Up`, `A` or `7`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }
        }
    };
}

keys! {
    Up "Up" Down "Down" Left "Left" Right "Right" Space "Space" Enter "Enter"
    Escape "Escape" Period "Period" F1 "F1" F12 "F12"
    A "A" B "B" C "C" D "D" E "E" F "F" G "G" H "H" I "I" J "J" K "K" L "L" M "M"
    N "N" O "O" P "P" Q "Q" R "R" S "S" T "T" U "U" V "V" W "W" X "X" Y "Y" Z "Z"
    Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4"
    Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9"
    Backspace "Backspace"
}

impl Key {
    /// The key with this [name](Self::name), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The value of a digit key.
    pub fn digit(self) -> Option<u8> {
        self.name().parse().ok()
    }
}

//! What is kept from one day to the next: top tens and preferences. A platform stores their text.

mod date;
mod entry;
mod initials;
mod preferences;
mod tables;

pub(crate) use self::date::Date;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::entry::name_ending;
pub(crate) use self::entry::{Best, Entry, TOP_FOLDER, best_name};
pub(crate) use self::initials::Initials;
pub(crate) use self::preferences::{LOUDEST, PREFERENCES_NAME, Preferences};
pub(crate) use self::tables::{PLACES, Tables};

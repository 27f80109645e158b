//! What is kept from one day to the next: top tens and preferences.
//!
//! ```text
//! run -> pieces -> Keeper -> Store: list, read, write, remove
//!                    `-> the top tens
//! ```
//!
//! The [`Keeper`] decides everything. A platform only gives it a [`Store`].

mod date;
mod entry;
mod initials;
mod keeper;
mod preferences;
mod shelf;
mod store;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::date::Date;
pub(crate) use self::entry::{Entry, Identity, TOP_FOLDER};
pub(crate) use self::initials::Initials;
pub(crate) use self::keeper::{Job, Keeper, News};
pub(crate) use self::preferences::{LOUDEST, PREFERENCES_NAME, Preferences};
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::store::at_once;
pub(crate) use self::store::{Stamp, Store};
pub(crate) use self::tables::{PLACES, Tables};

/// The name of a mode, and a revision of its rules. Each such pair has a top ten of its own.
pub(crate) type Rules = (&'static str, u32);

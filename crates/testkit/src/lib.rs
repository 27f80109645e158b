//! What the games' tests share. Like a test, each function panics when something is wrong.
//!
//! ```
//! let state = testkit::State::from("tick: 60\nstatus: won\n".to_owned());
//! assert_eq!(state.get("status"), "won");
//! assert_eq!(state.number("tick"), 60.0);
//! ```
//!
//! - [`play`] runs a scenario, and [`mash`] presses random keys.
//! - [`assert_golden`] and [`assert_kept_replay`] compare with files under the crate's `tests/`.
//! - [`Desktop`] drives a program in a real window.

mod desktop;
mod kept;
mod scenario;

pub use desktop::Desktop;
pub use kept::{assert_golden, assert_kept_replay};
pub use scenario::{State, assert_still_means_unchanged, demo, mash, play};

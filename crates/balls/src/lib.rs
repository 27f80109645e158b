//! Bouncing balls, each moved by a thread of its own.
//!
//! ```
//! use balls::core::Pit;
//! use balls::threads::ThreadedPit;
//!
//! let (mut plain, mut threaded) = (Pit::new(7), ThreadedPit::new(7));
//! plain.add((100.0, 200.0).into());
//! threaded.add((100.0, 200.0).into());
//! for _ in 0..600 {
//!     plain.step();
//!     threaded.step();
//! }
//! assert_eq!(threaded.pit(), &plain);
//! ```
//!
//! [`core`] says how a ball moves, and `threads` gives each ball a thread. `play` turns clicks into
//! balls, and `view` draws them.
#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod core;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
pub mod threads;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use play::PROGRAM;

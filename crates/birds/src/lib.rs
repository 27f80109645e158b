//! Birds, penguins and messengers: what Rust uses in place of inheritance.
//!
//! ```
//! use birds::core::{Bird, Kind, Messenger, Penguin, Plain};
//!
//! let mut emperor = Bird::new("Emperor Penguin", Penguin);
//! emperor.lay_egg();
//! assert_eq!(emperor.to_string(), "Emperor Penguin has 1 egg");
//! assert_eq!(emperor.swim(), "I can swim!");
//!
//! let flock: Vec<Box<Bird<dyn Kind>>> = vec![
//!     Box::new(Bird::new("Parrot", Plain)),
//!     Box::new(emperor),
//!     Box::new(Bird::new("War Pigeon", Messenger::with_message("Hello"))),
//! ];
//! let calls: Vec<_> = flock.iter().map(|bird| bird.fly()).collect();
//! assert_eq!(calls, ["I can fly!", "No flying for me.", "I can fly!"]);
//! ```
//!
//! The whole lesson is in [`core`]. The program only prints what the birds say.
#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

#[cfg(feature = "app")]
mod cli;
pub mod core;
#[cfg(feature = "app")]
mod tour;

#[cfg(feature = "app")]
pub use cli::run;

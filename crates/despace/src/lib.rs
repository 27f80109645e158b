//! Turns every run of blanks in a text into one blank.
//!
//! ```
//! use despace::core::Options;
//!
//! let mut output = Vec::new();
//! let removed = despace::filter(&b"far   too  wide\n"[..], &mut output, Options::default())?;
//! assert_eq!(output, b"far too wide\n");
//! assert_eq!(removed, 3);
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! The assignment is three short files:
//!
//! 1. `prompt.rs` asks for the file's name.
//! 2. `edit.rs` streams the file into a temporary one, and renames that.
//! 3. `core/plain.rs` is the loop that drops the blanks.
//!
//! The rest makes an edit safe (`original.rs`, `attributes.rs`, `backup.rs`, `signals.rs`) or fast
//! (`stream.rs`, `behind.rs`, `core/vector.rs`), or is the command line (`args.rs`, `cli.rs`,
//! `diff.rs`, `report.rs`, `progress.rs`).
//!
//! Without the default feature `app`, only [`core`] is left, and it needs no more than `alloc`.

#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod core;

#[cfg(feature = "app")]
mod args;
#[cfg(feature = "app")]
mod attributes;
#[cfg(feature = "app")]
mod backup;
#[cfg(feature = "app")]
mod behind;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod diff;
#[cfg(feature = "app")]
mod edit;
#[cfg(feature = "app")]
mod original;
#[cfg(feature = "app")]
mod progress;
#[cfg(feature = "app")]
mod prompt;
#[cfg(feature = "app")]
mod report;
#[cfg(feature = "app")]
mod signals;
#[cfg(feature = "app")]
mod stream;

#[cfg(feature = "app")]
pub use {cli::run, stream::filter};

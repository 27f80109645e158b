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
//! **Start with `examples/assignment.rs`**, which is the whole assignment in one short file.
//! Everything in `src/` is further reading:
//!
//! | Folder | Job |
//! | --- | --- |
//! | `core/` | The rule and its options, on bytes alone. `core/simd/` makes it fast |
//! | `stream/` | Runs the core over readers and writers, with threads that keep it busy |
//! | `edit/` | Replaces a file with care: what is refused, what is kept, and when it is on the disk |
//! | `command/` | The command line, the prompt and `--diff` |
//!
//! Without the default feature `app`, only [`core`] is left, and it needs no more than `alloc`.

#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod core;

#[cfg(feature = "app")]
mod command;
#[cfg(feature = "app")]
mod edit;
#[cfg(feature = "app")]
mod report;
#[cfg(feature = "app")]
mod stream;

#[cfg(feature = "app")]
pub use {command::run, stream::filter};

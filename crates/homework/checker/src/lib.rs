//! Runs an exercise's steps within limits, and explains the first that is not done.
//!
//! A starter's `cargo test` and the teacher's `homework grade` both go through [`run_step`], so
//! they give the same marks. Each step runs in a process of its own, and whatever the student's
//! code does there costs only that step.
//!
//! | File | Job |
//! | --- | --- |
//! | `brief.rs` | Reads the steps, their points and their rules from the brief |
//! | `trial.rs`, `memory.rs` | Inside a step's process: run the check, and note what it tries |
//! | `outcome.rs`, `process.rs` | Outside it: start it, limit it, and learn how it went |
//! | `report.rs` | What `cargo test` prints |

mod brief;
mod memory;
mod outcome;
mod process;
mod report;
mod trial;

use std::time::Duration;

pub use brief::{Step, steps};
pub use memory::{Meter, peak_memory_of};
pub use outcome::{Cause, Failure, run_step};
pub use process::{Ended, Stop, printable, run_limited};
pub use report::main;
pub use trial::{Check, Mismatch, Verdict, record_event, record_game, record_until, trying};

/// For one step. A right solution needs about a hundredth of it.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// In bytes, as is the next.
const MEMORY_LIMIT: usize = 256_000_000;
const OUTPUT_LIMIT: usize = 16_000_000;

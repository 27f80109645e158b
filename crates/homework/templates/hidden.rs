//! Checks that only the grader has. No starter gets this file.
//!
//! It is a module of `given/checks`, so it can use all that those checks use. A check here either runs
//! after the others of its step, or is the only check of a step whose heading says `hidden`.

use checker::Check;

pub const CHECKS: &[Check] = &[];

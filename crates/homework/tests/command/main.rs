//! Tests of the `homework` command. Those that compile a starter are `#[ignore]`d, and are run by
//! `.ci/homework`.

mod building;
mod fairness;
mod grading;
mod new;
mod support;

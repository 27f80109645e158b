//! Runs the steps. The checks are in `given/checks`, and `bridge.rs` shows them your code. So after
//! an edit, only this small program is compiled again.

// A bridge may have arms and casts that only some students' code needs.
#[allow(unreachable_patterns, clippy::unnecessary_cast)]
mod bridge;

#[global_allocator]
static MEMORY: checker::Meter = checker::Meter;

fn main() -> std::process::ExitCode {
    bridge::connect();
    checker::Exam::new(include_str!("brief.md"), checks::CHECKS)
        .for_starter(STARTER_VERSION, checks::LONG_CHECKS)
        .with_hints(include_str!("hints.md"))
        .with_seconds(SECONDS_PER_STEP)
        .main()
}

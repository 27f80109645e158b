//! What `cargo test` runs. The checks themselves are in `steps.rs`.

mod steps;

#[global_allocator]
static MEMORY: checker::Meter = checker::Meter;

fn main() -> std::process::ExitCode {
    checker::main(include_str!("brief.md"), steps::CHECKS)
}

//! What `cargo test` runs.

fn main() -> std::process::ExitCode {
    coach::main()
}

//! The `birds` program.

fn main() -> std::process::ExitCode {
    birds::run()
}

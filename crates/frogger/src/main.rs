//! The `frogger` program. `playkit` reads the arguments and gives the exit status.

fn main() -> std::process::ExitCode {
    frogger::PROGRAM.main()
}

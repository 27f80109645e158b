//! The `asteroids` program. `playkit` reads the arguments and gives the exit status.

fn main() -> std::process::ExitCode {
    asteroids::PROGRAM.main()
}

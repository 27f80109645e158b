//! The `despace` command. Its arguments and exit status are in `command/`.

fn main() -> std::process::ExitCode {
    despace::run()
}

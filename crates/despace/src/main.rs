//! The `despace` command. Its arguments and exit status are in `cli.rs`.

fn main() -> std::process::ExitCode {
    despace::run()
}

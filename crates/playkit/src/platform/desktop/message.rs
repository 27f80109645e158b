//! What a program prints. Users' text stays text.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::{Program, Run};

/// Prints one line on standard error. Characters that could drive or reorder a terminal are
/// spelled out.
pub(super) fn complain(program: &Program, message: &str) {
    let mut line = format!("{}: ", program.name);
    for c in message.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders { line.extend(c.escape_debug()) } else { line.push(c) }
    }
    line.push('\n');
    // With standard error closed there is nobody to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Puts a file's name before the cause of a failure.
pub(super) fn about_file(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

pub(super) fn print_state(run: &Run) -> Result<(), String> {
    print(&run.report())
}

/// Prints on standard output. A reader that has gone, such as `head`, is no error.
pub(super) fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}

//! Does what the command line asks for each name, and settles the exit status.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::args::Args;
use crate::core::Options;
use crate::edit::{Edit, edit};
use crate::original::Original;
use crate::report::{cause, from_here, printable, say};
use crate::{diff, filter, prompt, signals};

/// The exit status is the greatest that any name gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    WouldChange = 1,
    Failure = 2,
}

/// Runs the `despace` command with this process's arguments, streams and signals.
pub fn run() -> ExitCode {
    let status = match Args::parse() {
        Ok(args) => run_all(args).unwrap_or_else(|error| fail(&cause(&error))),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            let text = mistake.to_string();
            let gist = text.trim_start_matches("error: ").lines().take_while(|l| !l.is_empty());
            let gist = gist.map(str::trim).collect::<Vec<_>>().join(" ");
            fail(&format!("{}; try --help", printable(gist.as_bytes())))
        }
    };
    ExitCode::from(status as u8)
}

fn run_all(mut args: Args) -> io::Result<Status> {
    signals::install()?;
    if args.names.is_empty() {
        args.names.push(prompt::ask_for_name()?);
    }
    let mut status = Status::Success;
    let mut seen = HashSet::new();
    for name in &args.names {
        // A file named twice is done once; a diff that held it twice would not apply.
        let identity = name.canonicalize().ok().filter(|_| !is_stdin(name));
        if !seen.insert(identity.unwrap_or_else(|| name.clone()).into_os_string()) {
            continue;
        }
        status = status.max(match run_one(name, &args, &mut seen) {
            Ok(status) => status,
            // The reader, such as `head`, has had enough. `--check` writes only of changes.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => verdict(true, &args),
            Err(error) => fail(&format!("{}: {}", shown(name), cause(&error))),
        });
    }
    Ok(status)
}

fn run_one(name: &Path, args: &Args, seen: &mut HashSet<OsString>) -> io::Result<Status> {
    let previewing = args.check || args.diff;
    if is_stdin(name) {
        // No file is at risk, so a NUL passes through.
        let options = Options { refuse_binary: false, ..args.options };
        if previewing {
            return preview(name, io::stdin().lock(), options, args);
        }
        #[cfg(unix)]
        check_no_loop()?;
        filter(io::stdin().lock(), io::stdout().lock(), options)?;
    } else {
        let original = Original::open(name, args.quiet)?;
        if previewing {
            return preview(name, original, args.options, args);
        }
        let done = edit(original, args.options, args.backup_suffix.as_deref())?;
        announce(&shown(name), &done, args.quiet);
        // A backup that is named later on the same command line must stay the original.
        seen.extend(done.backup.map(PathBuf::into_os_string));
    }
    Ok(Status::Success)
}

/// `--check` and `--diff`. Both drop `input`, and so wipe its progress bar, before they print.
fn preview(name: &Path, input: impl Read, options: Options, args: &Args) -> io::Result<Status> {
    if args.diff {
        return Ok(verdict(diff::print(name, input, options)?, args));
    }
    let changes = filter(input, io::sink(), options)? > 0;
    if changes {
        writeln!(io::stdout(), "{}", shown(name))?;
    }
    Ok(verdict(changes, args))
}

fn verdict(changes: bool, args: &Args) -> Status {
    if changes && args.check { Status::WouldChange } else { Status::Success }
}

/// `despace - < notes >> notes` would read its own output until the disk was full.
#[cfg(unix)]
fn check_no_loop() -> io::Result<()> {
    use rustix::fs::{FileType, fstat};
    let (input, output) = (fstat(io::stdin())?, fstat(io::stdout())?);
    let same = (input.st_dev, input.st_ino) == (output.st_dev, output.st_ino);
    if same && FileType::from_raw_mode(input.st_mode).is_file() {
        return Err(io::Error::other("input and output are the same file"));
    }
    Ok(())
}

fn announce(name: &str, done: &Edit, quiet: bool) {
    for warning in &done.warnings {
        say(&format!("despace: {name}: warning: {warning}"));
    }
    let mut line = match done.removed {
        0 => format!("{name}: nothing to squeeze"),
        1 => format!("{name}: removed 1 blank"),
        many => format!("{name}: removed {many} blanks"),
    };
    if let Some(backup) = &done.backup {
        line += &format!("; the original is in {}", shown(from_here(backup)));
    }
    if !quiet {
        say(&line);
    }
}

fn fail(message: &str) -> Status {
    say(&format!("despace: {message}"));
    Status::Failure
}

fn is_stdin(name: &Path) -> bool {
    name.as_os_str() == "-"
}

fn shown(name: &Path) -> String {
    printable(name.as_os_str().as_encoded_bytes())
}

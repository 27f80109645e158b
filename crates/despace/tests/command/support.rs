//! A scratch directory, and ways to run despace in it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

pub(crate) const DESPACE: &str = env!("CARGO_BIN_EXE_despace");
pub(crate) const NAME: &str = "notes.txt";
pub(crate) const OLD: &str = "a  b\n";
pub(crate) const NEW: &str = "a b\n";
/// The one that sees Debian's Python packages.
pub(crate) const PYTHON: &str = "/usr/bin/python3";
/// Turns a hang into a failure. No test comes near it.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Dir(TempDir);

impl Dir {
    /// Holds `OLD` in `NAME`.
    pub(crate) fn new() -> Self {
        Self::with(OLD)
    }

    pub(crate) fn with(text: impl AsRef<[u8]>) -> Self {
        let dir = Self(TempDir::new().unwrap());
        dir.write(NAME, text);
        dir
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub(crate) fn assert_holds(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) {
        let found = self.read(name);
        assert!(found == text.as_ref(), "found {}", found[..found.len().min(200)].escape_ascii());
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn despace(&self, args: &[&str]) -> Assert {
        self.pipe("", args)
    }

    pub(crate) fn pipe(&self, input: impl AsRef<[u8]>, args: &[&str]) -> Assert {
        run(self.command(DESPACE, args), input)
    }

    /// Refused: status 2, one line with the name and the cause, and the directory as it was.
    #[track_caller]
    pub(crate) fn assert_refuses(&self, name: &str, cause: &str, action: impl FnOnce() -> Assert) {
        let contents = |name: String| {
            let text = self.path(&name).is_file().then(|| self.read(&name));
            (name, text)
        };
        let state = || self.names().into_iter().map(contents).collect::<Vec<_>>();
        let before = state();
        let line = error_line(action());
        assert!(line.starts_with(&format!("despace: {name}: ")) && line.contains(cause), "{line}");
        assert!(state() == before, "left {:?}", self.names());
    }
}

pub(crate) fn run(command: Command, input: impl AsRef<[u8]>) -> Assert {
    assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).timeout(PATIENCE).assert()
}

pub(crate) fn stderr(result: &Assert) -> String {
    String::from_utf8(result.get_output().stderr.clone()).unwrap()
}

#[track_caller]
pub(crate) fn error_line(result: Assert) -> String {
    let line = stderr(&result.code(2).stdout(""));
    assert_eq!(line.lines().count(), 1, "{line}");
    line
}

/// Checks both the edit in place and the filter.
#[track_caller]
pub(crate) fn assert_squeezes(options: &[&str], old: impl AsRef<[u8]>, new: impl AsRef<[u8]>) {
    let dir = Dir::with(&old);
    dir.despace(&[options, &[NAME]].concat()).success();
    dir.assert_holds(NAME, &new);
    dir.pipe(old, &[options, &["-"]].concat()).success().stdout(new.as_ref().to_vec()).stderr("");
}

pub(crate) fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

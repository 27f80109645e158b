//! Pipes, closed streams and terminals.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use rustix::fs::{Mode, OFlags, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::support::*;
use crate::unix::{Midway, large};

/// The writing end of a pipe whose reader has gone.
fn broken_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn output_piped_to_head_ends_quietly() {
    let dir = Dir::with(OLD.repeat(200_000));
    for (args, first) in [("- < notes.txt", NEW), ("--diff notes.txt", "--- notes.txt\n")] {
        let script = format!(r#"("$0" {args}; echo "status $?" >&2) | head -n 1"#);
        dir.sh(&script).stdout(first).stderr("status 0\n");
    }
    let mut check = dir.command(DESPACE, &["--check", NAME]);
    check.stdout(broken_pipe()).assert().code(1).stderr("");
}

#[test]
fn an_edit_succeeds_with_nobody_reading_standard_error() {
    let dir = Dir::new();
    dir.command(DESPACE, &[NAME]).stderr(broken_pipe()).assert().success();
    dir.assert_holds(NAME, NEW);

    let dir = Dir::new();
    dir.sh(r#"echo notes.txt | "$0" >&- 2>&-"#).success();
    dir.assert_holds(NAME, NEW);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for args in ["- < notes.txt", "--diff notes.txt", "--check notes.txt"] {
        let line = error_line(Dir::new().sh(&format!(r#""$0" {args} > /dev/full"#)));
        assert!(line.contains("No space left"), "{line}");
    }
}

#[test]
fn the_filter_refuses_to_read_its_own_output() {
    let dir = Dir::new();
    let script = r#"ulimit -f 100; "$0" - < notes.txt >> notes.txt"#;
    dir.assert_refuses("-", "the same file", || dir.sh(script));
}

#[test]
fn the_filter_answers_a_slow_pipe_at_once() {
    let dir = Dir::new();
    let mut child = dir.command(DESPACE, &["-"]).stdin(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        io::BufReader::new(output).bytes().try_for_each(|b| sender.send(b.unwrap()))
    });
    for (question, answer) in [("a", "a"), ("  b ", " b "), ("  c\n", "c\n")] {
        input.write_all(question.as_bytes()).unwrap();
        for byte in answer.bytes() {
            assert_eq!(answers.recv_timeout(PATIENCE), Ok(byte));
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

struct Terminal {
    screen: File,
    device: File,
}

impl Terminal {
    fn new() -> Self {
        let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = open(ptsname(&screen, []).unwrap(), flags, Mode::empty()).unwrap();
        Self { screen: screen.into(), device: device.into() }
    }

    fn stream(&self) -> Stdio {
        self.device.try_clone().unwrap().into()
    }

    fn shown(mut self) -> String {
        // A terminal has no end of file to wait for, so mark the end.
        self.device.write_all(b"\0").unwrap();
        let bytes = io::BufReader::new(self.screen).bytes().map(Result::unwrap);
        String::from_utf8(bytes.take_while(|&byte| byte != 0).collect()).unwrap()
    }
}

#[test]
fn slow_work_shows_a_progress_bar_but_only_on_a_terminal_and_not_with_quiet() {
    let (loud, quiet) = (Terminal::new(), Terminal::new());
    let start = |option, stderr: &dyn Fn() -> Stdio| {
        Midway::of(|dir| {
            let mut command = dir.command(DESPACE, &["--portable", option, NAME]);
            command.stderr(stderr());
            command
        })
    };
    let edits = [
        start("--", &|| loud.stream()),
        start("--quiet", &|| quiet.stream()),
        start("--", &Stdio::piped),
    ];
    thread::sleep(Duration::from_millis(1100));
    let [(dir, _), _, (_, piped)] = edits.map(Midway::resume);

    let summary = "notes.txt: removed 2097152 blanks";
    let shown = loud.shown();
    let wipe = format!("%\r{:32}\r", "");
    assert!(shown.contains("\r[") && shown.ends_with(&format!("{wipe}{summary}\r\n")), "{shown:?}");
    assert!(!quiet.shown().contains('%'));
    piped.assert().stderr(format!("{summary}\n"));
    dir.assert_holds(NAME, large(NEW));
}

#[test]
fn the_prompt_works_on_a_terminal() {
    let (dir, mut terminal) = (Dir::new(), Terminal::new());
    terminal.screen.write_all(b"notes.txt\r").unwrap();
    let mut command = dir.command(DESPACE, &[]);
    command
        .stdin(terminal.stream())
        .assert()
        .stderr("File to despace: notes.txt: removed 1 blank\n");
    dir.assert_holds(NAME, NEW);
}

#[test]
fn a_terminal_is_asked_again_after_a_mistyped_name_until_the_line_is_empty() {
    let (dir, mut terminal) = (Dir::new(), Terminal::new());
    terminal.screen.write_all(b"ntoes.txt\r.\rnotes.txt\rntoes.txt\r\r").unwrap();
    dir.command(DESPACE, &[]).stdin(terminal.stream()).assert().success().stderr(
        "File to despace: despace: ntoes.txt: No such file or directory; \
         try again, or press Enter to stop\n\
         File to despace: despace: .: this is a directory; try again, or press Enter to stop\n\
         File to despace: notes.txt: removed 1 blank\n",
    );
    dir.assert_holds(NAME, NEW);
    let said = stderr(&dir.command(DESPACE, &[]).stdin(terminal.stream()).assert().code(2));
    assert!(said.contains("try again") && said.contains("no file name given"), "{said}");
}

#[test]
fn a_diff_on_a_terminal_escapes_control_characters() {
    let (dir, terminal) = (Dir::with("\x1B[2J\t  b\n"), Terminal::new());
    dir.command(DESPACE, &["-q", "--diff", NAME]).stdout(terminal.stream()).assert().success();
    assert!(terminal.shown().ends_with("-\\u{1b}[2J\t  b\r\n+\\u{1b}[2J\t b\r\n"));
}

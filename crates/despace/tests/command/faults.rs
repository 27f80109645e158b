//! Things that go wrong while an edit is under way.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;

use assert_cmd::assert::OutputAssertExt;
use rustix::process::Signal;

use crate::support::*;
use crate::unix::{Midway, large};

#[test]
fn a_write_past_the_file_size_limit_is_refused() {
    let dir = Dir::with(OLD.repeat(100_000));
    for option in ["", "--backup"] {
        let script = format!(r#"ulimit -f 100; "$0" {option} notes.txt"#);
        dir.assert_refuses(NAME, "File too large", || dir.sh(&script));
    }
}

#[test]
fn a_signal_midway_leaves_the_original_and_no_temporary_file() {
    for signal in [
        Signal::INT,
        Signal::TERM,
        Signal::HUP,
        Signal::USR1,
        Signal::USR2,
        Signal::ALARM,
        Signal::VTALARM,
        Signal::PROF,
    ] {
        let midway = Midway::new();
        midway.signal(signal);
        let (dir, output) = midway.resume();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        assert_eq!(dir.names(), [NAME]);
        dir.assert_holds(NAME, large(OLD));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_rare_signal_leaves_nothing_either_and_gives_the_status_that_a_shell_would() {
    for signal in [libc::SIGIO, libc::SIGPWR, libc::SIGRTMIN(), libc::SIGRTMAX()] {
        let midway = Midway::new();
        midway.dir.sh(&format!("kill -{signal} {}", midway.id())).success();
        let (dir, output) = midway.resume();
        output.assert().code(128 + signal).stderr("");
        assert_eq!(dir.names(), [NAME]);
        dir.assert_holds(NAME, large(OLD));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_under_nohup_stays_ignored() {
    let midway = Midway::of(|dir| dir.script(r#"trap '' HUP; exec "$0" --portable notes.txt"#));
    midway.signal(Signal::HUP);
    let (dir, output) = midway.resume();
    output.assert().success();
    dir.assert_holds(NAME, large(NEW));
}

#[test]
fn sigkill_midway_leaves_the_whole_old_text() {
    let midway = Midway::new();
    midway.signal(Signal::KILL);
    let (dir, output) = midway.resume();
    assert_eq!(output.status.signal(), Some(Signal::KILL.as_raw()));
    dir.assert_holds(NAME, large(OLD));
}

#[test]
fn a_change_by_another_program_is_kept_and_the_edit_refused() {
    fn append(dir: &Dir) {
        File::options().append(true).open(dir.path(NAME)).unwrap().write_all(b"more").unwrap();
    }
    fn overwrite_and_hide_it(dir: &Dir) {
        let before = dir.stat(NAME);
        let mut file = File::options().write(true).open(dir.path(NAME)).unwrap();
        file.write_all(b"z").unwrap();
        // File times move in coarse steps, so let one pass.
        std::thread::sleep(std::time::Duration::from_millis(20));
        file.set_modified(before.modified().unwrap()).unwrap();
    }
    fn save_by_rename(dir: &Dir) {
        dir.write("saved", "new  text");
        fs::rename(dir.path("saved"), dir.path(NAME)).unwrap();
    }
    fn truncate(dir: &Dir) {
        dir.write(NAME, "");
    }
    for change in [append, overwrite_and_hide_it, save_by_rename, truncate] {
        let midway = Midway::new();
        change(&midway.dir);
        let theirs = midway.dir.read(NAME);
        let (dir, output) = midway.resume();
        let line = error_line(output.assert());
        assert_eq!(
            line,
            "despace: notes.txt: another program changed the file, so despace did not edit it\n"
        );
        dir.assert_holds(NAME, theirs);
        assert_eq!(dir.names(), [NAME]);
    }
}

#[test]
fn a_file_deleted_midway_is_not_brought_back() {
    let midway = Midway::new();
    fs::remove_file(midway.dir.path(NAME)).unwrap();
    let (dir, output) = midway.resume();
    error_line(output.assert());
    assert!(dir.names().is_empty());
}

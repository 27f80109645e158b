//! What is kept of a file besides its text, and which files are refused.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, symlink};
use std::time::SystemTime;

use crate::support::*;
use crate::unix::Midway;

#[test]
fn a_file_with_nothing_to_squeeze_is_not_rewritten() {
    let dir = Dir::with(NEW);
    File::open(dir.path(NAME)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let inode = dir.stat(NAME).ino();
    dir.despace(&[NAME]).success().stderr("notes.txt: nothing to squeeze\n");
    assert_eq!((dir.stat(NAME).ino(), dir.stat(NAME).mtime()), (inode, 0));
}

#[test]
fn the_mode_is_kept() {
    for mode in [0o751, 0o600, 0o666, 0o4755] {
        let dir = Dir::new();
        dir.give_to_unprivileged(NAME);
        dir.chmod(NAME, mode);
        dir.despace_unprivileged(&["--backup", NAME]).success();
        dir.assert_holds(NAME, NEW);
        assert_eq!([dir.mode(NAME), dir.mode("notes.txt.bak")], [mode; 2]);
    }
}

#[test]
fn the_temporary_file_is_private() {
    let midway = Midway::of(|dir| dir.script(r#"umask 0; exec "$0" --portable notes.txt"#));
    let mode = midway.dir.mode(&midway.dir.temporary().unwrap().0);
    midway.resume();
    assert_eq!(mode, 0o600);
}

#[test]
fn a_symbolic_link_stays_and_its_target_is_edited() {
    let (dir, elsewhere) = (Dir::new(), Dir::new());
    symlink(elsewhere.path(NAME), dir.path("link")).unwrap();
    dir.despace(&["link"]).success();
    assert_eq!(fs::read_link(dir.path("link")).unwrap(), elsewhere.path(NAME));
    elsewhere.assert_holds(NAME, NEW);
}

#[test]
fn a_dangling_or_circular_link_is_refused() {
    let dir = Dir::new();
    symlink("gone", dir.path("dangling")).unwrap();
    symlink("circle", dir.path("circle")).unwrap();
    dir.assert_refuses("dangling", "file that does not exist", || dir.despace(&["dangling"]));
    dir.assert_refuses("circle", "symbolic links", || dir.despace(&["circle"]));
}

#[test]
fn a_second_hard_link_keeps_the_old_text_with_a_warning() {
    let dir = Dir::new();
    fs::hard_link(dir.path(NAME), dir.path("twin")).unwrap();
    let warning = "despace: notes.txt: warning: the file has another name (a hard link), which keeps the old text\n";
    dir.despace(&["-q", NAME]).success().stderr(warning);
    dir.assert_holds(NAME, NEW);
    dir.assert_holds("twin", OLD);
}

#[test]
fn a_read_only_file_is_refused_even_to_root() {
    let dir = Dir::new();
    dir.chmod(NAME, 0o444);
    dir.assert_refuses(NAME, "read-only", || dir.despace(&[NAME]));
    dir.despace(&["--check", NAME]).code(1);
}

#[test]
fn a_file_that_only_others_may_write_is_refused() {
    let dir = Dir::new();
    dir.give_to_unprivileged(NAME);
    dir.chmod(NAME, 0o464);
    dir.assert_refuses(NAME, "read-only", || dir.despace_unprivileged(&[NAME]));
}

#[test]
fn a_read_only_directory_is_refused() {
    let dir = Dir::new();
    dir.give_to_unprivileged(NAME);
    dir.chmod(".", 0o555);
    let cause = "despace cannot make a file in this directory: Permission denied\n";
    dir.assert_refuses(NAME, cause, || dir.despace_unprivileged(&[NAME]));
    dir.chmod(".", 0o755);
}

#[test]
fn a_directory_fifo_device_or_missing_file_is_refused_at_once() {
    let dir = Dir::new();
    dir.sh("mkdir folder && mkfifo fifo").success();
    for (name, cause) in [
        ("folder", "is a directory"),
        ("fifo", "not a regular file"),
        ("/dev/zero", "not a regular file"),
        ("missing", "No such file"),
        ("", "No such file"),
    ] {
        dir.assert_refuses(name, cause, || dir.despace(&[name]));
        dir.assert_refuses(name, cause, || dir.despace(&["--check", name]));
    }
}

#[test]
fn long_and_dashed_names_work() {
    let dir = Dir::new();
    for name in [&"n".repeat(255), "-x.txt", "./-"] {
        dir.write(name, OLD);
        dir.despace(&["--", name]).success();
        dir.assert_holds(name, NEW);
    }
}

/// macOS has no such names.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_works() {
    use std::os::unix::ffi::OsStrExt;

    let (dir, name) = (Dir::new(), std::ffi::OsStr::from_bytes(b"caf\xE9"));
    dir.write(name, OLD);
    let mut command = dir.command(DESPACE, &[]);
    command.arg(name);
    run(command, "").success().stderr("caf\\xe9: removed 1 blank\n");
    dir.assert_holds(name, NEW);

    dir.write(name, OLD);
    dir.pipe(b"caf\xE9\n", &[]).success();
    dir.assert_holds(name, NEW);
}

#[test]
fn control_characters_in_a_name_are_escaped() {
    let (dir, name) = (Dir::new(), "é\n\x1B[2J");
    dir.write(name, OLD);
    dir.despace(&["--check", name]).code(1).stdout("é\\n\\u{1b}[2J\n");
    dir.despace(&[name]).success().stderr("é\\n\\u{1b}[2J: removed 1 blank\n");
}

#[test]
fn one_bad_name_does_not_stop_the_others() {
    let dir = Dir::new();
    dir.write("last", "a   b\n");
    dir.despace(&[NAME, "missing", "last"]).code(2).stderr(
        "notes.txt: removed 1 blank\n\
         despace: missing: No such file or directory\n\
         last: removed 2 blanks\n",
    );
    dir.assert_holds(NAME, NEW);
    dir.assert_holds("last", NEW);
}

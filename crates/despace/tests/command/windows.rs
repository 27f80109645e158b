//! Wildcards, hidden files, rights, and files that another program has open.

use std::fs::File;
use std::io::Write;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_ATTRIBUTE_ENCRYPTED, FILE_ATTRIBUTE_HIDDEN, FILE_SHARE_READ, FILE_SHARE_WRITE,
};

use crate::support::*;

impl Dir {
    fn write_with(&self, name: &str, attributes: u32) {
        let file = File::options()
            .write(true)
            .create_new(true)
            .attributes(attributes)
            .open(self.path(name));
        file.unwrap().write_all(OLD.as_bytes()).unwrap();
    }

    fn has(&self, name: &str, attribute: u32) -> bool {
        self.path(name).metadata().unwrap().file_attributes() & attribute != 0
    }

    /// Opens the file as a virus scanner might, so that nobody can replace it.
    fn hold(&self, shared: u32) -> File {
        File::options().read(true).share_mode(shared).open(self.path(NAME)).unwrap()
    }
}

#[test]
fn wildcards_are_expanded_in_any_case() {
    let dir = Dir::new();
    std::fs::create_dir(dir.path("sub")).unwrap();
    for name in ["B.TXT", "sub/a1.md", "sub/a12.md", "other.md"] {
        dir.write(name, OLD);
    }
    dir.despace(&["*.txt", r"sub\a?.md"]).success();
    for (name, text) in
        [(NAME, NEW), ("B.TXT", NEW), ("sub/a1.md", NEW), ("sub/a12.md", OLD), ("other.md", OLD)]
    {
        dir.assert_holds(name, text);
    }
}

#[test]
fn a_bracket_is_no_wildcard() {
    for pattern in ["a[1].txt", "a[1].*"] {
        let dir = Dir::new();
        dir.write("a[1].txt", OLD);
        dir.write("a1.txt", OLD);
        dir.despace(&[pattern]).success();
        dir.assert_holds("a[1].txt", NEW);
        dir.assert_holds("a1.txt", OLD);
    }
}

#[test]
fn a_pattern_that_matches_nothing_is_refused() {
    let dir = Dir::new();
    dir.assert_refuses("*.md", "no file matches", || dir.despace(&["*.md"]));
}

#[test]
fn a_wildcard_skips_what_is_hidden_unless_the_user_names_it() {
    let dir = Dir::new();
    dir.write_with("hidden.txt", FILE_ATTRIBUTE_HIDDEN);
    dir.write(".dot.txt", OLD);
    dir.despace(&["*"]).success().stderr("notes.txt: removed 1 blank\n");
    dir.despace(&[".*.txt"]).success().stderr(".dot.txt: removed 1 blank\n");
    dir.despace(&["hidden.txt"]).success().stderr("hidden.txt: removed 1 blank\n");
    assert!(dir.has("hidden.txt", FILE_ATTRIBUTE_HIDDEN));

    for folder in [".git", "secret"] {
        std::fs::create_dir(dir.path(folder)).unwrap();
        dir.write(format!("{folder}/a"), OLD);
    }
    dir.command("attrib", &["+h", "secret"]).assert().success();
    dir.assert_refuses(r"*\a", "no file matches", || dir.despace(&[r"*\a"]));
    dir.despace(&[r".git\*", r".\secret\*"]).success();
    dir.assert_holds(".git/a", NEW);
    dir.assert_holds("secret/a", NEW);
}

#[test]
fn a_file_that_another_program_holds_for_a_moment_is_edited() {
    for shared in [0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE] {
        let dir = Dir::new();
        let held = dir.hold(shared);
        let child = dir.command(DESPACE, &[NAME]).spawn().unwrap();
        sleep(Duration::from_millis(500));
        drop(held);
        child.wait_with_output().unwrap().assert().success();
        dir.assert_holds(NAME, NEW);
    }
}

#[test]
fn a_file_that_another_program_never_lets_go_is_refused() {
    let dir = Dir::new();
    let _held = dir.hold(FILE_SHARE_READ | FILE_SHARE_WRITE);
    dir.assert_refuses(NAME, "", || dir.despace(&["--backup", NAME]));
}

#[test]
#[ignore = "needs real Windows, with NTFS and EFS"]
fn a_private_encrypted_file_stays_so_and_its_backup_is_too() {
    let dir = Dir::new();
    dir.write_with("diary", FILE_ATTRIBUTE_ENCRYPTED);
    let only_me = format!("{}:F", std::env::var("USERNAME").unwrap());
    dir.command("icacls", &["diary", "/inheritance:r", "/grant:r", &only_me]).assert().success();
    let rights = |name| {
        let shown = dir.command("icacls", &[name]).output().unwrap().stdout;
        String::from_utf8_lossy(&shown).replace(name, "").replace(' ', "")
    };
    let before = rights("diary");
    dir.despace(&["--backup", "diary"]).success();
    for name in ["diary", "diary.bak"] {
        assert_eq!(rights(name), before);
        assert!(dir.has(name, FILE_ATTRIBUTE_ENCRYPTED));
    }
}

//! Owners, mounts and system calls. Run these as root, with `cargo test -p despace -- --ignored`.

use std::collections::HashMap;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::ExitStatusExt;

use assert_cmd::assert::Assert;

use crate::support::*;
use crate::unix::NOBODY;

const STRANGER: u32 = 4321;

impl Dir {
    fn owned(user: u32, group: u32, mode: u32) -> Self {
        let dir = Self::new();
        chown(dir.path(NAME), Some(user), Some(group)).unwrap();
        dir.chmod(NAME, mode);
        dir
    }

    fn ownership(&self) -> (u32, u32, u32) {
        (self.stat(NAME).uid(), self.stat(NAME).gid(), self.mode(NAME))
    }

    /// The script's mounts are its own, and end with it.
    pub(crate) fn sh_with_mounts(&self, script: &str) -> Assert {
        run(self.command("unshare", &["--mount", "sh", "-ec", script, DESPACE]), "")
    }

    /// Edits under strace, and returns the result and the system calls.
    fn traced(&self, option: &str) -> (Assert, Vec<String>) {
        let log = Dir::new();
        let mut command = self.command("strace", &["-y", option, "-o"]);
        command.arg(log.path(NAME)).args([DESPACE, "-q", NAME]);
        let result = run(command, "");
        (result, String::from_utf8_lossy(&log.read(NAME)).lines().map(String::from).collect())
    }
}

#[test]
#[ignore = "needs root"]
fn another_owner_is_kept_with_the_set_id_bits() {
    let dir = Dir::owned(STRANGER, STRANGER + 1, 0o6751);
    dir.despace(&["-q", NAME]).success().stderr("");
    dir.assert_holds(NAME, NEW);
    assert_eq!(dir.ownership(), (STRANGER, STRANGER + 1, 0o6751));
}

#[test]
#[ignore = "needs root and setpriv"]
fn when_the_owner_cannot_be_kept_the_group_is_with_a_warning() {
    let dir = Dir::owned(STRANGER, STRANGER, 0o4775);
    let member = format!("setpriv --reuid={NOBODY} --regid={NOBODY} --groups={STRANGER}");
    let script =
        format!(r#"cp "$0" despace; chmod 777 . despace; {member} ./despace -q notes.txt"#);
    let warning = "despace: notes.txt: warning: the file belonged to user 4321, and is now yours\n";
    dir.sh(&script).success().stderr(warning);
    dir.assert_holds(NAME, NEW);
    assert_eq!(dir.ownership(), (NOBODY, STRANGER, 0o775));
}

#[test]
#[ignore = "needs root"]
fn a_group_that_cannot_be_kept_is_refused_if_it_has_rights_of_its_own() {
    let dir = Dir::owned(NOBODY, STRANGER, 0o640);
    dir.assert_refuses(NAME, "cannot keep its group", || dir.despace_unprivileged(&[NAME]));

    dir.chmod(NAME, 0o2755);
    let warning =
        "despace: notes.txt: warning: the file has a new group, since you are not in group 4321\n";
    dir.despace_unprivileged(&["-q", NAME]).success().stderr(warning);
    assert_eq!(dir.ownership(), (NOBODY, NOBODY, 0o755));
}

#[test]
#[ignore = "needs setfacl, and a file system with ACLs and extended attributes"]
fn extended_attributes_and_the_acl_are_kept_and_none_is_inherited() {
    let dir = Dir::new();
    dir.write("bare", OLD);
    xattr::set(dir.path(NAME), "user.colour", b"green").unwrap();
    dir.sh("setfacl -m u:4321:rw,g::- notes.txt && setfacl -dm u:1234:rw .").success();
    let acls = || dir.sh("getfacl notes.txt bare").success().get_output().stdout.clone();
    let before = acls();
    dir.despace(&[NAME, "bare"]).success();
    dir.assert_holds(NAME, NEW);
    assert_eq!(acls(), before);
    assert_eq!(xattr::get(dir.path(NAME), "user.colour").unwrap().unwrap(), b"green");
}

#[test]
#[ignore = "needs root and setfacl"]
fn with_an_acl_the_groups_own_entry_decides_and_access_never_widens() {
    for (acl, allowed) in [
        ("g::-,u:1234:r,m::r,o::r", false),
        ("g::r,g:1234:-,m::r,o::r", false),
        ("g::rw,u:1234:rw,m::rw,o::r", false),
        ("g::r,u:1234:rw,m::rw,o::r", true),
        ("g::rw,g:1234:rw,m::r,o::r", true),
    ] {
        let dir = Dir::owned(NOBODY, STRANGER, 0o644);
        dir.sh(&format!("setfacl -m {acl} notes.txt")).success();
        let entries = || dir.sh("getfacl -c notes.txt").success().get_output().stdout.clone();
        let before = entries();
        if allowed {
            dir.despace_unprivileged(&[NAME]).success();
            dir.assert_holds(NAME, NEW);
        } else {
            dir.assert_refuses(NAME, "cannot keep its group", || dir.despace_unprivileged(&[NAME]));
        }
        assert_eq!(entries(), before, "{acl}");
    }
}

#[test]
#[ignore = "needs root, and a file system with extended attributes"]
fn an_attribute_that_the_system_writes_is_left_to_it_and_any_other_must_be_kept() {
    let dir = Dir::owned(NOBODY, NOBODY, 0o644);
    xattr::set(dir.path(NAME), "security.other", b"1").unwrap();
    dir.assert_refuses(NAME, "extended attributes", || dir.despace_unprivileged(&[NAME]));

    xattr::remove(dir.path(NAME), "security.other").unwrap();
    xattr::set(dir.path(NAME), "security.ima", b"\x01 a checksum of old text").unwrap();
    dir.despace_unprivileged(&[NAME]).success();
    dir.assert_holds(NAME, NEW);
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_with_no_full_sync_or_none_at_all_is_edited() {
    for error in ["EINVAL", "EOPNOTSUPP", "ENOTTY", "ENOSYS"] {
        let dir = Dir::new();
        dir.traced(&format!("--inject=fsync:error={error}")).0.success().stderr("");
        dir.assert_holds(NAME, NEW);
    }
    // The plain sync follows the refused full one.
    let (_, calls) = Dir::new().traced("--inject=fsync:error=EOPNOTSUPP:when=1");
    let mut syncs = calls.iter().filter(|call| call.starts_with("fsync"));
    assert!(syncs.nth(1).unwrap().contains("/.despace-"), "{calls:?}");
}

#[test]
#[ignore = "needs root, unshare and mount"]
fn a_file_that_is_a_mount_point_is_refused() {
    let dir = Dir::new();
    let script = r#"mount --bind notes.txt notes.txt; "$0" --backup notes.txt"#;
    dir.assert_refuses(NAME, "mount point", || dir.sh_with_mounts(script));
}

#[test]
#[ignore = "needs root, unshare and mount"]
fn a_full_disk_is_refused() {
    let script = r#"mkdir disk; mount -t tmpfs -o size=256k none disk; cp notes.txt disk; cd disk
        "$0" notes.txt || echo "status $?"; cmp notes.txt ../notes.txt; ls -A"#;
    let result = Dir::with(OLD.repeat(40_000)).sh_with_mounts(script).success();
    result.stdout("status 2\nnotes.txt\n").stderr("despace: notes.txt: No space left on device\n");
}

#[test]
#[ignore = "needs strace"]
fn the_file_is_synced_before_the_rename_and_the_directory_after() {
    let dir = Dir::new();
    let (result, calls) = dir.traced("--trace=fsync,/^rename");
    result.success();
    let directory = format!("<{}>", dir.path("").canonicalize().unwrap().display());
    assert!(calls[0].starts_with("fsync") && calls[0].contains("/.despace-"), "{calls:?}");
    assert!(calls[1].starts_with("rename"), "{calls:?}");
    assert!(calls[2].starts_with("fsync") && calls[2].contains(&directory), "{calls:?}");
}

#[test]
#[ignore = "needs strace"]
fn a_failed_sync_is_refused_before_the_rename_and_warned_of_after() {
    let dir = Dir::new();
    dir.assert_refuses(NAME, "Input/output", || dir.traced("--inject=fsync:error=EIO:when=1").0);
    let (result, _) = dir.traced("--inject=fsync:error=EIO:when=2");
    assert!(stderr(&result.success()).contains("warning: a power cut may undo the edit"));
    dir.assert_holds(NAME, NEW);
}

#[test]
#[ignore = "needs strace"]
fn a_signal_between_any_two_steps_leaves_the_whole_old_or_the_whole_new_text() {
    let (_, calls) = Dir::new().traced("--trace=%file,%desc");
    let mut counts = HashMap::new();
    let mut texts = Vec::new();
    for (call, _) in calls.iter().skip(1).filter_map(|line| line.split_once('(')) {
        let nth = *counts.entry(call).and_modify(|count| *count += 1).or_insert(1);
        for signal in [9, 15] {
            let dir = Dir::new();
            let (result, _) = dir.traced(&format!("--inject={call}:signal={signal}:when={nth}"));
            assert_eq!(result.get_output().status.signal(), Some(signal), "{call} {nth}");
            assert!(signal == 9 || dir.names() == [NAME], "{call} {nth}");
            texts.push(dir.read(NAME));
        }
    }
    texts.sort();
    texts.dedup();
    assert_eq!(texts, [OLD.as_bytes(), NEW.as_bytes()]);
}

#[test]
#[ignore = "needs strace"]
fn a_run_that_was_killed_between_the_backup_and_the_edit_can_be_repeated() {
    let dir = Dir::new();
    let with_rename = |fault: &str| {
        // The backup gets its name from another call, `renameat2`.
        let strace = format!("strace -o /dev/null '--inject=/^rename(at)?$:{fault}'");
        dir.sh(&format!(r#"exec {strace} "$0" --backup notes.txt"#))
    };
    assert_eq!(with_rename("signal=9").get_output().status.signal(), Some(9));
    dir.assert_holds(NAME, OLD);
    dir.assert_holds("notes.txt.bak", OLD);

    // A backup that this run did not make is not this run's to delete.
    dir.assert_refuses(NAME, "Input/output", || with_rename("error=EIO"));
    dir.despace(&["--backup", NAME]).success();
    dir.assert_holds(NAME, NEW);
    dir.assert_holds("notes.txt.bak", OLD);
}

//! The faults of `privileged.rs`, injected into a batch.

use std::collections::BTreeSet;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;

use crate::batch::many;
use crate::support::*;

const FILES: usize = 40;

/// Edits every file under strace. A fault's `when` counts each thread's calls on their own.
fn traced(dir: &Dir, log: &Dir, options: &[&str]) -> Command {
    let mut command = dir.command("strace", &["-f", "-y", "-o"]);
    command.arg(log.path(NAME)).args(options).arg(DESPACE).args(dir.names());
    command
}

#[test]
#[ignore = "needs strace"]
fn each_file_is_synced_before_its_rename_and_the_directory_once_after_all() {
    let ((dir, _), log) = (many(FILES, OLD), Dir::new());
    traced(&dir, &log, &["--trace=fsync,/^rename", "--status=successful"]).assert().success();
    let log = String::from_utf8(log.read(NAME)).unwrap();
    let mut calls: Vec<_> = log.lines().filter(|line| line.contains('(')).collect();
    let directory = format!("<{}>", dir.path("").canonicalize().unwrap().display());
    let last = calls.pop().unwrap();
    assert!(last.contains("fsync") && last.contains(&directory), "{log}");

    let mut synced = BTreeSet::new();
    for call in &calls {
        let temporary = &call.split_once(".despace-").unwrap().1[..6];
        if call.contains("fsync(") {
            synced.insert(temporary);
        } else {
            assert!(synced.contains(temporary), "{log}");
        }
    }
    assert_eq!(calls.len(), 2 * FILES);
}

#[test]
#[ignore = "needs strace"]
fn a_failed_sync_or_rename_refuses_just_the_files_that_it_hit() {
    for call in ["fsync", "/^rename"] {
        let ((dir, names), log) = (many(FILES, OLD), Dir::new());
        let fault = format!("--inject={call}:error=EIO:when=2");
        let said = stderr(&traced(&dir, &log, &[&fault]).assert().code(2));
        assert!(said.contains("removed 1 blank") && said.contains("Input/output"), "{said}");
        assert_eq!(dir.names(), names);
        for name in &names {
            let edited = said.contains(&format!("{name}: removed"));
            let is_refusal = |line: &str| {
                line.starts_with(&format!("despace: {name}: ")) && !line.contains("warning")
            };
            assert_ne!(edited, said.lines().any(is_refusal), "{said}");
            dir.assert_holds(name, if edited { NEW } else { OLD });
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_failed_sync_of_the_directory_is_a_warning_for_each_edited_file() {
    let ((dir, _), log) = (many(FILES, OLD), Dir::new());
    dir.write("clean", NEW);
    let only_directory = format!("--trace-path={}", dir.path("").canonicalize().unwrap().display());
    let result = traced(&dir, &log, &[&only_directory, "--inject=fsync:error=EIO"]).assert();
    assert_eq!(stderr(&result.success()).matches("a power cut may undo the edit").count(), FILES);
}

#[test]
#[ignore = "needs strace"]
fn a_signal_at_any_step_of_a_batch_leaves_each_file_whole() {
    let mut partly_done = 0;
    for call in ["read", "write", "flistxattr", "fchmod", "fsync", "/^rename", "close"] {
        for (signal, nth) in [(9, 1), (9, 4), (15, 1), (15, 2), (15, 4)] {
            let ((dir, names), log) = (many(FILES, OLD), Dir::new());
            let fault = format!("--inject={call}:signal={signal}:when={nth}");
            let output = traced(&dir, &log, &[&fault]).output().unwrap();
            assert_eq!(output.status.signal(), Some(signal), "{fault}");
            assert!(signal == 9 || dir.names() == names, "{fault}");
            let texts = BTreeSet::from_iter(names.iter().map(|name| dir.read(name)));
            assert!(texts.is_subset(&[OLD.into(), NEW.into()].into()), "{fault}");
            partly_done += usize::from(texts.len() == 2);
        }
    }
    assert!(partly_done > 0);
}

#[test]
#[ignore = "needs strace"]
fn a_change_by_another_program_to_one_file_of_a_batch_is_kept() {
    let ((dir, names), log) = (many(FILES, OLD), Dir::new());
    dir.write("0000", "first  file");
    // Each thread is held up for two seconds at its first sync.
    let child = traced(&dir, &log, &["--inject=fsync:delay_enter=2s:when=1"]).spawn().unwrap();
    let is_its_draft =
        |name: &String| std::fs::read(dir.path(name)).is_ok_and(|text| text == b"first file");
    while !dir.names().iter().any(is_its_draft) {
        sleep(Duration::from_millis(1));
    }
    dir.write("0000", "their  text is longer");
    let said = stderr(&child.wait_with_output().unwrap().assert().code(2));
    assert!(said.starts_with("despace: 0000: another program changed the file"), "{said}");
    assert_eq!(dir.names(), names);
    dir.assert_holds("0000", "their  text is longer");
    for name in &names[1..] {
        dir.assert_holds(name, NEW);
    }
}

#[test]
#[ignore = "needs root, unshare and mount"]
fn a_disk_with_room_for_one_more_file_is_enough_and_a_full_one_refuses_all() {
    let script = r#"mkdir disk; mount -t tmpfs -o size=4200k none disk; cp 0* disk; cd disk
        cat /dev/zero > full 2>/dev/null || true
        "$0" 0* 2>&1 | grep -c 'No space left'; cat 0* | wc -c; rm full
        "$0" -q 0*; cat 0* | wc -c; ls -A | wc -l"#;
    let (dir, _) = many(FILES, &OLD.repeat(20_000));
    dir.sh_with_mounts(script).success().stdout("40\n4000000\n3200000\n40\n");
}

//! However a program ends, its recording and its best run are kept.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;
use testkit::Desktop;

const FAULTY: &str = env!("CARGO_BIN_EXE_faulty");
const CLASSIC: &[&str] = &["--mode", "classic"];
const BEST: &str = "faulty/best-classic.replay";

fn faulty(folder: &Path, args: &str) -> Output {
    let mut command = Command::new(FAULTY);
    command.args(args.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder);
    command.output().unwrap()
}

/// Checks that a panic's message was printed, and that the replay which was named gives it again.
#[track_caller]
fn assert_reproduced(folder: &Path, stderr: &str, message: &str) {
    assert!(stderr.contains(message), "{stderr}");
    let name = stderr.lines().find_map(|line| line.split_once("--replay ")).expect(stderr).1;
    let again = faulty(folder, &format!("--headless --screenshot last.png --replay {name}"));
    let stderr = String::from_utf8_lossy(&again.stderr);
    assert!(again.status.code() == Some(101) && stderr.contains(message), "{stderr}");
    assert!(stderr.ends_with(&format!("--replay {name}\n")), "{stderr}");
}

/// A game in a window, with three points scored and two seconds gone by.
fn scored() -> Desktop {
    let desktop = Desktop::start(FAULTY, CLASSIC);
    desktop.xdotool("key space space space sleep 2");
    desktop
}

#[track_caller]
fn assert_both_kept(desktop: &Desktop) {
    assert_eq!(["game.replay", BEST].map(|file| desktop.replayed(file).number("score")), [3.0; 2]);
}

#[test]
fn a_headless_panic_leaves_a_replay_that_gives_it_again() {
    let folder = TempDir::new().unwrap();
    for (args, message) in
        [("--demo --ticks 9000", "in the step"), ("--mode unfinished", "the start")]
    {
        let ended = faulty(folder.path(), &format!("--headless --record run {args}"));
        assert_eq!(ended.status.code(), Some(101));
        assert_reproduced(folder.path(), &String::from_utf8_lossy(&ended.stderr), message);
        assert_eq!(faulty(folder.path(), "--headless --replay run").status.code(), Some(101));
    }
    assert_eq!(fs::read_dir(folder.path().join("faulty")).unwrap().count(), 2);
}

#[test]
fn a_headless_run_is_saved_as_it_goes() {
    let folder = TempDir::new().unwrap();
    let slow = "replay 1\ngame faulty\nseed 1\n0 down Z\n9000 end";
    fs::write(folder.path().join("slow"), slow).unwrap();
    let mut command = Command::new(FAULTY);
    command.args(["--headless", "--replay", "slow", "--record", "run"]).current_dir(&folder);
    let mut child = command.spawn().unwrap();
    Desktop::wait_for("the first save", || folder.path().join("run").exists());
    child.kill().and_then(|()| child.wait()).unwrap();
    let printed = faulty(folder.path(), "--headless --replay run").stdout;
    assert!(String::from_utf8_lossy(&printed).ends_with("keys: Z\n"));
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_panic_prints_its_message_and_leaves_its_replay_and_the_best_run() {
    for (key, message) in [("x", "in the step"), ("d", "in the drawing")] {
        let mut desktop = Desktop::start(FAULTY, CLASSIC);
        desktop.tap(&format!("space space sleep 0.2 key {key}"));
        assert_eq!(desktop.ended().code(), Some(101));
        assert_reproduced(&desktop.path(""), &desktop.read("stderr"), message);
        assert_eq!(desktop.replayed(BEST).get("score"), "2");
        assert_eq!(desktop.read("game.replay"), desktop.read("faulty/crash-1.replay"));
    }
    let mut desktop = Desktop::start(FAULTY, &[]);
    desktop.tap("Down");
    assert_eq!(desktop.ended().code(), Some(101));
    assert_reproduced(&desktop.path(""), &desktop.read("stderr"), "the start");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn a_panic_while_the_speaker_opens_still_prints_its_message() {
    let _turn = Desktop::take_turn();
    let folder = TempDir::new().unwrap();
    for tick in 0..12 {
        let replay = format!("replay 1\ngame faulty\nseed 1\n{} down X\n99 end", tick % 4);
        fs::write(folder.path().join("run"), replay).unwrap();
        let stderr = String::from_utf8(faulty(folder.path(), "--replay run").stderr).unwrap();
        assert!(stderr.contains("a fault in the step") && !stderr.contains("ALSA"), "{stderr}");
    }
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_killed_program_or_a_lost_display_keeps_both() {
    let mut desktop = scored();
    desktop.signal("KILL");
    desktop.ended();
    assert_both_kept(&desktop);
    drop(desktop);

    let mut desktop = scored();
    desktop.xdotool("windowkill WINDOW");
    assert!(!desktop.ended().success());
    assert_both_kept(&desktop);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_two_signals_in_a_row_end_the_game_cleanly() {
    let mut desktop = scored();
    desktop.signal("TERM TERM");
    desktop.ended();
    assert!(!desktop.read("stdout").is_empty());
    assert_both_kept(&desktop);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_game_that_hangs_is_ended_by_one_signal_and_keeps_both() {
    let mut desktop = scored();
    desktop.xdotool("key l sleep 0.5");
    desktop.signal("INT");
    assert_eq!(desktop.ended().code(), None);
    assert_both_kept(&desktop);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_disk_that_fills_leaves_the_last_whole_save() {
    let small_disk = ["sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"];
    let mut desktop = Desktop::start_under(&small_disk, FAULTY, &["--mode", "classic", "--mute"]);
    desktop.xdotool(&format!("key space space space sleep 2 key --delay 0 {}", "a ".repeat(40)));
    desktop.xdotool("sleep 1 key alt+F4");
    assert_eq!(desktop.ended().code(), Some(2));
    assert!(desktop.read("stderr").contains("game.replay: File too large"));
    assert_both_kept(&desktop);
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_under_nohup_a_closed_terminal_changes_nothing() {
    let mut desktop = Desktop::start_under(&["nohup"], FAULTY, CLASSIC);
    desktop.xdotool("sleep 0.3");
    desktop.signal("HUP");
    desktop.xdotool("sleep 0.5 key space");
    assert_eq!(desktop.quit().get("score"), "1");
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_a_folder_that_cannot_be_written_costs_a_warning_and_not_the_game() {
    let mut desktop = Desktop::start(FAULTY, CLASSIC);
    File::create(desktop.path("faulty")).unwrap();
    desktop.tap("space sleep 0.2 key alt+F4");
    assert!(desktop.ended().success());
    assert!(desktop.read("stderr").contains("cannot save the score"));
    assert_eq!(desktop.replayed("game.replay").get("score"), "1");
}

#[test]
#[ignore = "needs an X display, a window manager, xdotool and strace"]
fn in_a_window_a_disk_that_is_slow_or_cannot_sync_costs_nothing() {
    for fault in ["delay_enter=3s", "error=EOPNOTSUPP"] {
        let inject = format!("inject=fsync:{fault}");
        let strace =
            ["strace", "-fo", "/dev/null", "--seccomp-bpf", "-e", "trace=fsync", "-e", &inject];
        let mut desktop = Desktop::start_under(&strace, FAULTY, CLASSIC);
        // The picture comes only if the game goes on during its first save.
        desktop.xdotool("key space sleep 1");
        desktop.picture();
        assert_eq!(desktop.path("game.replay").exists(), fault.starts_with("error"));
        desktop.tap("space space");
        desktop.quit();
        assert_both_kept(&desktop);
    }
}

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_an_outside_game_gets_its_keys_as_they_are_and_no_shortcut() {
    let mut desktop = Desktop::start(FAULTY, CLASSIC);
    desktop.tap("w a s KP_Up KP_Enter ctrl+c alt+b shift+q");
    assert_eq!(desktop.quit().get("keys"), "W A S 8 Enter Q");
}

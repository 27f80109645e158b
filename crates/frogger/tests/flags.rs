//! The flags that all four windowed programs share, tried on this one.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;
use testkit::State;

const TWO_HOPS: &str =
    "replay 1\ngame frogger\nseed 7\n1 down Up\n2 up Up\n7 down Up\n8 up Up\n60 end\n";

/// Runs with no display, in a folder that is also the data folder.
fn frogger(folder: &TempDir, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogger"));
    command.args(args.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder.path());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("XDG_RUNTIME_DIR");
    command
}

fn headless(folder: &TempDir, args: &str) -> State {
    let done = frogger(folder, args).arg("--headless").assert().success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap().into()
}

/// Runs a script in which `$0` is the program.
#[cfg(unix)]
fn shell(folder: &TempDir, script: &str) -> assert_cmd::assert::Assert {
    Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_frogger")])
        .current_dir(folder)
        .assert()
}

#[track_caller]
fn assert_refused(folder: &TempDir, args: &str, cause: &str) {
    let done = frogger(folder, args).assert().code(2).stdout("");
    let message = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(message.contains(cause) && message.lines().count() == 1, "{args}: {message}");
}

#[test]
fn a_headless_run_stops_at_the_end_line_the_games_end_a_minute_or_the_limit() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("hops"), TWO_HOPS).unwrap();
    for (args, tick, status) in [
        ("--replay hops", "60", "won"),
        ("--replay hops --ticks 11", "11", "playing"),
        ("--replay hops --ticks 90", "90", "won"),
        ("--seed 1", "3600", "playing"),
        ("--ticks 5000", "5000", "playing"),
        ("--demo --ticks 5000", "72", "won"),
        ("--mode ARCADE --rules 1 --ticks 9000", "5610", "lost"),
    ] {
        let state = headless(&folder, args);
        assert_eq!((state.get("tick"), state.get("status")), (tick, status), "{args}");
    }
}

#[test]
fn a_recording_replays_to_the_same_state_and_pictures_and_is_no_best_run() {
    let folder = TempDir::new().unwrap();
    let played = "--demo --mode extended --interval-ms 70 --ticks 200 --record run --screenshot a.png --gif a.gif";
    assert_eq!(
        headless(&folder, played),
        headless(&folder, "--replay run --screenshot b.png --gif b.gif")
    );
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.png").starts_with(b"\x89PNG") && read("a.png") == read("b.png"));
    assert!(read("a.gif").starts_with(b"GIF89a") && read("a.gif") == read("b.gif"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn a_new_game_has_the_newest_rules_unless_it_is_told() {
    let folder = TempDir::new().unwrap();
    for (args, line) in [
        ("--mode arcade", "mode arcade\nrules 2\n"),
        ("--mode arcade --rules 1", "mode arcade\nrules 1\n"),
        ("--demo", "mode classic\nrules 1\n"),
    ] {
        headless(&folder, &format!("{args} --ticks 1 --record run"));
        let recording = fs::read_to_string(folder.path().join("run")).unwrap();
        assert!(recording.contains(line), "{recording}");
    }
}

#[test]
#[cfg(unix)]
fn the_daily_seed_is_the_date_in_utc_in_every_time_zone() {
    // The date is taken twice, in case midnight falls between.
    let script = "before=$(date -u +%Y%m%d)
        TZ=EAST-14 $0 --headless --daily >east; TZ=WEST+12 $0 --headless --daily >west
        cat east west | grep -cx -e \"seed: $before\" -e \"seed: $(date -u +%Y%m%d)\"";
    shell(&TempDir::new().unwrap(), script).stdout("2\n");
}

#[test]
fn r_in_a_replay_restarts_the_game() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("hops"), TWO_HOPS.replace("60 end", "54 down R\n60 end")).unwrap();
    let state = headless(&folder, "--replay hops");
    assert_eq!((state.get("status"), state.get("car-x")), ("playing", "30"));
}

#[test]
fn bad_input_gets_one_line_and_status_2() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bad"), TWO_HOPS.replace("7 down Up", "7 down Oops")).unwrap();
    fs::write(folder.path().join("good"), TWO_HOPS).unwrap();
    for (args, cause) in [
        ("--mode hard", "the modes are classic, extended, arcade"),
        ("--seed -1", "--seed must be a whole number"),
        ("--scale 0", "from 1 to 8"),
        ("--ticks 2592001", "from 0 to 2592000"),
        ("--interval-ms 0", "from 1 to 60000"),
        ("--mode arcade --interval-ms 50", "mode arcade has no --interval-ms"),
        ("--mode arcade --rules 3", "rules 3"),
        ("--headless --rules 2", "classic"),
        ("--daily --seed 1", "cannot be used with"),
        ("--race good --demo", "--race is for a player"),
        ("--race bad", "bad: line 6"),
        ("--race good --record good", "good: named by two flags"),
        ("--fast", "--fast"),
        ("--replay bad --demo", "cannot be used with"),
        ("--replay missing", "missing: "),
        ("--replay \x1b[2J", "\\u{1b}[2J: "),
        ("--replay bad", "bad: line 6: unknown key \"Oops\""),
        ("--record nowhere/run", "nowhere/run: "),
        ("--headless --gif .", ".: "),
        ("--headless --record new/", "new/: names a folder"),
        ("--headless --screenshot new/.", "new/.: names a folder"),
        ("--headless --record run --gif ./run", "./run: named by two flags"),
        ("--replay good --headless --screenshot good", "good: named by two flags"),
    ] {
        assert_refused(&folder, args, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_names_the_way_out_and_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    assert_refused(&folder, "--record run", "--headless");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_and_a_link_stays_a_link() {
    let folder = TempDir::new().unwrap();
    let (old, link) = (folder.path().join("old"), folder.path().join("link"));
    fs::write(&old, TWO_HOPS).unwrap();
    std::os::unix::fs::symlink(&old, &link).unwrap();
    let small_disk =
        "trap '' XFSZ; ulimit -f 1; exec $0 --headless --demo --mode arcade --record link";
    shell(&folder, small_disk).code(2);
    assert_eq!(
        (fs::read_to_string(&old).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (TWO_HOPS.into(), 2)
    );

    headless(&folder, "--ticks 5 --record link");
    assert!(link.is_symlink() && fs::read_to_string(&old).unwrap().ends_with("\n5 end\n"));
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_written_through_and_a_loop_is_refused() {
    let folder = TempDir::new().unwrap();
    shell(&folder, "mkdir sub; ln -s run sub/link; ln -s loop loop").success();
    headless(&folder, "--ticks 5 --record sub/link");
    assert!(folder.path().join("sub/link").is_symlink());
    assert_eq!(headless(&folder, "--replay sub/run").get("tick"), "5");
    assert_refused(&folder, "--headless --record loop", "loop: too many links");
}

#[test]
#[cfg(unix)]
fn a_descriptor_is_written_to_and_the_file_behind_it_is_never_replaced() {
    let folder = TempDir::new().unwrap();
    for (target, is_with_state) in [("stdout >>", true), ("stderr 2>>", false), ("fd/7 7>>", false)]
    {
        let script = format!("echo keep > log; $0 --headless --ticks 5 --record /dev/{target} log");
        shell(&folder, &script).success();
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(log.starts_with("keep\n") && log.ends_with("\n5 end\n"), "{log}");
        assert_eq!(log.contains("tick: 5\n"), is_with_state);
    }
    assert_refused(&folder, "--headless --record /dev/fd/77", "/dev/fd/77: ");
}

#[test]
fn a_gif_needs_no_folder_for_temporary_files() {
    let folder = TempDir::new().unwrap();
    frogger(&folder, "--headless --ticks 5 --gif a.gif")
        .env("TMPDIR", "missing")
        .assert()
        .success();
    assert!(fs::read(folder.path().join("a.gif")).unwrap().starts_with(b"GIF89a"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs root and util-linux"]
fn a_file_that_may_be_written_but_not_replaced_is_written() {
    let folder = TempDir::new().unwrap();
    let sticky = "chmod 1777 .; cp $0 game; touch run; chmod 666 run
        setpriv --reuid 65534 --regid 65534 --clear-groups ./game --headless --ticks 5 --record run";
    let mounted = "touch point; unshare -m sh -c \"mount --bind run point && $0 --headless --ticks 6 --record point\"";
    for (script, tick) in [(sticky, "5"), (mounted, "6")] {
        shell(&folder, script).success();
        assert_eq!(headless(&folder, "--replay run").get("tick"), tick);
    }
}

//! Starters as a student meets them: zipped, unpacked elsewhere, built, tested and run.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::SystemTime;

use tempfile::TempDir;

use crate::support::{EXERCISES, edited, files, homework, mistakes, solved, success, write, zip};

/// One starter after the other, in the same place and with one target folder.
struct Student {
    home: TempDir,
    start: SystemTime,
}

impl Student {
    fn folder(&self) -> PathBuf {
        self.home.path().join("my work")
    }

    fn receive(&self, exercise: &str) {
        let teacher = tempfile::tempdir().unwrap();
        success(homework(teacher.path(), &["new", exercise, "pong"]));
        let archive = teacher.path().join("starter.zip");
        zip(&archive, files(&teacher.path().join("pong")));
        let _ = fs::remove_dir_all(self.folder());
        zip::ZipArchive::new(File::open(archive).unwrap()).unwrap().extract(self.folder()).unwrap();
        // The libraries are the same each time. With the same date too, they are built only once.
        for name in files(&self.folder()).keys() {
            if ["pixbuf", "playkit", "checker"]
                .iter()
                .any(|own| name.starts_with(Path::new("given").join(own)))
            {
                let file = File::options().append(true).open(self.folder().join(name)).unwrap();
                file.set_modified(self.start).unwrap();
            }
        }
    }

    fn cargo(&self, args: &str) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("--locked").args(args.split(' ')).current_dir(self.folder());
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("starters"));
        cargo.env("XDG_DATA_HOME", self.home.path()).env_remove("DISPLAY");
        cargo.output().unwrap()
    }

    fn builds_with_no_warnings(&self) {
        let output = self.cargo("build --all-targets");
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !messages.contains("warning"), "{messages}");
    }

    /// What `cargo test` prints while a step is not done.
    fn unfinished(&self) -> String {
        let output = self.cargo("test");
        assert!(!output.status.success());
        String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn write_rules(&self, code: &str) {
        write(&self.folder().join("src/rules.rs"), code);
    }

    /// The demo's last state and picture, which a replay of it must give again.
    fn record_and_replay(&self) -> (String, Vec<u8>) {
        let play = |flags| {
            let state =
                success(self.cargo(&format!("run -- --headless --screenshot last.png {flags}")));
            (state, fs::read(self.folder().join("last.png")).unwrap())
        };
        let played = play("--demo --seed 1 --ticks 400 --record my.replay");
        assert!(play("--replay my.replay") == played);
        played
    }
}

/// Mistakes in a game, what the check says of each, and what its replay must end with.
fn failures_of(exercise: &str) -> &[[&str; 3]] {
    match exercise {
        "frogger" => &[
            ["turns when its left edge is at the end", "It is at 510.", "car-x: 510\n"],
            [
                "tests only the two places of the car",
                "from 56 to 246",
                "car-x: 246\nfrog-x: 180\nfrog-row: Lane\n",
            ],
        ],
        "asteroids" => &[
            ["scores every hit", "It is 1.", "score: 1\n"],
            [
                "one hit in a tick",
                "Before tick 8 ",
                "score: 1\nheading: 90\nbullets: 4\nasteroids: 2\n",
            ],
            ["at most twelve asteroids", "among the 12", "asteroids: 12\n"],
        ],
        "tictactoe" => &[
            ["forgets a diagonal", "[OOX] [_X_] [X__]", "board: OOX.X.X..\n"],
            ["counts refused clicks", "[XO_] [___] [X_O]", "board: XO....X.O\noutcome: T\n"],
        ],
        "balls" => &[
            ["a square field", "at (167.0, 536.0)", "centers: 167.0,536.0\n"],
            [
                "turns round without asking which way it flies",
                "at (12.8, 287.5)",
                "centers: 12.8,287.5\n",
            ],
        ],
        _ => &[],
    }
}

fn do_exercise(student: &Student, exercise: &str) {
    student.receive(exercise);
    student.builds_with_no_warnings();
    let report = student.unfinished();
    for part in
        ["0 of 100 points", "Next: step 1,", "Rule", "Tried", "Expected", "Happened", "Hint"]
    {
        assert!(report.contains(part), "{report}");
    }
    let blank = failures_of(exercise).first().map(|_| student.record_and_replay());

    student.write_rules(&solved(exercise));
    student.builds_with_no_warnings();
    assert!(success(student.cargo("test")).contains("100 of 100 points"));
    assert!(!student.folder().join("failure.replay").exists());

    if blank.is_none() {
        let output = String::from_utf8(student.cargo("run").stdout).unwrap();
        assert!(
            output.contains("Parrot has 2 eggs") || output.contains("\"far too wide\""),
            "{output}"
        );
        return;
    }
    assert!(Some(student.record_and_replay()) != blank);

    for [mistake, words, state] in failures_of(exercise) {
        student
            .write_rules(&mistakes(exercise).iter().find(|one| one.name == *mistake).unwrap().code);
        let report = student.unfinished();
        let replayed = success(student.cargo("run -- --headless --replay failure.replay"));
        assert!(report.contains(words) && report.contains("--replay failure.replay"), "{report}");
        assert!(replayed.contains(state), "{replayed}");
    }
}

#[test]
#[ignore = "compiles starters"]
fn each_starter_builds_runs_and_replays_on_its_own() {
    let student = Student { home: TempDir::new().unwrap(), start: SystemTime::now() };
    for (exercise, _) in EXERCISES {
        println!("{exercise}");
        do_exercise(&student, exercise);
    }

    student.receive("game");
    student.builds_with_no_warnings();
    assert!(!student.record_and_replay().0.contains("score: 0"));
    for file in ["Cargo.toml", "Cargo.lock"].map(|name| student.folder().join(name)) {
        let text = fs::read_to_string(&file).unwrap();
        write(
            &file,
            edited(&text, "\"pong\"\nversion = \"0.1.0\"", "\"pong\"\nversion = \"7.8.9\""),
        );
    }
    assert_eq!(success(student.cargo("run -- --version")), "pong 7.8.9\n");
}

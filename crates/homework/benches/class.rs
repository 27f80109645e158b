//! How long a student waits for a verdict, and a teacher for a class of 200.
//!
//! `cargo bench -p homework --profile dev` measures the build that `cargo run` gives. It grades
//! asteroids, whose checks are the largest. Name another exercise after `--` to grade that.

#[allow(dead_code)]
#[path = "../tests/command/support.rs"]
mod support;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use support::{EXERCISES, files, grade, homework, mistakes, read, solved, success, write, zip};

fn main() {
    let exercise = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    for (exercise, _) in EXERCISES {
        edit_to_verdict(exercise);
    }
    class_of_200(exercise.as_deref().unwrap_or("asteroids"));
}

fn edit_to_verdict(exercise: &str) {
    let folder = tempfile::tempdir().unwrap();
    success(homework(folder.path(), &["new", exercise, "."]));
    let time_test = || {
        let start = Instant::now();
        let output = Command::new(env!("CARGO")).arg("test").current_dir(&folder).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(" of 100 points"));
        start.elapsed().as_secs_f32()
    };
    let first = time_test();
    let mut times = Vec::new();
    for code in mistakes(exercise).into_iter().take(4).map(|one| one.code).chain([solved(exercise)])
    {
        write(&folder.path().join("src/rules.rs"), code);
        times.push(time_test());
    }
    times.sort_by(f32::total_cmp);
    let (median, worst) = (times[2], times[4]);
    println!(
        "{exercise}: first `cargo test` {first:.1} s; after an edit {median:.2} s, at worst {worst:.2} s"
    );
}

/// Every second one is a zip of the whole starter. No two have the same source.
fn class_of_200(exercise: &str) {
    let (starter, class) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    success(homework(starter.path(), &["new", exercise, "."]));
    let mut work = files(starter.path());
    let (right, wrong) = (solved(exercise), mistakes(exercise));
    for number in 0..200 {
        let code = match number % 50 {
            0 => right.replacen("(&mut self) {\n", "(&mut self) { loop {}\n", 1).replacen(
                "<()> {\n",
                "<()> { loop {}\n",
                1,
            ),
            1..=4 => format!("{right} not Rust"),
            5 => read(&format!("starters/{exercise}/blank.rs")),
            6..=25 => wrong[number % wrong.len()].code.clone(),
            26..=35 => read(&format!("tests/solutions/{exercise}.rs")),
            _ => right.clone(),
        };
        let code = format!("{code}\npub const NUMBER: u32 = {number};\n");
        let path = class.path().join(format!("submission{number}"));
        if number % 2 == 0 {
            write(&path.join("src/rules.rs"), code);
        } else {
            work.insert(Path::new("src/rules.rs").into(), code.into_bytes());
            zip(&path.with_extension("zip"), work.clone());
        }
    }
    let start = Instant::now();
    let rows = grade(exercise, class.path());
    let seconds = start.elapsed().as_secs_f32();
    let count =
        |column: &str, value| rows.values().filter(|row| row[column].starts_with(value)).count();
    println!(
        "{} submissions of {exercise}: {seconds:.0} s. {} have full marks, {} do not compile, and {} never end",
        rows.len(),
        count("points", "100"),
        count("status", "compile error"),
        count("status", "timeout"),
    );
}

//! `examples/assignment.rs` against the real program.

use crate::support::*;

#[path = "../../examples/assignment.rs"]
#[expect(dead_code, reason = "its `main` is run through cargo")]
mod example;

#[test]
fn the_lesson_edits_a_file_as_the_real_program_does() {
    let mut texts = vec![Vec::new(), b"\xE9  b\t\t \r\n\r\n  c  ".to_vec(), vec![b' '; 100_000]];
    // Every way to arrange seven blanks, letters and line ends.
    let mut every = Vec::new();
    for number in 0..3_usize.pow(7) {
        for place in 0..7 {
            every.push(b" x\n"[number / 3_usize.pow(place) % 3]);
        }
    }
    texts.push(every);
    for text in texts {
        let (lesson, real) = (Dir::with(&text), Dir::with(&text));
        example::despace(&lesson.path(NAME)).unwrap();
        real.despace(&[NAME]).success();
        lesson.assert_holds(NAME, real.read(NAME));
        assert_eq!(lesson.names(), [NAME]);
        let permissions = |dir: &Dir| dir.path(NAME).metadata().unwrap().permissions();
        assert_eq!(permissions(&lesson), permissions(&real));
    }
}

#[test]
#[ignore = "needs cargo"]
fn the_lesson_runs_and_asks_for_the_name() {
    let dir = Dir::new();
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let args = ["run", "-q", "--manifest-path", manifest, "--example", "assignment"];
    run(dir.command(env!("CARGO"), &args), "notes.txt\r\n").success().stderr("File to despace: ");
    dir.assert_holds(NAME, NEW);
}

//! Comparisons with files kept under the tested crate's `tests/` folder.

use std::fs::{self, File};
use std::path::PathBuf;

use pixbuf::Sprite;
use playkit::{Program, Replay, Run};

/// Checks a run's picture against `tests/golden/NAME.png`. With `UPDATE_GOLDEN=1` it writes that file.
#[track_caller]
pub fn assert_golden(run: &Run, name: &str) {
    let path = PathBuf::from(format!("tests/golden/{name}.png"));
    let (mut actual, mut golden) = (playkit::canvas(), playkit::canvas());
    run.draw(&mut actual);
    if let Ok(file) = fs::read(&path) {
        golden.sprite(&Sprite::from_png(&file).expect("a PNG"), (0, 0));
    }
    if actual != golden {
        let update = std::env::var_os("UPDATE_GOLDEN").is_some_and(|value| value == "1");
        let written = if update { path.clone() } else { path.with_extension("actual.png") };
        fs::create_dir_all("tests/golden").expect("a writable folder");
        actual.write_png(File::create(&written).expect("a writable file")).expect("room for a PNG");
        let (path, written) = (path.display(), written.display());
        assert!(
            update,
            "{written} differs from {path}; if it is right, run `UPDATE_GOLDEN=1 cargo test --workspace`"
        );
    }
}

/// Checks that `tests/replays/NAME.replay` still ends in the state in `NAME.state`.
///
/// Players keep replays, so these files are never updated: new rules get a new revision.
#[track_caller]
pub fn assert_kept_replay(program: &'static Program, name: &str) {
    let replay = Replay::open(format!("tests/replays/{name}.replay"), program).expect("a replay");
    let kept = fs::read_to_string(format!("tests/replays/{name}.state")).expect("its state");
    let mut run = Run::replay(replay);
    run.finish();
    // Later releases may print more names, but not other values.
    let report = run.report();
    let unchanged: Vec<_> =
        kept.lines().filter(|&line| report.lines().any(|now| now == line)).collect();
    assert!(
        unchanged.len() > 3 && unchanged.len() == kept.lines().count(),
        "kept:\n{kept}\nnow:\n{report}"
    );
}

//! `stored/` has what an earlier release stored. Those files are never edited.
//!
//! In `arcade` there are two games. The better one was killed, and its first part is in `top/` too.

use std::fs;
use std::path::Path;

use testkit::Desktop;

#[test]
#[ignore = "needs an X display, a window manager and xdotool"]
fn in_a_window_the_scores_and_settings_of_an_earlier_release_open_whole() {
    let sample = Path::new("tests/stored/desktop").canonicalize().unwrap();
    let copy = ["sh", "-c", "cp -r \"$0\" frogger && exec \"$@\"", sample.to_str().unwrap()];
    // The keys that choose a row of a top ten. A third row would be the first again.
    for (keys, rival) in [
        ("Right Right Return", "rules 2\nseed 3\n# rival-score 20\n"),
        ("Right Right Return Down", "rules 2\nseed 1\n# rival-score 10\n"),
        ("Right Right Return Down Down", "rules 2\nseed 3\n# rival-score 20\n"),
        ("Right Right Return Left Left Return", "rules 1\nseed 1\n# rival-score 10\n"),
        ("Up Right Return", "extended\nrules 1\nseed 1\n# rival-score 1\n"),
    ] {
        let mut desktop = Desktop::start_under(&copy, env!("CARGO_BIN_EXE_frogger"), &[]);
        let top = desktop.path("frogger/top");
        Desktop::wait_for("the best runs' entries", || top.read_dir().unwrap().count() == 5);
        desktop.xdotool(&format!("sleep 0.3 key {keys} Right Return"));
        desktop.quit();
        assert!(desktop.read("game.replay").contains(rival), "{keys}");
        assert!(desktop.read("frogger/settings.txt").contains("volume 7\n"));
        for folder in ["", "top"] {
            for file in sample.join(folder).read_dir().unwrap().flatten() {
                let now = desktop.path("frogger").join(folder).join(file.file_name());
                assert_eq!(fs::read(now).ok(), fs::read(file.path()).ok());
            }
        }
    }
}

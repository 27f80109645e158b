//! One large file: as a filter, in place, and at ten times the size.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::*;

const ROUNDS: usize = 9;

const TR: &[&str] = &["tr", "-s", " "];
/// Each with how many times as fast as tr it should be.
const OPTIONS: [(&str, f64); 4] =
    [("--keep-indent", 5.0), ("--keep-trailing", 1.0), ("--tabs", 1.0), ("--portable", 1.0)];
/// sed is left out: it takes several times as long as either.
const EDITORS: [&[&str]; 2] = [PERL, &["sd", "  +", " "]];

pub(crate) struct Files {
    pub(crate) source: PathBuf,
    pub(crate) work: PathBuf,
}

impl Files {
    pub(crate) fn filter(&self) {
        let mut lines = vec![TR.to_vec(), vec![DESPACE, "-"], vec!["cat"]];
        lines.extend(OPTIONS.map(|(option, _)| vec![DESPACE, option, "-"]));
        let times = medians(ROUNDS, lines.len(), |index| {
            let input = File::open(&self.source).unwrap();
            seconds(|| run(command(&lines[index]).stdin(input).stdout(Stdio::null())))
        });
        print_time("tr -s", times[0]);
        print_time("cat", times[2]);
        print_time("despace -", times[1]);
        at_least("filter, times as fast as tr", times[0] / times[1], 8.2);
        print_figure("filter, times as long as cat", times[1] / times[2]);
        for (&(option, target), time) in OPTIONS.iter().zip(&times[3..]) {
            at_least(&format!("{option}, times as fast as tr"), times[0] / time, target);
        }
    }

    pub(crate) fn in_place(&self) {
        let expected = self.work.with_extension("expected");
        let (input, output) = (File::open(&self.source), File::create(&expected));
        run(command(TR).stdin(input.unwrap()).stdout(output.unwrap()));
        let edit = |line: &[&str]| {
            self.refill(1);
            let time = seconds(|| run(command(line).arg(&self.work).stderr(Stdio::null())));
            run(Command::new("cmp").args([&self.work, &expected]));
            time
        };
        let times = medians(ROUNDS, 2 + EDITORS.len(), |index| match index {
            0 => edit(&[DESPACE, "-q"]),
            1 => {
                self.refill(1);
                seconds(|| copy_and_rename(&self.work))
            }
            _ => edit(EDITORS[index - 2]),
        });
        for (name, &time) in ["despace FILE", "copy and rename", "perl", "sd"].iter().zip(&times) {
            print_time(name, time);
        }
        at_least(
            "in place, times as fast as the best editor",
            times[2].min(times[3]) / times[0],
            5.0,
        );
        at_most("in place, times as long as a copy", times[0] / times[1], 1.0);
    }

    pub(crate) fn memory(&self) {
        let [once, tenfold] = [1, 10].map(|copies| {
            self.refill(copies);
            peak_megabytes(&self.work)
        });
        print_figure("peak memory, MB", once);
        print_figure("peak memory at ten times the size, MB", tenfold);
    }

    fn refill(&self, copies: usize) {
        let text = fs::read(&self.source).unwrap();
        let mut work = File::create(&self.work).unwrap();
        for _ in 0..copies {
            work.write_all(&text).unwrap();
        }
    }
}

/// The least that any editor in place must do, here inside the kernel and with no program to start.
fn copy_and_rename(path: &Path) {
    let copy = path.with_extension("copy");
    fs::copy(path, &copy).unwrap();
    fs::rename(&copy, path).unwrap();
}

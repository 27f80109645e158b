//! One large file: as a filter, in place, and at ten times the size.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::*;

const ROUNDS: usize = 9;
/// The editors take seconds, and so vary less.
const EDITOR_ROUNDS: usize = 2;
const LARGE_ROUNDS: usize = 4;

const TR: &[&str] = &["tr", "-s", " "];
/// Each with how many times as fast as tr it should be.
const OPTIONS: [(&str, f64); 4] =
    [("--keep-indent", 5.0), ("--keep-trailing", 1.0), ("--tabs", 1.0), ("--portable", 1.0)];
const EDITORS: [&[&str]; 3] = [SED, PERL, &["sd", "  +", " "]];

pub(crate) struct Files {
    pub(crate) source: PathBuf,
    pub(crate) work: PathBuf,
}

impl Files {
    pub(crate) fn filter(&self) {
        let mut lines = vec![TR.to_vec(), vec![DESPACE, "-"], vec!["cat"]];
        lines.extend(OPTIONS.map(|(option, _)| vec![DESPACE, option, "-"]));
        let times = best_of(ROUNDS, lines.len(), |index| {
            let input = File::open(&self.source).unwrap();
            seconds(|| run(command(&lines[index]).stdin(input).stdout(Stdio::null())))
        });
        print_time("tr -s", times[0]);
        print_time("cat", times[2]);
        print_time("despace -", times[1]);
        at_least("filter, times as fast as tr", times[0] / times[1], 8.0);
        at_most("filter, times as long as cat", times[1] / times[2], 1.4);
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
        let times = best_of(ROUNDS, 2, |index| match index {
            0 => edit(&[DESPACE, "-q"]),
            _ => {
                self.refill(1);
                seconds(|| copy_and_rename(&self.work))
            }
        });
        let editors = best_of(EDITOR_ROUNDS, EDITORS.len(), |index| edit(EDITORS[index]));
        for (line, &time) in EDITORS.iter().zip(&editors) {
            print_time(line[0], time);
        }
        print_time("copy and rename", times[1]);
        print_time("despace FILE", times[0]);
        let best_editor = editors.into_iter().fold(f64::INFINITY, f64::min);
        at_least("in place, times as fast as the best editor", best_editor / times[0], 4.0);
        at_most("in place, times as long as a copy", times[0] / times[1], 1.3);
    }

    pub(crate) fn memory(&self) {
        const COPIES: [usize; 2] = [1, 10];
        let mut peaks = [0.0_f64; 2];
        let times = best_of(LARGE_ROUNDS, 2 * COPIES.len(), |index| {
            self.refill(COPIES[index % 2]);
            seconds(|| match peaks.get_mut(index) {
                Some(peak) => *peak = peak.max(peak_megabytes(|time| time.arg(&self.work))),
                None => copy_and_rename(&self.work),
            })
        });
        at_most("peak memory, MB", peaks[0], 8.0);
        at_most("ten times the size, times the memory", peaks[1] / peaks[0], 1.1);
        at_most("ten times the size, times the time per byte", times[1] / times[0] / 10.0, 1.2);
        // A virtual machine can be slow to hand out that much memory, whoever asks for it.
        println!("  {:<46}{:8.2}", "  the same for copy and rename", times[3] / times[2] / 10.0);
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

//! Times despace beside its peers, and prints each ratio against its target.
//!
//! `cargo bench -p despace` runs it all; add `-- filter`, `-- in-place` or `-- memory` for a part.
//! It needs Linux, 4 GB free in `/dev/shm`, and tr, sed, perl, sd, cmp and GNU time.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const DESPACE: &str = env!("CARGO_BIN_EXE_despace");
const SIZE: usize = 128_000_000;
/// Every time is the best of this many rounds, and a round runs each contender once.
const ROUNDS: usize = 9;
/// The editors take seconds, and so vary less.
const EDITOR_ROUNDS: usize = 2;
const LARGE_ROUNDS: usize = 4;

const TR: &[&str] = &["tr", "-s", " "];
const OPTIONS: [&str; 4] = ["--keep-indent", "--keep-trailing", "--tabs", "--portable"];
const EDITORS: [&[&str]; 3] =
    [&["sed", "-i", "-E", "s/  +/ /g"], &["perl", "-pi", "-e", "tr/ //s"], &["sd", "  +", " "]];

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without that flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|name| name == part);
    let dir = tempfile::tempdir_in("/dev/shm").expect("a memory file system at /dev/shm");
    for shape in [Shape::Clean, Shape::Prose, Shape::Columns] {
        println!("\n{shape:?}, {} MB", SIZE / 1_000_000);
        let files = Files { source: dir.path().join("source"), work: dir.path().join("work") };
        fs::write(&files.source, shape.text()).unwrap();
        if wanted("filter") {
            files.filter();
        }
        if wanted("in-place") {
            files.in_place();
        }
        if wanted("memory") {
            files.memory();
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Words with one blank between them.
    Clean,
    /// The same, with a run of 2 to 5 in one gap out of ten, at random.
    Prose,
    /// Words padded to 12 columns.
    Columns,
}

impl Shape {
    /// Lines of about 72 bytes, in words of 2 to 9 letters.
    fn text(self) -> Vec<u8> {
        let mut state = 1_u64;
        let mut below = |limit: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % limit
        };
        let mut text = Vec::with_capacity(SIZE + 100);
        let mut line_start = 0;
        while text.len() < SIZE {
            let letters = 2 + below(8);
            text.extend((0..letters).map(|_| b'a' + below(26) as u8));
            if text.len() - line_start > 68 {
                text.push(b'\n');
                line_start = text.len();
                continue;
            }
            let gap = match self {
                Self::Prose if below(10) == 0 => 2 + below(4),
                Self::Clean | Self::Prose => 1,
                Self::Columns => 12 - letters,
            };
            text.resize(text.len() + gap, b' ');
        }
        text
    }
}

struct Files {
    source: PathBuf,
    work: PathBuf,
}

impl Files {
    fn filter(&self) {
        let mut lines = vec![TR.to_vec(), vec![DESPACE, "-"]];
        lines.extend(OPTIONS.map(|option| vec![DESPACE, option, "-"]));
        let times = best_of(ROUNDS, lines.len(), |index| {
            let input = File::open(&self.source).unwrap();
            seconds(|| run(command(&lines[index]).stdin(input).stdout(Stdio::null())))
        });
        print_time("tr -s", times[0]);
        print_time("despace -", times[1]);
        at_least("filter, times as fast as tr", times[0] / times[1], 8.0);
        for (option, time) in OPTIONS.iter().zip(&times[2..]) {
            at_least(&format!("{option}, times as fast as tr"), times[0] / time, 1.0);
        }
    }

    fn in_place(&self) {
        let expected = self.work.with_extension("expected");
        let (input, output) = (File::open(&self.source), File::create(&expected));
        run(command(TR).stdin(input.unwrap()).stdout(output.unwrap()));
        let edit = |line: &[&str]| {
            self.refill(1);
            let time = seconds(|| run(command(line).arg(&self.work)));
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

    fn memory(&self) {
        const COPIES: [usize; 2] = [1, 10];
        let mut peaks = [0.0_f64; 2];
        let times = best_of(LARGE_ROUNDS, 2 * COPIES.len(), |index| {
            self.refill(COPIES[index % 2]);
            seconds(|| match peaks.get_mut(index) {
                Some(peak) => *peak = peak.max(edit_for_peak_megabytes(&self.work)),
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
        (0..copies).for_each(|_| work.write_all(&text).unwrap());
    }
}

fn edit_for_peak_megabytes(path: &Path) -> f64 {
    let output =
        command(&["time", "-f", "%M", DESPACE, "-q"]).arg(path).output().expect("GNU time");
    let kib: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
    kib * 1024.0 / 1e6
}

/// The least that any editor in place must do, here inside the kernel and with no program to start.
fn copy_and_rename(path: &Path) {
    let copy = path.with_extension("copy");
    fs::copy(path, &copy).unwrap();
    fs::rename(&copy, path).unwrap();
}

fn best_of(rounds: usize, contenders: usize, mut time: impl FnMut(usize) -> f64) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contenders];
    for index in (0..contenders).cycle().take(rounds * contenders) {
        best[index] = best[index].min(time(index));
    }
    best
}

/// The peers are at their fastest in the C locale.
fn command(line: &[&str]) -> Command {
    let mut command = Command::new(line[0]);
    command.args(&line[1..]).env("LC_ALL", "C");
    command
}

fn run(command: &mut Command) {
    let status = command.status();
    assert!(status.as_ref().is_ok_and(|status| status.success()), "{command:?}: {status:?}");
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn print_time(name: &str, seconds: f64) {
    println!("  {name:<46}{:8.1} ms", seconds * 1000.0);
}

fn at_least(name: &str, value: f64, target: f64) {
    print_verdict(name, value, &format!(">= {target}"), value >= target);
}

fn at_most(name: &str, value: f64, target: f64) {
    print_verdict(name, value, &format!("<= {target}"), value <= target);
}

fn print_verdict(name: &str, value: f64, target: &str, met: bool) {
    let verdict = if met { "met" } else { "MISSED" };
    println!("  {name:<46}{value:8.2}    target {target:<7}{verdict}");
}

//! Many small files, named on one command line.

use std::fs;
use std::path::Path;

use crate::measure::*;
use crate::text::Shape;

const FILE_BYTES: usize = 2000;
const ROUNDS: usize = 5;

pub(crate) fn edit(place: &str, count: usize, target: f64) {
    println!("\n{count} files of {FILE_BYTES} bytes in {place}");
    let text = Shape::Prose.text(count * FILE_BYTES);
    let lines = [SED, PERL, &[DESPACE, "-q"]];
    let times = medians(ROUNDS, lines.len(), |index| {
        let dir = tempfile::tempdir_in(place).unwrap();
        let names = fill(dir.path(), &text, count);
        let time = seconds(|| run(command(lines[index]).args(&names).current_dir(&dir)));
        for (name, old) in names.iter().zip(text.chunks(FILE_BYTES)) {
            let mut wanted = old.to_vec();
            wanted.dedup_by(|a, b| *a == b' ' && *b == b' ');
            assert!(fs::read(dir.path().join(name)).unwrap() == wanted, "{name}");
        }
        time
    });
    print_time("sed", times[0]);
    print_time("perl", times[1]);
    print_time("despace FILE...", times[2]);
    at_least("times as fast as the faster of them", times[0].min(times[1]) / times[2], target);
}

/// Writes the files and returns their names. They are synced, as a user's files long since are.
fn fill(dir: &Path, text: &[u8], count: usize) -> Vec<String> {
    let mut names = Vec::new();
    for (index, piece) in text.chunks(FILE_BYTES).take(count).enumerate() {
        let name = format!("{index:05}.txt");
        fs::write(dir.join(&name), piece).unwrap();
        names.push(name);
    }
    run(command(&["sync", "--file-system"]).arg(dir));
    names
}

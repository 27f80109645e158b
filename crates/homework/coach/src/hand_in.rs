//! `cargo hand-in`.

use std::fs;
use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::starter::{Starter, files_in};

const ZIP: &str = "hand-in.zip";
/// Course sites refuse much more than this.
const MOST_BYTES: u64 = 50_000_000;

/// Runs `test`, and then zips the project whatever that says, since a part of the work earns points too.
pub(crate) fn pack(starter: &Starter, test: impl Fn() -> io::Result<bool>) -> io::Result<()> {
    let has_passed = test()?;
    let mut own: Vec<String> = files_in(".").iter().map(|file| file[2..].into()).collect();
    let is_made = |file: &str| {
        file.ends_with(".zip") || file.starts_with("failure.") || file.starts_with("public/")
    };
    own.retain(|file| !is_made(file));
    let sizes = own.iter().map(|file| (fs::metadata(file).map_or(0, |found| found.len()), file));
    if sizes.clone().map(|(size, _)| size).sum::<u64>() > MOST_BYTES {
        let largest = sizes.max().map_or("", |(_, file)| file);
        let limit = MOST_BYTES / 1_000_000;
        return Err(io::Error::other(format!(
            "the files are over {limit} MB; the largest is {largest}"
        )));
    }

    // With `given/`, a teacher can play the game.
    let exercise = starter.stamp().split(' ').nth(2).unwrap_or("homework");
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in own.iter().chain(&files_in("given")).chain(&files_in(".cargo")) {
        zip.start_file(format!("{exercise}/{file}"), SimpleFileOptions::default())?;
        zip.write_all(&fs::read(file)?)?;
    }
    fs::write(ZIP, zip.finish()?.into_inner())?;

    println!("Wrote {ZIP}. It holds given/ and these files:");
    for file in own {
        println!("  {}", checker::printable(&file, 200));
    }
    if !has_passed {
        println!("Some of the work above is not done, but you can still hand in this zip.");
    }
    Ok(())
}

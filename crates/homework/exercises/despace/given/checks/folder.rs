//! The files among which a step runs. Each step starts in an empty folder of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use checker::{Verdict, ensure, fail};

pub const NOTES: &str = "texts/notes.txt";

/// Every file here and in `texts`, with its text.
pub fn files() -> io::Result<BTreeMap<PathBuf, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(".")?.chain(fs::read_dir("texts")?) {
        let path = entry?.path();
        if path.is_file() {
            files.insert(path.clone(), String::from_utf8_lossy(&fs::read(path)?).into_owned());
        }
    }
    Ok(files)
}

pub fn expect_files(due: &BTreeMap<PathBuf, String>) -> Verdict {
    let found = files()?;
    for (path, text) in due {
        ensure!(found.contains_key(path), "The file {path:?} is still there.", "It is gone.");
        expect_text(&format!("The file {path:?}"), &found[path], text)?;
    }
    for path in found.keys() {
        ensure!(due.contains_key(path), "No other file is left behind.", "There is {path:?}.");
    }
    Ok(())
}

/// Writes the file to edit, and others with the names that programs like to make up.
pub fn prepare(text: &str) -> io::Result<()> {
    fs::create_dir_all("texts")?;
    for name in ["temp", "tmp", "temp.txt", "tmp.txt", "notes.tmp", "notes.txt.tmp", "notes.txt~"] {
        fs::write(name, "keep  me")?;
        fs::write(Path::new("texts").join(name), "keep  me")?;
    }
    fs::write(NOTES, text)
}

/// Of a long text, it shows only the place of the first difference.
pub fn expect_text(what: &str, found: &str, due: &str) -> Verdict {
    if found == due {
        return Ok(());
    }
    let same = found.chars().zip(due.chars()).take_while(|(a, b)| a == b).count();
    let part = |text: &str| {
        let skipped = same.saturating_sub(30);
        let part: String = text.chars().skip(skipped).take(60).collect();
        let dots = |is_cut| if is_cut { "..." } else { "" };
        format!("{}{part:?}{}", dots(skipped > 0), dots(text.chars().count() > skipped + 60))
    };
    let due = part(due);
    fail!("{what} holds {due}.", "It holds {}.", part(found))
}

//! The top tens and the preferences, in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;
use super::message::{about_file, complain};
use crate::records::{Best, Date, Entry, PREFERENCES_NAME, Preferences, TOP_FOLDER};
use crate::run::replay::read_text;
use crate::shell::{Job, Report};
use crate::{Program, Replay};

const MOST_PREFERENCE_BYTES: u64 = 64 << 10;

pub(super) fn date_of(time: SystemTime) -> Option<Date> {
    // The library takes no time outside the years 1970 to 9999, which a file can have.
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    Date::read(&(seconds < 253_402_300_800).then(|| humantime::format_rfc3339(time).to_string())?)
}

/// With no file, or one that cannot be read, they are the usual ones.
pub(super) fn read_preferences(folder: &Path, program: &'static Program) -> Preferences {
    let (path, mut bytes) = (folder.join(PREFERENCES_NAME), Vec::new());
    let read =
        File::open(&path).and_then(|file| file.take(MOST_PREFERENCE_BYTES).read_to_end(&mut bytes));
    let (preferences, warnings) = match read {
        Ok(_) => Preferences::read(&String::from_utf8_lossy(&bytes), program),
        Err(error) if error.kind() == ErrorKind::NotFound => Default::default(),
        Err(error) => (Preferences::default(), vec![error.to_string()]),
    };
    for warning in warnings {
        complain(program, &format!("warning: {}", about_file(&path, warning)));
    }
    preferences
}

/// The entries of all top tens. Any other file among them is left alone.
pub(super) fn read_entries(folder: &Path, program: &'static Program) -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in fs::read_dir(folder.join(TOP_FOLDER)).into_iter().flatten().flatten() {
        let name = format!("{TOP_FOLDER}{}", file.file_name().display());
        if name.ends_with(".replay")
            && let Ok(Ok(text)) = File::open(file.path()).map(read_text)
            && let Ok(replay) = Replay::read(text.as_bytes(), program)
        {
            entries.extend(Entry::read(&name, &text, &replay));
        }
    }
    entries
}

/// The entry for the best run in a file. It has no initials, and the date of the file.
pub(super) fn entry_of(best: &Best, path: &Path) -> Entry {
    let date = fs::metadata(path).and_then(|file| file.modified()).ok().and_then(date_of);
    let source = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Entry { source, ..Entry::new(best.score, &best.replay, date) }
}

/// Before a best run is replaced, makes sure that its top ten has a copy.
pub(super) fn carry_over(folder: &Path, best: &Best, path: &Path) -> io::Result<()> {
    let entry = entry_of(best, path);
    if folder.join(&entry.name).exists() { Ok(()) } else { keep(folder, &entry, &best.replay) }
}

/// The error names the file and the cause.
pub(super) fn work(
    folder: &Path,
    program: &'static Program,
    job: Job,
) -> Result<Option<Report>, String> {
    let (name, done) = match &job {
        Job::Keep(entry, replay) => (entry.name.as_str(), keep(folder, entry, replay)),
        Job::Remember(preferences) => {
            (PREFERENCES_NAME, write(folder.join(PREFERENCES_NAME), preferences))
        }
        Job::Remove(entry) => match fs::remove_file(folder.join(&entry.name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            removed => (entry.name.as_str(), removed),
        },
        Job::Open(entry, purpose) => {
            // A best run may have been carried over since it was listed.
            let own = folder.join(&entry.name);
            let path = if own.exists() { own } else { folder.join(&entry.source) };
            let file = File::open(&path).map_err(|error| about_file(&path, error))?;
            let replay =
                Replay::read_saved(file, program).map_err(|error| about_file(&path, error))?;
            return Ok(Some(Report::Opened(replay, *purpose)));
        }
    };
    done.map(|()| None).map_err(|error| about_file(&folder.join(name), error))
}

fn keep(folder: &Path, entry: &Entry, replay: &Replay) -> io::Result<()> {
    write(folder.join(&entry.name), format_args!("{}{replay}", entry.head()))
}

fn write(path: PathBuf, text: impl std::fmt::Display) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    files::replace(&path, |out| write!(out, "{text}"))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::records::Initials;
    use crate::shell::Purpose;
    use crate::toy::TOY;

    #[test]
    fn the_date_changes_at_midnight_in_utc() {
        let date = |seconds| date_of(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
        let seeds = [1_709_251_199, 1_709_251_200].map(|seconds| date(seconds).unwrap().seed());
        assert_eq!(seeds, [20_240_229, 20_240_301]);
    }

    #[test]
    fn an_entry_is_kept_listed_opened_and_removed_and_other_files_stay() {
        let data = tempfile::TempDir::new().unwrap();
        let work = |job| work(data.path(), &TOY, job);
        let replay =
            Replay::read(&b"replay 1\ngame toy\nseed 3\n0 down Space\n9 end"[..], &TOY).unwrap();
        let initials = Initials::read("ME").unwrap();
        let entry = Entry { initials, ..Entry::new(1, &replay, Date::read("2026-05-04")) };
        work(Job::Keep(entry.clone(), replay.clone())).unwrap();
        let later = data.path().join("top/later.replay");
        fs::write(&later, "# score 5\nreplay 2\n").unwrap();
        assert_eq!(read_entries(data.path(), &TOY), std::slice::from_ref(&entry));

        let open = || work(Job::Open(entry.clone(), Purpose::Watch));
        assert!(
            matches!(open(), Ok(Some(Report::Opened(read, _))) if read.to_string() == replay.to_string())
        );
        work(Job::Remove(entry.clone())).unwrap();
        assert!(open().is_err_and(|cause| cause.contains("score-1-3-9.replay")) && later.exists());
    }
}

//! The top tens and the preferences, in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files;
use super::message::{about_file, complain};
use crate::records::{Best, Date, Entry, PREFERENCES_NAME, Preferences, TOP_FOLDER, name_ending};
use crate::run::replay::read_text;
use crate::shell::{Job, Report};
use crate::{Program, Replay, ReplayError};

const MOST_PREFERENCE_BYTES: u64 = 64 << 10;

pub(super) fn date_of(time: SystemTime) -> Option<Date> {
    // The library takes no time outside the years 1970 to 9999, which a file can have.
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    Date::read(&(seconds < 253_402_300_800).then(|| humantime::format_rfc3339(time).to_string())?)
}

/// With no file, or one that cannot be read, they are the usual ones.
pub(super) fn read_preferences(folder: &Path, program: &'static Program) -> Preferences {
    let path = folder.join(PREFERENCES_NAME);
    let (preferences, warnings) = match stored_preferences(&path) {
        Ok(Some(text)) => Preferences::read(&text, program),
        Ok(None) => Default::default(),
        Err(error) => (Preferences::default(), vec![error.to_string()]),
    };
    for warning in warnings {
        complain(program, &format!("warning: {}", about_file(&path, warning)));
    }
    preferences
}

fn stored_preferences(path: &Path) -> io::Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Ok(file) if file.len() > MOST_PREFERENCE_BYTES => Err(ErrorKind::FileTooLarge.into()),
        _ => fs::read_to_string(path).map(Some),
    }
}

/// The entries of all top tens. A replay among them that is no entry gets a warning, and stays.
pub(super) fn read_entries(folder: &Path, program: &'static Program) -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in fs::read_dir(folder.join(TOP_FOLDER)).into_iter().flatten().flatten() {
        let name = format!("{TOP_FOLDER}{}", file.file_name().display());
        if !name.ends_with(".replay") {
            continue;
        }
        let cause = match read_entry(&name, &file.path(), program) {
            Ok(Some((entry, _))) => {
                entries.push(entry);
                continue;
            }
            Ok(None) => "it needs a `# score` line, and a mode that is ranked".into(),
            Err(error) => error.to_string(),
        };
        complain(program, &format!("warning: not listed: {}", about_file(&file.path(), cause)));
    }
    entries
}

fn read_entry(
    name: &str,
    path: &Path,
    program: &'static Program,
) -> Result<Option<(Entry, Replay)>, ReplayError> {
    let text = read_text(File::open(path).map_err(ReplayError::Io)?)?;
    let replay = Replay::read(text.as_bytes(), program)?;
    Ok(Entry::read(name, &text, &replay).map(|entry| (entry, replay)))
}

/// The score under which a top ten already has this very game, if it does.
pub(super) fn listed_score(folder: &Path, replay: &Replay) -> Option<u32> {
    for file in fs::read_dir(folder.join(TOP_FOLDER)).ok()?.flatten() {
        if file.file_name().to_string_lossy().ends_with(&name_ending(replay))
            && let Ok(Some((entry, listed))) = read_entry("", &file.path(), replay.setup.program)
            && listed.to_string() == replay.to_string()
        {
            return Some(entry.score);
        }
    }
    None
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
        Job::Remember(line) => (PREFERENCES_NAME, remember(folder, line, program)),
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

fn remember(folder: &Path, line: &str, program: &'static Program) -> io::Result<()> {
    let path = folder.join(PREFERENCES_NAME);
    let text = Preferences::changed(stored_preferences(&path)?, line, program);
    write(path, text)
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
    fn settings_that_cannot_be_read_are_not_overwritten() {
        let data = tempfile::TempDir::new().unwrap();
        let path = data.path().join(PREFERENCES_NAME);
        for (text, cause) in [(b"\xff\xfev\0".to_vec(), "UTF-8"), (vec![b'#'; 70_000], "large")] {
            fs::write(&path, &text).unwrap();
            let done = work(data.path(), &TOY, Job::Remember("volume 3".into()));
            assert!(done.is_err_and(|error| error.contains(cause)));
            assert_eq!(fs::read(&path).unwrap(), text);
        }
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
        fs::write(&later, "# score 5\nreplay 3\n").unwrap();
        assert_eq!(read_entries(data.path(), &TOY), std::slice::from_ref(&entry));

        let open = || work(Job::Open(entry.clone(), Purpose::Watch));
        assert!(
            matches!(open(), Ok(Some(Report::Opened(read, _))) if read.to_string() == replay.to_string())
        );
        work(Job::Remove(entry.clone())).unwrap();
        assert!(open().is_err_and(|cause| cause.contains("score-1-3-9.replay")) && later.exists());
    }
}

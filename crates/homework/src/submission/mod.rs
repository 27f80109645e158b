//! From all that a student has uploaded to the files of a starter's `src/`.
//!
//! | File | Job |
//! | --- | --- |
//! | `choose.rs` | Which file is the `rules.rs` that is meant |
//! | `take.rs` | The files beside it, under the names that the code uses for them |

mod choose;
mod take;
#[cfg(test)]
mod tests;

use std::{fmt, io};

use self::take::Taken;
use crate::Result;
use crate::class::{Entry, MOST_PACKED_BYTES, Student, has_ending, is_archive};
use crate::exercise::Exercise;
use crate::files::Files;

pub(crate) const RULES: &str = "rules.rs";
const MOST_ARCHIVES: usize = 50;
/// An archive in an archive in an archive, and one more.
const MOST_DEPTH: usize = 4;

/// Which files were used, and what the teacher should know of that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub(crate) graded: Vec<String>,
    pub(crate) passed_over: Vec<String>,
    /// Such as `picture.rs`, if that was not handed in.
    pub(crate) missing: Vec<String>,
    pub(crate) doubts: Vec<String>,
}

/// An error that only the teacher can settle. It is no mark, not even 0.
#[derive(Debug)]
pub(crate) struct Undecided(pub(crate) String);

impl fmt::Display for Undecided {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Undecided {}

/// Whether an error is this machine's, and not the submission's.
pub(crate) fn is_a_fault(error: &(dyn std::error::Error + 'static)) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull};
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    matches!(kind, Some(StorageFull | QuotaExceeded | OutOfMemory))
}

/// A file's name without what a browser, an editor or a course site adds: `rules (1).rs.txt` and
/// `rules-1.rs` are both `rules.rs`.
pub(crate) fn plain_name(name: &str) -> String {
    let name = if has_ending(name, ".rs.txt") { &name[..name.len() - 4] } else { name };
    let (mut stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let is_number = |text: &str| text.len() <= 2 && text.parse::<u8>().is_ok();
    if let Some((start, number)) = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('(')) {
        stem = if is_number(number) { start.trim_end() } else { stem };
    }
    if let Some((start, number)) = stem.rsplit_once('-') {
        stem = if is_number(number) { start } else { stem };
    }
    format!("{stem}{ending}")
}

pub(crate) fn is_source(name: &str) -> bool {
    has_ending(name, ".rs") || has_ending(name, ".rs.txt")
}

/// The folder of a path, with its last `/`, and the name after that.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}

/// The file beside `rules.rs` that a name such as `Kim_Picture (1).rs` stands for.
fn part_of(name: &str, exercise: &Exercise) -> Option<String> {
    let name = split(name).1.to_lowercase();
    let part = exercise.own_parts().into_iter().skip(1).find(|part| name.contains(part))?;
    is_source(&name).then(|| format!("{part}.rs"))
}

/// Reads a student's files. `wanted` names those that the teacher has chosen, with ` + ` between them.
/// The error says what is wrong with the submission.
pub(crate) fn read(
    student: &Student,
    exercise: &Exercise,
    wanted: &str,
    account: &mut Account,
) -> Result<Files> {
    let mut wanted =
        Vec::from_iter(wanted.split(" + ").map(str::trim).filter(|name| !name.is_empty()));
    let earlier = student.earlier.iter().filter(|(name, _)| wanted.contains(&name.as_str()));
    let earlier = Vec::from_iter(earlier.map(|(_, upload)| upload.clone()));
    wanted.retain(|name| student.earlier.iter().all(|(earlier, _)| earlier != name));

    let mut opener = Opener { room: MOST_PACKED_BYTES, ..Opener::default() };
    for upload in if earlier.is_empty() { &student.uploads } else { &earlier } {
        if upload.name.is_empty() && !upload.is_folder() && is_source(&student.submission) {
            opener.files.push(upload.named(split(&student.submission).1));
        } else {
            opener.add(upload.clone(), 0)?;
        }
    }
    let Opener { files, broken, .. } = opener;
    let taken = gather(&files, student.site.is_some(), exercise, &wanted, &mut account.doubts);
    if let Ok(taken) = &taken {
        account.graded.extend(taken.values().map(|file| file.from.clone()));
        account.graded.sort_by_key(|name| (taken[RULES].from != *name, name.clone()));
        account.graded.dedup();
    }
    let others = files.iter().filter(|file| !account.graded.contains(&file.name));
    account.passed_over.extend(broken.iter().chain(others.map(|file| &file.name)).cloned());
    let taken = taken?;
    if taken.is_empty() {
        return Err(broken.first().map_or("it has no src/rules.rs", String::as_str).into());
    }
    account.doubts.extend(broken.iter().map(|cause| format!("This could not be opened: {cause}.")));
    account.doubts.extend(take::work_left_out(&files, &taken, exercise)?);
    Ok(Files(taken.into_iter().map(|(name, file)| (name, file.bytes)).collect()))
}

/// It is empty if there are no rules.
fn gather(
    files: &[Entry],
    is_one_person: bool,
    exercise: &Exercise,
    wanted: &[&str],
    doubts: &mut Vec<String>,
) -> Result<Taken> {
    let (mut own_rules, mut parts) = (None, Vec::new());
    for name in wanted {
        let found = files.iter().find(|file| file.name == *name && is_source(name));
        let found = found.ok_or(Undecided(format!("it has no Rust file named {name}")))?;
        match part_of(name, exercise) {
            Some(part) => parts.push((part, found)),
            None => own_rules = Some(found),
        }
    }
    let rules = if own_rules.is_some() {
        own_rules
    } else {
        choose::rules(files, is_one_person, exercise, doubts)?
    };
    let Some(rules) = rules else { return Ok(Taken::new()) };

    // Each of these goes over the ones before it.
    let mut taken = Taken::new();
    if own_rules.is_some() && is_one_person {
        // A `rules.rs` that was uploaded later still needs the picture from the project's zip.
        if let Some(project) = files.iter().find(|file| file.name.ends_with("src/rules.rs")) {
            taken = take::with_its_files(project, RULES, files, exercise)?;
        }
    }
    for (part, file) in &parts {
        taken.extend(take::with_its_files(file, part, files, exercise)?);
    }
    let chosen_parts =
        Vec::from_iter(parts.iter().filter_map(|(part, _)| taken.remove_entry(part)));
    taken.extend(take::with_its_files(rules, RULES, files, exercise)?);
    taken.extend(chosen_parts);
    Ok(taken)
}

/// Lists the files in folders and archives, at any depth.
#[derive(Default)]
struct Opener {
    files: Vec<Entry>,
    /// Each archive that could not be opened, with the cause.
    broken: Vec<String>,
    archives: usize,
    room: u64,
}

impl Opener {
    fn add(&mut self, entry: Entry, depth: usize) -> Result<()> {
        let is_whole = entry.name.is_empty();
        if !is_whole && !entry.is_folder() && (!is_archive(&entry.name) || depth == MOST_DEPTH) {
            self.files.push(entry);
            return Ok(());
        }
        self.archives += 1;
        if self.archives > MOST_ARCHIVES {
            let cause = format!("it has over {MOST_ARCHIVES} archives. {}", choose::IF_A_CLASS);
            return Err(Undecided(cause).into());
        }
        match entry.open(&mut self.room) {
            Ok(inner) => {
                for file in inner {
                    let name = format!("{}/{}", entry.name, file.name);
                    self.add(file.named(&name[usize::from(is_whole)..]), depth + 1)?;
                }
            }
            Err(error) if is_whole || is_a_fault(&*error) => return Err(error),
            Err(cause) => self.broken.push(format!("{}: {cause}", entry.name)),
        }
        Ok(())
    }
}

//! What grading found, as a table, a CSV file and Gradescope's `results.json`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path, PathBuf};

use checker::{Cause, Failure, Step, printable};
use serde_json::json;

use crate::submission::has_ending;
use crate::{Result, about};

/// How one submission did.
pub(crate) struct Marks {
    pub(crate) name: String,
    pub(crate) outcome: Outcome,
}

pub(crate) enum Outcome {
    Unreadable(String),
    CompileError(String),
    /// For each step, why it is not done.
    Ran(Vec<Option<Failure>>),
}

impl Marks {
    fn earned(&self, steps: &[Step], index: usize) -> u32 {
        match &self.outcome {
            Outcome::Ran(failures) if failures[index].is_none() => steps[index].points,
            _ => 0,
        }
    }

    pub(crate) fn points(&self, steps: &[Step]) -> u32 {
        (0..steps.len()).map(|index| self.earned(steps, index)).sum()
    }

    /// `ok` if the code ran as code should, whatever it earned. Otherwise the causes.
    fn status(&self, steps: &[Step]) -> String {
        let failures = match &self.outcome {
            Outcome::Unreadable(cause) => return format!("unreadable: {}", printable(cause, 200)),
            Outcome::CompileError(errors) => {
                let first = errors.lines().find(|line| line.starts_with("error"));
                let message = first.and_then(|line| line.split_once(": ")).unwrap_or_default().1;
                return format!("compile error: {}", printable(message, 200));
            }
            Outcome::Ran(failures) => failures,
        };
        let mut causes: Vec<(Cause, String)> = Vec::new();
        for (step, failure) in steps.iter().zip(failures) {
            let Some(Failure { cause, .. }) = *failure else { continue };
            match causes.iter_mut().find(|(seen, _)| *seen == cause) {
                Some((_, text)) => *text += &format!(" {}", step.name),
                None if cause == Cause::Wrong => {}
                None => causes.push((cause, format!("{}: {}", cause.name(), step.name))),
            }
        }
        let texts: Vec<String> = causes.into_iter().map(|(_, text)| text).collect();
        if texts.is_empty() { "ok".into() } else { texts.join(". ") }
    }

    /// What the student is told about a step.
    fn feedback(&self, steps: &[Step], index: usize) -> String {
        match &self.outcome {
            Outcome::Unreadable(_) => self.status(steps),
            Outcome::CompileError(errors) => {
                let lines = errors.lines().take(40).map(|line| printable(line, 200) + "\n");
                format!("It does not compile:\n{}", lines.collect::<String>())
            }
            Outcome::Ran(failures) => match &failures[index] {
                Some(failure) => failure.explain(&steps[index]),
                None => "Done.".into(),
            },
        }
    }
}

/// What to call the submissions: by their own names if those differ, or else by their paths.
pub(crate) fn names(paths: &[PathBuf]) -> Vec<String> {
    let own = |path: &PathBuf| path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    if paths.iter().map(own).collect::<BTreeSet<_>>().len() == paths.len() {
        paths.iter().map(own).collect()
    } else {
        paths.iter().map(|path| path.display().to_string()).collect()
    }
}

fn out_of(steps: &[Step]) -> u32 {
    steps.iter().map(|step| step.points).sum()
}

/// For a terminal. Each step is shown as its number when it is done, and otherwise as a dot.
pub(crate) fn table(steps: &[Step], class: &[Marks]) -> String {
    let mut rows = vec![["submission", "points", "steps", "status"].map(String::from)];
    for marks in class {
        let show = |index| match marks.earned(steps, index) {
            0 => ".".into(),
            _ => (index + 1).to_string(),
        };
        let points = format!("{}/{}", marks.points(steps), out_of(steps));
        let done = (0..steps.len()).map(show).collect();
        rows.push([printable(&marks.name, 200), points, done, marks.status(steps)]);
    }
    let width = rows.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, points, done, status] in rows {
        text += &format!("{name:width$}  {points:>7}  {done:9}  {status}\n");
    }
    text
}

pub(crate) fn csv(steps: &[Step], class: &[Marks]) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    let names = steps.iter().map(|step| step.name.as_str());
    csv.write_record(["submission", "points", "out-of", "status"].into_iter().chain(names))?;
    for marks in class {
        let (points, out_of) = (marks.points(steps).to_string(), out_of(steps).to_string());
        let mut row = vec![as_text(&marks.name), points, out_of, as_text(&marks.status(steps))];
        row.extend((0..steps.len()).map(|index| marks.earned(steps, index).to_string()));
        csv.write_record(row)?;
    }
    Ok(csv.into_inner()?)
}

/// Puts a `'` before whatever a spreadsheet could take for a formula, number, date or truth value.
fn as_text(text: &str) -> String {
    const MONTHS: &str = "january february march april may june july august september october \
        november december";
    let text = printable(text, 1000);
    let lower = text.to_lowercase();
    let (word, rest) =
        lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_date = is_month && !rest.is_empty() && !rest.contains(char::is_alphabetic);
    let is_truth = lower == "true" || lower == "false";
    let mut safe = String::from(if word.is_empty() || is_date || is_truth { "'" } else { "" });
    // In many countries a spreadsheet starts a new cell at a semicolon.
    let mut follows_semicolon = false;
    for letter in text.chars() {
        if follows_semicolon && "=+-@\"".contains(letter) {
            safe.push('\'');
        }
        follows_semicolon = letter == ';' || (follows_semicolon && letter == ' ');
        safe.push(letter);
    }
    safe
}

pub(crate) fn gradescope(steps: &[Step], marks: &Marks) -> Result<Vec<u8>> {
    let test = |(index, step): (usize, &Step)| {
        json!({
            "name": step.name,
            "score": marks.earned(steps, index),
            "max_score": step.points,
            "output": marks.feedback(steps, index),
        })
    };
    let tests: Vec<_> = steps.iter().enumerate().map(test).collect();
    let results = json!({ "score": marks.points(steps), "tests": tests });
    Ok(format!("{results:#}\n").into_bytes())
}

/// A file for marks, which is known to be writable and to be no part of a submission.
#[derive(PartialEq)]
pub(crate) struct OutputFile(PathBuf);

impl OutputFile {
    pub(crate) fn new(path: &Path, submissions: &[PathBuf]) -> Result<Self> {
        let whole = path::absolute(path).map_err(about(path))?;
        let folder = whole.parent().unwrap_or(&whole).canonicalize().map_err(about(path))?;
        let real =
            whole.canonicalize().unwrap_or(folder.join(whole.file_name().unwrap_or_default()));
        let holds_it =
            |other: &PathBuf| other.canonicalize().is_ok_and(|own| real.starts_with(own));
        // `--csv class/*.zip` takes the first student's work for the file to write.
        let name = path.to_string_lossy();
        if submissions.iter().any(holds_it) || has_ending(&name, ".zip") || has_ending(&name, ".rs")
        {
            return Err(about(path)("writing there could change a submission").into());
        }
        match File::create_new(&real) {
            Ok(_) => fs::remove_file(&real),
            Err(_) => File::options().append(true).open(path).map(drop),
        }
        .map_err(about(path))?;
        Ok(Self(if real.is_file() || !path.exists() { real } else { whole }))
    }

    /// An earlier file stays whole until the new one is.
    pub(crate) fn write(&self, content: &[u8]) -> Result<()> {
        let path = &self.0;
        if !path.is_file() {
            return Ok(fs::write(path, content).map_err(about(path))?);
        }
        let folder = path.parent().unwrap_or(path);
        let mut new = tempfile::NamedTempFile::new_in(folder).map_err(about(path))?;
        new.write_all(content).map_err(about(path))?;
        new.as_file().set_permissions(fs::metadata(path)?.permissions()).map_err(about(path))?;
        new.persist(path).map_err(about(path))?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_a_spreadsheet() {
        for name in ["=1+1", "+1", "-1", "@sum", " =1", "007", "1e5", "3-4", "TRUE", "March1"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["late.zip", "Übung 1", "may", "marks1", "a, \"b\"", "a; b"] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("a;=1\n\u{1b}[2J"), "a;'=1\\n\\u{1b}[2J");
    }

    #[test]
    fn submissions_of_one_name_are_told_apart() {
        assert_eq!(names(&["class/a/".into(), "class/b.zip".into()]), ["a", "b.zip"]);
        assert_eq!(names(&["a/hw.zip".into(), "b/hw.zip".into()]), ["a/hw.zip", "b/hw.zip"]);
    }
}

//! What grading found, as a table, a CSV file and Gradescope's `results.json`.

use std::collections::BTreeMap;

use checker::{Cause, Failure, Step, printable};
use serde_json::json;

use crate::Result;

/// How one submission did.
pub(crate) struct Marks {
    pub(crate) name: String,
    /// The version by which it was graded, if it could be read.
    pub(crate) starter: Option<u32>,
    /// Those of that version.
    pub(crate) steps: Vec<Step>,
    pub(crate) outcome: Outcome,
}

pub(crate) enum Outcome {
    /// The grading was stopped first. This is no mark, not even 0.
    NotGraded,
    Unreadable(String),
    CompileError(String),
    Ran {
        /// For each step, why it is not done.
        failures: Vec<Option<Failure>>,
        left_out: Vec<LeftOut>,
    },
}

/// Files beside `rules.rs` that do not compile. The steps were run with blank ones.
#[derive(PartialEq)]
pub(crate) struct LeftOut {
    pub(crate) files: String,
    pub(crate) errors: String,
}

fn first_error(errors: &str) -> String {
    let first = errors.lines().find(|line| line.starts_with("error"));
    printable(first.and_then(|line| line.split_once(": ")).unwrap_or_default().1, 200)
}

fn first_lines(errors: &str) -> String {
    errors.lines().take(40).map(|line| printable(line, 200) + "\n").collect()
}

impl Marks {
    pub(crate) fn is_graded(&self) -> bool {
        !matches!(self.outcome, Outcome::NotGraded)
    }

    fn is_done(&self, index: usize) -> bool {
        matches!(&self.outcome, Outcome::Ran { failures, .. } if failures[index].is_none())
    }

    fn earned(&self, index: usize) -> u32 {
        if self.is_done(index) { self.steps[index].points } else { 0 }
    }

    pub(crate) fn points(&self) -> u32 {
        (0..self.steps.len()).map(|index| self.earned(index)).sum()
    }

    fn out_of(&self) -> u32 {
        self.steps.iter().map(|step| step.points).sum()
    }

    /// A number of points, or nothing if it was not graded.
    fn cell(&self, points: u32) -> String {
        if self.is_graded() { points.to_string() } else { String::new() }
    }

    /// `ok` if the code ran as code should, whatever it earned. Otherwise the causes.
    fn status(&self) -> String {
        let (failures, left_out) = match &self.outcome {
            Outcome::NotGraded => return "not graded".into(),
            Outcome::Unreadable(cause) => return format!("unreadable: {}", printable(cause, 200)),
            Outcome::CompileError(errors) => {
                return format!("compile error: {}", first_error(errors));
            }
            Outcome::Ran { failures, left_out } => (failures, left_out),
        };
        let mut causes: Vec<(Cause, String)> = Vec::new();
        for (step, failure) in self.steps.iter().zip(failures) {
            let Some(Failure { cause, .. }) = *failure else { continue };
            match causes.iter_mut().find(|(seen, _)| *seen == cause) {
                Some((_, text)) => *text += &format!(" {}", step.name),
                None if cause == Cause::Wrong => {}
                None => causes.push((cause, format!("{}: {}", cause.name(), step.name))),
            }
        }
        let mut texts = Vec::new();
        for LeftOut { files, errors } in left_out {
            texts.push(format!("left out {files}: {}", first_error(errors)));
        }
        texts.extend(causes.into_iter().map(|(_, text)| text));
        if texts.is_empty() { "ok".into() } else { texts.join(". ") }
    }

    /// What the student is told about a step.
    fn feedback(&self, index: usize) -> String {
        match &self.outcome {
            Outcome::NotGraded | Outcome::Unreadable(_) => self.status(),
            Outcome::CompileError(errors) => {
                format!("It does not compile:\n{}", first_lines(errors))
            }
            Outcome::Ran { failures, left_out } => {
                let Some(failure) = &failures[index] else { return "Done.".into() };
                let mut text = failure.explain(&self.steps[index]);
                for LeftOut { files, errors } in left_out {
                    let errors = first_lines(errors);
                    text += &format!("\nThis was checked without {files}, because of:\n{errors}");
                }
                text
            }
        }
    }
}

/// Says who was graded by an older starter than the newest, since a student can choose that.
pub(crate) fn note_on_starters(class: &[Marks], newest: u32) -> String {
    let mut by_starter: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for marks in class {
        if let Some(starter) = marks.starter {
            by_starter.entry(starter).or_default().push(&marks.name);
        }
    }
    let is_mixed = by_starter.len() > 1;
    by_starter.remove(&newest);
    let mut text = String::new();
    if is_mixed {
        text += "Warning: this class was not graded by one version of the checks.\n";
    }
    for (starter, names) in &by_starter {
        let who = if is_mixed { "These were" } else { "All were" };
        text += &format!(
            "{who} graded by the easier checks of starter {starter}, as their first line asks or because it is missing.\n"
        );
        for name in names.iter().filter(|_| is_mixed) {
            text += &format!("  {}\n", printable(name, 200));
        }
    }
    if !by_starter.is_empty() {
        text += &format!("If you handed out starter {newest}, add --starter {newest}.");
    }
    text
}

/// For a terminal. Each step is shown as the last digit of its number when it is done, and otherwise as a dot.
pub(crate) fn table(class: &[Marks]) -> String {
    let mut rows = vec![["submission", "points", "steps", "status"].map(String::from)];
    for marks in class {
        let show =
            |index| if marks.is_done(index) { ((index + 1) % 10).to_string() } else { ".".into() };
        let points = format!("{}/{}", marks.cell(marks.points()), marks.out_of());
        let done = (0..marks.steps.len()).map(show).collect();
        rows.push([printable(&marks.name, 200), points, done, marks.status()]);
    }
    let width = rows.iter().map(|[name, ..]| name.chars().count()).max().unwrap_or(0);
    let steps = class.iter().map(|marks| marks.steps.len()).fold(9, usize::max);
    let mut text = String::new();
    for [name, points, done, status] in rows {
        text += &format!("{name:width$}  {points:>7}  {done:steps$}  {status}\n");
    }
    text
}

pub(crate) fn csv(class: &[Marks]) -> Result<Vec<u8>> {
    let mut columns: Vec<&str> = Vec::new();
    for step in class.iter().flat_map(|marks| &marks.steps) {
        if !columns.contains(&step.name.as_str()) {
            columns.push(&step.name);
        }
    }
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record([&["submission", "points", "out-of", "status"], &columns[..]].concat())?;
    for marks in class {
        let (points, out_of) = (marks.cell(marks.points()), marks.out_of().to_string());
        let mut row = vec![as_text(&marks.name), points, out_of, as_text(&marks.status())];
        for column in &columns {
            let index = marks.steps.iter().position(|step| step.name == *column);
            row.push(index.map(|index| marks.cell(marks.earned(index))).unwrap_or_default());
        }
        csv.write_record(row)?;
    }
    Ok(csv.into_inner()?)
}

/// The same with a byte-order mark, without which Excel does not take it for UTF-8.
pub(crate) fn csv_for_excel(class: &[Marks]) -> Result<Vec<u8>> {
    Ok(["\u{feff}".as_bytes(), &csv(class)?].concat())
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

/// Of a class of one.
pub(crate) fn gradescope(class: &[Marks]) -> Result<Vec<u8>> {
    let marks = &class[0];
    let test = |(index, step): (usize, &Step)| {
        json!({
            "name": step.name,
            "score": marks.earned(index),
            "max_score": step.points,
            "output": marks.feedback(index),
        })
    };
    let tests: Vec<_> = marks.steps.iter().enumerate().map(test).collect();
    let results = json!({ "score": marks.points(), "tests": tests });
    Ok(format!("{results:#}\n").into_bytes())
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
    fn a_step_of_no_points_is_shown_as_done() {
        let step = |name: &str, points| Step { name: name.into(), points, rule: String::new() };
        let steps = vec![step("a", 0), step("b", 5)];
        let outcome = Outcome::Ran { failures: vec![None, None], left_out: vec![] };
        let table = table(&[Marks { name: "kim".into(), starter: Some(2), steps, outcome }]);
        assert!(table.ends_with("5/5  12         ok\n"), "{table}");
    }
}

//! `by-hand.csv`: the teacher's own marks and choices. Grading again only ever adds rows to it.

use std::collections::BTreeMap;
use std::path::Path;

use checker::Marking;

use crate::Result;
use crate::class::Student;
use crate::exercise::Exercise;
use crate::marks::{as_text, id_as_text};
use crate::sheet::{Sheet, number};

pub(crate) const FILE: &str = "by-hand.csv";

/// What the teacher has written for one student.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ByHand {
    /// By the step's name. They take the place of what a check gave.
    pub(crate) steps: BTreeMap<String, f64>,
    pub(crate) total: Option<f64>,
    /// Which files to grade, with ` + ` between them.
    pub(crate) file: String,
    /// For the student to read.
    pub(crate) comment: String,
}

pub(crate) struct Table {
    sheet: Sheet,
    /// By their IDs, as [`key`] gives them.
    rows: BTreeMap<String, ByHand>,
}

/// A spreadsheet may drop the `'` that keeps an ID a text, and then its first zeros too.
fn key(id: &str) -> String {
    as_text(id).trim_start_matches(['\'', '0']).to_lowercase()
}

impl Table {
    /// The file as it is now, or else a new one, which may have semicolons.
    pub(crate) fn read(path: &Path, exercise: &Exercise, has_semicolons: bool) -> Result<Self> {
        let by_eye = exercise
            .steps
            .iter()
            .zip(&exercise.markings)
            .filter(|(_, marking)| **marking == Marking::ByEye);
        let by_eye: String = by_eye.map(|(step, _)| format!("{},", step.name)).collect();
        let new = format!("\u{feff}id,student,{by_eye}total,file,comment\r\n");
        let new = if has_semicolons { new.replace(',', ";") } else { new };
        let sheet = if path.exists() { Sheet::read(path)? } else { Sheet::new(new.into())? };
        let headings =
            Vec::from_iter(sheet.headings().iter().map(|heading| heading.to_lowercase()));
        let ids = headings.iter().position(|heading| heading == "id");
        let ids = ids.ok_or("its first row must have the heading `id`")?;
        let mut rows = BTreeMap::new();
        for row in sheet.body() {
            let (id, mut by_hand) = (sheet.cell(row, ids), ByHand::default());
            for (column, text) in
                sheet.row(row).into_iter().enumerate().filter(|(_, text)| !text.is_empty())
            {
                let heading = headings.get(column).map_or("", String::as_str);
                by_hand
                    .set(heading, text, exercise)
                    .map_err(|cause| format!("the row of {id}: {cause}"))?;
            }
            if rows.insert(key(id), by_hand).is_some() {
                return Err(format!("{id} has two rows").into());
            }
        }
        Ok(Self { sheet, rows })
    }

    pub(crate) fn of(&self, student: &Student) -> ByHand {
        self.rows.get(&key(&student.id)).cloned().unwrap_or_default()
    }

    /// A warning, if a row that is filled in belongs to none of these students.
    pub(crate) fn note_on_unused_rows(&self, students: &[Student]) -> Option<String> {
        let mut unused = self.rows.clone();
        unused.retain(|_, row| *row != ByHand::default());
        for student in students {
            unused.remove(&key(&student.id));
        }
        let ids = Vec::from_iter(unused.into_keys()).join("; ");
        let advice = "have no submission, so enter their marks on your site yourself";
        (!ids.is_empty()).then(|| format!("Warning: these IDs in {FILE} {advice}: {ids}."))
    }

    /// The file with a row for each student who has none, if there is such a student.
    pub(crate) fn with_rows_for(&self, students: &[Student]) -> Option<Vec<u8>> {
        let (mut rows, headings) = (Vec::new(), self.sheet.headings());
        for student in students.iter().filter(|student| !self.rows.contains_key(&key(&student.id)))
        {
            let cell = |heading: &&str| match heading.to_lowercase().as_str() {
                "id" => id_as_text(&student.id),
                "student" => as_text(&student.name),
                _ => String::new(),
            };
            rows.push(headings.iter().map(cell).collect());
        }
        (!rows.is_empty()).then(|| self.sheet.with_rows(&rows))
    }
}

impl ByHand {
    fn set(&mut self, heading: &str, text: &str, exercise: &Exercise) -> Result<()> {
        let points = |most: u32| {
            let points = number(text).filter(|&points| points <= most.into());
            points.ok_or(format!("{heading} must be a number from 0 to {most}, not {text}"))
        };
        match (heading, exercise.steps.iter().find(|step| step.name.eq_ignore_ascii_case(heading)))
        {
            ("id" | "student", _) => {}
            _ if text.contains(char::REPLACEMENT_CHARACTER) => {
                return Err("a letter cannot be read. Save the file as \"CSV UTF-8\"".into());
            }
            // That leaves room for a bonus, but not for a digit too many.
            ("total", _) => {
                self.total = Some(points(exercise.steps.iter().map(|step| 2 * step.points).sum())?)
            }
            ("file", _) => self.file = text.into(),
            ("comment", _) => self.comment = text.into(),
            (_, Some(step)) => drop(self.steps.insert(step.name.clone(), points(step.points)?)),
            _ => {
                return Err(
                    format!("{text} is in the column `{heading}`, which names no step").into()
                );
            }
        }
        Ok(())
    }
}

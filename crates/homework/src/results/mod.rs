//! `--out`: the marks, the gradebook, the feedback, the sources and the review.
//!
//! A student's files are written as soon as they are graded, so memory does not grow with them.
//!
//! | File | Job |
//! | --- | --- |
//! | `folder.rs` | Replaces the earlier results, and nothing else |
//! | `feedback.rs`, `review.rs` | The page for a student, and the one for the teacher |
//! | `html.rs`, `style.css` | What the pages share |
//! | `matches.rs` | Equal work |

mod feedback;
mod folder;
mod html;
mod matches;
mod review;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::folder::OutFolder;
use crate::class::Student;
use crate::files::Files;
use crate::gradebook::Gradebook;
use crate::grading::Views;
use crate::marks::Marks;
use crate::{Result, about, tables};

pub(crate) struct Results {
    folder: OutFolder,
    /// For each student, a name that any system allows for a file.
    names: Vec<String>,
    shapes: Vec<OnceLock<Vec<matches::Shape>>>,
}

impl Results {
    pub(crate) fn new(path: &Path, submissions: &[PathBuf], students: &[Student]) -> Result<Self> {
        let folder = OutFolder::new(path, submissions).map_err(about(path))?;
        Ok(Self {
            folder,
            names: file_names(students),
            shapes: students.iter().map(|_| OnceLock::new()).collect(),
        })
    }

    pub(crate) fn add_student(
        &self,
        index: usize,
        marks: &Marks,
        sources: &Files,
        views: &Views,
    ) -> Result<()> {
        let (folder, name) = (&self.folder, &self.names[index]);
        let page = feedback::page(marks, views);
        folder.add(&format!("feedback/{name}.html"), &page)?;
        if let Some(name) = &marks.student.feedback_name {
            folder.add(
                &format!(".for-the-site/{index}"),
                feedback::for_the_site(marks, name, &page)?,
            )?;
        }
        for (file, bytes) in &sources.0 {
            // The grading has told of a name that no file can have here.
            if let Ok(mut copy) = folder.create(&format!("sources/{name}/{file}")) {
                copy.write_all(bytes)?;
            }
        }
        self.shapes[index].get_or_init(|| matches::shapes(sources, marks.exercise));
        folder.add(&format!(".review/{index}"), review::work(marks, sources, views))
    }

    /// Writes what needs the whole class. Returns what to tell the teacher.
    pub(crate) fn finish(
        self,
        class: &[Marks],
        gradebook: Option<&Gradebook>,
        mut notes: Vec<String>,
    ) -> Result<Vec<String>> {
        let Self { folder, shapes, .. } = self;
        let has_commas = gradebook.is_some_and(Gradebook::has_decimal_commas);
        folder.add("marks.csv", tables::csv_for_people(class, has_commas)?)?;
        if let Some(gradebook) = gradebook {
            let (content, more) = gradebook.filled(class);
            folder.add("gradebook.csv", content)?;
            notes.extend(more);
        }
        if class.iter().any(|marks| marks.student.feedback_name.is_some()) {
            let mut zip = ZipWriter::new(BufWriter::new(folder.create("feedback.zip")?));
            for (index, marks) in class.iter().enumerate() {
                let Some(name) = &marks.student.feedback_name else { continue };
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(&fs::read(folder.staged(&format!(".for-the-site/{index}")))?)?;
            }
            zip.finish()?.flush()?;
        }

        let shapes =
            Vec::from_iter(shapes.into_iter().map(|own| own.into_inner().unwrap_or_default()));
        let matches = matches::find(&shapes, class[0].exercise);
        let mut page = BufWriter::new(folder.create("review.html")?);
        review::write(&mut page, class, &matches, &notes, |index, page| {
            io::copy(&mut File::open(folder.staged(&format!(".review/{index}")))?, page)?;
            Ok(())
        })?;
        page.flush()?;
        drop(page);

        let review = folder.path.join("review.html");
        notes.extend(folder.commit()?);
        let needy = class.iter().filter(|marks| !review::reasons(marks).is_empty()).count();
        notes.push(format!("Open {}. Students who need a look: {needy}.", review.display()));
        Ok(notes)
    }
}

/// Such as `Lee-Ann_123`. They differ also where capitals do not count.
fn file_names(students: &[Student]) -> Vec<String> {
    let plain = |text: &str| {
        let text = deunicode::deunicode(text);
        let words = text
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        String::from_iter(Vec::from_iter(words).join("-").chars().take(60))
    };
    // Windows keeps these for devices.
    let devices = (1..10).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    let mut taken =
        BTreeSet::from_iter(devices.chain(["", "con", "prn", "aux", "nul"].map(String::from)));
    let mut names = Vec::new();
    for (index, Student { name, id, .. }) in students.iter().enumerate() {
        let mut name =
            if name == id { plain(id) } else { format!("{}_{}", plain(name), plain(id)) };
        while !taken.insert(name.to_lowercase()) {
            name += &format!("_{}", index + 1);
        }
        names.push(name);
    }
    names
}

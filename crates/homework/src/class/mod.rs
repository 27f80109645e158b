//! From the paths that a teacher names to one [`Student`] for each person.
//!
//! | File | Job |
//! | --- | --- |
//! | `paths.rs` | Expands the patterns on the command line |
//! | `entry.rs` | Lists and reads files, in folders and in archives |
//! | `sites.rs` | Reads the names that course sites give to files |
//! | `download.rs` | Sorts a download's files by student |

mod download;
mod entry;
pub(crate) mod paths;
mod sites;

use std::collections::BTreeMap;
use std::path::PathBuf;

use self::download::Download;
pub(crate) use self::entry::{Entry, MOST_PACKED_BYTES, has_ending, is_archive};
pub(crate) use self::sites::Site;
use crate::Result;

const MOST_STUDENTS: usize = 10_000;

/// One person's work.
#[derive(Default)]
pub(crate) struct Student {
    /// What the table and `--csv` call it.
    pub(crate) submission: String,
    pub(crate) name: String,
    /// No other student has the same.
    pub(crate) id: String,
    /// With a site, all of the uploads are known to be one person's.
    pub(crate) site: Option<Site>,
    pub(crate) is_late: bool,
    /// A path that was named as a whole submission has an empty name here.
    pub(crate) uploads: Vec<Entry>,
    /// Those that later ones have replaced, each with the name that the site gave it.
    pub(crate) earlier: Vec<(String, Entry)>,
    /// Such as receipts and earlier attempts.
    pub(crate) passed_over: Vec<String>,
    /// What the teacher should look at.
    pub(crate) doubts: Vec<String>,
    /// The name under which the site takes feedback back, if it does.
    pub(crate) feedback_name: Option<String>,
}

pub(crate) struct Class {
    pub(crate) students: Vec<Student>,
    /// Files in a download that are no one's submission.
    pub(crate) passed_over: Vec<String>,
}

/// Each path is a class's download, one file from such a download, or one submission.
///
/// `due` is a time in digits, such as 20261005235900.
pub(crate) fn find(paths: &[PathBuf], due: Option<u64>) -> Result<Class> {
    let (mut download, mut students) = (Download::default(), Vec::new());
    let file_name = |path: &PathBuf| path.file_name().unwrap_or_default().display().to_string();
    let named = Vec::from_iter(paths.iter().map(|path| Entry::on_disk(&file_name(path), path)));
    let is_unpacked = download::count_students(&named) > 0;
    for (entry, submission) in named.iter().zip(paths::names(paths)) {
        if is_unpacked && download.add_named(entry) {
            continue;
        }
        // What cannot be opened gets a row that says why.
        let inner = entry.open(&mut 0).unwrap_or_default();
        // Among many paths, each is one student's unless it plainly holds several.
        if download::count_students(&inner) > usize::from(paths.len() > 1) {
            students.extend(download.add_all(inner));
        } else if let Some(clones) = download::clones(&inner).filter(|_| paths.len() == 1) {
            students.extend(clones);
        } else {
            students.push(Student::alone(submission, vec![entry.named("")]));
        }
    }
    let Class { students: mut all, passed_over } = download.into_class(due);
    all.extend(students);
    if all.len() > MOST_STUDENTS {
        return Err(
            format!("there are over {MOST_STUDENTS} students; grade a part at a time").into()
        );
    }
    if all.is_empty() {
        return Err("the download has no files that a student uploaded".into());
    }
    make_ids_differ(&mut all);
    Ok(Class { students: all, passed_over })
}

/// Each path is one submission, whatever it holds.
pub(crate) fn one_each(paths: &[PathBuf]) -> Class {
    let student =
        |(path, name): (&PathBuf, String)| Student::alone(name, vec![Entry::on_disk("", path)]);
    Class {
        students: paths.iter().zip(paths::names(paths)).map(student).collect(),
        passed_over: Vec::new(),
    }
}

impl Student {
    /// Work of which nothing is known but its name.
    fn alone(submission: String, uploads: Vec<Entry>) -> Self {
        let name = String::from(entry::stem(&submission));
        Self { id: name.clone(), name, submission, uploads, ..Self::default() }
    }
}

fn make_ids_differ(students: &mut [Student]) {
    let mut places: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, student) in students.iter().enumerate() {
        places.entry(student.id.to_lowercase()).or_default().push(index);
    }
    for same in places.values().filter(|same| same.len() > 1) {
        for (number, &index) in (1..).zip(same) {
            let student = &mut students[index];
            student.doubts.push(format!("{} submissions have the ID {}.", same.len(), student.id));
            student.id += &format!(" ({number})");
        }
    }
}

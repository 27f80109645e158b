//! Sorts the files of a class's download by student.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Entry, has_ending, is_archive};
use super::sites::{self, Site, Upload};
use super::{Class, Student};
use crate::submission::{is_source, plain_name};

/// What a site has named, wherever that is in a path: its name, what it says, and the path after it.
fn find_upload(path: &str) -> Option<(&str, Upload, &str)> {
    let mut rest = path;
    loop {
        let (name, after) = rest.split_once('/').unwrap_or((rest, ""));
        match sites::read(name) {
            Some(upload) => return Some((name, upload, after)),
            None if after.is_empty() => return None,
            None => rest = after,
        }
    }
}

fn may_be_work(entry: &Entry) -> bool {
    is_source(&entry.name) || is_archive(&entry.name) || entry.is_folder()
}

/// How many students a site's names on these files tell of.
///
/// Canvas's names are plain enough to come about by chance, as in `photo_2026_12_cat.png`. So they must
/// agree with each other, and be on the files that hold the work.
pub(super) fn count_students(entries: &[Entry]) -> usize {
    let (mut names, mut owners) = (BTreeMap::new(), BTreeMap::new());
    let (mut in_canvas, mut elsewhere) = (BTreeSet::new(), BTreeSet::new());
    let (mut agree, mut has_other_work) = (true, false);
    for entry in entries {
        match find_upload(&entry.name) {
            Some((_, Upload { site: Site::Canvas, student, id, order, .. }, _)) if order > 0 => {
                agree &= *names.entry(id.clone()).or_insert(student.clone()) == student
                    && *owners.entry(order).or_insert(id.clone()) == id;
                in_canvas.extend(may_be_work(entry).then_some(id));
            }
            Some((_, upload, _)) if upload.site != Site::Canvas => {
                elsewhere.insert(upload.id);
            }
            _ => has_other_work |= may_be_work(entry),
        }
    }
    let is_canvas = agree && in_canvas.len() > usize::from(has_other_work);
    elsewhere.len() + if is_canvas { in_canvas.len() } else { 0 }
}

/// One file of a download.
struct File {
    upload: Upload,
    /// As the site has named it.
    whole_name: String,
    /// With the name that its student gave it.
    entry: Entry,
    is_on_the_command_line: bool,
}

#[derive(Default)]
pub(super) struct Download {
    by_student: BTreeMap<(Site, String), Vec<File>>,
    passed_over: Vec<String>,
}

impl Download {
    /// Adds a path from the command line, if a site has named it.
    pub(super) fn add_named(&mut self, entry: &Entry) -> bool {
        self.add(entry, true)
    }

    fn add(&mut self, entry: &Entry, is_on_the_command_line: bool) -> bool {
        let Some((whole_name, upload, after)) = find_upload(&entry.name) else { return false };
        let own_name = format!("{}/{after}", upload.file.as_deref().unwrap_or(whole_name));
        let files = self.by_student.entry((upload.site, upload.id.clone())).or_default();
        let entry = entry.named(own_name.trim_matches('/'));
        files.push(File { upload, whole_name: whole_name.into(), entry, is_on_the_command_line });
        true
    }

    /// Returns the work that the teacher has put among the site's files.
    pub(super) fn add_all(&mut self, entries: Vec<Entry>) -> Vec<Student> {
        let mut students = Vec::new();
        let others = entries.iter().filter(|entry| !self.add(entry, false)).cloned().collect();
        for (name, uploads) in by_top_name(others) {
            if uploads.iter().any(may_be_work) {
                students.push(Student::alone(name, uploads));
            } else {
                self.passed_over.push(name);
            }
        }
        students
    }

    pub(super) fn into_class(mut self, due: Option<u64>) -> Class {
        let ids = self.by_student.keys().filter(|(site, _)| *site == Site::Blackboard);
        let title_length =
            sites::shared_start(&Vec::from_iter(ids.map(|(_, id)| id.as_str())), '_');
        let mut students = Vec::new();
        for files in self.by_student.into_values() {
            if files.iter().all(|file| file.upload.file.is_none()) {
                self.passed_over.push(files[0].whole_name.clone());
            } else {
                students.push(student(files, title_length.unwrap_or(0), due));
            }
        }
        students.sort_by_key(|student| student.name.to_lowercase());
        Class { students, passed_over: self.passed_over }
    }
}

/// What an upload replaces, if it is the later one. In Blackboard, that is a whole attempt.
fn slot(file: &File) -> String {
    match (file.upload.site, &file.upload.file) {
        (Site::Canvas, Some(name)) => plain_name(name).to_lowercase(),
        _ => String::new(),
    }
}

fn student(files: Vec<File>, title_length: usize, due: Option<u64>) -> Student {
    let Upload { site, student: name, id, .. } = &files[0].upload;
    let mut student =
        Student { name: name.clone(), id: id.clone(), site: Some(*site), ..Student::default() };
    let mut latest: BTreeMap<String, u64> = BTreeMap::new();
    for file in files.iter().filter(|file| file.upload.file.is_some()) {
        let order = latest.entry(slot(file)).or_default();
        *order = file.upload.order.max(*order);
    }
    let (kept, others): (Vec<&File>, Vec<&File>) = files
        .iter()
        .partition(|file| file.upload.file.is_some() && latest[&slot(file)] == file.upload.order);
    student.uploads = kept.iter().map(|file| file.entry.clone()).collect();
    student.is_late = kept.iter().any(|file| file.upload.is_late);
    for file in &others {
        let why = if file.upload.file.is_some() { "an earlier upload" } else { "no upload" };
        student.earlier.push((file.whole_name.clone(), file.entry.clone()));
        student.passed_over.push(format!("{} ({why})", file.whole_name));
    }
    student.passed_over.dedup();

    student.submission = format!("{name}_{id}");
    match site {
        Site::Blackboard => {
            let receipt = others.iter().find(|file| file.upload.file.is_none());
            let receipt = receipt.and_then(|file| file.entry.read(1000).ok()).unwrap_or_default();
            let receipt = String::from_utf8_lossy(&receipt);
            let person =
                sites::in_receipt(&receipt).filter(|(_, user)| id.ends_with(&format!("_{user}")));
            let (name, user) = person.unwrap_or((&id[title_length..], &id[title_length..]));
            (student.name, student.id, student.submission) =
                (name.into(), user.into(), user.into());
            student.is_late = due.is_some_and(|due| kept[0].upload.order > due);
            if others.iter().any(|file| file.upload.order > kept[0].upload.order) {
                student
                    .doubts
                    .push("The last attempt has no files, so an earlier one was graded.".into());
            }
        }
        Site::Moodle => {
            student.feedback_name =
                Some(format!("{name}_{id}_assignsubmission_file/feedback.html"));
        }
        _ => {
            // Canvas gives feedback the name of an upload, and no other kind of file could hold it.
            let named = |part: &str| {
                kept.iter().find(|file| has_ending(&plain_name(&file.entry.name), part))
            };
            let upload = named(".zip").or(named("rules.rs")).or(named(".rs"));
            student.feedback_name = upload.map(|file| file.whole_name.clone());
        }
    }
    if let [only @ File { is_on_the_command_line: true, .. }] = &files[..] {
        student.submission = only.whole_name.clone();
    }
    student
}

/// The files under each name at the top.
fn by_top_name(entries: Vec<Entry>) -> BTreeMap<String, Vec<Entry>> {
    let mut tops: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        let (top, inner) = entry.name.split_once('/').unwrap_or((&entry.name, &entry.name));
        tops.entry(top.into()).or_default().push(entry.named(inner));
    }
    tops
}

/// The students, if these are the files of clones that are named `ASSIGNMENT-USER`.
pub(super) fn clones(entries: &[Entry]) -> Option<Vec<Student>> {
    let mut folders = by_top_name(entries.to_vec());
    if folders.len() == 1 {
        folders = by_top_name(folders.pop_first()?.1);
    }
    folders.retain(|_, files| files.iter().any(may_be_work));
    let is_a_clone = |files: &&Vec<Entry>| files.iter().any(|file| file.name == "src/rules.rs");
    if folders.values().filter(is_a_clone).count() < 2 {
        return None;
    }
    let start = sites::shared_start(&Vec::from_iter(folders.keys().map(String::as_str)), '-')?;
    let student = |(folder, uploads): (String, Vec<Entry>)| Student {
        name: folder[start..].into(),
        id: folder[start..].into(),
        site: Some(Site::GitHub),
        ..Student::alone(folder, uploads)
    };
    Some(folders.into_iter().map(student).collect())
}

//! The command `homework grade`. All that could go wrong later is tried before anyone is graded.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use clap::ArgMatches;

use crate::class::{self, Class, Entry, Student};
use crate::exercise::Exercise;
use crate::gradebook::{Gradebook, Wishes};
use crate::grading::{Grader, Machine, Publish};
use crate::marks::{Marks, Outcome};
use crate::output::OutputFile;
use crate::results::Results;
use crate::sheet::Sheet;
use crate::{Result, about, by_hand, chosen, confinement, exercise_of, finish, say, tables};

/// Makes the content of one of the files for marks.
type Format = fn(&[Marks]) -> Result<Vec<u8>>;

pub(crate) fn run(args: &ArgMatches) -> Result<()> {
    let versions = exercise_of(args)?;
    let (chosen, newest) = (chosen(args, &versions)?, &versions[versions.len() - 1]);
    let named: Vec<PathBuf> = args.get_many("SUBMISSION").into_iter().flatten().cloned().collect();
    let (paths, unmatched) = class::paths::find(&named)?;
    let out = args.get_one::<PathBuf>("out");
    if let (Some(_), [download]) = (out, &paths[..]) {
        expect_whole(download).map_err(about(download))?;
    }
    let Class { mut students, passed_over } = if args.contains_id("gradescope") {
        class::one_each(&paths)
    } else {
        class::find(&paths, args.get_one("due").copied())?
    };
    let outputs = outputs(args, &paths, students.len())?;
    let gradebook = gradebook(args, newest, &mut students)?;
    let mut notes = Vec::new();
    for pattern in unmatched {
        notes.push(format!("Warning: nothing matches {}.", pattern.display()));
    }
    if !passed_over.is_empty() {
        notes.push(format!(
            "These are not submissions, so they were skipped: {}.",
            tables::some_of(&passed_over)
        ));
    }
    let has_commas = gradebook.as_ref().is_some_and(Gradebook::has_decimal_commas);
    let by_hand_file = out.map(|out| out.join(by_hand::FILE));
    let read_by_hand =
        |file: &Path| by_hand::Table::read(file, newest, has_commas).map_err(about(file));
    let mut by_hand = Vec::new();
    if let Some(table) = by_hand_file.as_deref().map(read_by_hand).transpose()? {
        by_hand.extend(students.iter().map(|student| table.of(student)));
        notes.extend(table.note_on_unused_rows(&students));
    }
    let results = out.map(|out| Results::new(out, &paths, &students)).transpose()?;

    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let jobs = args.get_one("jobs").copied().unwrap_or(cores);
    let also_private = ["EXERCISE", "gradebook", "out"].map(|name| args.get_one::<PathBuf>(name));
    let private =
        paths.iter().chain(also_private.into_iter().flatten().filter(|path| path.exists()));
    let machine = Machine::new(confinement(args), &Vec::from_iter(private.cloned()), jobs)?;
    say(&format!("Grading {}. {}", newest.name, machine.guards()));
    let mut grader = Grader::new(&machine, &versions, chosen);
    grader.takes_any_exercise = args.get_flag("any-exercise");
    let publish = results.as_ref().map(|results| {
        move |index, marks: &Marks, sources: &_, views: &_| {
            results.add_student(index, marks, sources, views)
        }
    });
    let mut class =
        grader.grade_all(&students, &by_hand, jobs, publish.as_ref().map(|add| add as Publish));

    let mut written = write_marks(&class, outputs);
    if chosen.is_none() {
        say(&tables::note_on_starters(&class, newest.starter));
    }
    match results.zip(by_hand_file.as_deref()) {
        Some((results, file)) if class.iter().all(Marks::is_graded) => {
            if chosen.is_none() {
                doubt_older_starters(&mut class, newest.starter);
            }
            // The teacher may have written in it meanwhile, so it is read again.
            let rows = read_by_hand(file).map(|table| table.with_rows_for(&students));
            if let Ok(Some(content)) = rows {
                written =
                    written.and(OutputFile::new(file, &[]).and_then(|file| file.write(&content)));
            }
            notes = results.finish(&class, gradebook.as_ref(), notes)?;
        }
        Some((_, file)) if class.iter().any(Marks::is_graded) => {
            let part =
                OutputFile::new(&file.with_file_name("partial-marks.csv"), &[])?.for_a_part();
            part.write(&tables::csv_for_people(&class, false)?)?;
            notes.push(format!(
                "The partial marks are in {}. Nothing else there has changed.",
                part.path().display()
            ));
        }
        _ => notes.extend(doubts(&class)),
    }
    for note in notes {
        say(&note.replace("; ", "\n  "));
    }
    // A signal that came after the last mark still ends the program as it would have.
    finish(machine).and(written)
}

/// A cut download must not pass for one student's broken zip.
fn expect_whole(download: &Path) -> Result<()> {
    if class::is_archive(&download.to_string_lossy()) {
        Entry::on_disk("", download).open(&mut 0)?;
    }
    Ok(())
}

fn gradebook(
    args: &ArgMatches,
    exercise: &Exercise,
    students: &mut [Student],
) -> Result<Option<Gradebook>> {
    let Some(path) = args.get_one::<PathBuf>("gradebook") else { return Ok(None) };
    let column = args.get_one::<String>("column").map(String::as_str);
    let wishes =
        Wishes { exercise: &exercise.name, column, out_of: args.get_one("out-of").copied() };
    let sheet = Sheet::read(path);
    Ok(Some(sheet.and_then(|sheet| Gradebook::new(sheet, students, &wishes)).map_err(about(path))?))
}

/// In a class with the newest starter, a student could choose the easier checks by their first line.
fn doubt_older_starters(class: &mut [Marks], newest: u32) {
    if class.iter().any(|marks| marks.is_read() && marks.exercise.starter == newest) {
        for marks in class.iter_mut().filter(|marks| marks.exercise.starter < newest) {
            let starter = marks.exercise.starter;
            marks.account.doubts.push(format!(
                "It was graded by the easier checks of starter {starter}. See --starter."
            ));
        }
    }
}

/// What the review would have said. The table has told of what could not be graded at all.
fn doubts(class: &[Marks]) -> Vec<String> {
    let mut notes = Vec::new();
    for marks in class.iter().filter(|marks| !matches!(marks.outcome, Outcome::Unreadable(_))) {
        let doubts = marks.account.doubts.iter();
        notes.extend(doubts.map(|doubt| format!("Look at {}: {doubt}", marks.student.submission)));
    }
    notes
}

/// A file that cannot be written is refused now, and not after the whole class.
fn outputs(
    args: &ArgMatches,
    paths: &[PathBuf],
    students: usize,
) -> Result<Vec<(OutputFile, Format)>> {
    if args.contains_id("gradescope") && students > 1 {
        return Err(format!("--gradescope takes one submission, not {students}").into());
    }
    let formats: [(&str, Format); 3] = [
        ("csv", tables::csv),
        ("excel", tables::csv_for_excel),
        ("gradescope", tables::gradescope),
    ];
    let mut outputs: Vec<(OutputFile, Format)> = Vec::new();
    for (flag, format) in formats {
        let Some(path) = args.get_one::<PathBuf>(flag) else { continue };
        let file = OutputFile::new(path, paths)?;
        if outputs.iter().any(|(earlier, _)| *earlier == file) {
            return Err(format!("--{flag} and another flag name the same file").into());
        }
        outputs.push((file, format));
    }
    Ok(outputs)
}

/// If one file cannot be written, the others and the table still are.
fn write_marks(class: &[Marks], outputs: Vec<(OutputFile, Format)>) -> Result<()> {
    let graded = class.iter().filter(|marks| marks.is_graded()).count();
    if graded == 0 {
        say("Stopped before anything was graded. No marks were written.");
        return Ok(());
    }
    let (is_partial, mut results) = (graded < class.len(), Vec::new());
    let mut notes = Vec::new();
    if is_partial {
        notes.push(format!(
            "Stopped after {graded} of {} submissions, so these marks are partial.",
            class.len()
        ));
    }
    for (file, format) in outputs {
        let file = if is_partial { file.for_a_part() } else { file };
        let written = format(class).and_then(|content| file.write(&content));
        if is_partial && written.is_ok() {
            notes.push(format!("The partial marks are in {}.", file.path().display()));
        }
        results.push(written);
    }
    results.push(io::stdout().write_all(tables::table(class).as_bytes()).map_err(Into::into));
    say(&notes.join("\n"));
    results.into_iter().collect()
}

//! One student's page. It is made from their own marks and files alone.

use std::io::{Cursor, Write};

use checker::printable;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::html;
use crate::Result;
use crate::class::{Site, has_ending};
use crate::grading::Views;
use crate::marks::{Marks, Outcome, first_lines};
use crate::tables::{cell, some_of};

fn title(marks: &Marks) -> String {
    format!("{}: {}", marks.exercise.name, printable(&marks.student.name, 200))
}

/// The sentences at the top.
fn summary(marks: &Marks) -> Vec<String> {
    let mut lines = vec![match (marks.final_points(), marks.points()) {
        (Some(points), _) => format!("{} of {} points.", cell(Some(points)), marks.out_of()),
        (_, points) if marks.is_read() => {
            format!(
                "{} of {} points so far. Your teacher marks the rest.",
                cell(points),
                marks.out_of()
            )
        }
        _ => "Your teacher will look at what you handed in.".into(),
    }];
    lines.extend(marks.by_hand.total.map(|_| "Your teacher chose this total.".into()));
    lines.extend(marks.student.is_late.then(|| "It was handed in late.".into()));
    lines.extend(marks.account.missing.iter().map(|file| format!("{file} was not handed in.")));
    let comment = &marks.by_hand.comment;
    lines.extend((!comment.is_empty()).then(|| format!("Your teacher says: {comment}")));
    if let Outcome::Unreadable(cause) = &marks.outcome {
        lines.push(format!("It could not be graded: {cause}."));
    }
    // What is undecided may be several students' work.
    if !matches!(marks.outcome, Outcome::Undecided(_)) {
        for (words, names) in [
            (marks.word_for_files(), &marks.account.graded),
            ("Passed over", &marks.account.passed_over),
        ] {
            lines.extend((!names.is_empty()).then(|| format!("{words}: {}", some_of(names))));
        }
    }
    lines
}

/// Each step that was not done, with its heading and its explanation.
fn failures(marks: &Marks) -> Vec<(usize, String, String)> {
    let mut failures = Vec::new();
    for (index, step) in marks.steps().iter().enumerate() {
        if let Some(failure) = marks.outcome.failure(index) {
            failures.push((
                index,
                format!("Step {}, {}", index + 1, step.name),
                failure.explain(step),
            ));
        }
    }
    failures
}

pub(super) fn page(marks: &Marks, views: &Views) -> String {
    let mut page = html::head(&title(marks));
    for line in summary(marks) {
        page += &format!("<p>{}</p>\n", html::text(&line));
    }
    if !marks.is_read() {
        return page;
    }
    page += "<h2>Steps</h2>\n<div class=beside><div><table>\n";
    for (index, step) in marks.steps().iter().enumerate() {
        let (class, points) = match marks.earned(index) {
            None => ("quiet", "not yet marked, out".into()),
            points => (if marks.is_done(index) { "done" } else { "lost" }, cell(points)),
        };
        let (name, most) = (html::text(&step.name), step.points);
        let by_hand =
            if marks.by_hand.steps.contains_key(&step.name) { ", from your teacher" } else { "" };
        page += &format!(
            "<tr><td>{}. {name}<td class={class}>{points} of {most}{by_hand}\n",
            index + 1
        );
    }
    page += &format!("</table></div>{}</div>\n", html::picture(&views.game, "Your game"));
    let errors = marks.outcome.compile_errors();
    if !errors.is_empty() {
        page += &format!("<h2>This does not compile</h2>\n{}", html::block(&first_lines(&errors)));
    }
    for (index, heading, explanation) in failures(marks) {
        let picture = html::picture(&views.failures[index], "The moment at which it went wrong");
        let (heading, explanation) = (html::text(&heading), html::explanation(&explanation));
        page += &format!(
            "<section><h3>{heading}</h3>\n<div class=beside><div>{explanation}</div>{picture}</div></section>\n"
        );
    }
    page
}

/// The file that the site takes back. Canvas shows it under the name of the student's own upload, so
/// it must be of that kind: a zip with the page in it, or else text.
pub(super) fn for_the_site(marks: &Marks, name: &str, page: &str) -> Result<Vec<u8>> {
    if marks.student.site != Some(Site::Canvas) {
        return Ok(page.into());
    }
    if has_ending(name, ".zip") {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("feedback.html", SimpleFileOptions::default())?;
        zip.write_all(page.as_bytes())?;
        return Ok(zip.finish()?.into_inner());
    }
    let mut text = [vec![title(marks)], summary(marks)].concat().join("\n") + "\n";
    text += &first_lines(&marks.outcome.compile_errors());
    for (_, heading, explanation) in failures(marks) {
        text += &format!("\n{heading}\n{explanation}");
    }
    Ok(text
        .lines()
        .map(|line| format!("// {}\n", printable(line, 2000)))
        .collect::<String>()
        .into())
}

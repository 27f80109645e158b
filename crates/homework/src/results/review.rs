//! `review.html`: the whole class on one page, for the teacher.

use std::io::Write;
use std::time::Duration;

use checker::printable;
use similar::TextDiff;

use super::html::{self, text};
use super::matches::Match;
use crate::Result;
use crate::exercise::Exercise;
use crate::files::Files;
use crate::grading::Views;
use crate::marks::{Marks, Outcome, first_lines};
use crate::tables::{cell, some_of, step_names};

/// Of one student's changes. `sources/` has them all.
const MOST_LINES: usize = 1500;

/// The large part of a student's section, which is kept on the disk until the class is done.
pub(super) fn work(marks: &Marks, sources: &Files, views: &Views) -> String {
    let mut part = html::block(&first_lines(&marks.outcome.compile_errors()));
    if !marks.exercise.has_window() {
        part += &html::block(&views.printed);
    } else if !views.printed.is_empty() {
        part += &format!("<p>In the picture: {}</p>\n", text(&views.printed.replace('\n', ", ")));
    }
    if !sources.0.is_empty() {
        let changes = changes(sources, marks.exercise);
        part += &format!(
            "<details><summary>Changes to the starter</summary><pre>{changes}</pre></details>\n"
        );
    }
    part + "</div>" + &html::picture(&views.game, "The student's game")
}

fn changes(sources: &Files, exercise: &Exercise) -> String {
    let (blank, mut lines) = (exercise.source(false), Vec::new());
    for (name, bytes) in sources.0.iter().filter(|(name, _)| name.ends_with(".rs")) {
        let own = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let own = own.trim_start_matches('\u{feff}').replace(&exercise.stamp(), "");
        let mut diff = TextDiff::configure();
        let diff = diff
            .timeout(Duration::from_millis(200))
            .diff_lines(blank.text(name).unwrap_or_default(), &own);
        lines.push(format!("<b>{}</b>", text(name)));
        for line in
            diff.unified_diff().missing_newline_hint(false).to_string().lines().take(MOST_LINES)
        {
            lines.push(
                match (line.chars().next(), text(&printable(&line.replace('\t', "    "), 300))) {
                    (Some('+'), line) => format!("<ins>{line}</ins>"),
                    (Some('-'), line) => format!("<del>{line}</del>"),
                    (Some('@'), _) => "<span class=quiet>...</span>".into(),
                    (_, line) => line,
                },
            );
        }
    }
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("<b>The rest is in the folder sources.</b>".into());
    }
    lines.join("\n")
}

/// Why the teacher should look at a student's work.
pub(super) fn reasons(marks: &Marks) -> Vec<String> {
    let mut reasons = marks.account.doubts.clone();
    reasons.extend(marks.account.missing.iter().map(|file| format!("{file} was not handed in.")));
    let status = marks.status();
    if status != "ok" {
        reasons.insert(0, status + ".");
    } else if marks.points() == Some(0.0) && reasons.is_empty() {
        reasons.push("No step is done.".into());
    }
    if !marks.is_read() {
        reasons.push("Give a file or a total in by-hand.csv.".into());
    }
    // A total settles them all.
    if marks.by_hand.total.is_some() { Vec::new() } else { reasons }
}

fn link(class: &[Marks], index: usize) -> String {
    format!("<a href=#student-{index}>{}</a>", text(&class[index].student.name))
}

/// `copy_work` writes what [`work`] gave for a student.
pub(super) fn write(
    out: &mut dyn Write,
    class: &[Marks],
    matches: &[Match],
    notes: &[String],
    copy_work: impl Fn(usize, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    write!(out, "{}", html::head(&format!("Review of {}", class[0].exercise.name)))?;
    write_overview(out, class)?;
    for note in notes {
        writeln!(out, "<p>{}</p>", Vec::from_iter(note.split("; ").map(text)).join("; "))?;
    }
    writeln!(out, "<h2>Submissions to check</h2>\n<table>")?;
    let mut needy = Vec::from_iter(class.iter().map(reasons).enumerate());
    needy.retain(|(_, reasons)| !reasons.is_empty());
    needy.sort_by_key(|(index, _)| class[*index].is_read());
    for (index, reasons) in &needy {
        let points = class[*index]
            .final_points()
            .map_or("no mark yet".into(), |points| cell(Some(points)) + " points");
        writeln!(
            out,
            "<tr><td class=name>{}<td class=short>{points}<td>{}",
            link(class, *index),
            text(&reasons.join(" "))
        )?;
    }
    writeln!(out, "</table>{}", if needy.is_empty() { "<p>Nobody.</p>" } else { "" })?;
    let own_matches = write_matches(out, class, matches)?;

    writeln!(out, "<h2>The students</h2>")?;
    for (index, marks) in class.iter().enumerate() {
        write_student(out, index, marks)?;
        write!(out, "{}", own_matches[index])?;
        copy_work(index, out)?;
        writeln!(out, "</div></section>")?;
    }
    Ok(())
}

fn write_overview(out: &mut dyn Write, class: &[Marks]) -> Result<()> {
    let read = Vec::from_iter(class.iter().filter(|marks| marks.is_read()));
    let mut points = Vec::from_iter(read.iter().filter_map(|marks| marks.points()));
    points.sort_by(f64::total_cmp);
    let late = class.iter().filter(|marks| marks.student.is_late).count();
    write!(out, "<p>Submissions: {}. Graded: {}. Late: {late}.", class.len(), read.len())?;
    if !points.is_empty() {
        let median = points[(points.len() - 1) / 2].midpoint(points[points.len() / 2]);
        let mean = points.iter().sum::<f64>() / points.len() as f64;
        write!(out, " The median is {} points, and the mean is {mean:.1}.", cell(Some(median)))?;
    }
    writeln!(out, "</p>\n<table>\n<tr><th>Step<th colspan=2>Done by")?;
    for name in step_names(class) {
        let is_done = |marks: &&Marks| {
            let index = marks.steps().iter().position(|step| step.name == name)?;
            marks.earned(index).map(|_| marks.is_done(index))
        };
        let marked = Vec::from_iter(read.iter().filter_map(is_done));
        let (done, all) = (marked.iter().filter(|&&is_done| is_done).count(), marked.len());
        let count = if all == 0 { "not yet marked".into() } else { format!("{done} of {all}") };
        writeln!(
            out,
            "<tr><td>{}<td><meter value={done} max={}></meter><td>{count}",
            text(name),
            all.max(1)
        )?;
    }
    Ok(writeln!(out, "</table>")?)
}

/// Returns each student's lines on their matches.
fn write_matches(out: &mut dyn Write, class: &[Marks], matches: &[Match]) -> Result<Vec<String>> {
    writeln!(
        out,
        "<h2>Equal work</h2>\n<p class=quiet>These files have the same code, if comments, layout and names are ignored. \
         A small exercise has few right answers, and the hints lead students to the same answers. So a match is only a \
         reason to look, especially if few students share it. It changes no mark.</p>\n<table>"
    )?;
    let mut own = vec![String::new(); class.len()];
    for (number, Match { file, students, solution }) in matches.iter().enumerate() {
        let share = format!(
            "{} of {} ({}%)",
            students.len(),
            class.len(),
            100 * students.len() / class.len()
        );
        let solution = solution.map(|words| format!(" It equals {words}.")).unwrap_or_default();
        let names = Vec::from_iter(students.iter().map(|&index| link(class, index))).join("; ");
        writeln!(
            out,
            "<tr id=match-{number}><td class=short>{file}<td class=short>{share}<td>{names}.{solution}"
        )?;
        for &index in students {
            own[index] += &format!(
                "<p><a href=#match-{number}>{share}</a> have the same code in {file}.{solution}</p>\n"
            );
        }
    }
    writeln!(out, "</table>{}", if matches.is_empty() { "<p>None was found.</p>" } else { "" })?;
    Ok(own)
}

fn write_student(out: &mut dyn Write, index: usize, marks: &Marks) -> Result<()> {
    let (name, id) = (text(&marks.student.name), text(&marks.student.id));
    let late = if marks.student.is_late { ", late" } else { "" };
    let points = marks.points_for_people().map_or("No mark yet".into(), |points| {
        format!("{} of {} points", cell(Some(points)), marks.out_of())
    });
    writeln!(
        out,
        "<section id=student-{index}><div class=beside><div><h3>{name} <span class=quiet>{id}{late}</span></h3>"
    )?;
    write!(
        out,
        "<p><b>{points}{}.</b>",
        if marks.by_hand.total.is_some() { ", set by you" } else { "" }
    )?;
    if matches!(marks.outcome, Outcome::Ran { .. }) {
        for (index, step) in marks.steps().iter().enumerate() {
            let class = if marks.is_done(index) {
                "done"
            } else {
                marks.earned(index).map_or("quiet", |_| "lost")
            };
            let sign = if class == "lost" { "&#x2717;&nbsp;" } else { "" };
            write!(out, " <span class={class}>{sign}{}</span>", text(&step.name))?;
        }
    }
    for reason in reasons(marks) {
        writeln!(out, "<p class=lost>{}</p>", text(&reason))?;
    }
    for (words, names) in [
        (marks.word_for_files(), &marks.account.graded),
        ("Passed over", &marks.account.passed_over),
    ] {
        if !names.is_empty() {
            writeln!(out, "<p class=quiet>{words}: {}</p>", text(&some_of(names)))?;
        }
    }
    Ok(())
}

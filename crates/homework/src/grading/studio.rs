//! Builds a student's program, and has it take pictures with no window. It runs confined, as a step does.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use checker::Running;

use super::desk::Desk;
use super::kit::Kit;
use super::machine::{Job, Machine};
use crate::Result;
use crate::files::Files;
use crate::marks::Outcome;

/// Of processor time, for one picture.
const SECONDS: u64 = 3;
const CLOCK: Duration = Duration::from_secs(15);
const MOST_PICTURE_BYTES: u64 = 2_000_000;

/// What there is to see of one submission. A picture is a PNG file, or else empty.
#[derive(Default)]
pub(crate) struct Views {
    pub(crate) game: Vec<u8>,
    /// What the program printed: a game's last state, or all that another program shows.
    pub(crate) printed: String,
    /// One for each step, if the steps have run.
    pub(crate) failures: Vec<Vec<u8>>,
}

/// Takes the replays and the pictures out of the outcome, so that a class's do not fill the memory.
/// With no kit, there are only the pictures that the checks made.
pub(super) fn views(
    machine: &Machine,
    kit: Option<&Kit>,
    sources: &Files,
    outcome: &mut Outcome,
) -> Result<Views> {
    let mut views = Views::default();
    let Outcome::Ran { failures, left_out } = outcome else { return Ok(views) };
    let mut sources = sources.clone();
    sources.0.retain(|name, _| {
        !left_out.iter().any(|part| part.files.split(" and ").any(|file| file == name))
    });
    let mut studio = None;
    if let Some(kit) = kit {
        studio = Studio::build(machine, kit, &sources)?;
    }
    for failure in failures {
        let (replay, mut picture) =
            failure.as_mut().map(|one| one.take_replay_and_picture()).unwrap_or_default();
        if let Some(studio) = studio.as_ref().filter(|_| !replay.is_empty()) {
            picture = studio.run(&["--replay", "failure.replay"], &replay)?.1;
        }
        views.failures.push(picture);
    }
    if let Some(studio) = studio {
        let mut flags = studio.kit.exercise.show_flags();
        flags.extend(["--seed", "1"].iter().filter(|_| studio.kit.exercise.has_window()));
        (views.printed, views.game) = studio.run(&flags, "")?;
    }
    Ok(views)
}

struct Studio<'a> {
    machine: &'a Machine,
    kit: &'a Kit,
    desk: Desk<'a>,
}

impl<'a> Studio<'a> {
    /// Nothing, if the program does not compile with these sources.
    fn build(machine: &'a Machine, kit: &'a Kit, sources: &Files) -> Result<Option<Self>> {
        let desk = Desk::new(machine, kit)?;
        let mut built = desk.lay_out(sources)?;
        for part in kit.exercise.own_parts() {
            built =
                if built.is_ok() { desk.compile_part(part, &desk.own.join("src"))? } else { built };
        }
        if built.is_ok() {
            built = desk.compile_main(
                &desk.own,
                "given/program/main.rs",
                &kit.exercise.libraries("program"),
            )?;
        }
        Ok(built.is_ok().then_some(Self { machine, kit, desk }))
    }

    /// What it prints, and its picture.
    fn run(&self, flags: &[&str], replay: &str) -> Result<(String, Vec<u8>)> {
        let folder = self.machine.folder()?;
        fs::write(folder.path().join("failure.replay"), replay)?;
        let mut command = self.desk.command(&self.desk.program(), folder.path());
        command.current_dir(folder.path()).args(flags);
        if self.kit.exercise.has_window() {
            command.args(["--headless", "--screenshot", "picture.png"]);
        }
        let read = vec![self.desk.built.clone(), self.desk.own.clone()];
        let job = Job { read, write: folder.path().into(), seconds: SECONDS, clock: CLOCK };
        let ran =
            self.machine.run(command, &job, |command| Running::start(command, "", 16_000_000))?;
        let lines = Vec::from_iter(ran.ended.output.lines());
        let printed = lines[lines.len().saturating_sub(40)..].join("\n");
        Ok((printed, read_picture(&folder.path().join("picture.png")).unwrap_or_default()))
    }
}

/// The student's code could have left a link there, to a file that it may not read.
fn read_picture(path: &Path) -> Option<Vec<u8>> {
    path.symlink_metadata()
        .ok()
        .filter(|found| found.is_file() && found.len() <= MOST_PICTURE_BYTES)?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MOST_PICTURE_BYTES).read_to_end(&mut bytes).ok()?;
    bytes.starts_with(b"\x89PNG").then_some(bytes)
}

//! The files that a run leaves: its recording, screenshots and GIF.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::{check_writable, create_numbered, is_stream, replace, resolve};
use super::message::about_file;
use crate::run::gif::ASKED_GIF_TICKS;
use crate::shell::Export;
use crate::{Replay, Run};

/// The files named on the command line.
pub(super) struct Outputs {
    pub(super) record: Option<PathBuf>,
    pub(super) screenshot: Option<PathBuf>,
    pub(super) gif: Option<PathBuf>,
}

impl Outputs {
    pub(super) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.record, &self.screenshot, &self.gif].into_iter().flatten()
    }

    /// Finds a file that cannot be written now, and not after a game that is then lost. None may
    /// be another of them, or the `replay` that is played.
    pub(super) fn check(&self, replay: Option<&Path>) -> Result<(), String> {
        let mut taken: BTreeSet<_> =
            replay.and_then(|path| resolve(path).ok()).into_iter().collect();
        for path in self.paths() {
            check_writable(path).map_err(|error| about_file(path, error))?;
            if resolve(path).is_ok_and(|name| !taken.insert(name)) {
                return Err(about_file(
                    path,
                    "named by two flags, so one would overwrite the other",
                ));
            }
        }
        Ok(())
    }

    /// Writes the screenshot and the GIF, each even if the other fails.
    pub(super) fn save_pictures(&self, run: &Run) -> Result<(), String> {
        let screenshot = save_if_named(self.screenshot.as_deref(), |path| {
            let mut canvas = crate::canvas();
            run.draw(&mut canvas);
            replace(path, |out| canvas.write_png(out))
        });
        screenshot.and(save_if_named(self.gif.as_deref(), |path| save_gif(run, path)))
    }
}

fn save_gif(run: &Run, path: &Path) -> io::Result<()> {
    if is_stream(path) {
        return replace(path, |out| write_gif(run.recording(), 0, out, |_| {}));
    }
    let mut made = make_gif(run.recording(), 0, &resolve(path)?.with_file_name(""), |_| {})?;
    replace(path, |out| io::copy(&mut made, out).map(drop))
}

/// This is slow, so it goes to a file with no name, and Ctrl-C leaves nothing. That file is in the
/// GIF's own folder, the only one known to be writable.
fn make_gif(replay: Replay, start: u32, folder: &Path, tell: impl Fn(u32)) -> io::Result<File> {
    let mut unnamed = tempfile::tempfile_in(folder)?;
    write_gif(replay, start, BufWriter::new(&unnamed), tell)?;
    unnamed.rewind()?;
    Ok(unnamed)
}

fn save_if_named(
    path: Option<&Path>,
    save: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), String> {
    path.map_or(Ok(()), |path| save(path).map_err(|error| about_file(path, error)))
}

/// Plays the game again from tick `start`, so that making a GIF never costs the player a frame.
/// `tell` gets the percentage that is done, and after a second so does a terminal.
fn write_gif(replay: Replay, start: u32, out: impl Write, tell: impl Fn(u32)) -> io::Result<()> {
    let (end, began, mut run) = (replay.end, Instant::now(), Run::replay(replay));
    let (mut told, mut has_printed) = (None, false);
    run.seek(start);
    let written = run.write_gif(out, end, |tick| {
        let percent = (tick - start) * 100 / (end - start).max(1);
        if told.replace(percent) == Some(percent) {
            return;
        }
        tell(percent);
        if began.elapsed() > Duration::from_secs(1) && io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\rwriting the GIF: {percent}%");
            has_printed = true;
        }
    });
    if has_printed {
        let _ = writeln!(io::stderr());
    }
    written
}

/// Saves a file in `folder` as `STEM-1.png` or the like, under the first number that is free.
pub(super) fn export(
    file: Export,
    folder: &Path,
    stem: &str,
    tell: impl Fn(u32),
) -> io::Result<PathBuf> {
    let save = |extension, fill: &mut dyn FnMut(&mut File) -> io::Result<()>| {
        let (mut new, path) =
            create_numbered(|number| folder.join(format!("{stem}-{number}.{extension}")))?;
        // Half a file would only mislead.
        fill(&mut new).inspect_err(|_| drop(std::fs::remove_file(&path))).map(|()| path)
    };
    match file {
        Export::Screenshot(canvas) => save("png", &mut |new| canvas.write_png(new)),
        Export::Replay(replay) => {
            save("replay", &mut |new| new.write_all(replay.to_string().as_bytes()))
        }
        Export::Gif(replay) => {
            let start = replay.end.saturating_sub(ASKED_GIF_TICKS);
            let mut made = make_gif(replay, start, &Path::new(".").join(folder), tell)?;
            save("gif", &mut |new| io::copy(&mut made, new).map(drop))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_export_never_overwrites_a_file() {
        let (folder, replay) =
            (tempfile::TempDir::new().unwrap(), Run::new(crate::toy::plain()).recording());
        for (file, extension, start) in [
            (Export::Screenshot(crate::canvas()), "png", &b"\x89PNG"[..]),
            (Export::Replay(replay.clone()), "replay", b"replay 1"),
            (Export::Gif(replay), "gif", b"GIF89a"),
        ] {
            let path = |number| folder.path().join(format!("toy-{number}.{extension}"));
            fs::write(path(1), "mine").unwrap();
            assert_eq!(export(file, folder.path(), "toy", |_| {}).unwrap(), path(2));
            assert!(
                fs::read(path(1)).unwrap() == b"mine"
                    && fs::read(path(2)).unwrap().starts_with(start)
            );
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
    }
}

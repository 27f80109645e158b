//! The files that a run leaves: its recording, screenshots and GIF.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pixbuf::Canvas;

use crate::files::{check_writable, create_numbered, replace, resolve};
use crate::message::about_file;
use crate::{Replay, Run};

/// The files named on the command line.
pub(crate) struct Outputs {
    pub(crate) record: Option<PathBuf>,
    pub(crate) screenshot: Option<PathBuf>,
    pub(crate) gif: Option<PathBuf>,
    /// Whether the last game's recording is written. A pipe must not get it twice.
    pub(crate) is_recorded: Cell<bool>,
}

impl Outputs {
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.record, &self.screenshot, &self.gif].into_iter().flatten()
    }

    /// Finds a file that cannot be written now, and not after a game that is then lost. None may
    /// be another of them, or the `replay` that is played.
    pub(crate) fn check(&self, replay: Option<&Path>) -> Result<(), String> {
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

    /// Writes every file that is still to be written, even if one fails.
    pub(crate) fn save(&self, run: &Run) -> Result<(), String> {
        let screenshot = |out: &mut dyn Write| {
            let mut canvas = crate::canvas();
            run.draw(&mut canvas);
            canvas.write_png(out)
        };
        let gif = |path: &Path| {
            // Filming is slow. It goes to a file with no name, so that Ctrl-C leaves nothing.
            let mut reel = tempfile::tempfile()?;
            film(run.recording(), BufWriter::new(&reel))?;
            reel.rewind()?;
            replace(path, |out| io::copy(&mut reel, out).map(drop))
        };
        let recorded = if self.is_recorded.get() { Ok(()) } else { self.save_recording(run) };
        recorded
            .and(save_if_named(self.screenshot.as_deref(), |path| replace(path, screenshot)))
            .and(save_if_named(self.gif.as_deref(), gif))
    }

    pub(crate) fn save_recording(&self, run: &Run) -> Result<(), String> {
        let saved = save_if_named(self.record.as_deref(), |path| {
            replace(path, |out| write!(out, "{}", run.recording()))
        });
        self.is_recorded.set(saved.is_ok());
        saved
    }
}

fn save_if_named(
    path: Option<&Path>,
    save: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), String> {
    path.map_or(Ok(()), |path| save(path).map_err(|error| about_file(path, error)))
}

/// Plays the game again for the camera, so that filming never costs the player a frame.
fn film(replay: Replay, out: impl Write) -> io::Result<()> {
    let (end, start) = (replay.end, Instant::now());
    let mut shown = None;
    let filmed = Run::replay(replay).write_gif(out, end, |tick| {
        let percent = tick * 100 / end.max(1);
        if shown != Some(percent)
            && start.elapsed() > Duration::from_secs(1)
            && io::stderr().is_terminal()
        {
            let _ = write!(io::stderr(), "\rwriting the GIF: {percent}%");
            shown = Some(percent);
        }
    });
    if shown.is_some() {
        let _ = writeln!(io::stderr());
    }
    filmed
}

/// Saves a picture in `folder` as `STEM-1.png`, or under the first number that is free.
pub(crate) fn snapshot(canvas: &Canvas, folder: &Path, stem: &str) -> io::Result<PathBuf> {
    let (file, path) = create_numbered(|number| folder.join(format!("{stem}-{number}.png")))?;
    canvas.write_png(file)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_snapshot_never_overwrites_a_file() {
        let folder = tempfile::TempDir::new().unwrap();
        fs::write(folder.path().join("toy-1.png"), "mine").unwrap();
        let saved = snapshot(&Canvas::new(1, 1), folder.path(), "toy").unwrap();
        assert_eq!(saved, folder.path().join("toy-2.png"));
        assert_eq!(fs::read(folder.path().join("toy-1.png")).unwrap(), b"mine");
    }
}

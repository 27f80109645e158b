//! The files that a run leaves: its recording, screenshots and GIF.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pixbuf::Canvas;

use super::files::{check_writable, create_numbered, is_stream, replace, resolve};
use super::message::about_file;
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
        return replace(path, |out| write_gif(run.recording(), out));
    }
    // This is slow, so it goes to a file with no name, and Ctrl-C leaves nothing. That file is in
    // the GIF's own folder, the only one known to be writable.
    let mut unnamed = tempfile::tempfile_in(resolve(path)?.with_file_name(""))?;
    write_gif(run.recording(), BufWriter::new(&unnamed))?;
    unnamed.rewind()?;
    replace(path, |out| io::copy(&mut unnamed, out).map(drop))
}

fn save_if_named(
    path: Option<&Path>,
    save: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), String> {
    path.map_or(Ok(()), |path| save(path).map_err(|error| about_file(path, error)))
}

/// Plays the game again, so that making a GIF never costs the player a frame.
fn write_gif(replay: Replay, out: impl Write) -> io::Result<()> {
    let (end, start) = (replay.end, Instant::now());
    let mut shown = None;
    let written = Run::replay(replay).write_gif(out, end, |tick| {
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
    written
}

/// Saves a picture in `folder` as `STEM-1.png`, or under the first number that is free.
pub(super) fn save_numbered_png(canvas: &Canvas, folder: &Path, stem: &str) -> io::Result<PathBuf> {
    let (file, path) = create_numbered(|number| folder.join(format!("{stem}-{number}.png")))?;
    canvas.write_png(file)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_screenshot_never_overwrites_a_file() {
        let folder = tempfile::TempDir::new().unwrap();
        fs::write(folder.path().join("toy-1.png"), "mine").unwrap();
        let saved = save_numbered_png(&Canvas::new(1, 1), folder.path(), "toy").unwrap();
        assert_eq!(saved, folder.path().join("toy-2.png"));
        assert_eq!(fs::read(folder.path().join("toy-1.png")).unwrap(), b"mine");
    }
}

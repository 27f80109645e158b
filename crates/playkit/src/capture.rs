//! The files that a run leaves: its recording, screenshots and GIF.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pixbuf::Canvas;

use crate::message::about_file;
use crate::{Replay, Run};

/// The files named on the command line.
pub(crate) struct Outputs {
    pub(crate) record: Option<PathBuf>,
    pub(crate) screenshot: Option<PathBuf>,
    pub(crate) gif: Option<PathBuf>,
}

impl Outputs {
    /// Finds a file that cannot be written now, and not after a game that is then lost.
    pub(crate) fn check(&self) -> Result<(), String> {
        [&self.record, &self.screenshot, &self.gif].into_iter().flatten().try_for_each(|path| {
            let probe = match File::create_new(path) {
                Ok(_) => fs::remove_file(path),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
                Err(_) if path.is_file() || path.is_dir() => {
                    File::options().append(true).open(path).map(drop)
                }
                // Opening a pipe just to try it would end its reader's input.
                Err(_) => Ok(()),
            };
            probe.map_err(|error| about_file(path, error))
        })
    }

    /// Writes every file, even if one fails.
    pub(crate) fn save(&self, run: &Run) -> Result<(), String> {
        let screenshot = |out: &mut dyn Write| {
            let mut canvas = crate::canvas();
            run.draw(&mut canvas);
            canvas.write_png(out)
        };
        self.save_recording(run)
            .and(write(self.screenshot.as_deref(), screenshot))
            .and(write(self.gif.as_deref(), |out| film(run.recording(), out)))
    }

    pub(crate) fn save_recording(&self, run: &Run) -> Result<(), String> {
        write(self.record.as_deref(), |out| write!(out, "{}", run.recording()))
    }
}

fn write(
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), String> {
    let Some(path) = path else { return Ok(()) };
    let written = File::create(path).map(BufWriter::new).and_then(|mut out| {
        fill(&mut out)?;
        out.flush()
    });
    written.map_err(|error| about_file(path, error))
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

/// Creates the first of the files `name(1)`, `name(2)`, ... that does not exist.
pub(crate) fn create_numbered(name: impl Fn(u32) -> PathBuf) -> io::Result<(File, PathBuf)> {
    let mut number = 1;
    loop {
        match File::create_new(name(number)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((created?, name(number))),
        }
    }
}

#[cfg(test)]
mod tests {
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

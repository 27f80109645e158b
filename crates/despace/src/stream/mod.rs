//! Runs the core over readers and writers.

mod pieces;
mod read_thread;
mod write_thread;

use std::io::{self, ErrorKind, Read, Write};

use crate::core::{Error, Options, Squeezer};

pub(crate) use pieces::{Pieces, Reader};
pub(crate) use read_thread::ReadThread;
pub(crate) use write_thread::with_write_thread;

/// Copies `input` to `output` with its runs squeezed, and returns how many blanks were removed.
///
/// Neither side needs a buffer. Output is flushed after each read, so a slow pipe is not held up.
///
/// # Errors
/// Those of `input` and `output`, or a [`core::Error`](Error) as [`ErrorKind::InvalidData`].
pub fn filter(input: impl Read, output: impl Write, options: Options) -> io::Result<u64> {
    Ok(squeeze(&mut Reader::new(input), output, Squeezer::new(options))?.removed)
}

/// What squeezing did to a text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub(crate) removed: u64,
    /// Indentation of differing depths was made alike. Only `Squeezer::watching_depths` sees that.
    pub(crate) flattened: bool,
}

pub(crate) fn squeeze(
    input: &mut dyn Pieces,
    mut output: impl Write,
    mut squeezer: Squeezer,
) -> io::Result<Change> {
    let mut sink = |bytes: &[u8]| output.write_all(bytes).and_then(|()| output.flush());
    while let Some(piece) = input.next()? {
        squeezer.feed(piece, &mut sink)?;
    }
    let flattened = squeezer.flattened();
    Ok(Change { removed: squeezer.finish(sink)?, flattened })
}

/// Whether there is a run to squeeze. Reading stops at the first.
pub(crate) fn has_run(input: &mut dyn Pieces, options: Options) -> io::Result<bool> {
    let mut squeezer = Squeezer::new(options);
    while let Some(piece) = input.next()? {
        squeezer.feed(piece, |_| io::Result::Ok(()))?;
        if squeezer.removed() > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(ErrorKind::InvalidData, error)
    }
}

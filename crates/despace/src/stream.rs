//! Runs the core over readers and writers.

use std::io::{self, ErrorKind, Read, Write};

use crate::core::{Error, Options, Squeezer};

/// Large enough to make system calls rare, small enough to stay in the processor's cache.
pub(crate) const PIECE_BYTES: usize = 128 * 1024;

/// Copies `input` to `output` with its runs squeezed, and returns how many blanks were removed.
///
/// Neither side needs a buffer. Output is flushed after each read, so a slow pipe is not held up.
///
/// # Errors
/// Those of `input` and `output`, or a [`core::Error`](Error) as [`ErrorKind::InvalidData`].
pub fn filter(mut input: impl Read, mut output: impl Write, options: Options) -> io::Result<u64> {
    let mut sink = |bytes: &[u8]| output.write_all(bytes).and_then(|()| output.flush());
    let mut squeezer = Squeezer::new(options);
    let mut buffer = vec![0; PIECE_BYTES];
    while let Some(piece) = next_piece(&mut input, &mut buffer)? {
        squeezer.feed(piece, &mut sink)?;
    }
    squeezer.finish(sink)
}

/// Whether there is a run to squeeze. Reading stops at the first.
pub(crate) fn has_run(mut input: impl Read, options: Options) -> io::Result<bool> {
    let mut squeezer = Squeezer::new(options);
    let mut buffer = vec![0; PIECE_BYTES];
    while let Some(piece) = next_piece(&mut input, &mut buffer)? {
        squeezer.feed(piece, |_| io::Result::Ok(()))?;
        if squeezer.removed() > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

fn next_piece<'a>(input: &mut impl Read, buffer: &'a mut [u8]) -> io::Result<Option<&'a [u8]>> {
    loop {
        match input.read(buffer) {
            Ok(0) => return Ok(None),
            Ok(len) => return Ok(Some(&buffer[..len])),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(ErrorKind::InvalidData, error)
    }
}

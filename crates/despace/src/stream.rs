//! Runs the core over readers and writers.

use std::io::{self, ErrorKind, Read, Write};

use crate::core::{Error, Options, Squeezer};

/// Large enough to make system calls rare, small enough to stay in the processor's cache.
pub(crate) const PIECE_BYTES: usize = 128 * 1024;
const PAGE_BYTES: usize = 4096;

/// Copies `input` to `output` with its runs squeezed, and returns how many blanks were removed.
///
/// Neither side needs a buffer. Output is flushed after each read, so a slow pipe is not held up.
///
/// # Errors
/// Those of `input` and `output`, or a [`core::Error`](Error) as [`ErrorKind::InvalidData`].
pub fn filter(input: impl Read, mut output: impl Write, options: Options) -> io::Result<u64> {
    let mut sink = |bytes: &[u8]| output.write_all(bytes).and_then(|()| output.flush());
    let mut squeezer = Squeezer::new(options);
    let mut pieces = Pieces::new(input);
    while let Some(piece) = pieces.next()? {
        squeezer.feed(piece, &mut sink)?;
    }
    squeezer.finish(sink)
}

/// Whether there is a run to squeeze. Reading stops at the first.
pub(crate) fn has_run(input: impl Read, options: Options) -> io::Result<bool> {
    let mut squeezer = Squeezer::new(options);
    let mut pieces = Pieces::new(input);
    while let Some(piece) = pieces.next()? {
        squeezer.feed(piece, |_| io::Result::Ok(()))?;
        if squeezer.removed() > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The input, one read at a time.
struct Pieces<R> {
    input: R,
    buffer: Vec<u8>,
}

impl<R: Read> Pieces<R> {
    fn new(input: R) -> Self {
        let buffer = vec![0; PAGE_BYTES + PIECE_BYTES];
        Self { input, buffer }
    }

    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        // On some AMD processors the kernel copies several times slower to just past the start of
        // a page, which is where the allocator puts a large block.
        let start = self.buffer.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        let piece = &mut self.buffer[start..][..PIECE_BYTES];
        loop {
            match self.input.read(piece) {
                Ok(0) => return Ok(None),
                Ok(len) => return Ok(Some(&piece[..len])),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(ErrorKind::InvalidData, error)
    }
}

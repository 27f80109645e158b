//! A text, one piece at a time.

use std::io::{self, ErrorKind, Read};
use std::mem;

/// Large enough to make system calls rare, small enough to stay in the processor's cache.
pub(super) const PIECE_BYTES: usize = 128 * 1024;
const PAGE_BYTES: usize = 4096;

pub(crate) trait Pieces {
    /// The next piece, or `None` at the end.
    fn next(&mut self) -> io::Result<Option<&[u8]>>;
}

/// A text that is already in memory is one piece.
impl Pieces for &[u8] {
    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        Ok(if self.is_empty() { None } else { Some(mem::take(self)) })
    }
}

/// Each read is one piece.
pub(crate) struct Reader<R> {
    input: R,
    buffer: Buffer,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, buffer: Buffer::new(PIECE_BYTES) }
    }
}

impl<R: Read> Pieces for Reader<R> {
    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.buffer.fill_from(&mut self.input)?;
        Ok(self.buffer.piece())
    }
}

/// Room for one read, at the start of a page of memory.
///
/// On some AMD processors the kernel copies several times slower to just past the start of a page,
/// which is where the allocator puts a large block.
pub(super) struct Buffer {
    bytes: Vec<u8>,
    start: usize,
    len: usize,
}

impl Buffer {
    pub(super) fn new(room: usize) -> Self {
        let mut bytes = vec![0; PAGE_BYTES + room];
        let start = bytes.as_ptr().addr().wrapping_neg() % PAGE_BYTES;
        bytes.truncate(start + room);
        Self { bytes, start, len: 0 }
    }

    pub(super) fn fill_from(&mut self, input: &mut impl Read) -> io::Result<()> {
        loop {
            match input.read(&mut self.bytes[self.start..]) {
                Ok(len) => {
                    self.len = len;
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// What the last read gave, or `None` if it found the end.
    pub(super) fn piece(&self) -> Option<&[u8]> {
        if self.len == 0 { None } else { Some(&self.bytes[self.start..][..self.len]) }
    }
}

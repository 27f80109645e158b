//! Reads on a second thread, so that the last piece is squeezed meanwhile.
//!
//! Reading is the slowest part of the filter, which then takes little longer than `cat`.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{mem, thread};

use super::pieces::{Buffer, PIECE_BYTES, Pieces};

/// Waking the other thread takes time, so these pieces are larger than others.
const BUFFER_BYTES: usize = 2 * PIECE_BYTES;
/// Bounds the memory when the output is slower than the input.
const MOST_AHEAD: usize = 4;

/// The buffers go around in a circle: to the thread empty, and back full.
pub(crate) struct ReadThread {
    full: Receiver<io::Result<Buffer>>,
    empty: Sender<Buffer>,
    current: Buffer,
}

impl ReadThread {
    /// Nobody waits for the thread to end: after an error it may be stuck reading a silent pipe.
    pub(crate) fn start(mut input: impl Read + Send + 'static) -> io::Result<Self> {
        let (filled, full) = mpsc::channel();
        let (empty, returned) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let fresh = (0..MOST_AHEAD).map(|_| Buffer::new(BUFFER_BYTES));
            for mut buffer in fresh.chain(returned) {
                let result = buffer.fill_from(&mut input);
                let is_last = result.is_err() || buffer.piece().is_none();
                if filled.send(result.map(|()| buffer)).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Self { full, empty, current: Buffer::new(BUFFER_BYTES) })
    }
}

impl Pieces for ReadThread {
    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let next = self.full.recv().map_err(io::Error::other)??;
        // Once the input has ended, nobody needs the buffer back.
        let _ = self.empty.send(mem::replace(&mut self.current, next));
        Ok(self.current.piece())
    }
}

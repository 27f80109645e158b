//! Writes on a second thread, so that the next piece is read and squeezed meanwhile.
//!
//! Writing is the slowest part of an edit. With the rest done meanwhile, an edit takes about as
//! long as a copy.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{panic, thread};

/// Bounds the memory when the disk is slower than the squeezing.
const MOST_QUEUED: usize = 4;

/// Runs `work`, and returns once all that it wrote has been written to `output`.
pub(crate) fn with_write_thread<T>(
    mut output: impl Write + Send,
    work: impl FnOnce(Queue) -> io::Result<T>,
) -> io::Result<T> {
    let (full, to_write) = mpsc::sync_channel::<Vec<u8>>(MOST_QUEUED);
    let (written, spare) = mpsc::channel();
    thread::scope(|scope| {
        let writer = thread::Builder::new().spawn_scoped(scope, move || {
            for buffer in to_write {
                output.write_all(&buffer)?;
                // Once `work` is over, nobody needs the buffer back.
                let _ = written.send(buffer);
            }
            output.flush()
        })?;
        let result = work(Queue { full, spare });
        // A failed write comes first: it is the reason why `work` found the queue closed.
        writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
        result
    })
}

/// The way to the writing thread, which ends when this is dropped.
pub(crate) struct Queue {
    full: SyncSender<Vec<u8>>,
    spare: Receiver<Vec<u8>>,
}

impl Write for Queue {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut buffer = self.spare.try_recv().unwrap_or_default();
        bytes.clone_into(&mut buffer);
        self.full.send(buffer).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

//! Collects the result, and counts the blanks left out of it.

use alloc::vec::Vec;

use super::{Options, Sink, plain, simd};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Output {
    /// The last byte stays here even once it is sent, so that a run can span two pieces.
    bytes: Vec<u8>,
    /// How many of `bytes` the sink has had.
    sent: usize,
    pub(super) removed: u64,
}

impl Output {
    /// Appends `text` as it is.
    pub(super) fn keep(&mut self, text: &[u8]) {
        self.bytes.extend_from_slice(text);
    }

    /// Appends `text` with its runs squeezed.
    pub(super) fn squeeze(&mut self, text: &[u8], options: Options) {
        let unsqueezed = self.bytes.len() + text.len();
        if options.tabs {
            plain::squeeze::<true>(text, &mut self.bytes);
        } else if options.portable || !simd::squeeze(text, &mut self.bytes) {
            plain::squeeze::<false>(text, &mut self.bytes);
        }
        self.removed += (unsqueezed - self.bytes.len()) as u64;
    }

    /// Sends what is new. With `hold_tab`, a last tab waits to see whether it starts a run.
    pub(super) fn flush<E>(&mut self, hold_tab: bool, sink: Sink<E>) -> Result<(), E> {
        let Some(&last) = self.bytes.last() else {
            return Ok(());
        };
        let held = usize::from(hold_tab && last == b'\t');
        sink(&self.bytes[self.sent..self.bytes.len() - held])?;
        self.bytes.clear();
        self.bytes.push(last);
        self.sent = 1 - held;
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len()
    }
}

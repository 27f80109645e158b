//! Collects the result, and counts the blanks left out of it.

use alloc::vec::Vec;

use super::indent::Indent;
use super::{Options, Sink, plain, simd};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Output {
    /// The last byte stays here even once it is sent, so that a run can span two pieces.
    bytes: Vec<u8>,
    /// How many of `bytes` the sink has had.
    sent: usize,
    /// The text with its tabs made spaces. It is kept only to reuse its memory.
    scratch: Vec<u8>,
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
            self.untab(text);
        }
        let text = if options.tabs { &self.scratch } else { text };
        let done = !options.portable && simd::squeeze(text, &mut self.bytes);
        if !done {
            plain::squeeze(text, &mut self.bytes);
        }
        self.removed += (unsqueezed - self.bytes.len()) as u64;
    }

    /// Appends as much of `text` as SIMD can take, sparing indentation, and returns how much.
    pub(super) fn squeeze_after_indent(&mut self, text: &[u8], indent: &mut Indent) -> usize {
        let before = self.bytes.len();
        let taken = simd::squeeze_after_indent(text, indent, &mut self.bytes);
        self.removed += (before + taken - self.bytes.len()) as u64;
        taken
    }

    /// Copies `text` to `scratch`, with a space for each tab that has a blank beside it.
    fn untab(&mut self, text: &[u8]) {
        self.scratch.clear();
        let Some(&first) = text.first() else { return };
        let mut previous = b'\n';
        if let Some(last) = self.bytes.last_mut() {
            *last = untabbed(b'\n', *last, first);
            previous = *last;
        }
        let second = text.get(1).copied().unwrap_or(b'\n');
        self.scratch.push(untabbed(previous, first, second));
        // The middle has no special cases, so the compiler turns it into SIMD code.
        let middle = text.windows(3).map(|w| untabbed(w[0], w[1], w[2]));
        self.scratch.extend(middle);
        if let [.., before, last] = *text {
            self.scratch.push(untabbed(before, last, b'\n'));
        }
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

pub(super) fn is_space_or_tab(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t')
}

fn untabbed(before: u8, byte: u8, after: u8) -> u8 {
    let in_run = (byte == b'\t') & (is_space_or_tab(before) | is_space_or_tab(after));
    if in_run { b' ' } else { byte }
}

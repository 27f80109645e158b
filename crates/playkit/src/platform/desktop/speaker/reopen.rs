//! Opens a stream of sound again when it fails.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// Keeps a stream open until `close` disconnects, and looks at it after each `pause`. `open` gets
/// a channel, on which its stream says that it has failed.
pub(super) fn keep_open<Stream>(
    close: &Receiver<()>,
    pause: Duration,
    mut open: impl FnMut(Sender<()>) -> Option<Stream>,
) {
    loop {
        let (sender, failures) = mpsc::channel();
        let stream = open(sender);
        loop {
            if close.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            if stream.is_none() || failures.try_recv().is_ok() {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn a_failed_or_missing_stream_is_replaced_and_two_are_never_open() {
        let (closer, close) = mpsc::channel();
        let (device, mut tries) = (Rc::new(()), 0);
        keep_open(&close, Duration::ZERO, |failures| {
            assert_eq!(Rc::strong_count(&device), 1);
            tries += 1;
            match tries {
                1 => failures.send(()).unwrap(),
                2 => return None,
                _ => closer.send(()).unwrap(),
            }
            Some(device.clone())
        });
        assert_eq!((tries, Rc::strong_count(&device)), (3, 1));
    }
}

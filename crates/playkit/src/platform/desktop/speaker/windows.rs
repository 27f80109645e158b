//! Sound on Windows, by cpal, which needs no C code there.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Source;
use super::reopen::keep_open;
use crate::Sound;
use crate::sound::mixer::Mixer;

/// How often to look for a stream that has failed, or for a device if there is none.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

/// Plays until `close` disconnects. A stream never moves to another device, so cpal reports new
/// headphones as an error too, and the next stream goes to them.
pub(super) fn play(queue: Receiver<Sound>, close: &Receiver<()>) {
    let source = Arc::new(Mutex::new(Source::new(queue, 48_000)));
    keep_open(close, LOOK_AGAIN, |failures| {
        let stream = start(source.clone(), failures);
        if stream.is_none()
            && let Ok(source) = source.lock()
        {
            // Or the next device would play them all at once.
            while source.queue.try_recv().is_ok() {}
        }
        stream
    });
}

/// Sound plays until the result is dropped.
fn start(source: Arc<Mutex<Source>>, failures: Sender<()>) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    source.lock().ok()?.mixer = Mixer::new(config.sample_rate);
    let channels = config.channels.into();
    let fill = move |samples: &mut [f32], _: &_| {
        if let Ok(mut source) = source.lock() {
            source.fill(samples, channels);
        }
    };
    let fail = move |_| {
        let _ = failures.send(());
    };
    let stream = device.build_output_stream(config, fill, fail, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

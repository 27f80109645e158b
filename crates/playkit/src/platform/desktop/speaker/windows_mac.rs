//! Sound on Windows and macOS, by cpal, which needs no C code there.

use std::sync::mpsc::Receiver;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Source;
use crate::Sound;

/// Sound plays until the result is dropped.
pub(super) fn start(queue: Receiver<Sound>) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (mut source, channels) = (Source::new(queue, config.sample_rate), config.channels.into());
    let fill = move |samples: &mut [f32], _: &_| source.fill(samples, channels);
    // A device that fails later, say when it is unplugged, leaves the game silent.
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

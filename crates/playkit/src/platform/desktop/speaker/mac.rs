//! Sound on macOS, by Core Audio. Its default output follows the device that the person chooses,
//! and converts the samples for it.

use std::sync::mpsc::Receiver;

use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::Args;
use coreaudio::audio_unit::render_callback::data::Interleaved;
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::Source;
use crate::Sound;

/// Plays until `close` disconnects.
pub(super) fn play(queue: Receiver<Sound>, close: &Receiver<()>) {
    if let Some(_device) = start(queue) {
        let _ = close.recv();
    }
}

/// Sound plays until the result is dropped.
fn start(queue: Receiver<Sound>) -> Option<impl Sized> {
    let format = StreamFormat {
        sample_rate: 48_000.0,
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: 2,
    };
    let mut source = Source::new(queue, 48_000);
    let fill = move |wanted: Args<Interleaved<f32>>| {
        source.fill(wanted.data.buffer, wanted.data.channels);
        Ok(())
    };
    let mut output = AudioUnit::new_uninitialized(IOType::DefaultOutput).ok()?;
    // Our samples are the input of the output.
    output.set_stream_format(format, Scope::Input, Element::Output).ok()?;
    output.set_render_callback(fill).ok()?;
    output.initialize().ok()?;
    output.start().ok()?;
    Some(output)
}

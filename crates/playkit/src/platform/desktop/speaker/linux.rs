//! Sound on Linux, by miniaudio. It loads PulseAudio or ALSA as it runs, so building needs no
//! `-dev` package.

use std::ffi::{c_char, c_int, c_void};
use std::sync::mpsc::Receiver;

use libloading::Library;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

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
    let alsa = quiet_alsa();
    // Naming the back ends leaves out miniaudio's null device, which works to play nothing.
    let backends = [Backend::PulseAudio, Backend::Alsa, Backend::Oss];
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mut source = Source::new(queue, 48_000);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| source.fill(samples, 1))
        .ok()?;
    device.device_start().ok()?;
    Some((device, alsa))
}

/// ALSA prints a page on standard error when it finds no card. This drops its messages on this
/// thread, for as long as the library stays loaded.
#[allow(unsafe_code)]
fn quiet_alsa() -> Option<Library> {
    type Text = *const c_char;
    /// The last argument is a `va_list`, which is passed as a pointer.
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
    // SAFETY: miniaudio loads this library too, and these are the signatures in its `error.h`.
    unsafe {
        let alsa = Library::new("libasound.so.2").ok()?;
        let set = alsa.get::<extern "C" fn(Handler) -> Option<Handler>>(b"snd_lib_error_set_local");
        set.ok()?(ignore);
        Some(alsa)
    }
}

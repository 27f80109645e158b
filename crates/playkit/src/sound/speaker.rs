//! The audio device, if there is one.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::Sound;
use super::mixer::Mixer;

/// Plays sounds, or drops them where there is no device. It never makes the game wait.
pub(crate) struct Speaker {
    sounds: SyncSender<Sound>,
    /// Dropping this tells the thread to close the device.
    keep_open: Option<SyncSender<()>>,
    /// Disconnects once it has.
    closed: Receiver<()>,
}

impl Speaker {
    /// Opens the device on a thread of its own, since a sound server can be slow to answer.
    pub(crate) fn open() -> Self {
        let (sounds, queue) = mpsc::sync_channel(16);
        let (keep_open, close) = mpsc::sync_channel(0);
        let (until_closed, closed) = mpsc::sync_channel::<()>(0);
        thread::spawn(move || {
            if let Ok(_device) = hushed(|| start(queue)) {
                let _ = close.recv();
            }
            drop(until_closed);
        });
        Self { sounds, keep_open: Some(keep_open), closed }
    }

    pub(crate) fn play(&self, sound: Sound) {
        // With no device, or one that is not keeping up, silence is the right result.
        let _ = self.sounds.try_send(sound);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.keep_open = None;
        let _ = self.closed.recv_timeout(Duration::from_millis(200));
    }
}

fn start(queue: Receiver<Sound>) -> MaResult<Device<f32>> {
    // Naming the back ends leaves out miniaudio's null device, which works to play nothing.
    use Backend::{Alsa, Audio4, CoreAudio, Oss, PulseAudio, Sndio, Wasapi};
    let backends = [Wasapi, CoreAudio, PulseAudio, Alsa, Sndio, Audio4, Oss];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut mixer = Mixer::default();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, samples| {
            queue.try_iter().for_each(|sound| mixer.play(sound));
            mixer.fill(samples);
        })?;
    device.device_start()?;
    Ok(device)
}

/// Runs `work` with standard error shut, because ALSA prints a page there when it finds no card.
#[cfg(target_os = "linux")]
fn hushed<T>(work: impl FnOnce() -> T) -> T {
    use rustix::stdio::dup2_stderr;
    let (Some(real), Ok(null)) = (&*crate::message::STDERR, std::fs::File::create("/dev/null"))
    else {
        return work();
    };
    let _ = dup2_stderr(null);
    let result = work();
    let _ = dup2_stderr(real);
    result
}

#[cfg(not(target_os = "linux"))]
fn hushed<T>(work: impl FnOnce() -> T) -> T {
    work()
}

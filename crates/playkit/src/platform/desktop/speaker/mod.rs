//! The audio device, if there is one.

// These conditions are also in the manifest.
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "mac.rs")]
#[cfg_attr(
    all(
        target_os = "linux",
        target_env = "gnu",
        any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "x86")
    ),
    path = "linux.rs"
)]
mod device;
#[cfg(any(windows, test))]
mod reopen;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::Sound;
use crate::sound::mixer::Mixer;

/// Plays sounds, or drops them where there is no device. It never makes the game wait.
pub(super) struct Speaker {
    sounds: SyncSender<Sound>,
    /// Dropping this tells the thread to close the device.
    keep_open: Option<SyncSender<()>>,
    /// Disconnects once it has.
    closed: Receiver<()>,
}

impl Speaker {
    /// Opens the device on a thread of its own, since a sound server can be slow to answer.
    pub(super) fn open() -> Self {
        let (sounds, queue) = mpsc::sync_channel(16);
        let (keep_open, close) = mpsc::sync_channel(0);
        let (until_closed, closed) = mpsc::sync_channel::<()>(0);
        thread::spawn(move || {
            device::play(queue, &close);
            drop(until_closed);
        });
        Self { sounds, keep_open: Some(keep_open), closed }
    }

    pub(super) fn play(&self, sound: Sound) {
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

/// What a device's own thread takes its samples from.
struct Source {
    queue: Receiver<Sound>,
    mixer: Mixer,
}

impl Source {
    fn new(queue: Receiver<Sound>, samples_per_second: u32) -> Self {
        Self { queue, mixer: Mixer::new(samples_per_second) }
    }

    /// Every channel gets the same sound.
    fn fill(&mut self, samples: &mut [f32], channels: usize) {
        for sound in self.queue.try_iter() {
            self.mixer.play(sound);
        }
        for frame in samples.chunks_mut(channels) {
            frame.fill(self.mixer.sample());
        }
    }
}

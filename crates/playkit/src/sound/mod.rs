//! Short effects, described by a few numbers and synthesised as they play.

pub(crate) mod mixer;
pub(crate) mod tune;

/// The timbre of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wave {
    /// Bright and reedy.
    Square,
    /// Soft and round.
    Triangle,
    /// A hiss at high pitches, and a rumble at low ones.
    Noise,
}

/// A sound effect. It fades out over its length, or over each note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    wave: Wave,
    pitch: Pitch,
    seconds: f32,
    volume: f32,
}

/// In hertz.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pitch {
    Slide(f32, f32),
    Notes(&'static [f32]),
}

impl Sound {
    /// A tone that slides from one pitch to another.
    pub const fn slide(wave: Wave, from_hz: f32, to_hz: f32, seconds: f32) -> Self {
        Self { wave, pitch: Pitch::Slide(from_hz, to_hz), seconds, volume: 1.0 }
    }

    /// Notes of equal length, which together last `seconds`.
    pub const fn notes(wave: Wave, hz: &'static [f32], seconds: f32) -> Self {
        Self { wave, pitch: Pitch::Notes(hz), seconds, volume: 1.0 }
    }

    /// Quieter, from 0 (silent) to 1 (as it was).
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    pub(crate) fn amplified(self, gain: f32) -> Self {
        self.volume(self.volume * gain)
    }
}

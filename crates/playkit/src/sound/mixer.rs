//! Turns sounds into samples.

use super::{Pitch, Sound, Wave};

const MOST_VOICES: usize = 16;
const MASTER_VOLUME: f32 = 0.25;
/// A note swells for this long, since a sudden start would click.
const ATTACK_SECONDS: f32 = 0.003;

/// The sounds that are playing.
pub(crate) struct Mixer {
    samples_per_second: f32,
    voices: Vec<Voice>,
}

impl Mixer {
    pub(crate) fn new(samples_per_second: u32) -> Self {
        Self { samples_per_second: samples_per_second as f32, voices: Vec::new() }
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice { sound, age: 0, phase: 0.0, noise: 0x9e37_79b9 });
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// The next sample, from -1 to 1.
    pub(crate) fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| {
            let level = voice.sample(self.samples_per_second);
            sum += level.unwrap_or(0.0);
            level.is_some()
        });
        // Many voices at once are squeezed, not clipped.
        (sum * MASTER_VOLUME).tanh()
    }
}

struct Voice {
    sound: Sound,
    /// In samples.
    age: u32,
    /// How far through one cycle of the wave, from 0 to 1.
    phase: f32,
    /// A xorshift generator, which moves on once a cycle.
    noise: u32,
}

impl Voice {
    /// `None` once the sound is over.
    fn sample(&mut self, samples_per_second: f32) -> Option<f32> {
        let Sound { wave, pitch, seconds, volume } = self.sound;
        let progress = self.age as f32 / samples_per_second / seconds;
        if !(0.0..1.0).contains(&progress) {
            return None;
        }
        let (hz, notes) = match pitch {
            Pitch::Slide(from, to) => (from + (to - from) * progress, 1.0),
            Pitch::Notes(all) => {
                (*all.get((progress * all.len() as f32) as usize)?, all.len() as f32)
            }
        };
        let into_note = (progress * notes).fract();
        let envelope = (into_note * seconds / notes / ATTACK_SECONDS).min(1.0 - into_note);

        self.age += 1;
        self.phase += hz / samples_per_second;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise ^= self.noise << 13;
            self.noise ^= self.noise >> 17;
            self.noise ^= self.noise << 5;
        }
        let level = match wave {
            // At half height a square is about as loud as the others.
            Wave::Square => 0.5_f32.copysign(0.5 - self.phase),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise.cast_signed() as f32 / i32::MAX as f32,
        };
        Some(level * envelope * volume)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_second_of(sounds: &[Sound]) -> Vec<f32> {
        let mut mixer = Mixer::new(48_000);
        for &sound in sounds {
            mixer.play(sound);
        }
        (0..48_000).map(|_| mixer.sample()).collect()
    }

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count()
    }

    #[test]
    fn sounds_have_their_pitch_and_length() {
        let tune = one_second_of(&[Sound::notes(Wave::Square, &[400.0, 800.0], 0.5)]);
        assert_eq!([cycles(&tune[..12_000]), cycles(&tune[12_000..])], [100, 200]);
        assert!(tune[24_000..].iter().all(|&sample| sample == 0.0));
        assert_eq!(cycles(&one_second_of(&[Sound::slide(Wave::Triangle, 100.0, 300.0, 1.0)])), 200);
    }

    #[test]
    fn a_din_starts_softly_and_never_clips() {
        let din = one_second_of(&[Sound::slide(Wave::Noise, 4000.0, 200.0, 1.0); 100]);
        let peak = din.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!(din[0] == 0.0 && (0.5..1.0).contains(&peak), "{peak}");
    }
}

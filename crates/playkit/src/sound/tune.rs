//! Music, written as text and played note by note.

use super::{Sound, Wave};
use crate::TICKS_PER_SECOND;

/// One voice of a [`Tune`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    wave: Wave,
    volume: f32,
    notes: &'static str,
}

impl Part {
    /// `notes` has a word for each beat: a note such as `C4`, `F#5` or `Bb4`, `-` to hold the note
    /// before, or `.` for a rest. A `|` may mark the bars. `volume` is from 0 to 1.
    pub const fn new(wave: Wave, volume: f32, notes: &'static str) -> Self {
        Self { wave, volume, notes }
    }

    fn words(&self) -> impl Iterator<Item = &'static str> {
        self.notes.split_whitespace().filter(|&word| word != "|")
    }

    /// The note that starts on a beat, if one does.
    fn sound(&self, beat: usize, beat_seconds: f32) -> Option<Sound> {
        let mut words = self.words().skip(beat);
        let hz = pitch_of(words.next()?)?;
        let beats = 1 + words.take_while(|&word| word == "-").count();
        Some(Sound::slide(self.wave, hz, hz, beats as f32 * beat_seconds).volume(self.volume))
    }
}

/// In hertz. `None` for a word that is no note.
fn pitch_of(word: &str) -> Option<f32> {
    let (letter, rest) = word.split_at_checked(1)?;
    // The dots are a piano's black keys.
    let semitone = "C.D.EF.G.A.B".find(letter).filter(|_| letter != ".")? as f32;
    let (shift, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1.0, octave),
        ("b", octave) => (-1.0, octave),
        _ => (0.0, rest),
    };
    let octave: u8 = octave.parse().ok()?;
    // A4 is 440 Hz.
    let above_a4 = (f32::from(octave) - 4.0) * 12.0 + semitone + shift - 9.0;
    Some(440.0 * (above_a4 / 12.0).exp2())
}

/// Parts that play together, over and over. A word that is no note is silent, and gets a warning
/// as soon as the tune starts.
///
/// ```
/// use playkit::{Part, Tune, Wave};
///
/// const MARCH: Tune = Tune::new(12, &[
///     Part::new(Wave::Square, 0.3, "C5 E5 G5 - | F#5 . G5 -"),
///     Part::new(Wave::Triangle, 0.5, "C3 - G2 - | D3 - G2 -"),
/// ]);
/// assert_eq!(MARCH.ticks(), 96);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    ticks_per_beat: u32,
    parts: &'static [Part],
    repeats: bool,
}

impl Tune {
    /// It is as long as its longest part.
    pub const fn new(ticks_per_beat: u32, parts: &'static [Part]) -> Self {
        Self { ticks_per_beat, parts, repeats: true }
    }

    /// Played once, and then silent.
    pub const fn once(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// At another speed. If it is playing, it goes on from where it is.
    pub const fn tempo(self, ticks_per_beat: u32) -> Self {
        Self { ticks_per_beat, ..self }
    }

    /// How long it takes to play once.
    pub fn ticks(&self) -> u32 {
        self.beats() as u32 * self.ticks_per_beat
    }

    /// The first word that is not a note, a hold or a rest.
    pub(crate) fn wrong_word(&self) -> Option<&'static str> {
        let mut words = self.parts.iter().flat_map(Part::words);
        words.find(|&word| word != "." && word != "-" && pitch_of(word).is_none())
    }

    fn beats(&self) -> usize {
        self.parts.iter().map(|part| part.words().count()).max().unwrap_or(0)
    }
}

/// Plays whichever tune it is given in each tick. So music stops with a pause, as effects do.
#[derive(Default)]
pub(crate) struct Band {
    parts: &'static [Part],
    next_beat: usize,
    ticks_to_wait: u32,
}

impl Band {
    pub(crate) fn is_playing(&self, tune: Tune) -> bool {
        self.parts == tune.parts
    }

    /// Lets a tick pass, and returns the notes that start in it. A new tune starts from its top.
    pub(crate) fn step(&mut self, tune: Option<Tune>) -> Vec<Sound> {
        let parts = tune.map_or(&[][..], |tune| tune.parts);
        if parts != self.parts {
            *self = Self { parts, ..Self::default() };
        }
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(1);
        let Some(tune) = tune.filter(|_| self.ticks_to_wait == 0) else { return Vec::new() };
        if tune.repeats && self.next_beat >= tune.beats() {
            self.next_beat = 0;
        }
        let (beat, seconds) =
            (self.next_beat, tune.ticks_per_beat as f32 / TICKS_PER_SECOND as f32);
        self.next_beat += 1;
        self.ticks_to_wait = tune.ticks_per_beat;
        parts.iter().filter_map(|part| part.sound(beat, seconds)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNE: Tune = Tune::new(6, &[Part::new(Wave::Square, 1.0, "A4 - | . A5")]);

    /// The ticks at which notes start.
    fn starts(tune_at: impl Fn(u32) -> Option<Tune>) -> Vec<u32> {
        let mut band = Band::default();
        (0..50).filter(|&tick| !band.step(tune_at(tick)).is_empty()).collect()
    }

    #[test]
    fn a_note_has_its_pitch_and_lasts_while_it_is_held() {
        assert_eq!(
            Band::default().step(Some(TUNE)),
            [Sound::slide(Wave::Square, 440.0, 440.0, 0.2)]
        );
        assert_eq!(["C4", "F#5"].map(|word| pitch_of(word).unwrap().round()), [262.0, 740.0]);
    }

    #[test]
    fn a_tune_repeats_with_no_gap_unless_it_is_played_once() {
        assert_eq!(starts(|_| Some(TUNE)), [0, 18, 24, 42, 48]);
        assert_eq!(starts(|_| Some(TUNE.once())), [0, 18]);
    }

    #[test]
    fn a_new_tempo_keeps_the_place_and_a_silence_loses_it() {
        assert_eq!(starts(|tick| Some(TUNE.tempo(if tick < 8 { 6 } else { 10 }))), [0, 22, 32]);
        assert_eq!(starts(|tick| Some(TUNE).filter(|_| tick != 9)), [0, 10, 28, 34]);
    }

    #[test]
    fn a_flat_is_a_semitone_lower() {
        for (flat, same) in [("Bb4", "A#4"), ("Eb2", "D#2"), ("Cb5", "B4"), ("F4", "E#4")] {
            assert_eq!(pitch_of(flat).unwrap(), pitch_of(same).unwrap());
        }
    }

    #[test]
    fn other_words_are_no_notes() {
        for word in ["H4", "C", "Cb", "c4", ".4", "C##4", "C4,", "é4", "B♭4", "-"] {
            assert_eq!(pitch_of(word), None, "{word}");
        }
        assert_eq!(TUNE.wrong_word(), None);
    }
}

//! The tunes. Like the effects they are in C, so that the two can sound together.
//!
//! Each has a melody, a bass and an inner part, in bars of eight beats.

use playkit::{Part, Tune, Wave};

use crate::core::arcade::{Arcade, Phase};

/// A calm tune for the menu.
const TITLE_NOTES: [&str; 3] = [
    "E5 - . G4 C5 . D5 E5 | A4 - - . C5 - . . | D5 - . F4 A4 . C5 D5 | G4 - - . B4 - . . |
     E5 - . G4 C5 . E5 G5 | A5 - . E5 F5 - C5 . | D5 . A4 C5 B4 . G4 D5 | C5 - - - . . . . |
     A4 . A4 C5 F5 - E5 . | G4 . G4 C5 E5 - D5 . | F4 . A4 D5 F5 - E5 C5 | D5 - - . G5 . G4 . |
     E5 - . G4 C5 . D5 E5 | A5 - . G5 E5 - C5 . | F5 . D5 A4 B4 - D5 . | C5 - - - . . . .",
    "C3 - . . G3 - . . | F3 - . . C3 - . . | D3 - . . A3 - . . | G3 - . . D3 - G2 . |
     C3 - . . G3 - . . | F3 - . . A3 - . . | D3 - . . G3 - . . | C3 - . G2 C3 . E3 . |
     F3 - . . C3 - . . | E3 - . . C3 - . . | D3 - . . A3 - . . | G3 - . . G2 - B2 . |
     C3 - . . G3 - . . | A2 - . . E3 - . . | D3 - . . G3 - . . | C3 - . G2 C3 - . .",
    ". . E4 . . . E4 . | . . F4 . . . F4 . | . . F4 . . . F4 . | . . D4 . . . F4 . |
     . . E4 . . . E4 . | . . F4 . . . F4 . | . . F4 . . . F4 . | . . E4 . . . G4 . |
     . . F4 . . . A4 . | . . E4 . . . G4 . | . . F4 . . . A4 . | . . B3 . . . F4 . |
     . . E4 . . . E4 . | . . E4 . . . A4 . | . . F4 . . . F4 . | . . E4 . E4 - . .",
];

/// Three verses. The melody stays low and leaves gaps, in which the effects are heard.
const PLAY_NOTES: [&str; 3] = [
    "C4 . G4 . E4 G4 . A4 | . G4 E4 . D4 - . . | A3 . E4 . C4 E4 . G4 | . A4 G4 . E4 - . . |
     F4 . C5 . A4 C5 . D5 | . C5 G4 . E4 - . . | D4 . A4 . F4 A4 . C5 | B4 . G4 . D4 - . . |
     C4 . G4 . E4 G4 . A4 | . G4 C5 . E5 - . . | A4 . E5 . C5 A4 . G4 | . E4 G4 . A4 - . . |
     F4 . A4 C5 . A4 D5 . | E5 . C5 G4 . E4 A4 . | F4 . D4 A4 G4 . D4 . | C4 - . G4 C5 . . . |
     A4 - - E4 . A4 C5 . | G4 - - E4 . . . . | F4 - - C4 . F4 A4 . | E4 - - C4 . . . . |
     A4 - - E4 . A4 C5 . | D5 - - A4 . C5 A4 . | G4 . . D5 . . G4 . | A4 . G4 . E4 . D4 .",
    "C3 . . . G2 . . C3 | C3 . . . G2 . B2 . | A2 . . . E3 . . A2 | A2 . . . C3 . E3 . |
     F3 . . . C3 . . F3 | E3 . . . C3 . . . | D3 . . . A2 . . D3 | G2 . . . A2 . B2 . |
     C3 . . . G2 . . C3 | C3 . . . G2 . B2 . | A2 . . . E3 . . A2 | A2 . . . C3 . E3 . |
     F3 . . . C3 . . F3 | E3 . . . A2 . . . | D3 . . . G2 . . . | C3 . . . G2 . C3 . |
     A2 . . A2 E3 . . . | E3 . . E3 B2 . . . | F3 . . F3 C3 . . . | C3 . . C3 G2 . . . |
     A2 . . A2 E3 . . . | D3 . . D3 A2 . . . | G2 . . G2 D3 . . . | G2 . . . G2 . B2 .",
    ". . E3 . . . E3 . | . . E3 . . . G3 . | . . A3 . . . A3 . | . . A3 . . . G3 . |
     . . A3 . . . A3 . | . . G3 . . . G3 . | . . F3 . . . F3 . | . . G3 . . . G3 . |
     . . E3 . . . E3 . | . . E3 . . . G3 . | . . A3 . . . A3 . | . . A3 . . . G3 . |
     . . A3 . . . A3 . | . . G3 . . . A3 . | . . A3 . . . B3 . | . . G3 . . . G3 . |
     . . C4 . . . A3 . | . . B3 . . G3 B3 . | . . A3 . . . C4 . | . . G3 . . E3 G3 . |
     . . C4 . . . A3 . | . . F3 . . . F3 . | . . B3 . . . B3 . | . . B3 . . . G3 .",
];

/// For all five homes. The melody answers the effect, which has the first six beats.
const HOME_NOTES: [&str; 3] = [
    ". . . . . . G5 E5 | A5 - F5 A5 B5 - G5 D6 | C6 - G5 E6 C6 - - -",
    "C3 - - G3 C3 - E3 - | F3 - - - G3 - - - | C3 - G3 - C3 - - -",
    "E4 - - - G4 - - - | C5 - A4 - D5 - B4 - | E5 - - G5 E5 - - -",
];

/// In C minor. Its first bar is only a bass under the effect's falling notes.
const GAME_OVER_NOTES: [&str; 3] = [
    ". . . . . . . . | G#4 - . C5 G4 - D#4 . | F4 - G#4 F4 D4 - G4 . | D#4 - D4 - C4 - - -",
    "C3 - - - G2 - - - | F3 - - - D#3 - - - | D3 - - - G2 - - - | G2 - - - C3 - - -",
    ". . . . . . . . | C4 - - - C4 - - - | G#3 - - - B3 - - - | G3 - - - G3 - - -",
];

const fn parts([melody, bass, inner]: [&'static str; 3], melody_volume: f32) -> [Part; 3] {
    [
        Part::new(Wave::Square, melody_volume, melody),
        Part::new(Wave::Triangle, 0.3, bass),
        Part::new(Wave::Triangle, 0.15, inner),
    ]
}

pub(super) const TITLE: Tune = Tune::new(14, &parts(TITLE_NOTES, 0.3));
const PLAY: Tune = Tune::new(12, &parts(PLAY_NOTES, 0.2));
const HOME: Tune = Tune::new(6, &parts(HOME_NOTES, 0.4)).once();
const GAME_OVER: Tune = Tune::new(12, &parts(GAME_OVER_NOTES, 0.3)).once();

/// The play tune goes on from one frog to the next, or only its first bars would ever be heard.
pub(super) fn tune(game: &Arcade) -> Option<Tune> {
    match game.phase().0 {
        Phase::Hopping if game.ticks_left() <= 5 * 60 => Some(PLAY.tempo(8)),
        Phase::Dying(_) if game.lives() == 0 => None,
        Phase::Hopping | Phase::Dying(_) | Phase::Arrived(..) => Some(PLAY),
        Phase::Cleared | Phase::Ready(_) => Some(HOME),
        Phase::Over => Some(GAME_OVER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [[&str; 3]; 4] = [TITLE_NOTES, PLAY_NOTES, HOME_NOTES, GAME_OVER_NOTES];

    #[test]
    fn the_parts_of_a_tune_are_equally_long_and_each_bar_has_eight_beats() {
        for notes in ALL {
            for part in notes {
                assert_eq!(part.split('|').count(), notes[0].split('|').count(), "{part}");
                for bar in part.split('|') {
                    assert_eq!(bar.split_whitespace().count(), 8, "{bar}");
                }
            }
        }
    }

    #[test]
    fn every_word_is_a_note_a_hold_or_a_rest() {
        for word in ALL.as_flattened().iter().flat_map(|part| part.split_whitespace()) {
            let is_known = matches!(
                word.as_bytes(),
                [b'|' | b'-' | b'.']
                    | [b'A'..=b'G', b'2'..=b'6']
                    | [b'A' | b'C' | b'D' | b'F' | b'G', b'#', b'2'..=b'6']
            );
            assert!(is_known, "{word}");
        }
    }

    /// The tunes of a whole game with no input, in which a frog's time runs out three times.
    #[test]
    fn the_music_hurries_with_the_timer_and_stops_for_the_last_death() {
        let mut game = Arcade::new(1);
        let mut heard = Vec::new();
        for _ in 0..6000 {
            heard.push(tune(&game));
            game.step();
        }
        heard.dedup();
        let frog = [Some(PLAY), Some(PLAY.tempo(8))];
        assert_eq!(heard, [frog, frog, frog, [None, Some(GAME_OVER)]].concat());
    }

    #[test]
    fn the_home_tune_is_heard_to_its_end_after_each_level() {
        for mode in ["arcade rules 1", "arcade rules 2"] {
            let mut run = testkit::demo(&crate::PROGRAM, mode, 1, 0);
            let mut ticks = 0;
            while run.tick() < 2400 {
                run.step();
                ticks += u32::from(run.game().music() == Some(HOME));
            }
            assert!(ticks >= HOME.ticks() && run.game().music() == Some(PLAY), "{mode}: {ticks}");
        }
    }
}

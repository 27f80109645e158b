//! What a player has chosen, and should not have to choose again.

use std::fmt;

use super::Initials;
use crate::words::{number, on_or_off, quote};
use crate::{Mode, Program};

/// What they are stored as.
pub(crate) const PREFERENCES_NAME: &str = "settings.txt";
pub(crate) const LOUDEST: u8 = 10;
const USUAL_VOLUME: u8 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Preferences {
    /// The last one started from the menu.
    pub(crate) mode: Option<&'static Mode>,
    /// From 1 to [`LOUDEST`].
    pub(crate) volume: u8,
    pub(crate) has_sound: bool,
    pub(crate) has_music: bool,
    pub(crate) initials: Initials,
    /// The version, comments, and whatever a later release wrote. They are written back as they are.
    other_lines: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            mode: None,
            volume: USUAL_VOLUME,
            has_sound: true,
            has_music: true,
            initials: Initials::default(),
            other_lines: "settings 1\n".into(),
        }
    }
}

impl Preferences {
    /// A line with a wrong value is left out, and gets a warning.
    pub(crate) fn read(text: &str, program: &'static Program) -> (Self, Vec<String>) {
        let mut preferences = Self { other_lines: String::new(), ..Self::default() };
        let mut warnings = Vec::new();
        for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
            warnings.extend(preferences.read_line(line.trim(), program).err());
        }
        (preferences, warnings)
    }

    /// The stored text, if there is any, with one line put in. The rest stays as it is stored, since
    /// another window may have changed it.
    pub(crate) fn changed(stored: Option<String>, line: &str, program: &'static Program) -> String {
        let stored = stored.filter(|text| !text.trim().is_empty());
        let stored = stored.unwrap_or_else(|| Self::default().to_string());
        Self::read(&format!("{stored}\n{line}"), program).0.to_string()
    }

    fn read_line(&mut self, line: &str, program: &'static Program) -> Result<(), String> {
        let words = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
        let words = words.replace(['=', ':', '\t'], " ");
        let (name, value) = words.split_once(' ').unwrap_or((&words, ""));
        match (name, value.trim()) {
            ("mode", value) => self.mode = Some(program.setup(value, 0)?.mode),
            ("volume", value) => self.volume = number("the volume", value, 1..=LOUDEST)?,
            ("sound", value @ ("on" | "off")) => self.has_sound = value == "on",
            ("music", value @ ("on" | "off")) => self.has_music = value == "on",
            ("sound" | "music", value) => {
                return Err(format!("{name} is on or off, not {}", quote(value)));
            }
            ("initials", value) => {
                let wrong = format!("initials are up to 3 letters or digits, not {}", quote(value));
                self.initials = Initials::read(value).ok_or(wrong)?;
            }
            _ if line.is_empty() => {}
            _ => self.other_lines += &format!("{line}\n"),
        }
        Ok(())
    }

    /// What sounds are multiplied by. It is a square, since ears hear ratios.
    pub(crate) fn gain(&self) -> f32 {
        (f32::from(self.volume) / f32::from(USUAL_VOLUME)).powi(2)
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.other_lines)?;
        if let Some(mode) = self.mode {
            writeln!(f, "mode {}", mode.name)?;
        }
        writeln!(f, "volume {}", self.volume)?;
        writeln!(f, "sound {}", on_or_off(self.has_sound))?;
        writeln!(f, "music {}", on_or_off(self.has_music))?;
        writeln!(f, "initials {}", self.initials)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy::TOY;

    /// This is a stored format, so the text must go on being read.
    const STORED: &str = "settings 1\nmode other\nvolume 3\nsound off\nmusic off\ninitials A1-\n";

    #[test]
    fn they_are_read_back_however_they_were_saved() {
        let typed = "\u{feff}settings 1\r\n\r\n MODE\tOther \rVolume = 3 # quiet\nsound:off\nmusic OFF\ninitials a1";
        for text in [STORED, typed] {
            let (preferences, warnings) = Preferences::read(text, &TOY);
            assert_eq!((preferences.to_string().as_str(), warnings), (STORED, vec![]));
        }
    }

    #[test]
    fn a_change_leaves_what_another_window_has_stored() {
        let changed = Preferences::changed(Some(STORED.into()), "volume 5", &TOY);
        assert_eq!(changed, STORED.replace("volume 3", "volume 5"));
        for nothing in [None, Some("\n".into())] {
            let first = Preferences::changed(nothing, "volume 5", &TOY);
            assert!(first.starts_with("settings 1\nvolume 5\n"), "{first}");
        }
    }

    #[test]
    fn a_later_releases_lines_stay_and_wrong_values_are_named() {
        let text = "settings 2\ncolour red\nvolume 11\nmusic loud\ninitials ABCD\nmode hard";
        let (preferences, warnings) = Preferences::read(text, &TOY);
        let usual = "volume 8\nsound on\nmusic on\ninitials ---\n";
        assert_eq!(preferences.to_string(), format!("settings 2\ncolour red\n{usual}"));
        assert!(warnings.len() == 4 && warnings[0].contains("from 1 to 10"), "{warnings:?}");
    }
}

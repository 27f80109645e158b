//! One run in a top ten.
//!
//! It is stored as its replay, under comments that give its score, initials and date. So a list
//! needs no game to be played, and each file can be shared like any replay.

use super::{Date, Initials};
use crate::{Mode, Replay, Run};

/// The folder of the entries, among a program's own files.
pub(crate) const TOP_FOLDER: &str = "top/";

/// A run and its score.
#[derive(Clone, Debug)]
pub(crate) struct Best {
    pub(crate) score: u32,
    pub(crate) replay: Replay,
}

impl Best {
    /// Plays a run to learn its score.
    pub(crate) fn of(replay: Replay) -> Self {
        let mut run = Run::replay(replay.clone());
        run.finish();
        Self { score: run.game().score(), replay }
    }
}

/// What the best run of a mode's rules is stored as.
pub(crate) fn best_name(mode: &Mode, revision: u32) -> String {
    match revision {
        1 => format!("best-{}.replay", mode.name),
        _ => format!("best-{}-rules-{revision}.replay", mode.name),
    }
}

/// How the name of a game's entry ends, whatever its score.
pub(crate) fn name_ending(replay: &Replay) -> String {
    format!("-{}-{}.replay", replay.setup.seed, replay.end)
}

/// A line of a top ten. Its replay is read only when it is to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The name of its mode, and the revision of the rules.
    pub(crate) rules: (&'static str, u32),
    pub(crate) score: u32,
    pub(crate) initials: Initials,
    pub(crate) date: Option<Date>,
    /// What it is to be stored as. Two entries with the same name are the same game.
    pub(crate) name: String,
    /// Where its replay is now. That may be a best run's file.
    pub(crate) source: String,
}

impl Entry {
    /// With no initials.
    pub(crate) fn new(score: u32, replay: &Replay, date: Option<Date>) -> Self {
        let ((mode, revision), ending) = (replay.setup.rules(), name_ending(replay));
        let name = format!("{TOP_FOLDER}{mode}-rules-{revision}-score-{score}{ending}");
        let initials = Initials::default();
        Self { rules: (mode, revision), score, initials, date, source: name.clone(), name }
    }

    /// From the `text` that is stored as `source`, and the replay in that. `None` if the text gives
    /// no score, or the run cannot rank.
    pub(crate) fn read(source: &str, text: &str, replay: &Replay) -> Option<Self> {
        let date = comment(text, "date").and_then(Date::read);
        let entry = Self::new(Self::score_in(text)?, replay, date);
        let initials = comment(text, "initials").and_then(Initials::read).unwrap_or_default();
        replay.setup.is_ranked().then(|| Self { initials, source: source.into(), ..entry })
    }

    pub(crate) fn score_in(text: &str) -> Option<u32> {
        comment(text, "score")?.parse().ok()
    }

    /// The comments that go before its replay.
    pub(crate) fn head(&self) -> String {
        let date = self.date.map(|date| format!("# date {date}\n")).unwrap_or_default();
        format!("# score {}\n# initials {}\n{date}", self.score, self.initials)
    }
}

/// The value in a line such as `# score 120`, near the top.
fn comment<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    const LINES_SEARCHED: usize = 40;
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']).take(LINES_SEARCHED) {
        let mut words = line.trim().strip_prefix('#').unwrap_or_default().split_whitespace();
        if words.next().is_some_and(|word| word.eq_ignore_ascii_case(name)) {
            return words.next();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy::TOY;

    /// This is a stored format, so the text must go on being read.
    const STORED: &str =
        "# score 12\n# initials AB-\n# date 2026-01-31\nreplay 1\ngame toy\nseed 7\n90 end\n";

    fn read(text: &str) -> Option<Entry> {
        Entry::read("mine", text, &Replay::read(text.as_bytes(), &TOY).unwrap())
    }

    #[test]
    fn an_entry_is_a_replay_under_three_comments_however_it_was_saved() {
        let entry = read(STORED).unwrap();
        assert_eq!(entry.name, "top/plain-rules-1-score-12-7-90.replay");
        assert!(STORED.starts_with(&(entry.head() + "replay")));
        for line_end in ["\r\n", "\r", " \n\n "] {
            let saved = format!("\u{feff}{}", STORED.to_lowercase().replace('\n', line_end));
            assert_eq!(read(&saved).unwrap(), entry);
        }
    }

    #[test]
    fn odd_initials_and_dates_are_left_out_and_odd_rules_do_not_rank() {
        let odd = read(&STORED.replace("AB-", "\x1b[2J").replace("-01-", "/1/")).unwrap();
        assert_eq!(odd.head(), "# score 12\n# initials ---\n");
        assert_eq!(read(&STORED.replace("seed", "worth 9\nseed")), None);
    }
}

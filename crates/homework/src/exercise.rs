//! The six exercises, and where their files are in the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use checker::Step;

use crate::{Result, about};

pub(crate) const NAMES: [&str; 6] =
    ["frogger", "asteroids", "birds", "tictactoe", "balls", "despace"];

/// Students keep their starters. So a change to the names that the checks use, or one that fails
/// a solution which passed before, needs a new version, and the old checks must stay for the old.
const STARTER_VERSION: u32 = 1;
const STAMP: &str = "// homework: ";

pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in crates/")
}

/// A file or folder under `starters/`.
pub(crate) fn template(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("starters").join(name)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(about(path))?)
}

/// One of the six.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exercise(&'static str);

impl Exercise {
    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name)).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    pub(crate) fn has_window(self) -> bool {
        !matches!(self.0, "birds" | "despace")
    }

    /// Its picture in `assets/`.
    pub(crate) fn sprite_sheet(self) -> Option<&'static str> {
        match self.0 {
            "frogger" => Some("frogger.png"),
            "tictactoe" => Some("marks.png"),
            _ => None,
        }
    }

    pub(crate) fn read(self, file: &str) -> Result<String> {
        read_text(&template(self.0).join(file))
    }

    pub(crate) fn steps(self) -> Result<Vec<Step>> {
        Ok(checker::steps(&self.read("brief.md")?))
    }

    /// The first line of `src/rules.rs`. It is there because many students send only that file.
    pub(crate) fn stamp(self) -> String {
        format!("{STAMP}{} starter {STARTER_VERSION} (keep this line for the grader)\n\n", self.0)
    }

    /// Refuses rules that were written for other checks. With no stamp, they are of version 1.
    pub(crate) fn check_stamp(self, rules: &str) -> Result<()> {
        let Some((_, stamp)) = rules.split_once(STAMP) else { return Ok(()) };
        let words: Vec<&str> = stamp.split_whitespace().take(3).collect();
        let [name, "starter", version] = words[..] else { return Ok(()) };
        if !name.eq_ignore_ascii_case(self.0) {
            return Err(format!("it is a starter of {name}, not of {}", self.0).into());
        }
        if version.parse().is_ok_and(|version: u32| version > STARTER_VERSION) {
            return Err(format!("starter {version} needs a later release of homework").into());
        }
        Ok(())
    }
}

//! `--check` and `--diff`: what an edit would change.

use std::io::{self, Write};
use std::path::Path;

use super::diff;
use crate::core::{Options, Squeezer};
use crate::report::shown;
use crate::stream::{self, Pieces};

/// A diff holds both versions in memory.
const MOST_MIB: usize = 64;

pub(super) enum Preview {
    Unchanged,
    Changed,
    Diff { old: Vec<u8>, new: Vec<u8> },
}

impl Preview {
    pub(super) fn of(input: &mut dyn Pieces, options: Options, diff: bool) -> io::Result<Self> {
        let squeezer = Squeezer::new(options);
        if !diff {
            let removed = stream::squeeze(input, io::sink(), squeezer)?.removed;
            return Ok(if removed == 0 { Self::Unchanged } else { Self::Changed });
        }
        let (mut old, mut new) = (Vec::new(), Vec::new());
        while let Some(piece) = input.next()? {
            if old.len() + piece.len() > MOST_MIB << 20 {
                let why = format!("the text is too large for --diff (over {MOST_MIB} MiB)");
                return Err(io::Error::other(why));
            }
            old.extend_from_slice(piece);
        }
        let removed = stream::filter(&old[..], &mut new, options)?;
        Ok(if removed == 0 { Self::Unchanged } else { Self::Diff { old, new } })
    }

    /// Returns whether anything would change.
    pub(super) fn print(self, name: &Path) -> io::Result<bool> {
        match self {
            Self::Unchanged => return Ok(false),
            Self::Changed => writeln!(io::stdout(), "{}", shown(name))?,
            Self::Diff { old, new } => diff::print(name, &old, &new)?,
        }
        Ok(true)
    }
}

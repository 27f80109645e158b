//! The command line's options.

use std::ffi::OsString;
use std::path::{Path, PathBuf, is_separator};
use std::{env, io};

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command};

use crate::core::Options;
use crate::edit::Settings;
use crate::report::{shown, warn};

/// Words that are far more often the suffix of a backup than the name of a file.
const USUAL_SUFFIXES: [&str; 10] =
    [".bak", ".backup", ".bk", ".old", ".orig", ".original", ".sav", ".save", ".tmp", "~"];

const AFTER_HELP: &str = "\
Warning: by default indentation is flattened too. For code or YAML, use --keep-indent.

Exit status: 0 on success, changed or not; 1 if --check finds a change; 2 on any error.";

pub(super) struct Args {
    pub(super) names: Vec<PathBuf>,
    pub(super) settings: Settings,
    pub(super) check: bool,
    pub(super) diff: bool,
}

impl Args {
    pub(super) fn parse() -> Result<Self, clap::Error> {
        let mut matches = command().try_get_matches()?;
        let options = Options {
            keep_indent: matches.get_flag("keep-indent"),
            keep_trailing: matches.get_flag("keep-trailing"),
            tabs: matches.get_flag("tabs"),
            portable: matches.get_flag("portable"),
            refuse_binary: !matches.get_flag("force"),
        };
        let backup_suffix = matches.remove_one("backup");
        Ok(Self {
            names: matches.remove_many("FILE").unwrap_or_default().collect(),
            settings: Settings { options, backup_suffix, quiet: matches.get_flag("quiet") },
            check: matches.get_flag("check"),
            diff: matches.get_flag("diff"),
        })
    }

    /// `--backup .orig notes.txt` names two files, but was most likely meant as `--backup=.orig`.
    pub(super) fn check_word_after_backup(&self) -> io::Result<()> {
        let before_dashes = env::args_os().take_while(|word| word != "--");
        let mut from_backup = before_dashes.skip_while(|word| word != "--backup");
        let Some(word) = from_backup.nth(1) else { return Ok(()) };
        let text = word.to_string_lossy();
        let could_be_suffix = text.starts_with(['.', '~', '_']) && !text.contains(['/', '\\', '*']);
        if !could_be_suffix || self.names.len() == 1 {
            return Ok(());
        }
        let name = Path::new(&word);
        let advice =
            format!("a suffix needs an `=`: --backup={0}; for a file, write ./{0}", shown(name));
        if USUAL_SUFFIXES.contains(&&*text) || !name.exists() {
            return Err(io::Error::other(format!("nothing was edited, because {advice}")));
        }
        // It may well be a file such as `.bashrc`, and the backup keeps its old text.
        warn(name, &format!("taken as a file, because {advice}"));
        Ok(())
    }
}

fn command() -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let files = Arg::new("FILE")
        .help("Files to edit; - filters standard input. With none, asks for a name")
        // clap's own parser for paths would stop everything at one empty name.
        .value_parser(OsStringValueParser::new().map(PathBuf::from))
        .num_args(1..)
        .action(ArgAction::Append);
    let backup = Arg::new("backup")
        .long("backup")
        .help("Keep the original as FILE.bak, or with SUFFIX. Never overwrites")
        .value_name("SUFFIX")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value(".bak")
        .value_parser(OsStringValueParser::new().try_map(suffix))
        .conflicts_with_all(["check", "diff"]);
    Command::new("despace")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Turns every run of blanks in a text file into one blank, in place")
        .after_help(AFTER_HELP)
        .args_override_self(true)
        .args([
            files,
            flag("check", "Change nothing; list the files that would change"),
            flag("diff", "Change nothing; print a unified diff for `patch -p0`"),
            backup,
            flag(
                "keep-indent",
                "Spare blanks at the start of a line, and after list and quote markers",
            ),
            flag("keep-trailing", "Spare blanks at the end of a line"),
            flag("tabs", "Count tabs as blanks: a run becomes a space, a lone tab stays"),
            flag("force", "Edit even a file that is not text, such as a PDF"),
            flag("portable", "Use the plain byte loop; the result is the same"),
            flag("quiet", "Report only warnings and errors").short('q'),
        ])
}

fn suffix(suffix: OsString) -> Result<OsString, &'static str> {
    if suffix.is_empty() || suffix.to_string_lossy().contains(is_separator) {
        return Err("a suffix cannot be empty or hold a path separator");
    }
    Ok(suffix)
}

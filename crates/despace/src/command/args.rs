//! The command line's options.

use std::ffi::OsString;
use std::path::is_separator;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command};

use super::names;
use crate::core::Options;
use crate::edit::Settings;

const AFTER_HELP: &str = "\
Warning: by default indentation is flattened too. For code or YAML, use --keep-indent.

Exit status: 0 on success, changed or not; 1 if --check finds a change; 2 on any error.";

pub(super) struct Args {
    pub(super) settings: Settings,
    pub(super) check: bool,
    pub(super) diff: bool,
}

impl Args {
    pub(super) fn parse() -> Result<Self, clap::Error> {
        let mut matches = command().try_get_matches_from(names::options())?;
        let options = Options {
            keep_indent: matches.get_flag("keep-indent"),
            keep_trailing: matches.get_flag("keep-trailing"),
            tabs: matches.get_flag("tabs"),
            portable: matches.get_flag("portable"),
            refuse_binary: !matches.get_flag("force"),
        };
        let backup_suffix = matches.remove_one("backup");
        Ok(Self {
            settings: Settings { options, backup_suffix, quiet: matches.get_flag("quiet") },
            check: matches.get_flag("check"),
            diff: matches.get_flag("diff"),
        })
    }
}

fn command() -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    // This one is here for the help. `names.rs` reads the names.
    let files = Arg::new("FILE")
        .help("Files to edit; - filters standard input. With none, asks for a name")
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

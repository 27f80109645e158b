//! The student's functions. `given/bridge` connects them to the checks.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub static RULES: OnceLock<Rules> = OnceLock::new();

pub struct Rules {
    pub squeeze: fn(&mut dyn BufRead, &mut dyn Write) -> io::Result<()>,
    pub ask: fn(&mut dyn BufRead, &mut dyn Write) -> io::Result<String>,
    pub create_temporary: fn(&Path) -> io::Result<(PathBuf, File)>,
    pub despace: fn(&Path) -> io::Result<()>,
}

fn rules() -> &'static Rules {
    RULES.get().expect("the bridge sets it")
}

pub(crate) fn squeeze(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    (rules().squeeze)(input, output)
}

pub(crate) fn ask(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<String> {
    (rules().ask)(input, output)
}

pub(crate) fn create_temporary(original: &Path) -> io::Result<(PathBuf, File)> {
    (rules().create_temporary)(original)
}

pub(crate) fn despace(path: &Path) -> io::Result<()> {
    (rules().despace)(path)
}

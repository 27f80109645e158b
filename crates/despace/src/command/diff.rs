//! `--diff`: a unified diff.
//!
//! Squeezing never adds or removes a line, so line `n` becomes line `n`. That takes one pass,
//! where a general diff would search for matches, in quadratic time when most lines change.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::Range;
use std::path::Path;

use crate::report::{from_here, printable};

const CONTEXT_LINES: usize = 3;

/// Prints the difference between a text and the same text squeezed.
pub(super) fn print(name: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let escape = io::stdout().is_terminal();
    let name = header_name(name);
    writeln!(out, "--- {name}\n+++ {name}")?;
    let mut rest = lines(old).zip(lines(new));
    let mut position = 0;
    for hunk in hunks(rest.clone().map(|(old, new)| old != new)) {
        writeln!(out, "@@ -{0},{1} +{0},{1} @@", hunk.start + 1, hunk.len())?;
        let mut pairs = rest.by_ref().skip(hunk.start - position).take(hunk.len()).peekable();
        while let Some((old, new)) = pairs.next() {
            if old == new {
                write_line(&mut out, b' ', old, escape)?;
                continue;
            }
            // Neighbouring changes read best as one block of old lines, then one of new lines.
            let mut added = Vec::new();
            let more = std::iter::from_fn(|| pairs.next_if(|(old, new)| old != new));
            for (old, new) in [(old, new)].into_iter().chain(more) {
                write_line(&mut out, b'-', old, escape)?;
                write_line(&mut added, b'+', new, escape)?;
            }
            out.write_all(&added)?;
        }
        position = hunk.end;
    }
    out.flush()
}

/// Lines as `patch` sees them: each ends after a byte 0x0A, whatever the encoding.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The ranges of lines to show: each changed one with its context, joined where they touch.
fn hunks(changed: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut hunks: Vec<Range<usize>> = Vec::new();
    let mut count = 0;
    for (line, changed) in changed.enumerate() {
        count = line + 1;
        if changed {
            let around = line.saturating_sub(CONTEXT_LINES)..line + 1 + CONTEXT_LINES;
            match hunks.last_mut() {
                Some(last) if last.end >= around.start => last.end = around.end,
                _ => hunks.push(around),
            }
        }
    }
    if let Some(last) = hunks.last_mut() {
        last.end = last.end.min(count);
    }
    hunks
}

fn write_line(out: &mut impl Write, sign: u8, line: &[u8], escape: bool) -> io::Result<()> {
    let text = line.strip_suffix(b"\n").unwrap_or(line);
    out.write_all(&[sign])?;
    if escape {
        let fields: Vec<_> = text.split(|&byte| byte == b'\t').map(printable).collect();
        out.write_all(fields.join("\t").as_bytes())?;
    } else {
        out.write_all(text)?;
    }
    if text.len() == line.len() {
        out.write_all(b"\n\\ No newline at end of file")?;
    }
    out.write_all(b"\n")
}

/// The name as `patch -p0` takes it: no link, not absolute, and quoted as in C if need be.
fn header_name(name: &Path) -> String {
    let real = name.canonicalize().unwrap_or_else(|_| name.to_owned());
    let name = Some(from_here(&real)).filter(|path| path.is_relative()).unwrap_or(name);
    let bytes = name.as_os_str().as_encoded_bytes();
    let escaped: String = bytes
        .iter()
        .map(|&byte| match byte {
            b'\\' if cfg!(windows) => "/".into(),
            b'"' | b'\\' => format!("\\{}", char::from(byte)),
            b' '..=b'~' => char::from(byte).into(),
            _ => format!("\\{byte:03o}"),
        })
        .collect();
    if escaped.contains([' ', '\\']) { format!("\"{escaped}\"") } else { escaped }
}

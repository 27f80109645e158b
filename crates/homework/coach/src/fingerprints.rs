//! Notices a change to a file of which the grader uses its own copy.

use std::path::Path;
use std::{fs, io};

use crate::starter::read;

/// Each of its lines is a fingerprint and the name of a file.
const LIST: &str = "given/fingerprints.txt";

/// Notes these files of a new starter as they are now.
pub fn write_fingerprints(starter: &Path, files: &[String]) -> io::Result<()> {
    let mut list = String::new();
    for file in files {
        list += &format!("{} {file}\n", fingerprint(&fs::read(starter.join(file))?));
    }
    fs::write(starter.join(LIST), list)
}

pub(crate) fn changed_files() -> io::Result<Vec<String>> {
    let mut changed = Vec::new();
    for line in read(LIST)?.lines() {
        let Some((noted, file)) = line.split_once(' ') else { continue };
        if !fs::read(file).is_ok_and(|bytes| fingerprint(&bytes) == noted) {
            changed.push(file.into());
        }
    }
    Ok(changed)
}

/// This is FNV-1a, since std's hash may change with Rust's version. It leaves out what git or an
/// editor may add: blanks, line ends and a byte-order mark.
fn fingerprint(bytes: &[u8]) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) {
        if !byte.is_ascii_whitespace() {
            hash = (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    format!("{hash:016x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_no_change_and_a_letter_is() {
        assert_eq!(fingerprint("\u{feff}a\r\n b".as_bytes()), fingerprint(b"a\nb\n"));
        assert_ne!(fingerprint(b"a\nb\n"), fingerprint(b"a\nc\n"));
    }
}

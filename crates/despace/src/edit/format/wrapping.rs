//! Steps over what editors, printers, web servers and mail programs put around a file.

use memchr::{memchr, memmem};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// A printer's job starts and ends with this, or with Ctrl-D.
const JOB_MARK: &[u8] = b"\x1B%-12345X";
const CTRL_D: u8 = 0x04;
/// The header of a mail or of a web server's answer has a line that starts with one of these.
const HEADER_SIGNS: [&[u8]; 4] = [b"HTTP/", b"From:", b"Subject:", b"Content-Type:"];

/// The text after one layer of wrapping, or `None` if it starts with no wrapping.
pub(super) fn peel(text: &[u8]) -> Option<&[u8]> {
    let line_ends = text.iter().take_while(|&&byte| matches!(byte, b'\r' | b'\n' | CTRL_D)).count();
    if line_ends > 0 {
        Some(&text[line_ends..])
    } else if text.first()?.is_ascii_whitespace() {
        Some(text.trim_ascii_start())
    } else if text.starts_with(b"@PJL") {
        Some(&text[memchr(b'\n', text)?..])
    } else {
        text.strip_prefix(BYTE_ORDER_MARK).or(text.strip_prefix(JOB_MARK)).or(after_header(text))
    }
}

/// The body of a mail or of a web server's answer, or `None` if the text starts with no header.
pub(super) fn after_header(text: &[u8]) -> Option<&[u8]> {
    let (mut end, mut has_sign) = (0, false);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        if line.trim_ascii().is_empty() {
            return has_sign.then_some(&text[end..]);
        }
        // A line holds `Name: value`, or is the first, or goes on with the line above.
        let word = line.split(u8::is_ascii_whitespace).next()?;
        if !(word.contains(&b':') || word == b"From" || word.starts_with(b"HTTP/") || word == b"") {
            return None;
        }
        for sign in HEADER_SIGNS {
            has_sign |=
                line.get(..sign.len()).is_some_and(|start| start.eq_ignore_ascii_case(sign));
        }
    }
    None
}

/// The text from the header of a mail's next attachment on.
pub(super) fn next_attachment(text: &[u8]) -> Option<&[u8]> {
    Some(&text[memmem::find(text, b"\nContent-Type:")? + 1..])
}

/// The text without what may follow it: a signature, a job mark, a web page, line ends and Ctrl-Z.
pub(super) fn trim_end(mut text: &[u8]) -> &[u8] {
    for mark in [b"\n-- \n", b"\n-- \r", JOB_MARK, b"<html", b"<!DOCTYPE", b"<!doctype", b"<br"] {
        text = &text[..memmem::find(text, mark).unwrap_or(text.len())];
    }
    while let [rest @ .., ..=b' '] = text {
        text = rest;
    }
    text
}

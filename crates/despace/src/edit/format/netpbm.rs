//! Reads the header of a Netpbm image, such as `P5 640 480 255`.

use memchr::memchr;

use super::wrapping;

/// Whether these bytes may come after the last pixel: wrapping, the line that ends a mail's
/// attachment, or the next image.
pub(super) fn may_follow(rest: &[u8]) -> bool {
    let next = rest.trim_ascii_start();
    wrapping::trim_end(rest).is_empty() || next.starts_with(b"--") || len(next).is_some()
}

/// The length that the header gives for the image, if each byte after it is part of a pixel.
pub(super) fn len(head: &[u8]) -> Option<u64> {
    let &[b'P', kind, b' ' | b'\t' | b'\r' | b'\n', ..] = head else { return None };
    let mut rest = &head[2..];
    let width: u64 = next_word(&mut rest)?.parse().ok()?;
    let height: u64 = next_word(&mut rest)?.parse().ok()?;
    let row = match kind {
        b'4' => width.div_ceil(8),
        b'5' | b'6' => {
            let brightest: u16 = next_word(&mut rest)?.parse().ok()?;
            let colours = if kind == b'5' { 1 } else { 3 };
            width.checked_mul(if brightest < 256 { colours } else { 2 * colours })?
        }
        b'f' | b'F' => {
            let _scale = next_word(&mut rest)?;
            width.checked_mul(if kind == b'f' { 4 } else { 12 })?
        }
        // The other kinds write their pixels as numbers, with any blanks between them.
        _ => return None,
    };
    // One more byte of white space ends the header.
    let header = head.len() - rest.len() + 1;
    row.checked_mul(height)?.checked_add(header as u64)
}

/// Takes the next word of the header, after any comments.
fn next_word<'a>(rest: &mut &'a [u8]) -> Option<&'a str> {
    let mut text = rest.trim_ascii_start();
    while text.starts_with(b"#") {
        text = text[memchr(b'\n', text)?..].trim_ascii_start();
    }
    let end = text.iter().position(u8::is_ascii_whitespace)?;
    *rest = &text[end..];
    str::from_utf8(&text[..end]).ok()
}

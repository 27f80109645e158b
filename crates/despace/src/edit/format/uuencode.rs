//! Finds uuencode, an old way to send any file as lines of text, in which a blank can be a digit.

use memchr::memmem;

use super::wrapping;

/// Whether the text holds a uuencoded file, and does not merely show one as an example.
pub(super) fn is_in(text: &[u8]) -> bool {
    for start in memmem::find_iter(text, b"begin ") {
        if start == 0 || text[start - 1] == b'\n' {
            let Some(data) = data(&text[start..]) else { continue };
            let has_blanks = data.iter().any(|line| is_whole(line) && line.contains(&b' '));
            if start == 0 || has_blanks || wrapping::after_header(text).is_some() {
                return true;
            }
        }
    }
    false
}

/// The lines of digits after `begin 644 name`. Programs have `begin` and `end` too, but no mode.
fn data(block: &[u8]) -> Option<Vec<&[u8]>> {
    let mut lines = block.split(|&byte| byte == b'\n');
    let mode = lines.next()?.split(|&byte| byte == b' ').nth(1)?;
    if mode.len() < 3 || !mode.iter().all(|digit| matches!(digit, b'0'..=b'7')) {
        return None;
    }
    let mut data = Vec::new();
    for line in lines {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if wrapping::trim_end(line) == b"end" {
            return Some(data);
        } else if !line.iter().all(|digit| matches!(digit, b' '..=b'`')) {
            break;
        }
        data.push(line);
    }
    // The `end` may come after the part that we have read. Then there are full lines, of 45 bytes.
    data.iter().any(|line| line.starts_with(b"M") && is_whole(line)).then_some(data)
}

/// The first digit says how many bytes the line holds, and every three bytes take four digits.
fn is_whole(line: &[u8]) -> bool {
    let Some((count, digits)) = line.split_first() else { return false };
    digits.len() == usize::from((count - b' ') % 64).div_ceil(3) * 4
}

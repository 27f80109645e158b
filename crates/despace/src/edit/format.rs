//! Recognises files in which bytes are counted or positioned, so that removing one does damage.
//!
//! The `file-format` crate knows the signatures. But a signature alone proves little: a note may
//! begin with `MZ`, `BM` or `%PDF-1.7`. So a file is refused only if a second sign agrees.

use std::io;

use file_format::FileFormat;
use memchr::{memchr, memmem};

use crate::core::Error;

/// How much of a file's end is looked at.
pub(super) const TAIL_BYTES: usize = 1024;
/// Readers of PDF accept its header anywhere in this many first bytes.
const PDF_HEADER_BYTES: usize = 1024;
/// A binary header has sizes or versions, and so control bytes, among this many first bytes.
const BINARY_HEADER_BYTES: usize = 32;

/// Counted formats that the library lacks: the first bytes, a later sign, and the name.
const UNLISTED: [(&str, &str, &str); 3] = [
    ("WARC/", "\r\nWARC-Record-ID:", "Web Archive (WARC)"),
    ("SVN-fs-dump-format-version:", "\nRevision-number:", "a Subversion dump"),
    ("!<thin>\n", "`\n", "a thin UNIX archive"),
];

/// Fails, naming the format, if the file that has this head, tail and length is not text.
pub(super) fn check(head: &[u8], tail: &[u8], len: u64) -> io::Result<()> {
    let Some(name) = recognise(head, tail, len) else { return Ok(()) };
    let mut why =
        format!("looks like {name}, which squeezing would damage; --force edits it anyway");
    if memchr(0, head).is_some() {
        why = format!("{}: {why}", Error::Binary);
    }
    Err(io::Error::other(why))
}

fn recognise(head: &[u8], tail: &[u8], len: u64) -> Option<String> {
    // UTF-16 is text, though it is full of control bytes.
    if head.starts_with(b"\xFF\xFE") || head.starts_with(b"\xFE\xFF") {
        return None;
    }
    for (start, later, name) in UNLISTED {
        if head.starts_with(start.as_bytes()) && contains(head, later) {
            return Some(name.into());
        }
    }
    if is_uuencoded(head, tail) {
        return Some("a uuencoded file".into());
    }
    let format = if is_pdf_after_a_prefix(head, tail) {
        FileFormat::PortableDocumentFormat
    } else {
        FileFormat::from_bytes(head)
    };
    if is_text_or_unknown(format) || !(is_binary(head) || has_layout_of(format, head, tail, len)) {
        return None;
    }
    match format.short_name() {
        Some(short) => Some(format!("{} ({short})", format.name())),
        None => Some(format.name().into()),
    }
}

fn is_text_or_unknown(format: FileFormat) -> bool {
    let media_type = format.media_type();
    format == FileFormat::ArbitraryBinaryData
        || media_type.starts_with("text/")
        || media_type.ends_with("xml")
}

/// The second sign for most formats: more control bytes than a stray one in a text explains.
///
/// Bytes above 0x7F say nothing, since old encodings use them all for letters.
fn is_binary(head: &[u8]) -> bool {
    // DOS ended a text with Ctrl-Z.
    let head = head.strip_suffix(b"\x1A").unwrap_or(head);
    let mut controls = 0;
    for (index, &byte) in head.iter().enumerate() {
        // Text has those from bell to shift-in, which include tab and line ends, and escape.
        if byte < b' ' && !matches!(byte, 0x07..=0x0F | 0x1B) {
            if byte == 0 || index < BINARY_HEADER_BYTES {
                return true;
            }
            controls += 1;
        }
    }
    controls * 100 > head.len()
}

/// The second sign for the formats that can do without control bytes.
fn has_layout_of(format: FileFormat, head: &[u8], tail: &[u8], len: u64) -> bool {
    use FileFormat::*;
    let first_line = head.split(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(head);
    let has_at = |offset, sign: &str| head[head.len().min(offset)..].starts_with(sign.as_bytes());
    match format {
        PortableDocumentFormat => {
            let is_header_alone = first_line.trim_ascii_end().len() <= "%PDF-1.7".len();
            (is_header_alone && contains(head, " 0 obj")) || ends_like_pdf(tail)
        }
        // TeX and others have comments that start with `%!` too.
        Postscript | EncapsulatedPostscript => {
            let has_header = first_line.trim_ascii_end() == b"%!" || has_at(0, "%!PS");
            let has_comment = contains(head, "\n%%") || contains(head, "\r%%");
            has_header && (has_comment || contains(tail, "showpage"))
        }
        RichTextFormat => has_at(0, "{\\rtf1") && tail.trim_ascii_end().ends_with(b"}"),
        UnixArchiver | DebianPackage => has_at(66, "`\n"),
        PortableBitmap | PortableGraymap | PortablePixmap | PortableFloatmap => {
            netpbm_len(head) == Some(len)
        }
        PortableArbitraryMap => contains(head, "\nENDHDR\n"),
        XPixmap => contains(head, "[]") && contains(tail, "}"),
        RadianceHdr => contains(head, "\nFORMAT="),
        FlexibleImageTransportSystem => has_at(80, "BITPIX"),
        InitialGraphicsExchangeSpecification => true,
        Bittorrent => contains(head, "4:info"),
        _ => false,
    }
}

/// Programs have `begin` and `end` too, but no file mode after the first.
fn is_uuencoded(head: &[u8], tail: &[u8]) -> bool {
    let mode = head.strip_prefix(b"begin ");
    matches!(mode, Some([b'0'..=b'7', b'0'..=b'7', b'0'..=b'7', b' ', ..]))
        && tail.trim_ascii_end().ends_with(b"\nend")
}

/// A download may have left a byte-order mark or a server's headers before a PDF.
fn is_pdf_after_a_prefix(head: &[u8], tail: &[u8]) -> bool {
    ends_like_pdf(tail) && contains(&head[..head.len().min(PDF_HEADER_BYTES)], "%PDF-")
}

fn ends_like_pdf(tail: &[u8]) -> bool {
    tail.trim_ascii_end().ends_with(b"%%EOF") && contains(tail, "startxref")
}

/// The length that the header gives for a Netpbm image, if each byte after it is part of a pixel.
fn netpbm_len(head: &[u8]) -> Option<u64> {
    let kind = *head.get(1)?;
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

/// Takes the next word of a Netpbm header, after any comments.
fn next_word<'a>(rest: &mut &'a [u8]) -> Option<&'a str> {
    let mut text = rest.trim_ascii_start();
    while text.starts_with(b"#") {
        text = text[memchr(b'\n', text)?..].trim_ascii_start();
    }
    let end = text.iter().position(u8::is_ascii_whitespace)?;
    *rest = &text[end..];
    str::from_utf8(&text[..end]).ok()
}

fn contains(bytes: &[u8], sign: &str) -> bool {
    memmem::find(bytes, sign.as_bytes()).is_some()
}

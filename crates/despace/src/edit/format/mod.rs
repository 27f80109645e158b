//! Recognises files in which bytes are counted or positioned, so that removing one does damage.
//!
//! The `file-format` crate knows the signatures. But a signature alone proves little: a note may
//! begin with `MZ`, `BM` or `%PDF-1.7`. So a file is refused only if a second sign agrees.

mod netpbm;
mod uuencode;
mod wrapping;

use std::io;

use file_format::FileFormat;
use memchr::memmem;

/// How much is looked at, at the end of a file and after an image's last pixel.
pub(super) const SAMPLE_BYTES: u64 = 1024;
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

/// Reads up to [`SAMPLE_BYTES`] from a place in the file.
type ReadAt<'a> = &'a dyn Fn(u64) -> io::Result<Vec<u8>>;

/// The name of the format, if the file that has this head and length is not text.
pub(super) fn recognise(head: &[u8], len: u64, read_at: ReadAt) -> io::Result<Option<String>> {
    // UTF-16 is text, though it is full of control bytes.
    if head.starts_with(b"\xFF\xFE") || head.starts_with(b"\xFE\xFF") {
        return Ok(None);
    }
    let tail = read_at(len.saturating_sub(SAMPLE_BYTES))?;
    if is_pdf_after_any_text(head, &tail) {
        return Ok(Some(name_of(FileFormat::PortableDocumentFormat)));
    }
    let mut is_mail = false;
    let mut inner = Some(head);
    while let Some(text) = inner {
        if let Some(name) = unlisted(text) {
            return Ok(Some(name.into()));
        }
        let format = FileFormat::from_bytes(text);
        if !is_text_or_unknown(format) && (is_binary(text) || has_layout_of(format, text, &tail)) {
            return Ok(Some(name_of(format)));
        }
        let start = (head.len() - text.len()) as u64;
        if let Some(image_len) = netpbm::len(text)
            && image_len <= len.saturating_sub(start)
            && netpbm::may_follow(&read_at(start + image_len)?)
        {
            return Ok(Some(name_of(format)));
        }
        is_mail |= wrapping::after_header(text).is_some();
        inner = wrapping::peel(text);
        if inner.is_none() && is_mail {
            inner = wrapping::next_attachment(text);
        }
    }
    Ok(None)
}

fn unlisted(text: &[u8]) -> Option<&'static str> {
    for (start, later, name) in UNLISTED {
        if text.starts_with(start.as_bytes()) && contains(text, later) {
            return Some(name);
        }
    }
    uuencode::is_in(text).then_some("a uuencoded file")
}

fn name_of(format: FileFormat) -> String {
    match format.short_name() {
        Some(short) => format!("{} ({short})", format.name()),
        None => format.name().into(),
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
fn has_layout_of(format: FileFormat, head: &[u8], tail: &[u8]) -> bool {
    use FileFormat::*;
    let first_line = head.split(|&byte| byte == b'\n' || byte == b'\r').next().unwrap_or(head);
    let has_at = |offset, sign: &str| head[head.len().min(offset)..].starts_with(sign.as_bytes());
    match format {
        PortableDocumentFormat => {
            let is_header_alone = first_line.trim_ascii_end().len() <= "%PDF-1.7".len();
            (is_header_alone && contains(head, " 0 obj"))
                || (contains(tail, "startxref") && contains(tail, "%%EOF"))
        }
        // TeX and others have comments that start with `%!` too.
        Postscript | EncapsulatedPostscript => {
            let has_header = first_line.trim_ascii_end() == b"%!" || has_at(0, "%!PS");
            let has_comment = contains(head, "\n%%") || contains(head, "\r%%");
            has_header && (has_comment || contains(tail, "showpage"))
        }
        RichTextFormat => {
            let closes = wrapping::trim_end(tail).ends_with(b"}");
            has_at(0, "{\\rtf1") && (closes || contains(tail, "}\n") || contains(tail, "}\r"))
        }
        UnixArchiver | DebianPackage => has_at(66, "`\n"),
        PortableArbitraryMap => contains(head, "\nENDHDR\n"),
        XPixmap => contains(head, "[]") && contains(tail, "}"),
        RadianceHdr => contains(head, "\nFORMAT="),
        FlexibleImageTransportSystem => has_at(80, "BITPIX"),
        InitialGraphicsExchangeSpecification => true,
        Bittorrent => contains(head, "4:info"),
        _ => false,
    }
}

/// A web server may have put its own text, such as a warning, before a PDF.
fn is_pdf_after_any_text(head: &[u8], tail: &[u8]) -> bool {
    let ends_like_pdf = wrapping::trim_end(tail).ends_with(b"%%EOF") && contains(tail, "startxref");
    ends_like_pdf && contains(&head[..head.len().min(PDF_HEADER_BYTES)], "%PDF-")
}

fn contains(bytes: &[u8], sign: &str) -> bool {
    memmem::find(bytes, sign.as_bytes()).is_some()
}

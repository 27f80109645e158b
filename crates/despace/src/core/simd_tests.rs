//! SIMD against the plain loops. These call it directly, so they cannot pass unless it has run.

use std::io::{self, Write};

use super::indent::Indent;
use super::{Error, Options, Squeezer, plain, simd};

/// Every 64-bit Arm processor must have SIMD. Where another has none, the user is told.
fn simd_is_expected() -> bool {
    #[cfg(target_arch = "x86_64")]
    let expected = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let expected = cfg!(target_arch = "aarch64");
    if !expected {
        // Unlike `eprintln!`, this is shown even when the test passes.
        io::stderr().write_all(b"NOT TESTED: this processor has neither AVX2 nor NEON\n").unwrap();
        assert!(!simd::squeeze(&[b' '; 64], &mut Vec::new()));
    }
    expected
}

/// Every 16-bit pattern of blanks at once, which uses each shuffle in each quarter of a block.
#[test]
fn simd_matches_the_plain_loop_at_every_length_and_offset() {
    if !simd_is_expected() {
        return;
    }
    let mut text = Vec::new();
    for pattern in 0..=u32::from(u16::MAX) {
        for bit in 0..17 {
            let letter = b'a' + (text.len() % 26) as u8;
            text.push(if pattern >> bit & 1 == 1 { b' ' } else { letter });
        }
    }
    for length in (32..=97).chain([text.len()]) {
        let (mut wanted, mut found) = (Vec::new(), Vec::new());
        for piece in text.chunks_exact(length) {
            plain::squeeze(piece, &mut wanted);
            assert!(simd::squeeze(piece, &mut found), "SIMD did not run");
        }
        assert!(found == wanted, "pieces of {length}");
    }
}

/// Every byte after every kind of start of a line, at every place in a block.
#[test]
fn simd_spares_the_same_indentation_as_the_plain_loop() {
    if !simd_is_expected() {
        return;
    }
    // It opens with blocks that have nothing to squeeze.
    let mut text = b"  - a b\n".repeat(20);
    let starts = "|  |\t|-|- |>|1|12.|3) |> -  + |x|1 |-x|.|..|...|1..| ...:";
    for start in starts.split('|') {
        for byte in 0..=u8::MAX {
            for rest in ["  a  b\n", ".  -  c  \r"] {
                text.extend([start.as_bytes(), &[byte], rest.as_bytes()].concat());
            }
        }
    }
    for offset in 0..32 {
        let text = [&b"\n".repeat(offset), &text[..]].concat();
        let text = &text[..text.len() / 64 * 64];
        let mut wanted = Vec::new();
        let options = Options { keep_indent: true, portable: true, ..Options::default() };
        let sink = |bytes: &[u8]| {
            wanted.extend_from_slice(bytes);
            Ok::<(), Error>(())
        };
        Squeezer::new(options).feed(text, sink).unwrap();

        let (mut found, mut indent) = (Vec::new(), Indent::LINE_START);
        for piece in text.chunks(64) {
            let taken = simd::squeeze_after_indent(piece, &mut indent, &mut found);
            assert_eq!(taken, piece.len(), "SIMD did not run");
        }
        assert!(found == wanted, "offset {offset}");
    }
}

#[test]
fn simd_skips_up_to_the_first_indented_line_and_no_further() {
    if !simd_is_expected() {
        return;
    }
    let flush = b"a  b\t\r\n\n".repeat(20);
    for indent in ["\n ", "\r ", "\n\t", "\r\t"] {
        for place in 0..100 {
            let text = [&flush[..place], indent.as_bytes(), &flush, b"\n "].concat();
            assert_eq!(simd::skip_to_indent(&text), place, "{indent:?}");
        }
    }
}

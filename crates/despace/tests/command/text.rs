//! Line ends, encodings and sizes.

use crate::support::*;

#[test]
fn line_ends_and_empty_lines_are_kept() {
    assert_squeezes(&[], "a  b\r\n\r\n  c  \r\n", "a b\r\n\r\n c \r\n");
}

#[test]
fn no_last_newline_is_added() {
    assert_squeezes(&[], "a  b", "a b");
    assert_squeezes(&[], "", "");
}

#[test]
fn tabs_and_no_break_spaces_are_kept() {
    assert_squeezes(&[], "a \t  b\t\t", "a \t b\t\t");
    assert_squeezes(&[], "a\u{A0}\u{A0} \u{A0}  b", "a\u{A0}\u{A0} \u{A0} b");
}

#[test]
fn only_blanks_change_in_utf8_latin1_and_shift_jis() {
    assert_squeezes(&[], "\u{FEFF}é  b\n", "\u{FEFF}é b\n");
    assert_squeezes(&[], b"\xE9  b", b"\xE9 b");
    assert_squeezes(&[], b"\x95\x5C  \x81\x40\x81\x40\n", b"\x95\x5C \x81\x40\x81\x40\n");
}

#[test]
fn utf16_stays_utf16_in_either_byte_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_squeezes(&[], utf16("\u{FEFF}“a”  b†😀", order), utf16("\u{FEFF}“a” b†😀", order));
    }
}

#[test]
fn a_file_with_a_nul_anywhere_is_refused() {
    let utf32 = "\u{FEFF}a  b".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let late = |line: &str| (line.repeat(300_000) + "\0").into_bytes();
    let gzip = b"\x1F\x8B\x08\0  ".to_vec();
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR  ".to_vec();
    for text in [gzip, png, utf32, utf16(OLD, u16::to_le_bytes), late(OLD), late(NEW)] {
        let dir = Dir::with(text);
        for option in ["--quiet", "--backup", "--check", "--diff"] {
            let cause = "binary, or an unsupported encoding";
            dir.assert_refuses(NAME, cause, || dir.despace(&[option, NAME]));
        }
    }
}

#[test]
fn a_nul_passes_through_the_filter() {
    Dir::new().pipe("a\0  \0b", &["-"]).success().stdout("a\0 \0b");
}

#[test]
fn a_run_across_the_edge_of_a_buffer_is_squeezed() {
    // The edge of any buffer whose size is a power of two falls inside one of these runs.
    let (mut old, mut new) = (String::new(), String::new());
    for power in 12..=20 {
        let word = "x".repeat((1 << power) - 1 - old.len());
        old += &format!("{word}  ");
        new += &format!("{word} ");
    }
    assert_squeezes(&[], &old, &new);
    // A smaller file is read in smaller pieces.
    assert_squeezes(&[], &old[..(1 << 19) + 1], &new[..(1 << 19) - 7]);
}

/// `ulimit -d` caps the heap, here at 8 MB.
#[cfg(target_os = "linux")]
#[test]
fn one_line_of_a_gigabyte_takes_fixed_memory() {
    use std::io::Write;

    let dir = Dir::with("");
    let mut file = std::fs::File::create(dir.path(NAME)).unwrap();
    let megabyte = format!("{:1000}", "x").repeat(1000);
    for _ in 0..1000 {
        file.write_all(megabyte.as_bytes()).unwrap();
    }
    drop(file);
    let said = "notes.txt: removed 998000000 blanks\n";
    dir.sh(r#"ulimit -d 8000; "$0" notes.txt"#).success().stderr(said);
    dir.assert_holds(NAME, "x ".repeat(1_000_000));
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_trailing_run_takes_fixed_memory() {
    let run = " ".repeat(20_000_000);
    let dir = Dir::with(format!("a{run}b{run}\n"));
    dir.sh(r#"ulimit -d 8000; "$0" --keep-trailing notes.txt"#).success();
    dir.assert_holds(NAME, format!("a b{run}\n"));
}

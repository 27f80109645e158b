//! Seeded texts, and inputs and outputs that are slow or that fail.

use std::io::{self, BufReader, Read, Write};

use checker::{Dice, Verdict, ensure, trying};

use crate::folder::expect_text;
use crate::rules;

/// A text of this many pieces, with much that only looks like a blank.
pub fn seeded_text(seed: u64, pieces: usize) -> String {
    const PIECES: [&str; 20] = [
        " ", " ", "  ", "   ", "       ", "a", "a", "bb", ".", "\n", "\n", "\r\n", "\r", "\t", "é",
        "語🐸", "\u{a0}", "\u{3000}", "\u{c}", "\u{feff}",
    ];
    let mut dice = Dice::new(seed);
    (0..pieces).map(|_| dice.pick(&PIECES)).collect()
}

pub fn squeezed(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    bytes.dedup_by(|next, last| *next == b' ' && *last == b' ');
    String::from_utf8(bytes).expect("only blanks were taken out")
}

/// An input that gives these bytes, and then fails.
struct BrokenInput<'a> {
    bytes: &'a [u8],
    failures: u32,
}

impl Read for BrokenInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.bytes.is_empty() {
            return self.bytes.read(buffer);
        }
        // In the end it gives way, so that code which ignores errors is told that, and does not hang.
        self.failures += 1;
        if self.failures > 100 { Ok(0) } else { Err(io::Error::other("the input is broken")) }
    }
}

/// An output that takes a few bytes at a time, and fails once it has no room.
struct Output {
    bytes: Vec<u8>,
    at_a_time: usize,
    room: usize,
    is_flushed: bool,
    flush_fails: bool,
}

impl Output {
    fn new(at_a_time: usize, room: usize) -> Self {
        Self { bytes: Vec::new(), at_a_time, room, is_flushed: false, flush_fails: false }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(self.at_a_time).min(self.room - self.bytes.len());
        if count == 0 && !bytes.is_empty() {
            return Err(io::Error::other("the output is full"));
        }
        self.bytes.write(&bytes[..count])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.is_flushed = true;
        if self.flush_fails { Err(io::Error::other("the output is broken")) } else { Ok(()) }
    }
}

fn expect_squeezed(text: &str, what: &str, arriving: usize, leaving: usize) -> Verdict {
    trying(format!(
        "Squeeze {what}. It arrives {arriving} bytes at a time, and the output takes {leaving} at a time."
    ));
    let mut output = Output::new(leaving, usize::MAX);
    rules::squeeze(&mut BufReader::with_capacity(arriving, text.as_bytes()), &mut output)?;
    expect_text("The output", &String::from_utf8_lossy(&output.bytes), &squeezed(text))
}

pub fn squeeze() -> Verdict {
    for seed in 0..300 {
        let text = seeded_text(seed, 1 + seed as usize / 10);
        let [arriving, leaving] =
            [[100, 100], [1, 100], [2, 100], [5, 100], [100, 2]][seed as usize % 5];
        expect_squeezed(&text, &format!("{text:?}"), arriving, leaving)?;
    }
    let long_run = format!("a{}b\n", " ".repeat(70_000));
    expect_squeezed(&long_run, "a line with a run of 70000 blanks", 8192, 8192)?;
    // Seven bytes to a piece, so that a buffer of any usual size ends within a run or a letter.
    let long_line = "é   ab".repeat(10_000);
    expect_squeezed(&long_line, "one line of 70 kB", 8192, 8192)?;
    expect_squeezed(&seeded_text(1, 10_000), "a text of many lines", 8192, 8192)?;

    let text = "one  two\nthree  four\nfive";
    for count in [0, 4, 9, 15, text.len()] {
        trying(format!("Squeeze an input that gives {:?}, and then fails.", &text[..count]));
        let input = BrokenInput { bytes: &text.as_bytes()[..count], failures: 0 };
        let result = rules::squeeze(&mut BufReader::new(input), &mut Vec::new());
        ensure!(result.is_err(), "An error.", "It returned Ok.");
    }
    for room in 0..squeezed(text).len() {
        trying(format!("Squeeze {text:?} into an output that fails after {room} bytes."));
        let result = rules::squeeze(&mut text.as_bytes(), &mut Output::new(100, room));
        ensure!(result.is_err(), "An error.", "It returned Ok.");
    }
    Ok(())
}

pub fn ask() -> Verdict {
    let long = "long/".repeat(60) + "name.txt";
    for name in [
        "a",
        "notes.txt",
        "My  Old   Notes.TXT",
        "café 語.txt",
        "../texts/n",
        "C:\\texts\\r",
        &long,
    ] {
        for (end, rest) in [("\n", ""), ("\r\n", ""), ("", ""), ("\n", "next line\n")] {
            for size in [1000, 2] {
                let typed = format!("{name}{end}{rest}");
                trying(format!(
                    "Call ask, and type {typed:?}, which arrives {size} bytes at a time."
                ));
                let mut input = BufReader::with_capacity(size, typed.as_bytes());
                let found = rules::ask(&mut input, &mut Vec::new())?;
                ensure!(found == name, "The name {name:?}.", "It is {found:?}.");
                let left = io::read_to_string(input)?;
                ensure!(
                    left == rest,
                    "It reads one line, and leaves {rest:?}.",
                    "It left {left:?}."
                );
            }
        }
    }
    for typed in ["", "not"] {
        trying(format!("Call ask with an input that gives {typed:?}, and then fails."));
        let input = BrokenInput { bytes: typed.as_bytes(), failures: 0 };
        let result = rules::ask(&mut BufReader::new(input), &mut Vec::new());
        ensure!(result.is_err(), "An error.", "It returned {result:?}.");
    }
    trying("Call ask with an output that fails.");
    let result = rules::ask(&mut &b"notes.txt\n"[..], &mut Output::new(100, 0));
    ensure!(result.is_err(), "An error.", "It returned {result:?}.");
    trying("Call ask with an output that fails when it is flushed.");
    let mut output = Output { flush_fails: true, ..Output::new(100, usize::MAX) };
    let result = rules::ask(&mut &b"notes.txt\n"[..], &mut output);
    ensure!(result.is_err() || !output.is_flushed, "An error.", "It returned {result:?}.");

    // Any answer will do, as long as there is one.
    for typed in ["", "\n"] {
        trying(format!("Call ask, and type only {typed:?}."));
        let _ = rules::ask(&mut typed.as_bytes(), &mut Vec::new());
    }
    Ok(())
}

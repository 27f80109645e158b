//! Reads a replay, or says which line is wrong and why.

use std::io::Read;

use pixbuf::{Event, Key};

use super::{
    Cause, MAX_BYTES, MAX_EVENTS, MAX_TICKS, Notes, POINTER_VERSION, Refusal, Replay, ReplayError,
    end_line,
};
use crate::game::keymap::is_game_key;
use crate::game::pointer::is_pointer_event;
use crate::words::{comment, number, quote};
use crate::{Program, SIZE, Setup};

impl Replay {
    /// Reads a replay of `program`: at most 32 MiB of text, 12 hours of ticks and 800,000 events.
    pub fn read(source: impl Read, program: &'static Program) -> Result<Self, ReplayError> {
        parse(&read_text(source)?, program).map_err(|refusal| refusal.error)
    }
}

/// Like [`parse`], for a file that we wrote ourselves. If a power cut broke off its last line, the
/// game ends with the event before.
pub(crate) fn parse_saved(text: &str, program: &'static Program) -> Result<Replay, Refusal> {
    parse(text, program).or_else(|error| {
        without_last_line(text).and_then(|mended| parse(&mended, program).ok()).ok_or(error)
    })
}

pub(crate) fn read_text(source: impl Read) -> Result<String, ReplayError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(ReplayError::Io)?;
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// The text with an `end` line in place of its last one.
fn without_last_line(text: &str) -> Option<String> {
    let (kept, _) = text.trim_end().rsplit_once('\n')?;
    let last_tick: u32 = lines(kept).last()?.first.parse().ok()?;
    Some(format!("{kept}\n{}", end_line(last_tick.saturating_add(1))))
}

/// A line that has more on it than blanks and a comment.
struct Line<'a> {
    number: usize,
    first: &'a str,
    rest: &'a str,
}

impl Line<'_> {
    fn error(&self, words: impl Into<String>) -> Refusal {
        ReplayError::Line(self.number, words.into()).into()
    }

    /// The error for a line that a later release may understand.
    fn unknown(&self, words: String) -> Refusal {
        Refusal { cause: Cause::Unknown, ..self.error(words) }
    }

    fn is(&self, name: &str) -> bool {
        self.first.eq_ignore_ascii_case(name)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).filter_map(|(number, line)| {
        let line = line.split('#').next()?.trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (!line.is_empty()).then(|| Line { number, first, rest: rest.trim_start() })
    })
}

pub(crate) fn parse(text: &str, program: &'static Program) -> Result<Replay, Refusal> {
    let mut lines = lines(text).peekable();
    let start = lines.next().unwrap_or(Line { number: 1, first: "", rest: "" });
    let version = version(&start)?;

    let header =
        std::iter::from_fn(|| lines.next_if(|line| line.first.starts_with(char::is_alphabetic)));
    let header = check_header(header, program)?;
    let mut last = header.last().unwrap_or(&start).number;
    let cut_short =
        |number| ReplayError::Line(number, "cut short: the `TICK end` line is missing".into());
    let first_event = lines.peek().ok_or_else(|| cut_short(last))?;
    let setup = setup(&header, first_event, program)?;

    let mut events: Vec<(u32, Event)> = Vec::new();
    while let Some(line) = lines.next() {
        let earliest = events.last().map_or(0, |&(tick, _)| tick);
        let unfinished = lines.peek().is_none() && !text.ends_with(['\n', '\r']);
        let hint = if unfinished { "; the file may be cut short" } else { "" };
        match event(&line, earliest).map_err(|cause| line.error(cause + hint))? {
            (_, Some(_)) if events.len() == MAX_EVENTS => {
                return Err(line.error(format!("over {MAX_EVENTS} events, the limit for a game")));
            }
            (_, Some(event)) if is_pointer_event(event) && version < POINTER_VERSION => {
                let cause = format!("this needs `replay {POINTER_VERSION}` as the first line");
                return Err(line.error(cause));
            }
            (tick, Some(event)) => events.push((tick, event)),
            (end, None) => match lines.next() {
                None => {
                    // The game may have followed the pointer when this was recorded.
                    events
                        .retain(|&(_, event)| program.follows_pointer || !is_pointer_event(event));
                    return Ok(Replay { setup, events, end, notes: notes(text) });
                }
                Some(extra) => return Err(extra.error("nothing may follow the `end` line")),
            },
        }
        last = line.number;
    }
    Err(cut_short(last).into())
}

fn notes(text: &str) -> Notes {
    let read = |name| comment(text, name)?.parse().ok();
    Notes { practice_from: read("practice-from"), rival_score: read("rival-score") }
}

fn version(line: &Line) -> Result<u32, Refusal> {
    if !line.is("replay") {
        return Err(line
            .error("not a replay, which is UTF-8 text that starts with `replay 1` or `replay 2`"));
    }
    match number("the version", line.rest, 1..=u32::MAX).map_err(|cause| line.error(cause))? {
        known @ ..=POINTER_VERSION => Ok(known),
        later => Err(line.unknown(format!(
            "replay version {later} needs a later release; this one reads up to version {POINTER_VERSION}"
        ))),
    }
}

/// Collects the header lines, if each is known and given once.
fn check_header<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    program: &Program,
) -> Result<Vec<Line<'a>>, Refusal> {
    let mut names = vec!["game", "mode", "rules", "seed"];
    names.extend(program.settings().iter().map(|setting| setting.name));
    let mut header: Vec<Line> = Vec::new();
    for line in lines {
        if line.is("game") && !line.rest.eq_ignore_ascii_case(program.name) {
            let words =
                format!("a replay of the game {}, not of {}", quote(line.rest), program.name);
            return Err(Refusal { cause: Cause::OtherGame(line.rest.into()), ..line.error(words) });
        } else if !names.iter().any(|name| line.is(name)) {
            let (word, names) = (quote(line.first), names.join(", "));
            return Err(line.unknown(format!(
                "unknown word {word}; a line starts with a tick or one of {names}"
            )));
        } else if let Some(twin) = header.iter().find(|earlier| earlier.is(line.first)) {
            return Err(
                line.error(format!("`{}` is already given on line {}", line.first, twin.number))
            );
        }
        header.push(line);
    }
    Ok(header)
}

fn setup(header: &[Line], first_event: &Line, program: &'static Program) -> Result<Setup, Refusal> {
    let find = |name: &str| header.iter().find(|line| line.is(name));
    let require = |name| {
        find(name).ok_or_else(|| {
            first_event.error(format!("a `{name}` line must come before the events"))
        })
    };
    let value = |line: &Line, range| {
        number(line.first, line.rest, range).map_err(|cause| line.error(cause))
    };

    require("game")?;
    let line = require("seed")?;
    let seed = number("the seed", line.rest, 0..=u64::MAX).map_err(|cause| line.error(cause))?;
    let mut setup = match find("mode") {
        Some(line) => program.setup(line.rest, seed).map_err(|cause| line.unknown(cause))?,
        None => Setup::new(program, &program.modes[0], seed),
    };
    let mode = setup.mode;
    setup.revision = 1;
    if let Some(line) = find("rules") {
        setup.revision = value(line, 1..=u32::MAX)?;
        if setup.revision > mode.revision {
            let (theirs, ours) = (setup.revision, mode.revision);
            return Err(line.unknown(format!(
                "rules {theirs} need a later release; this one has up to {ours}"
            )));
        }
    }
    for setting in program.settings() {
        let Some(line) = find(setting.name) else { continue };
        if !mode.has(setting) {
            return Err(line.unknown(format!("mode {} has no {}", mode.name, setting.name)));
        }
        setup.set(setting, value(line, setting.range.clone())?);
    }
    Ok(setup)
}

/// A line's tick, and its event or `None` for `end`.
fn event(line: &Line, earliest: u32) -> Result<(u32, Option<Event>), String> {
    if line.first.starts_with(char::is_alphabetic) {
        return Err(format!(
            "{} is no tick; header lines come before the events",
            quote(line.first)
        ));
    }
    let tick = number("the tick (12 hours at most)", line.first, 0..=MAX_TICKS)?;
    if tick < earliest {
        return Err(format!("ticks go back, from {earliest} to {tick}"));
    }
    let mut words = line.rest.split_whitespace();
    let verb = words.next().unwrap_or_default().to_ascii_lowercase();
    let coordinate = |word| number("a coordinate", word, i32::MIN..=i32::MAX);
    let pixel = |word| number("the pointer's coordinate", word, 0..=SIZE - 1);
    let event = match (verb.as_str(), words.next(), words.next(), words.next()) {
        ("down", Some(name), None, _) => Some(Event::Down(key(name)?)),
        ("up", Some(name), None, _) => Some(Event::Up(key(name)?)),
        ("click", Some(x), Some(y), None) => Some(Event::Click((coordinate(x)?, coordinate(y)?))),
        ("move", Some(x), Some(y), None) => Some(Event::PointerMove((pixel(x)?, pixel(y)?))),
        ("hold", None, ..) => Some(Event::PointerHold),
        ("release", None, ..) => Some(Event::PointerRelease),
        ("end", None, ..) => None,
        _ => {
            return Err(format!(
                "expected `down KEY`, `up KEY`, `click X Y`, `move X Y`, `hold`, `release` or `end`, not {}",
                quote(line.rest)
            ));
        }
    };
    Ok((tick, event))
}

fn key(name: &str) -> Result<Key, String> {
    Key::named(name).filter(|&key| is_game_key(key)).ok_or_else(|| {
        format!(
            "unknown key {}; the keys are Up, Down, Left, Right, Space, Enter, letters and digits",
            quote(name)
        )
    })
}

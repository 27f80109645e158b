//! A whole run in the fragment of a link, which a browser never sends to a server.
//!
//! People keep links, so a version never changes. The manual's page on the web gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use pixbuf::{Event, Key};

use super::replay::{Cause, MAX_EVENTS, POINTER_VERSION, Refusal, end_line, parse};
use crate::{Program, Replay, ReplayError};

pub(crate) const START: &str = "#run";
/// A link that lacks this was cut short. It also keeps a chat from trimming a last `-` or `_`.
const END: &str = ".end";
const MAX_CHARACTERS: usize = 100_000;
/// More than the most events can take.
const MAX_UNPACKED_BYTES: usize = 16 << 20;

/// A key's code is twice its place here, and one more for coming up.
const KEYS: &str = "Up Down Left Right Space Enter A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9";
const RELEASE: u8 = 252;
const HOLD: u8 = 253;
const MOVE: u8 = 254;
const CLICK: u8 = 255;

impl Replay {
    /// The end of a link that holds this whole run, from its `#` on. `None` if that would be over
    /// 100,000 characters, which takes hours with keys, or a quarter of an hour with a busy mouse.
    pub fn to_link(&self) -> Option<String> {
        // The codes and the numbers stand apart, as each kind then compresses better.
        let (mut codes, mut numbers, mut last_tick) = (Vec::new(), Vec::new(), 0);
        let (mut moves, mut pointer) = (Vec::new(), (0, 0));
        for &(tick, event) in &self.events {
            write_number(&mut numbers, tick - last_tick);
            last_tick = tick;
            match event {
                Event::Down(key) => codes.push(code_of(key)?),
                Event::Up(key) => codes.push(code_of(key)? + 1),
                Event::Click((x, y)) => {
                    codes.push(CLICK);
                    write_number(&mut numbers, x.cast_unsigned());
                    write_number(&mut numbers, y.cast_unsigned());
                }
                Event::PointerMove((x, y)) => {
                    codes.push(MOVE);
                    write_difference(&mut moves, x - pointer.0);
                    write_difference(&mut moves, y - pointer.1);
                    pointer = (x, y);
                }
                Event::PointerHold => codes.push(HOLD),
                Event::PointerRelease => codes.push(RELEASE),
                _ => return None,
            }
        }
        write_number(&mut numbers, self.end - last_tick);

        let mut bytes = Vec::new();
        write_part(&mut bytes, self.header().as_bytes());
        write_part(&mut bytes, &codes);
        if self.version() >= POINTER_VERSION {
            write_part(&mut bytes, &moves);
        }
        bytes.extend(numbers);
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9));
        let link = format!("{START}{}.{packed}{END}", self.version());
        (link.len() <= MAX_CHARACTERS).then_some(link)
    }

    /// Reads the run in a link of `program`. The address before its `#` does not matter, nor do
    /// line breaks, or a full stop or bracket after it.
    pub fn from_link(link: &str, program: &'static Program) -> Result<Self, ReplayError> {
        read(link, program).map_err(|refusal| refusal.error)
    }
}

pub(crate) fn read(link: &str, program: &'static Program) -> Result<Replay, Refusal> {
    let mut read = parse(&unpack(link)?, program);
    // Nobody sees the lines of a link.
    if let Err(refusal) = &mut read
        && let ReplayError::Line(_, words) = &refusal.error
    {
        refusal.error = ReplayError::Link(format!("the link's run: {words}"));
    }
    read
}

/// The text of the replay in a link.
fn unpack(link: &str) -> Result<String, Refusal> {
    let wrong = |words: &str| Refusal::from(ReplayError::Link(words.into()));
    const CUT_SHORT: &str = "the link is cut short: a whole one ends in `.end`";
    const DAMAGED: &str = "the link is damaged: some of its characters were changed or lost";
    let (_, fragment) = link.split_once(START).ok_or(wrong("the link holds no run"))?;
    let mut fragment: String = fragment.split_whitespace().collect();
    // A browser spells out the blanks and line breaks of a pasted link.
    for blank in ["%20", "%09", "%0A", "%0a", "%0D", "%0d"] {
        fragment = fragment.replace(blank, "");
    }
    if fragment.len() > MAX_CHARACTERS {
        return Err(wrong(&format!("the link is over {MAX_CHARACTERS} characters, the limit")));
    }
    let (version, rest) = fragment.split_once('.').ok_or(wrong(CUT_SHORT))?;
    let version = match version.parse() {
        Ok(0) | Err(_) => return Err(wrong(DAMAGED)),
        Ok(known @ ..=POINTER_VERSION) => known,
        Ok(later) => {
            let refusal = wrong(&format!("link version {later} needs a later release"));
            return Err(Refusal { cause: Cause::Unknown, ..refusal });
        }
    };
    let (packed, _) = rest.split_once(END).ok_or(wrong(CUT_SHORT))?;
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| wrong(DAMAGED))?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES) {
        Ok(bytes) => replay_text(&bytes, version).ok_or(wrong(DAMAGED)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(wrong("the link unpacks to more than any game can hold"))
        }
        Err(_) => Err(wrong(DAMAGED)),
    }
}

fn replay_text(mut bytes: &[u8], version: u32) -> Option<String> {
    let mut text = String::from_utf8_lossy(read_part(&mut bytes)?).into_owned();
    let codes = read_part(&mut bytes)?;
    let mut moves = if version >= POINTER_VERSION { read_part(&mut bytes)? } else { &[] };
    let keys: Vec<_> = KEYS.split(' ').collect();
    let (mut tick, mut pointer) = (0_u32, (0_i32, 0_i32));
    // One event too many is enough for the replay's reader to refuse it.
    for &code in codes.iter().take(MAX_EVENTS + 1) {
        tick = tick.checked_add(read_number(&mut bytes)?)?;
        text += &match code {
            CLICK => {
                let (x, y) = (read_number(&mut bytes)?, read_number(&mut bytes)?);
                format!("{tick} click {} {}\n", x.cast_signed(), y.cast_signed())
            }
            MOVE => {
                pointer.0 = pointer.0.checked_add(read_difference(&mut moves)?)?;
                pointer.1 = pointer.1.checked_add(read_difference(&mut moves)?)?;
                format!("{tick} move {} {}\n", pointer.0, pointer.1)
            }
            HOLD => format!("{tick} hold\n"),
            RELEASE => format!("{tick} release\n"),
            _ => {
                let verb = if code % 2 == 0 { "down" } else { "up" };
                format!("{tick} {verb} {}\n", keys.get(usize::from(code / 2))?)
            }
        };
    }
    Some(text + &end_line(tick.checked_add(read_number(&mut bytes)?)?))
}

fn code_of(key: Key) -> Option<u8> {
    Some(2 * KEYS.split(' ').position(|name| name == key.name())? as u8)
}

/// Seven bits a byte, the lowest first. The top bit says that more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// 0, -1, 1, -2, 2 are written as 0, 1, 2, 3, 4, so that a small step either way takes one byte.
fn write_difference(bytes: &mut Vec<u8>, difference: i32) {
    write_number(bytes, 2 * difference.unsigned_abs() - u32::from(difference < 0));
}

fn read_difference(bytes: &mut &[u8]) -> Option<i32> {
    let number = read_number(bytes)?;
    let half = (number / 2).cast_signed();
    Some(if number % 2 == 0 { half } else { -half - 1 })
}

/// Some bytes, after their count.
fn write_part(bytes: &mut Vec<u8>, part: &[u8]) {
    write_number(bytes, part.len() as u32);
    bytes.extend(part);
}

fn read_part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_number(bytes)?;
    bytes.split_off(..length as usize)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::game::keymap::is_game_key;
    use crate::toy::{POINTED, TOY, plain};

    const TEXT: &str = "replay 1\ngame toy\nmode plain\nrules 1\nseed 7\nworth 3\n1 down A\n1 click 4 -5\n200 up 9\n600 end\n";
    const LINK: &str = "#run1.eNoBRQC6_zRyZXBsYXkgMQpnYW1lIHRveQptb2RlIHBsYWluCnJ1bGVzIDEKc2VlZCA3CndvcnRoIDMKAwz_UwEABPv___8PxwGQAyusGAE.end";

    fn read(link: &str) -> Result<String, String> {
        Replay::from_link(link, &TOY).map(|run| run.to_string()).map_err(|error| error.to_string())
    }

    fn packed(bytes: &[u8]) -> String {
        let zipped = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1);
        format!("#run1.{}.end", URL_SAFE_NO_PAD.encode(zipped))
    }

    #[test]
    fn a_kept_link_opens_however_it_was_pasted() {
        let (start, end) = LINK.split_at(30);
        for link in [
            LINK.into(),
            format!("(https://a.example/b/?c{LINK})."),
            format!("{start}\r\n {end}\n"),
            format!("{start}%0D%0a%20{end}%0A"),
        ] {
            assert_eq!(read(&link).unwrap(), TEXT);
        }
    }

    #[test]
    fn a_kept_link_with_a_pointer_opens_and_a_game_that_has_none_leaves_that_out() {
        const TEXT: &str = "replay 2\ngame toy\nmode plain\nrules 1\nseed 7\n0 move 599 3\n1 click 4 5\n1 hold\n2 move 0 599\n3 move 1 598\n9 release\n9 down A\n60 end\n";
        const LINK: &str = "#run2.eNoBSQC2_yxyZXBsYXkgMgpnYW1lIHRveQptb2RlIHBsYWluCnJ1bGVzIDEKc2VlZCA3Cgf-__3-_vwMCa4JBq0JqAkCAQABBAUAAQEGADOvVhcb.end";
        let replay = Replay::read(TEXT.as_bytes(), &POINTED).unwrap();
        for link in [&replay.to_link().unwrap(), LINK] {
            assert!(link.starts_with("#run2."));
            assert_eq!(Replay::from_link(link, &POINTED).unwrap().to_string(), TEXT);
        }
        let without =
            "replay 1\ngame toy\nmode plain\nrules 1\nseed 7\n1 click 4 5\n9 down A\n60 end\n";
        assert_eq!(read(LINK).unwrap(), without);
        assert!(read(&LINK.replace("run2", "run1")).is_err());
    }

    #[test]
    fn three_minutes_with_a_mouse_that_never_rests_take_under_16000_characters() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut run = crate::Run::new(POINTED.setup("plain", 1).unwrap());
        let (mut at, mut goal) = ((300, 500), (0, 0));
        for tick in 0..3 * 3600 {
            // A hand that makes for a new place twice a second, and shakes.
            if tick % 30 == 0 {
                goal = (random.random_range(0..600), random.random_range(450..550));
            }
            at.0 += (goal.0 - at.0) / 10 + random.random_range(-1..=1);
            at.1 += (goal.1 - at.1) / 10 + random.random_range(-1..=1);
            run.send(Event::PointerMove(at));
            run.step();
        }
        let replay = run.recording();
        let link = replay.to_link().unwrap();
        assert!(link.len() < 16_000, "{}", link.len());
        assert_eq!(Replay::from_link(&link, &POINTED).unwrap().events, replay.events);
    }

    #[test]
    fn every_key_and_click_comes_back() {
        let mut events = vec![(0, Event::Click((i32::MIN, i32::MAX)))];
        for (tick, &key) in (0..).step_by(5000).zip(Key::ALL).filter(|(_, key)| is_game_key(**key))
        {
            events.extend([(tick, Event::Down(key)), (tick + 1, Event::Up(key))]);
        }
        let replay = Replay { setup: plain(), events, end: 2_592_000, notes: Default::default() };
        assert_eq!(read(&replay.to_link().unwrap()).unwrap(), replay.to_string());
    }

    #[test]
    fn a_link_that_is_cut_anywhere_says_so_and_a_changed_one_never_gives_another_run() {
        for length in START.len()..LINK.len() {
            assert!(read(&LINK[..length]).unwrap_err().contains("cut short"), "{length}");
            let changed = format!("{}x{}", &LINK[..length], &LINK[length + 1..]);
            assert!(read(&changed).ok().is_none_or(|text| text == TEXT), "{changed}");
        }
    }

    #[test]
    fn a_wrong_link_names_its_cause() {
        let header = b"\x1breplay 1\ngame chess\nseed 1\n\0\0";
        for (link, cause) in [
            ("https://a.example/".into(), "holds no run"),
            ("#run3.abc.end".into(), "version 3 needs a later release"),
            ("#run1.<b>.end".into(), "damaged"),
            (format!("#run1.{}.end", "A".repeat(100_000)), "over 100000 characters"),
            (packed(b"\xff\xff\xff\xff\xff"), "damaged"),
            (packed(header), "a replay of the game \"chess\", not of toy"),
        ] {
            assert!(read(&link).unwrap_err().contains(cause), "{link:.40}: {:?}", read(&link));
        }
        let zeros = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 17 << 20], 6);
        let bomb = format!("#run1.{}.end", URL_SAFE_NO_PAD.encode(zeros));
        assert!(read(&bomb).unwrap_err().contains("more than any game"));
    }

    /// Random keys at random times, which pack worse than a person's.
    fn random_game(events: usize, ticks: u32) -> Replay {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut times: Vec<u32> = (0..events).map(|_| random.random_range(0..ticks)).collect();
        times.sort_unstable();
        let event = |tick| {
            let key = Key::ALL[random.random_range(0..5)];
            (tick, if random.random() { Event::Down(key) } else { Event::Up(key) })
        };
        let events = times.into_iter().map(event).collect();
        Replay { setup: plain(), events, end: ticks, notes: Default::default() }
    }

    #[test]
    fn three_minutes_with_a_thousand_events_leave_room_for_an_address_in_2000_characters() {
        assert!(random_game(1000, 3 * 3600).to_link().unwrap().len() < 1850);
        assert_eq!(random_game(100_000, 2_000_000).to_link(), None);
    }
}

//! A whole run in the fragment of a link, which a browser never sends to a server.
//!
//! People keep links, so version 1 never changes. The manual's page on the web gives its format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use pixbuf::{Event, Key};

use super::replay::{MAX_EVENTS, end_line};
use crate::{Program, Replay, ReplayError};

pub(crate) const START: &str = "#run";
const VERSION: u32 = 1;
/// A link that lacks this was cut short. It also keeps a chat from trimming a last `-` or `_`.
const END: &str = ".end";
const MAX_CHARACTERS: usize = 100_000;
/// More than the most events can take.
const MAX_UNPACKED_BYTES: usize = 16 << 20;

/// A key's code is twice its place here, and one more for coming up.
const KEYS: &str = "Up Down Left Right Space Enter A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9";
const CLICK: u8 = 255;

impl Replay {
    /// The end of a link that holds this whole run, from its `#` on. `None` if that would be over
    /// 100,000 characters, which takes hours of play.
    pub fn to_link(&self) -> Option<String> {
        let no_events = Self { setup: self.setup.clone(), events: Vec::new(), end: 0 }.to_string();
        let header = no_events.strip_suffix(&end_line(0))?;
        // The codes and the numbers stand apart, as each kind then compresses better.
        let (mut codes, mut numbers, mut last_tick) = (Vec::new(), Vec::new(), 0);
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
                _ => return None,
            }
        }
        write_number(&mut numbers, self.end - last_tick);

        let mut bytes = Vec::new();
        for part in [header.as_bytes(), &codes] {
            write_number(&mut bytes, part.len() as u32);
            bytes.extend(part);
        }
        bytes.extend(numbers);
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9));
        let link = format!("{START}{VERSION}.{packed}{END}");
        (link.len() <= MAX_CHARACTERS).then_some(link)
    }

    /// Reads the run in a link of `program`. The address before its `#` does not matter, nor do
    /// line breaks, or a full stop or bracket after it.
    pub fn from_link(link: &str, program: &'static Program) -> Result<Self, ReplayError> {
        let text = unpack(link).map_err(ReplayError::Link)?;
        Self::read(text.as_bytes(), program).map_err(|error| match error {
            // Nobody sees the lines of a link.
            ReplayError::Line(_, cause) => ReplayError::Link(format!("the link's run: {cause}")),
            other => other,
        })
    }
}

/// The text of the replay in a link, or what is wrong with the link.
fn unpack(link: &str) -> Result<String, String> {
    const CUT_SHORT: &str = "the link is cut short: a whole one ends in `.end`";
    const DAMAGED: &str = "the link is damaged: some of its characters were changed or lost";
    let (_, fragment) = link.split_once(START).ok_or("the link holds no run")?;
    let fragment: String = fragment.split_whitespace().collect();
    if fragment.len() > MAX_CHARACTERS {
        return Err(format!("the link is over {MAX_CHARACTERS} characters, the limit"));
    }
    let (version, rest) = fragment.split_once('.').ok_or(CUT_SHORT)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later @ 2..) => return Err(format!("link version {later} needs a later release")),
        _ => return Err(DAMAGED.into()),
    }
    let (packed, _) = rest.split_once(END).ok_or(CUT_SHORT)?;
    let packed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES) {
        Ok(bytes) => Ok(replay_text(&bytes).ok_or(DAMAGED)?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err("the link unpacks to more than any game can hold".into())
        }
        Err(_) => Err(DAMAGED.into()),
    }
}

fn replay_text(mut bytes: &[u8]) -> Option<String> {
    let mut text = String::from_utf8_lossy(read_part(&mut bytes)?).into_owned();
    let keys: Vec<_> = KEYS.split(' ').collect();
    let mut tick: u32 = 0;
    // One event too many is enough for the replay's reader to refuse it.
    for &code in read_part(&mut bytes)?.iter().take(MAX_EVENTS + 1) {
        tick = tick.checked_add(read_number(&mut bytes)?)?;
        if code == CLICK {
            let (x, y) = (read_number(&mut bytes)?, read_number(&mut bytes)?);
            text += &format!("{tick} click {} {}\n", x.cast_signed(), y.cast_signed());
        } else {
            let verb = if code % 2 == 0 { "down" } else { "up" };
            text += &format!("{tick} {verb} {}\n", keys.get(usize::from(code / 2))?);
        }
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

/// Some bytes, after their count.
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
    use crate::toy::{TOY, plain};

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
        ] {
            assert_eq!(read(&link).unwrap(), TEXT);
        }
    }

    #[test]
    fn every_key_and_click_comes_back() {
        let mut events = vec![(0, Event::Click((i32::MIN, i32::MAX)))];
        for (tick, &key) in (0..).step_by(5000).zip(Key::ALL).filter(|(_, key)| is_game_key(**key))
        {
            events.extend([(tick, Event::Down(key)), (tick + 1, Event::Up(key))]);
        }
        let replay = Replay { setup: plain(), events, end: 2_592_000 };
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
            ("#run2.abc.end".into(), "version 2 needs a later release"),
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
        Replay { setup: plain(), events: times.into_iter().map(event).collect(), end: ticks }
    }

    #[test]
    fn three_minutes_with_a_thousand_events_leave_room_for_an_address_in_2000_characters() {
        assert!(random_game(1000, 3 * 3600).to_link().unwrap().len() < 1850);
        assert_eq!(random_game(100_000, 2_000_000).to_link(), None);
    }
}

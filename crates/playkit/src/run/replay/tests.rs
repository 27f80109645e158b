use pixbuf::{Event, Key};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::keymap::is_game_key;
use crate::toy::TOY;

const HEAD: &str = "replay 1\ngame toy\nseed 7\n";
const CLEAN: &str = "replay 1\ngame toy\nmode plain\nrules 1\nseed 7\nworth 3\n1 down A\n1 click 4 -5\n2 up 7\n60 end\n";

fn read(text: impl AsRef<[u8]>) -> Result<Replay, String> {
    Replay::read(text.as_ref(), &TOY).map_err(|error| error.to_string())
}

#[test]
fn the_way_a_file_is_typed_or_saved_makes_no_difference() {
    for text in [
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(' ', " \t ").replace('\n', "  # why\n\n  "),
        format!("\u{feff}{}", CLEAN.trim_end()),
        CLEAN.replace("mode plain\nrules 1\nseed 7\nworth 3", "worth 3\nseed 7"),
    ] {
        assert_eq!(read(&text).unwrap().to_string(), CLEAN, "{text:?}");
    }
    assert_eq!(read([b"# caf\xe9\n", CLEAN.as_bytes()].concat()).unwrap().to_string(), CLEAN);
}

#[test]
fn rules_left_out_are_the_first_revision_not_the_newest() {
    let revision =
        |lines| read(format!("{HEAD}mode other\n{lines}0 end")).unwrap().setup.revision();
    assert_eq!([revision(""), revision("rules 2\n")], [1, 2]);
}

#[test]
fn a_bad_replay_names_its_line_and_cause() {
    for (text, message) in [
        ("", "line 1: not a replay"),
        ("\n\nhello", "line 3: not a replay"),
        ("replay 3\n", "line 1: replay version 3 needs a later release"),
        ("replay 1\ngame chess\nboard 8\n", "line 2: a replay of the game \"chess\", not of toy"),
        ("replay 1\nseed 1\n0 end\n", "line 3: a `game` line must come before"),
        ("replay 1\ngame toy\n0 end\n", "line 3: a `seed` line must come before"),
        ("replay 1\ngame toy\nseed -1\n0 end\n", "line 3: the seed must be a whole number"),
        ("~", "line 3: cut short"),
        ("~seed 8\n0 end\n", "line 4: `seed` is already given on line 3"),
        ("~speed 8\n0 end\n", "line 4: unknown word \"speed\""),
        ("~mode hard\n0 end\n", "line 4: unknown mode \"hard\"; the modes are plain, other"),
        ("~rules 2\n0 end\n", "line 4: rules 2 need a later release"),
        ("~worth 10\n0 end\n", "line 4: worth must be a whole number from 1 to 9, not \"10\""),
        ("~mode other\nworth 2\n0 end\n", "line 5: mode other has no worth"),
        ("~1 down Escape\n9 end\n", "line 4: unknown key \"Escape\""),
        ("~1 down \x1b[2J\n9 end\n", "line 4: unknown key \"\\u{1b}[2J\""),
        ("~5 down A\n4 up A\n9 end\n", "line 5: ticks go back, from 5 to 4"),
        ("~5 down A\nmode plain\n9 end\n", "line 5: \"mode\" is no tick; header lines come before"),
        ("~5 down A\n4 end\n", "line 5: ticks go back"),
        ("~5 down A B\n9 end\n", "line 4: expected `down KEY`"),
        ("~5 click 1.5 2\n9 end\n", "line 4: a coordinate must be a whole number"),
        ("~5 move 1 2\n9 end\n", "line 4: this needs `replay 2` as the first line"),
        ("~5 move 600 2\n9 end\n", "coordinate must be a whole number from 0 to 599"),
        ("~5 down A\n", "line 4: cut short"),
        ("~5 down Spa", "the file may be cut short"),
        ("~5 end\n6 down A\n", "line 5: nothing may follow"),
        ("~2592001 end\n", "line 4: the tick (12 hours at most)"),
    ] {
        let error = read(text.replace('~', HEAD)).unwrap_err();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn the_limits_admit_any_recording_and_refuse_an_endless_stream() {
    let mut replay =
        read(format!("{HEAD}{MAX_TICKS} click {0} {0}\n{MAX_TICKS} end", i32::MIN)).unwrap();
    replay.events = replay.events.repeat(MAX_EVENTS);
    assert_eq!(read(replay.to_string()).unwrap().events.len(), MAX_EVENTS);
    let too_many = format!("{HEAD}{}0 end", "0 up A\n".repeat(MAX_EVENTS + 1));
    assert_eq!(
        read(too_many).unwrap_err(),
        "line 800004: over 800000 events, the limit for a game"
    );
    assert!(matches!(Replay::read(std::io::repeat(b'\n'), &TOY), Err(ReplayError::TooLarge)));
}

#[test]
fn a_saved_game_whose_last_line_was_broken_off_keeps_the_lines_before() {
    for broken in ["9 do", "9 down B\n", "1 end\n", "\0\0\0"] {
        let text = format!("{HEAD}5 down A\n{broken}");
        let replay = parse_saved(&text, &TOY).unwrap();
        assert_eq!((replay.events, replay.end), (vec![(5, Event::Down(Key::A))], 6));
        assert!(read(text).is_err());
    }
}

fn any_event() -> impl Strategy<Value = Event> {
    let key =
        || prop::sample::select(Key::ALL).prop_filter("a game's key", |&key| is_game_key(key));
    prop_oneof![
        key().prop_map(Event::Down),
        key().prop_map(Event::Up),
        any::<(i32, i32)>().prop_map(Event::Click)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn writing_and_reading_round_trip_and_no_prefix_passes(
        seed: u64,
        worth in 1..=9_u32,
        mut events in prop::collection::vec((0..MAX_TICKS, any_event()), 0..30),
        cut: prop::sample::Index,
    ) {
        events.sort_by_key(|&(tick, _)| tick);
        let mut setup = TOY.setup("plain", seed).unwrap();
        setup.set(TOY.settings()[0], worth);
        let text = Replay { setup, events: events.clone(), end: MAX_TICKS, notes: Notes::default() }.to_string();
        let back = read(&text).unwrap();
        prop_assert_eq!((back.setup.seed, back.setup.setting(TOY.settings()[0])), (seed, worth));
        prop_assert_eq!((back.events, back.end), (events, MAX_TICKS));
        prop_assert!(read(&text[..cut.index(text.len() - 1)]).is_err());
    }

    #[test]
    fn no_bytes_make_the_reader_panic(at in 0..CLEAN.len(), dropped in 0..9_usize, noise: Vec<u8>, word in "\\PC{0,40}") {
        let (before, after) = (&CLEAN.as_bytes()[..at], &CLEAN.as_bytes()[CLEAN.len().min(at + dropped)..]);
        for text in [[before, &noise, after].concat(), [before, word.as_bytes(), after].concat()] {
            match read(text) {
                Ok(replay) => prop_assert!(read(replay.to_string()).is_ok()),
                Err(message) => prop_assert!(message.starts_with("line ")),
            }
        }
    }
}

//! The slowest replays that a person could record, read and played with no window, and the slowest
//! seeks. A person makes 30 events a second at most.

use std::time::Instant;

use playkit::{Replay, Run};
use workshop::{program, report, setup};

const LAST_TICK: u32 = 2_592_000;
const TEN_MINUTES: u32 = 36_000;
const MOST_EVENTS: u32 = 800_000;
/// By then asteroids `classic` has its 500 asteroids.
const FULL_FIELD: u32 = 61_000;

fn main() {
    for (name, modes) in [
        ("frogger", "classic extended arcade"),
        ("asteroids", "classic bonus arcade"),
        ("tictactoe", "two-player easy medium perfect"),
        ("balls", "classic"),
    ] {
        for mode in modes.split(' ') {
            seek(&format!("{name} {mode}, the demo"), Run::demo(setup(name, mode, 1)));
        }
    }
    seek("asteroids classic, no shot", Run::new(setup("asteroids", "classic", 1)));

    let spread = |number| number * 3;
    let fire = ["down Space"];
    let turn_and_fire = ["down Left", "down Space", "up Left", "down Space"];
    for mode in ["classic", "bonus", "arcade", "arcade\nrules 2"] {
        let head = format!("asteroids\nmode {mode}");
        time(&head, "no keys", &[], spread);
        time(&head, "firing all the time", &fire, spread);
        time(&head, "firing late", &fire, |n| LAST_TICK - 2 * (MOST_EVENTS - n));
        time(&head, "a minute of fire at each full field", &fire, |n| {
            (n / 1800 + 1) * FULL_FIELD + 2 * (n % 1800)
        });
        time(&head, "a shot every 5 s at a full field", &fire, |n| FULL_FIELD + 300 * n);
        time(&head, "turning and firing", &turn_and_fire, spread);
        time(&head, "restarts", &["down R"], spread);
    }
    time("balls", "20 balls", &fire, spread);
    time("balls", "adding and clearing", &["down Space", "down R"], spread);
    time("frogger\nmode arcade", "restarts", &["down R", "down Up"], spread);
    time("frogger\nmode arcade\nrules 2", "restarts", &["down R", "down Up"], spread);
    time("frogger\nmode extended\ninterval-ms 1", "hops", &["up Left", "up Right"], spread);
    time("tictactoe\nmode perfect", "rounds", &["down 1", "down 2", "down 9", "down R"], spread);
}

/// Ten minutes of a run. A game that ends sooner is played over and over, with R between.
fn ten_minutes(what: &str, mut run: Run) -> Replay {
    while run.tick() < TEN_MINUTES && !run.is_finished() {
        run.step();
    }
    let (once, mut text) = (run.recording().to_string(), String::new());
    for start in (0..TEN_MINUTES).step_by(run.tick() as usize) {
        for line in once.lines() {
            let (first, rest) = line.split_once(' ').expect("two words");
            match first.parse().map(|tick: u32| start + tick) {
                Err(_) if start == 0 => text += &format!("{line}\n"),
                Ok(tick) if tick < TEN_MINUTES => {
                    text += &format!("{tick} {}\n", if rest == "end" { "down R" } else { rest });
                }
                _ => {}
            }
        }
    }
    let name = what.split(' ').next().expect("a name");
    Replay::read(format!("{text}{TEN_MINUTES} end").as_bytes(), program(name)).expect("a replay")
}

/// Times the longest way in ten minutes of a game: one step back from its end, and the picture.
fn seek(what: &str, game: Run) {
    let (mut run, mut canvas) = (Run::replay(ten_minutes(what, game)), playkit::canvas());
    let mut times = [(); 5].map(|()| {
        run.seek(TEN_MINUTES);
        let start = Instant::now();
        run.seek(TEN_MINUTES - 1);
        run.draw(&mut canvas);
        start.elapsed()
    });
    times.sort();
    report(&format!("{what}: ms to seek"), times[2].as_secs_f64() * 1000.0, ..=100.0);
}

/// Times 12 hours of `events` over and over, each at `tick(number)`, for as long as they fit.
fn time(head: &str, what: &str, events: &[&str], tick: impl Fn(u32) -> u32) {
    let mut text = format!("replay 1\nseed 1\ngame {head}\n");
    for (number, event) in (0..MOST_EVENTS).zip(events.iter().cycle()) {
        if tick(number) >= LAST_TICK {
            break;
        }
        text += &format!("{} {event}\n", tick(number));
    }
    text += &format!("{LAST_TICK} end\n");

    let start = Instant::now();
    let program = program(head.lines().next().expect("a name"));
    Run::replay(Replay::read(text.as_bytes(), program).expect("a replay")).finish();
    let what = format!("{}, {what}: seconds", head.replace("\nmode", "").replace('\n', " "));
    report(&what, start.elapsed().as_secs_f64(), ..=20.0);
}

//! Games played with no window.

use pixbuf::{Event, Key};
use playkit::{Program, Replay, Run, SIZE, Setup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The `name: value` lines that a program prints.
#[derive(Debug, PartialEq, Eq)]
pub struct State(String);

impl State {
    /// The value on one line.
    #[track_caller]
    pub fn get(&self, name: &str) -> &str {
        let value = self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in\n{}", self.0))
    }

    /// Whether it has this whole line.
    pub fn has(&self, line: &str) -> bool {
        self.0.lines().any(|own| own == line)
    }

    /// The value on one line, as a number.
    #[track_caller]
    pub fn number(&self, name: &str) -> f64 {
        self.get(name).parse().expect("a number")
    }
}

impl From<String> for State {
    fn from(lines: String) -> Self {
        Self(lines)
    }
}

impl From<&Run> for State {
    fn from(run: &Run) -> Self {
        Self(run.report())
    }
}

/// `mode` is a name for the newest rules, or else such as `arcade rules 1`.
#[track_caller]
fn setup(program: &'static Program, mode: &str, seed: u64) -> Setup {
    let Some((name, revision)) = mode.split_once(" rules ") else {
        return program.setup(mode, seed).expect("a mode");
    };
    setup(program, name, seed).with_revision(revision.parse().expect("a number")).expect("rules")
}

/// Plays a scenario: the lines of a replay after its `seed` line, with `;` between them.
#[track_caller]
pub fn play(program: &'static Program, mode: &str, seed: u64, lines: &str) -> Run {
    let header = Run::new(setup(program, mode, seed)).recording().to_string();
    let text = header.replace("0 end", &lines.replace(';', "\n"));
    let mut run = Run::replay(Replay::read(text.as_bytes(), program).expect("a scenario"));
    run.finish();
    run
}

/// Lets a mode play itself for `ticks`, or until the game ends.
#[track_caller]
pub fn demo(program: &'static Program, mode: &str, seed: u64, ticks: u32) -> Run {
    let mut run = Run::demo(setup(program, mode, seed));
    while run.tick() < ticks && run.game().ending_text().is_none() {
        run.step();
    }
    run
}

/// Plays with random presses of `keys` and random clicks, drawing now and then. Checks that the
/// recording, written out and read back, gives the same state and picture.
#[track_caller]
pub fn mash(program: &'static Program, mode: &str, seed: u64, keys: &[Key], ticks: u32) -> Run {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut run = Run::new(setup(program, mode, seed));
    let (mut canvas, mut again) = (playkit::canvas(), playkit::canvas());
    while run.tick() < ticks && !run.is_finished() {
        while random.random_bool(0.2) {
            let key = keys[random.random_range(0..keys.len())];
            let at = (random.random_range(0..SIZE), random.random_range(0..SIZE));
            run.send(
                [Event::Down(key), Event::Up(key), Event::Click(at)][random.random_range(0..3)],
            );
        }
        run.step();
        if random.random_bool(0.02) {
            run.draw(&mut canvas);
        }
    }
    let text = run.recording().to_string();
    let mut replayed = Run::replay(Replay::read(text.as_bytes(), program).expect("a recording"));
    replayed.finish();
    assert_eq!(replayed.report(), run.report(), "seed {seed}");
    run.draw(&mut canvas);
    replayed.draw(&mut again);
    assert_eq!(again, canvas, "seed {seed}");
    run
}

/// Plays a demo that rests at times, and checks that no pixel changes while it says that it is still.
#[track_caller]
pub fn assert_still_means_unchanged(program: &'static Program, mode: &str, ticks: u32) {
    let mut run = Run::demo(setup(program, mode, 1));
    let (mut before, mut after, mut rests) = (playkit::canvas(), playkit::canvas(), 0);
    for _ in 0..ticks {
        let (was_still, state) = (run.game().is_still(), run.game().state());
        run.draw(&mut before);
        run.step();
        if was_still && run.game().is_still() && run.game().state() == state {
            run.draw(&mut after);
            assert!(before == after, "at tick {}", run.tick());
            rests += 1;
        }
    }
    assert!((ticks / 8..ticks * 7 / 8).contains(&rests), "it was still for {rests} ticks");
}

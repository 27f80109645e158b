//! One game from start to end, with no window and no clock.

pub(crate) mod gif;
pub(crate) mod link;
pub(crate) mod piece;
pub(crate) mod replay;
mod seek;

use std::cell::OnceCell;

use pixbuf::{Canvas, Event, Key};

use self::replay::{MAX_EVENTS, MAX_TICKS, Notes};
use crate::game::keymap::is_game_key;
use crate::game::pointer::{is_pointer_event, on_canvas};
use crate::{Game, Hands, Input, Replay, Setup, Sound, theme};

/// How long a game runs on after its end, so that its last animation is seen.
const LINGER_TICKS: u32 = 50;

/// Where a run's input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Driver {
    Player,
    Demo,
    Replay { end: u32 },
}

/// A game, and the log of its input.
///
/// Input always goes through the log: a player and a demo add to it as they go, and a replay
/// brings it complete. So what is recorded is exactly what was played.
pub struct Run {
    setup: Setup,
    driver: Driver,
    /// Started at its first use, so that a panic in starting it still has a run to tell of.
    game: OnceCell<Box<dyn Game>>,
    log: Vec<(u32, Event)>,
    /// How much of the log the game has seen.
    seen: usize,
    input: Input,
    tick: u32,
    /// True outside [`Self::step`] only if the game panicked in it.
    is_in_step: bool,
    ticks_over: u32,
    /// The score after the last whole step.
    score: u32,
    /// The tick at which the score last changed.
    last_scored: u32,
    pub(crate) notes: Notes,
    /// Whether its player has ended it.
    is_stopped: bool,
}

impl Run {
    /// A game that takes its input from [`Self::send`].
    pub fn new(setup: Setup) -> Self {
        Self::driven(setup, Driver::Player, Vec::new())
    }

    /// A game that plays itself.
    pub fn demo(setup: Setup) -> Self {
        Self::driven(setup, Driver::Demo, Vec::new())
    }

    /// A game that follows a replay.
    pub fn replay(replay: Replay) -> Self {
        let run = Self::driven(replay.setup, Driver::Replay { end: replay.end }, replay.events);
        Self { notes: replay.notes, ..run }
    }

    fn driven(setup: Setup, driver: Driver, log: Vec<(u32, Event)>) -> Self {
        Self {
            input: Input::new(setup.program),
            setup,
            driver,
            game: OnceCell::new(),
            log,
            seen: 0,
            tick: 0,
            is_in_step: false,
            ticks_over: 0,
            score: 0,
            last_scored: 0,
            notes: Notes::default(),
            is_stopped: false,
        }
    }

    /// The same run, which has not started yet, for [playing on a screen](Setup::is_live).
    pub(crate) fn live(mut self) -> Self {
        self.setup.is_live = true;
        self
    }

    /// Gives the player's input to the next step. A demo or a replay ignores it. Of several
    /// moves of the pointer before one step, only the last counts.
    pub fn send(&mut self, event: Event) {
        if self.driver == Driver::Player {
            self.append(event);
        }
    }

    fn append(&mut self, mut event: Event) {
        let recordable = match event {
            Event::Down(key) | Event::Up(key) => is_game_key(key),
            Event::Click(_) => true,
            other => is_pointer_event(other) && self.setup.program.follows_pointer,
        };
        if recordable && let Event::PointerMove(at) = &mut event {
            *at = on_canvas(*at);
            let is_move = |(_, event): &(u32, Event)| matches!(event, Event::PointerMove(_));
            if let Some(earlier) = self.log[self.seen..].iter().position(is_move) {
                self.log.remove(self.seen + earlier);
            }
        }
        if recordable && self.log.len() < MAX_EVENTS {
            self.log.push((self.tick, event));
        }
    }

    /// Advances one tick, and returns the sounds that start in it.
    pub fn step(&mut self) -> Vec<Sound> {
        self.is_in_step = true;
        if self.driver == Driver::Demo {
            for event in Hands::events(self.tick, &self.input, |hands| self.game().demo(hands)) {
                let is_r = matches!(event, Event::Down(Key::R) | Event::Up(Key::R));
                if !is_r || self.setup.program.open_ended {
                    self.append(event);
                }
            }
        }
        let due = self.log[self.seen..].iter().take_while(|(tick, _)| *tick == self.tick);
        self.input.advance(due.map(|&(_, event)| event));
        self.seen += self.input.events().len();
        // In a window R starts a new run, so only a replay written by hand gets here.
        if !self.setup.program.open_ended && self.input.presses().any(|key| key == Key::R) {
            self.game.take();
        }
        let sounds = started(&mut self.game, &self.setup).step(&self.input);
        let (score, is_over) = (self.game().score(), self.game().ending_text().is_some());
        self.is_in_step = false;

        self.tick += 1;
        if score != self.score {
            self.score = score;
            self.last_scored = self.tick;
        }
        self.ticks_over = if is_over { self.ticks_over + 1 } else { 0 };
        sounds
    }

    /// Whether there is no more to play: a replay is at its `end` line, the game ended a moment
    /// ago, or a recording could hold no more.
    pub fn is_finished(&self) -> bool {
        if let Driver::Replay { end } = self.driver {
            return self.tick >= end;
        }
        self.game_has_ended()
            || self.is_stopped
            || self.tick >= MAX_TICKS
            || self.log.len() >= MAX_EVENTS
    }

    /// Whether the game has come to its own end, and its last animation has been seen.
    pub(crate) fn game_has_ended(&self) -> bool {
        self.ticks_over > LINGER_TICKS && !self.setup.program.open_ended
    }

    /// Steps until the run [is finished](Self::is_finished).
    pub fn finish(&mut self) {
        while !self.is_finished() {
            self.step();
        }
    }

    /// The number of steps so far.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The game as it stands.
    pub fn game(&self) -> &dyn Game {
        &**self.game.get_or_init(|| (self.setup.mode.start)(&self.setup))
    }

    /// Draws the game with its key hints.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.game().draw(canvas);
        let mut hints = self.setup.mode.all_keys();
        if self.is_practice() {
            hints.insert(0, ("Practice".into(), String::new()));
        }
        theme::footer(canvas, &hints, true);
    }

    /// The state, as the `name: value` lines that `--headless` prints.
    pub fn report(&self) -> String {
        self.state().into_iter().map(|(name, value)| format!("{name}: {value}\n")).collect()
    }

    pub(crate) fn state(&self) -> Vec<(&'static str, String)> {
        let Setup { seed, mode, .. } = self.setup;
        let mut state = vec![
            ("tick", self.tick.to_string()),
            ("seed", seed.to_string()),
            ("mode", mode.name.into()),
        ];
        state.extend(self.game().state());
        state.extend(self.notes.practice_from.map(|tick| ("practice-from", tick.to_string())));
        state
    }

    /// The replay that plays the game up to now. After a panic in a step, it takes that step too.
    pub fn recording(&self) -> Replay {
        self.part(0, self.recording_end())
    }

    fn recording_end(&self) -> u32 {
        self.tick + u32::from(self.is_in_step)
    }

    /// A replay of only the events from tick `start` on.
    fn part(&self, start: u32, end: u32) -> Replay {
        let count_before = |limit| self.log.partition_point(|&(tick, _)| tick < limit);
        let events = self.log[count_before(start)..count_before(end)].to_vec();
        let setup = Setup { is_live: false, ..self.setup.clone() };
        Replay { setup, events, end, notes: self.notes }
    }

    /// Whether nobody has touched it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.log.is_empty()
    }

    /// Ends a game that would go on.
    pub(crate) fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// Marks what follows as played with help, so that it cannot rank.
    pub(crate) fn make_practice(&mut self) {
        self.notes.practice_from =
            Some(self.tick.min(self.notes.practice_from.unwrap_or(u32::MAX)));
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.notes.practice_from.is_some()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn driver(&self) -> Driver {
        self.driver
    }

    /// The input of the last step.
    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    pub(crate) fn hover(&mut self, pointer: Option<(i32, i32)>) {
        started(&mut self.game, &self.setup).hover(pointer);
    }
}

fn started<'a>(game: &'a mut OnceCell<Box<dyn Game>>, setup: &Setup) -> &'a mut dyn Game {
    game.get_or_init(|| (setup.mode.start)(setup));
    &mut **game.get_mut().expect("it was just started")
}

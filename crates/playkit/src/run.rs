//! One game from start to end, with no window and no clock.

use pixbuf::{Canvas, Event, Key};

use crate::input::is_game_key;
use crate::replay::{MAX_EVENTS, MAX_TICKS};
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
    game: Box<dyn Game>,
    log: Vec<(u32, Event)>,
    /// How much of the log the game has seen.
    seen: usize,
    input: Input,
    tick: u32,
    ticks_over: u32,
    /// The tick at which the score last changed.
    last_scored: u32,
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
        Self::driven(replay.setup, Driver::Replay { end: replay.end }, replay.events)
    }

    fn driven(setup: Setup, driver: Driver, log: Vec<(u32, Event)>) -> Self {
        let game = (setup.mode.start)(&setup);
        Self {
            setup,
            driver,
            game,
            log,
            seen: 0,
            input: Input::default(),
            tick: 0,
            ticks_over: 0,
            last_scored: 0,
        }
    }

    /// Gives the player's input to the next step. A demo or a replay ignores it.
    pub fn send(&mut self, event: Event) {
        if self.driver == Driver::Player {
            self.append(event);
        }
    }

    fn append(&mut self, event: Event) {
        let recordable = match event {
            Event::Down(key) | Event::Up(key) => is_game_key(key),
            other => matches!(other, Event::Click(_)),
        };
        if recordable && self.log.len() < MAX_EVENTS {
            self.log.push((self.tick, event));
        }
    }

    /// Advances one tick, and returns the sounds that start in it.
    pub fn step(&mut self) -> Vec<Sound> {
        if self.driver == Driver::Demo {
            for event in Hands::events(self.tick, &self.input, |hands| self.game.demo(hands)) {
                self.append(event);
            }
        }
        let due = self.log[self.seen..].iter().take_while(|(tick, _)| *tick == self.tick);
        self.input.advance(due.map(|&(_, event)| event));
        self.seen += self.input.events().len();
        // In a window R starts a new run, so only a replay written by hand gets here.
        if !self.setup.program.open_ended && self.input.presses().any(|key| key == Key::R) {
            self.game = (self.setup.mode.start)(&self.setup);
        }
        let score = self.game.score();
        let sounds = self.game.step(&self.input);
        self.tick += 1;
        if self.game.score() != score {
            self.last_scored = self.tick;
        }
        self.ticks_over = if self.game.ending().is_some() { self.ticks_over + 1 } else { 0 };
        sounds
    }

    /// Whether there is no more to play: a replay is at its `end` line, the game ended a moment
    /// ago, or a recording could hold no more.
    pub fn is_finished(&self) -> bool {
        if let Driver::Replay { end } = self.driver {
            return self.tick >= end;
        }
        let ended = self.ticks_over > LINGER_TICKS && !self.setup.program.open_ended;
        ended || self.tick >= MAX_TICKS || self.log.len() >= MAX_EVENTS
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
        &*self.game
    }

    /// Draws the game with its key hints.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
        theme::footer(canvas, &self.setup.mode.all_keys());
    }

    /// The state, as the `name: value` lines that `--headless` prints.
    pub fn report(&self) -> String {
        let head = format!(
            "tick: {}\nseed: {}\nmode: {}\n",
            self.tick, self.setup.seed, self.setup.mode.name
        );
        self.game
            .state()
            .iter()
            .fold(head, |lines, (name, value)| format!("{lines}{name}: {value}\n"))
    }

    /// The replay that plays the game up to now.
    pub fn recording(&self) -> Replay {
        self.recording_until(self.tick)
    }

    pub(crate) fn recording_until(&self, tick: u32) -> Replay {
        let end = tick.min(self.tick);
        let events = self.log.iter().copied().take_while(|&(tick, _)| tick < end).collect();
        Replay { setup: self.setup.clone(), events, end }
    }

    pub(crate) fn last_scored(&self) -> u32 {
        self.last_scored
    }

    /// Whether nobody has touched it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.log.is_empty()
    }

    /// A replay from its start, or else a new game with the same driver.
    pub(crate) fn again(&self, setup: Setup) -> Self {
        match self.driver {
            Driver::Replay { .. } => {
                Self::driven(self.setup.clone(), self.driver, self.log.clone())
            }
            Driver::Player | Driver::Demo => Self::driven(setup, self.driver, Vec::new()),
        }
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
        self.game.hover(pointer);
    }
}

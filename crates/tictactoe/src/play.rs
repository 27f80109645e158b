//! Clicks and keys in, the core's moves out; the core's events to sounds.

use std::panic::RefUnwindSafe;
use std::process::ExitCode;

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::{Canvas, Key};
use playkit::{Alias, Bot, Game, Hands, Input, KeyHint, Mode, Program, Setup, Sound, Touch, Wave};

use crate::core::{Board, Cell, Event, Level, Mark, Move, Outcome, Series, Solution};
use crate::layout::{Button, OPPONENTS, Place};
use crate::view::{self, Look};

/// The `tictactoe` program.
pub static PROGRAM: Program = Program::new("tictactoe", "Three in a row wins", MODES)
    .open_ended()
    .with_mouse()
    .touch(Touch::Taps)
    .with_steering()
    .aliases(ALIASES);

/// The keypad lies over the board. S steers, so O takes its place; replays still call it S.
const ALIASES: &[Alias] = &[
    (Keypad(Key::Digit7), Key::Digit1),
    (Keypad(Key::Digit8), Key::Digit2),
    (Keypad(Key::Digit9), Key::Digit3),
    (Keypad(Key::Digit4), Key::Digit4),
    (Keypad(Key::Digit5), Key::Digit5),
    (Keypad(Key::Digit6), Key::Digit6),
    (Keypad(Key::Digit1), Key::Digit7),
    (Keypad(Key::Digit2), Key::Digit8),
    (Keypad(Key::Digit3), Key::Digit9),
    (Main(Key::O), Key::S),
];

// The opponent can be changed in the window, so the modes differ only in how they begin.
const MODES: &[Mode] = &[
    Mode::new("two-player", "Two people take turns. Three in a row wins.", |s| start(s, None))
        .keys(KEYS),
    Mode::new("easy", "The computer plays at random.", |s| start(s, Some(Level::Easy))).keys(KEYS),
    Mode::new("medium", "The computer wins or blocks, but falls for a fork.", |s| {
        start(s, Some(Level::Medium))
    })
    .keys(KEYS),
    Mode::new("perfect", "The computer never loses.", |s| start(s, Some(Level::Perfect)))
        .keys(KEYS),
];

const KEYS: &[KeyHint] = &[
    ("Click, 1-9", "play"),
    ("←↑→↓", "move"),
    ("Enter", "press at the cursor"),
    ("U", "undo"),
    ("H", "hints on or off"),
    ("C", "change opponent"),
    ("O", "swap sides"),
    ("R", "new game"),
];

/// Runs the program with a bot playing X against the computer. At each turn it chooses a cell.
///
/// # Panics
/// If it chooses one that is full.
pub fn run_bot(
    bot: impl FnMut(&Board) -> Cell + Clone + Send + Sync + RefUnwindSafe + 'static,
) -> ExitCode {
    PROGRAM.main_with_bot(&["medium", "easy", "perfect"], bot)
}

/// Plays perfectly. `luck` picks among moves that are equally good.
fn demo(solution: Solution, luck: u64) -> Bot<Board, Cell> {
    Bot::new(move |board| {
        let choices = solution.choices(Level::Perfect, *board);
        choices[(luck % choices.len() as u64) as usize]
    })
}

/// A result stays at least this long, so that a double click cannot wipe it unseen.
const RESULT_TICKS: u32 = 30;
const DEMO_THINKING_TICKS: u32 = 40;
const DEMO_REST_TICKS: u32 = 150;

struct Table {
    series: Series,
    /// Hidden until a key is used.
    cursor: Option<Place>,
    /// Ticks since the board last changed, which the demo paces itself by.
    quiet_ticks: u32,
    look: Look,
    bot: Option<Bot<Board, Cell>>,
    /// Varies the demo's games.
    seed: u64,
}

fn start(setup: &Setup, opponent: Option<Level>) -> Box<dyn Game> {
    Box::new(Table {
        series: Series::new(opponent, setup.seed()),
        cursor: None,
        quiet_ticks: 0,
        look: Look::default(),
        bot: setup.bot(),
        seed: setup.seed(),
    })
}

impl Table {
    /// The button that an event presses, if any.
    fn button_for(&mut self, event: pixbuf::Event) -> Option<Button> {
        match event {
            pixbuf::Event::Click(pixel) => Place::at(pixel).map(Place::button),
            pixbuf::Event::Down(key) => self.use_cursor(key).or(self.shortcut(key)),
            _ => None,
        }
    }

    /// The arrows move the cursor. Enter and Space press the button under it.
    fn use_cursor(&mut self, key: Key) -> Option<Button> {
        let cursor = self.cursor.unwrap_or(Place::CENTER);
        if matches!(key, Key::Up | Key::Down | Key::Left | Key::Right) {
            self.cursor = Some(cursor.toward(key));
        } else if matches!(key, Key::Enter | Key::Space) {
            self.cursor = Some(cursor);
            return Some(cursor.button());
        }
        None
    }

    /// The button that a letter or digit stands for.
    fn shortcut(&self, key: Key) -> Option<Button> {
        let action = match (key, key.digit()) {
            (Key::H, _) => return Some(Button::Hint),
            (Key::U, _) => Move::Undo,
            (Key::R, _) => Move::NewGame,
            (Key::S, _) => Move::SwapSides,
            (Key::C, _) => Move::Oppose(self.next_opponent()),
            (_, Some(digit @ 1..=9)) => Move::Play(Cell::ALL[usize::from(digit) - 1]),
            _ => return None,
        };
        Some(Button::Move(action))
    }

    fn next_opponent(&self) -> Option<Level> {
        let now = OPPONENTS.iter().position(|&other| other == self.series.opponent());
        OPPONENTS[(now.unwrap_or(0) + 1) % OPPONENTS.len()]
    }

    fn sound(&self, event: Event) -> Sound {
        match event {
            Event::Placed(Mark::X, _) => Sound::slide(Wave::Triangle, 520.0, 780.0, 0.09),
            Event::Placed(Mark::O, _) => Sound::slide(Wave::Triangle, 390.0, 290.0, 0.09),
            Event::Ended(Outcome::Won(mark)) if Some(mark) == self.series.computer() => {
                Sound::notes(Wave::Square, &[392.0, 330.0, 262.0, 196.0], 0.7)
            }
            Event::Ended(Outcome::Won(_)) => {
                Sound::notes(Wave::Square, &[523.0, 659.0, 784.0, 1047.0], 0.55)
            }
            Event::Ended(_) => Sound::notes(Wave::Square, &[440.0, 440.0], 0.35),
            Event::Removed => Sound::slide(Wave::Noise, 5000.0, 1500.0, 0.1).volume(0.4),
        }
    }
}

impl Game for Table {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut events = self.series.step();
        for &event in input.events() {
            match self.button_for(event) {
                Some(Button::Move(action)) => events.extend(self.series.apply(action)),
                Some(Button::Hint) => self.look.shows_hints = !self.look.shows_hints,
                None => {}
            }
        }
        self.quiet_ticks = if events.is_empty() { self.quiet_ticks + 1 } else { 0 };
        self.look.step(&events);
        events.into_iter().map(|event| self.sound(event)).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.series, &self.look, self.cursor);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let (board, tally) =
            (self.series.board(), |outcome| self.series.tally(outcome).to_string());
        vec![
            ("status", board.outcome().letter().into()),
            ("board", board.to_string()),
            ("x-wins", tally(Outcome::Won(Mark::X))),
            ("o-wins", tally(Outcome::Won(Mark::O))),
            ("ties", tally(Outcome::Tie)),
            (
                "opponent",
                self.series
                    .opponent()
                    .map_or("person".into(), |level| format!("{level:?}").to_lowercase()),
            ),
        ]
    }

    fn demo(&self, hands: &mut Hands) {
        let board = self.series.board();
        if board.outcome() != Outcome::Undecided {
            if self.quiet_ticks == DEMO_REST_TICKS {
                hands.tap(Key::R);
            }
        } else if !self.series.is_thinking() && self.quiet_ticks == DEMO_THINKING_TICKS {
            let own = demo(self.series.solution().clone(), self.seed ^ u64::from(hands.tick()));
            let cell = self.bot.as_ref().unwrap_or(&own).moves(&board);
            assert!(
                board.mark(cell).is_none(),
                "the bot chose cell {} of {board}, which is full",
                cell.index()
            );
            hands.click(Place::of(cell).area().center());
        }
    }

    /// What bots are compared by: 2 for beating the computer in this round, and 1 for a tie.
    fn score(&self) -> u32 {
        match (self.series.board().outcome(), self.series.computer()) {
            (Outcome::Won(winner), Some(computer)) if winner != computer => 2,
            (Outcome::Tie, Some(_)) => 1,
            _ => 0,
        }
    }

    fn ending(&self) -> Option<&'static str> {
        (self.series.board().outcome() != Outcome::Undecided).then(|| view::message(&self.series))
    }

    /// After the end, a press on the board would do nothing.
    fn means_next_round(&self, event: pixbuf::Event) -> bool {
        let place = match event {
            pixbuf::Event::Click(pixel) => Place::at(pixel),
            pixbuf::Event::Down(Key::Enter | Key::Space) => self.cursor.or(Some(Place::CENTER)),
            _ => None,
        };
        let is_on_board = matches!(place.map(Place::button), Some(Button::Move(Move::Play(_))));
        is_on_board && self.ending().is_some() && self.quiet_ticks >= RESULT_TICKS
    }

    fn describe(&self) -> Option<String> {
        Some(view::in_words(&self.series, self.cursor))
    }

    fn is_still(&self) -> bool {
        !self.series.is_thinking() && self.look.is_still()
    }

    fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.look.hover = pointer.and_then(Place::at);
    }
}

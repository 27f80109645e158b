//! Clicks and keys in, the core's moves out; the core's events to sounds.

use pixbuf::{Canvas, Key};
use playkit::{Game, Hands, Input, KeyHint, Mode, Program, Setup, Sound, Wave};

use crate::core::{Cell, Event, Level, Mark, Move, Outcome, Series};
use crate::layout::{Button, OPPONENTS, Place};
use crate::view::{self, Look};

/// The `tictactoe` program.
pub static PROGRAM: Program =
    Program::new("tictactoe", "Three in a row wins", MODES).open_ended().with_mouse();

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
    ("S", "swap sides"),
    ("R", "new game"),
];

struct Table {
    series: Series,
    look: Look,
    /// Varies the demo's games.
    seed: u64,
}

fn start(setup: &Setup, opponent: Option<Level>) -> Box<dyn Game> {
    Box::new(Table {
        series: Series::new(opponent, setup.seed()),
        look: Look::default(),
        seed: setup.seed(),
    })
}

impl Table {
    /// The button that an event presses, if any.
    fn listen(&mut self, event: pixbuf::Event) -> Option<Button> {
        let key = match event {
            pixbuf::Event::Click(pixel) => return Place::at(pixel).map(Place::button),
            pixbuf::Event::Down(key) => key,
            _ => return None,
        };
        let cursor = self.look.cursor.unwrap_or(Place::CENTER);
        let wish = match key {
            Key::Up | Key::Down | Key::Left | Key::Right => {
                self.look.cursor = Some(cursor.toward(key));
                return None;
            }
            Key::Enter | Key::Space => return Some(self.look.cursor.insert(cursor).button()),
            Key::H => return Some(Button::Hint),
            Key::U => Move::Undo,
            Key::R => Move::NewGame,
            Key::S => Move::SwapSides,
            Key::C => Move::Oppose(
                OPPONENTS
                    .into_iter()
                    .cycle()
                    .skip_while(|&other| other != self.series.opponent())
                    .nth(1)?,
            ),
            _ => match key.digit() {
                Some(digit @ 1..=9) => Move::Play(Cell::ALL[usize::from(digit) - 1]),
                _ => return None,
            },
        };
        Some(Button::Move(wish))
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
            match self.listen(event) {
                Some(Button::Move(wish)) => events.extend(self.series.apply(wish)),
                Some(Button::Hint) => self.look.shows_hints = !self.look.shows_hints,
                None => {}
            }
        }
        self.look.step(&events);
        events.into_iter().map(|event| self.sound(event)).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.series, &self.look);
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
        if self.ending().is_some() && self.look.age == 150 {
            hands.tap(Key::R);
        } else if !self.series.is_thinking() && self.look.age == 40 {
            let choices = self.series.solution().choices(Level::Perfect, self.series.board());
            let pick = (self.seed ^ u64::from(hands.tick())).checked_rem(choices.len() as u64);
            if let Some(pick) = pick {
                hands.click(Place::of(choices[pick as usize]).area().center());
            }
        }
    }

    fn ending(&self) -> Option<&'static str> {
        (self.series.board().outcome() != Outcome::Undecided).then(|| view::message(&self.series))
    }

    fn is_still(&self) -> bool {
        !self.series.is_thinking() && self.look.is_still()
    }

    fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.look.hover = pointer.and_then(Place::at);
    }
}

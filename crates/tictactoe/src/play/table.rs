//! The game: makes the move of each button that is pressed, and chooses the sounds.

use pixbuf::{Canvas, Key};
use playkit::{Bot, DrawnButton, Game, Hands, Input, Setup, Sound, Wave};

use super::keys;
use crate::core::{Board, Cell, Event, Level, Mark, Move, Outcome, Series};
use crate::layout::{Button, Place};
use crate::view::{self, Look};

/// A result stays at least this long, so that a double click cannot remove it before it is seen.
const RESULT_TICKS: u32 = 30;
const DEMO_THINKING_TICKS: u32 = 40;
const DEMO_REST_TICKS: u32 = 150;

struct Table {
    series: Series,
    /// `None` until the player uses a key that needs the cursor.
    cursor: Option<Place>,
    look: Look,
    bot: Option<Bot<Board, Cell>>,
    /// The demo uses this to choose between moves that are equally good.
    seed: u64,
}

pub(super) fn start(setup: &Setup, opponent: Option<Level>) -> Box<dyn Game> {
    let (series, look) = (Series::new(opponent, setup.seed()), Look::default());
    Box::new(Table { series, cursor: None, look, bot: setup.bot(), seed: setup.seed() })
}

impl Table {
    fn button(&self, event: pixbuf::Event) -> Option<Button> {
        keys::button(event, self.cursor, self.series.opponent())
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
            self.cursor = keys::cursor_after(event, self.cursor);
            match self.button(event) {
                Some(Button::Move(action)) => events.extend(self.series.apply(action)),
                Some(Button::Hint) => self.look.shows_hints = !self.look.shows_hints,
                None => {}
            }
        }
        self.look.step(&events);
        events.into_iter().map(|event| self.sound(event)).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.series, &self.look, self.cursor);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let board = self.series.board();
        let opponent = self.series.opponent().map_or("person".into(), |level| format!("{level:?}"));
        vec![
            ("status", board.outcome().letter().into()),
            ("board", board.to_string()),
            ("x-wins", self.series.tally(Outcome::Won(Mark::X)).to_string()),
            ("o-wins", self.series.tally(Outcome::Won(Mark::O)).to_string()),
            ("ties", self.series.tally(Outcome::Tie).to_string()),
            ("opponent", opponent.to_lowercase()),
        ]
    }

    /// Lets the bot play, or plays perfectly if there is no bot.
    fn demo(&self, hands: &mut Hands) {
        let board = self.series.board();
        if board.outcome() != Outcome::Undecided {
            if self.look.age == DEMO_REST_TICKS {
                hands.tap(Key::R);
            }
        } else if !self.series.is_thinking() && self.look.age == DEMO_THINKING_TICKS {
            let best = self.series.solution().choices(Level::Perfect, board);
            let luck = (self.seed ^ u64::from(hands.tick())) % best.len() as u64;
            let cell = self.bot.as_ref().map_or(best[luck as usize], |bot| bot.moves(&board));
            let (index, is_empty) = (cell.index(), board.mark(cell).is_none());
            assert!(is_empty, "the bot chose cell {index} of {board}, which is full");
            hands.click(Place::of(cell).area().center());
        }
    }

    /// Bots are compared by this score: 2 for beating the computer in this round, and 1 for a tie.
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

    /// After the end, pressing a cell would do nothing, so it starts the next round.
    fn means_next_round(&self, event: pixbuf::Event) -> bool {
        let is_on_board = matches!(self.button(event), Some(Button::Move(Move::Play(_))));
        let is_digit = matches!(event, pixbuf::Event::Down(key) if key.digit().is_some());
        is_on_board && !is_digit && self.ending().is_some() && self.look.age >= RESULT_TICKS
    }

    /// Undo cannot bring back a round or a series.
    fn question_before(&self, event: pixbuf::Event) -> Option<&'static str> {
        let Some(Button::Move(action)) = self.button(event) else { return None };
        let is_in_round = self.series.allows(Move::Undo) && self.ending().is_none();
        match action {
            Move::NewGame if is_in_round => Some("Give up this round?"),
            Move::Oppose(_) | Move::SwapSides
                if self.series.allows(action) && self.series.has_begun() =>
            {
                Some("Start a new series?")
            }
            _ => None,
        }
    }

    fn drawn_buttons(&self) -> Vec<DrawnButton> {
        view::drawn_buttons(&self.series, &self.look)
    }

    fn mode_to_remember(&self) -> Option<&'static str> {
        Some(match self.series.opponent() {
            None => "two-player",
            Some(Level::Easy) => "easy",
            Some(Level::Medium) => "medium",
            Some(Level::Perfect) => "perfect",
        })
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

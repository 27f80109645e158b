//! A game that is driven as the window drives it, and recorded.

use checker::{Place, Verdict, ensure, record_event, record_game, trying};

use crate::game::{Game, NEW_GAME};

pub struct Play {
    pub game: Box<dyn Game>,
    pub clicks: u32,
    /// The mark of the player who started.
    first: char,
}

impl Play {
    pub fn start(buttons: &str) -> Play {
        let mut what = String::from(if buttons.is_empty() { "Start a game" } else { "Click" });
        for (index, button) in buttons.chars().enumerate() {
            what += if index == 0 { " " } else { ", " };
            what.push(button);
        }
        trying(what + ".");
        record_game("game tictactoe\nseed 0");
        Play { game: NEW_GAME.get().expect("the bridge sets it")(), clicks: 0, first: ' ' }
    }

    pub fn click(&mut self, button: char) {
        self.clicks += 1;
        record_event(40 * self.clicks, &format!("down {button}"));
        record_event(40 * self.clicks, &format!("up {button}"));
        self.game.click(index(button) / 3, index(button) % 3);
        if self.clicks == 1 {
            self.first = self.labels()[index(button)];
        }
    }

    pub fn labels(&self) -> Vec<char> {
        (0..9).map(|index| self.game.label(index / 3, index % 3)).collect()
    }

    /// The mark of the player who makes the move with this number, counting from 1.
    pub fn mover(&self, number: u32) -> char {
        if (number % 2 == 1) == (self.first != 'O') { 'X' } else { 'O' }
    }

    /// Clicks a blank button, as the move with this number.
    pub fn make_move(&mut self, number: u32, button: char) -> Verdict {
        let mut due = self.labels();
        self.click(button);
        due[index(button)] = self.mover(number);
        let picture = show(&due);
        ensure!(
            self.labels() == due,
            at first_wrong(&self.labels(), &due),
            "After the click on {button}, the rows are {picture}.",
            "They are {}.",
            show(&self.labels())
        );
        Ok(())
    }

    /// Plays a whole game. `before_each` looks at it before each click.
    pub fn whole(buttons: &str, before_each: impl Fn(&Play) -> Verdict) -> Verdict<Play> {
        let mut play = Play::start(buttons);
        for (number, button) in (1..).zip(buttons.chars()) {
            before_each(&play)?;
            play.make_move(number, button)?;
        }
        Ok(play)
    }

    pub fn expect_outcome(&self, due: char) -> Verdict {
        let rows = show(&self.labels());
        ensure!(
            self.game.outcome() == due,
            at outcome_place(),
            "The outcome {due:?}, with the rows {rows}.",
            "It is {:?}.",
            self.game.outcome()
        );
        Ok(())
    }
}

// Places in the given picture, for a failure to mark.

pub fn message_place() -> Place {
    Place::new(20.0, 30.0, 560.0, 42.0)
}

pub fn outcome_place() -> Place {
    Place::new(220.0, 528.0, 160.0, 24.0)
}

/// The first button whose label is not as it should be.
pub fn first_wrong(found: &[char], due: &[char]) -> Option<Place> {
    let button = (0..9).find(|&button| found[button] != due[button])?;
    let (row, column) = ((button / 3) as f32, (button % 3) as f32);
    Some(Place::new(96.0 + 138.0 * column, 100.0 + 138.0 * row, 132.0, 132.0))
}

pub fn index(button: char) -> usize {
    button as usize - '1' as usize
}

/// Such as `[XO_] [_X_] [___]`.
pub fn show(labels: &[char]) -> String {
    let row = |row: &[char]| format!("[{}]", String::from_iter(row).replace(' ', "_"));
    labels.chunks(3).map(row).collect::<Vec<_>>().join(" ")
}

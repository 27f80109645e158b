//! One round after another: the computer's turns, undo, and the count of wins and ties.

use alloc::vec::Vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Board, Cell, Level, Mark, Outcome, Solution};

/// The computer waits this long, so that the player sees two moves and not one.
const THINKING_TICKS: u32 = 18;

/// What a person can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Put a mark on a cell.
    Play(Cell),
    /// Take back the last move that a person made, and the computer's answer to it.
    Undo,
    /// Start the next round.
    NewGame,
    /// Start a new series against the computer, or with `None` against another person.
    Oppose(Option<Level>),
    /// Start a new series in which the person and the computer have swapped marks.
    SwapSides,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A mark was put on a cell.
    Placed(Mark, Cell),
    /// The round ended.
    Ended(Outcome),
    /// Marks were removed, by undo or for a new round.
    Removed,
}

/// A round in progress, and the outcomes of the earlier rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    board: Board,
    /// The board before each move that a person made in this round.
    history: Vec<Board>,
    earlier_rounds: Vec<Outcome>,
    opponent: Option<Level>,
    computers_mark: Mark,
    ticks_thought: u32,
    solution: Solution,
    random: Xoshiro256PlusPlus,
}

impl Series {
    /// A series against the computer, which plays O, or with `None` between two people.
    pub fn new(opponent: Option<Level>, seed: u64) -> Self {
        Self {
            board: Board::default(),
            history: Vec::new(),
            earlier_rounds: Vec::new(),
            opponent,
            computers_mark: Mark::O,
            ticks_thought: 0,
            solution: Solution::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// The round in progress.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What the computer knows about every position.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The computer's level, if it plays.
    pub fn opponent(&self) -> Option<Level> {
        self.opponent
    }

    /// The computer's mark, if it plays.
    pub fn computer(&self) -> Option<Mark> {
        self.opponent.map(|_| self.computers_mark)
    }

    /// Whether the computer is about to move.
    pub fn is_thinking(&self) -> bool {
        self.computer() == Some(self.board.turn()) && self.board.outcome() == Outcome::Undecided
    }

    /// How many rounds have this outcome. The current round counts too, so undo also removes a win.
    pub fn tally(&self, outcome: Outcome) -> usize {
        let now = usize::from(self.board.outcome() == outcome);
        now + self.earlier_rounds.iter().filter(|&&earlier| earlier == outcome).count()
    }

    /// Whether a person has made a move in this series.
    pub fn has_begun(&self) -> bool {
        !self.history.is_empty() || !self.earlier_rounds.is_empty()
    }

    /// Whether a move would do anything.
    pub fn allows(&self, action: Move) -> bool {
        match action {
            Move::Play(cell) => self.board.play(cell).is_some(),
            Move::Undo => !self.history.is_empty(),
            Move::NewGame => true,
            Move::Oppose(opponent) => opponent != self.opponent,
            Move::SwapSides => self.opponent.is_some(),
        }
    }

    /// Makes a person's move, if it is [allowed](Self::allows).
    pub fn apply(&mut self, action: Move) -> Vec<Event> {
        if !self.allows(action) {
            return Vec::new();
        }
        match action {
            Move::Play(cell) => return self.play(cell),
            Move::Undo => self.board = self.history.pop().unwrap_or_default(),
            Move::NewGame => self.next_round(),
            Move::Oppose(opponent) => self.next_series(opponent, self.computers_mark),
            Move::SwapSides => self.next_series(self.opponent, self.computers_mark.other()),
        }
        self.ticks_thought = 0;
        [Event::Removed].into()
    }

    /// Plays one tick, which is 1/60 of a second. The computer may move in it.
    pub fn step(&mut self) -> Vec<Event> {
        self.ticks_thought += u32::from(self.is_thinking());
        if self.ticks_thought < THINKING_TICKS { Vec::new() } else { self.answer() }
    }

    fn play(&mut self, cell: Cell) -> Vec<Event> {
        // A quick player need not wait: the computer answers now, and may take that very cell.
        let mut events = self.answer();
        if self.allows(Move::Play(cell)) {
            self.history.push(self.board);
            events.extend(self.place(cell));
        }
        events
    }

    /// Makes the computer's move, if it is its turn.
    fn answer(&mut self) -> Vec<Event> {
        self.ticks_thought = 0;
        if self.is_thinking()
            && let Some(level) = self.opponent
            && let Some(&cell) = self.solution.choices(level, self.board).choose(&mut self.random)
        {
            return self.place(cell);
        }
        Vec::new()
    }

    fn place(&mut self, cell: Cell) -> Vec<Event> {
        let Some(next) = self.board.play(cell) else { return Vec::new() };
        let placed = Event::Placed(self.board.turn(), cell);
        self.board = next;
        match next.outcome() {
            Outcome::Undecided => [placed].into(),
            outcome => [placed, Event::Ended(outcome)].into(),
        }
    }

    fn next_round(&mut self) {
        self.earlier_rounds.push(self.board.outcome());
        self.board = Board::default();
        self.history.clear();
    }

    fn next_series(&mut self, opponent: Option<Level>, computers_mark: Mark) {
        self.next_round();
        self.earlier_rounds.clear();
        (self.opponent, self.computers_mark) = (opponent, computers_mark);
    }
}

//! The rules of tic-tac-toe. README.md gives the steps.

pub struct Game {
    // Step 1: add your fields here.
}

impl Game {
    pub fn start() -> Game {
        Game {}
    }

    /// What a button shows: `'X'`, `'O'` or `' '`. Rows and columns go from 0 to 2.
    pub fn label(&self, _row: usize, _column: usize) -> char {
        '?'
    }

    /// Called when a button is clicked.
    pub fn click(&mut self, _row: usize, _column: usize) {}

    /// Who has won: `'U'` for nobody yet, `'X'`, `'O'`, or `'T'` for a tie.
    pub fn outcome(&self) -> char {
        '?'
    }

    /// The line above the grid.
    pub fn message(&self) -> String {
        String::new()
    }
}

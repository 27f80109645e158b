//! The rules of tic-tac-toe. README.md gives the steps.

const BLANK: char = ' ';
/// The rows, the columns and the diagonals, as places in `cells`.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub struct Game {
    /// In reading order.
    cells: [char; 9],
    turn: char,
}

impl Game {
    pub fn start() -> Game {
        Game { cells: [BLANK; 9], turn: 'X' }
    }

    /// What a button shows: `'X'`, `'O'` or `' '`. Rows and columns go from 0 to 2.
    pub fn label(&self, row: usize, column: usize) -> char {
        self.cells[3 * row + column]
    }

    /// Called when a button is clicked.
    pub fn click(&mut self, row: usize, column: usize) {
        if self.label(row, column) != BLANK || self.outcome() != 'U' {
            return;
        }
        self.cells[3 * row + column] = self.turn;
        self.turn = if self.turn == 'X' { 'O' } else { 'X' };
    }

    /// Who has won: `'U'` for nobody yet, `'X'`, `'O'`, or `'T'` for a tie.
    pub fn outcome(&self) -> char {
        // A win is looked for first, since the ninth move may be one.
        for [a, b, c] in LINES {
            let mark = self.cells[a];
            if mark != BLANK && self.cells[b] == mark && self.cells[c] == mark {
                return mark;
            }
        }
        if self.cells.contains(&BLANK) { 'U' } else { 'T' }
    }

    /// The line above the grid.
    pub fn message(&self) -> String {
        match self.outcome() {
            'U' => format!("{} to play", self.turn),
            'T' => String::from("The game is tied"),
            winner => format!("{winner} wins!"),
        }
    }
}

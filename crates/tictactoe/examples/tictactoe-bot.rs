//! A bot that wins when it can: `cargo run -p tictactoe --example tictactoe-bot`

use tictactoe::core::{Board, Cell, Outcome};

fn main() -> std::process::ExitCode {
    tictactoe::run_bot(choose)
}

/// Called when it is the bot's turn, so there is an empty cell.
fn choose(board: &Board) -> Cell {
    for (cell, after) in board.moves() {
        if after.outcome() == Outcome::Won(board.turn()) {
            return cell;
        }
    }
    // The centre, the corners, and then the sides. It never blocks; yours could.
    for index in [4, 0, 2, 6, 8, 1, 3, 5] {
        if board.mark(Cell::ALL[index]).is_none() {
            return Cell::ALL[index];
        }
    }
    Cell::ALL[7]
}

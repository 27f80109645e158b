//! What the checks can see and do of the student's game. `given/bridge` connects the two.

use std::any::Any;
use std::sync::OnceLock;

pub static NEW_GAME: OnceLock<fn() -> Box<dyn Game>> = OnceLock::new();

pub trait Game: Any {
    fn label(&self, row: usize, column: usize) -> char;
    fn click(&mut self, row: usize, column: usize);
    fn outcome(&self) -> char;
    fn message(&self) -> String;
}

//! What the checks can see and do of the student's game. `given/bridge` connects the two.

use std::sync::OnceLock;

pub static NEW_GAME: OnceLock<fn(Mode) -> Box<dyn Rules>> = OnceLock::new();

pub trait Rules {
    fn look(&self) -> Game;
    fn key_pressed(&mut self, arrow: Arrow);
    fn key_released(&mut self, arrow: Arrow);
    fn interval(&mut self);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Classic,
    Extended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Bottom,
    Lane,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    /// One that the student has added.
    Other,
}

/// A copy of the game's public fields at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub status: Status,
    pub field_length: i64,
    pub car_length: i64,
    pub car_x: i64,
    pub car_faces_right: bool,
    pub frog_width: i64,
    pub frog_x: i64,
    pub frog_row: Row,
    pub crossings: u32,
}

impl Game {
    /// How far the frog is from the end to which Left or Right takes it.
    pub fn room(&self, arrow: Arrow) -> i64 {
        match arrow {
            Arrow::Left => self.frog_x,
            _ => self.field_length - self.frog_width - self.frog_x,
        }
    }

    /// The largest `car_x` at which all of the car is in the field.
    pub fn right_end(&self) -> i64 {
        self.field_length - self.car_length
    }
}

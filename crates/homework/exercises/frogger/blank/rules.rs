//! The rules of Frogger. README.md gives the steps.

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
}

pub struct Game {
    pub mode: Mode,
    pub status: Status,
    pub field_length: i32,
    pub car_length: i32,
    /// The car's left edge.
    pub car_x: i32,
    pub car_faces_right: bool,
    pub frog_width: i32,
    /// The frog's left edge.
    pub frog_x: i32,
    pub frog_row: Row,
    pub crossings: u32,
}

impl Game {
    pub fn new(mode: Mode) -> Game {
        // Step 1: choose the lengths, and where the frog starts.
        Game {
            mode,
            status: Status::Playing,
            field_length: 0,
            car_length: 0,
            car_x: 0,
            car_faces_right: true,
            frog_width: 0,
            frog_x: 0,
            frog_row: Row::Bottom,
            crossings: 0,
        }
    }

    /// Called when an arrow key goes down.
    pub fn key_pressed(&mut self, _arrow: Arrow) {}

    /// Called when an arrow key comes up.
    pub fn key_released(&mut self, _arrow: Arrow) {}

    /// Called by the timer.
    pub fn interval(&mut self) {
        // Steps 2 to 9.
    }
}

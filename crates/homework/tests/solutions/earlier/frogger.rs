//! The rules of Frogger. README.md gives the steps.

const CAR_LENGTH: i32 = 120;
const FIELD_LENGTH: i32 = 5 * CAR_LENGTH;
const FROG_WIDTH: i32 = 60;
const SIDEWAYS_HOP: i32 = 90;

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
    /// The keys that wait for an interval, oldest first.
    waiting: Vec<Arrow>,
    intervals: i32,
}

impl Game {
    pub fn new(mode: Mode) -> Game {
        Game {
            mode,
            status: Status::Playing,
            field_length: FIELD_LENGTH,
            car_length: CAR_LENGTH,
            car_x: 0,
            car_faces_right: true,
            frog_width: FROG_WIDTH,
            frog_x: (FIELD_LENGTH - FROG_WIDTH) / 2,
            frog_row: Row::Bottom,
            crossings: 0,
            waiting: Vec::new(),
            intervals: 0,
        }
    }

    /// Called when an arrow key goes down.
    pub fn key_pressed(&mut self, _arrow: Arrow) {}

    /// Called when an arrow key comes up.
    pub fn key_released(&mut self, arrow: Arrow) {
        // Two may wait, so that a quick double tap works.
        if self.waiting.len() < 2 {
            self.waiting.push(arrow);
        }
    }

    /// Called ten times a second.
    pub fn interval(&mut self) {
        let (path_start, path_end) = self.drive(self.speed());
        if !self.waiting.is_empty() {
            let arrow = self.waiting.remove(0);
            self.hop(arrow);
        }
        self.intervals += 1;

        if self.mode == Mode::Classic {
            if self.frog_is_in(self.car_x, self.car_x + CAR_LENGTH) {
                self.status = Status::Lost;
            } else if self.frog_row == Row::Top {
                self.status = Status::Won;
            }
        } else if self.frog_is_in(path_start, path_end) {
            self.status = Status::Lost;
        } else if self.frog_row == self.goal() {
            self.crossings += 1;
        }
    }

    fn speed(&self) -> i32 {
        if self.mode == Mode::Classic {
            return CAR_LENGTH / 4;
        }
        // A steady rise, and then a surge that ends a good player's game.
        let age = self.intervals.min(10_000);
        (CAR_LENGTH / 4 + age / 14 + (age / 16) * age / 1400).min(FIELD_LENGTH)
    }

    /// Drives a pixel at a time, and returns the two ends of all that the car passed over.
    fn drive(&mut self, distance: i32) -> (i32, i32) {
        let mut leftmost = self.car_x;
        let mut rightmost = self.car_x;
        for _ in 0..distance {
            self.car_x += if self.car_faces_right { 1 } else { -1 };
            if self.car_x == 0 || self.car_x + CAR_LENGTH == FIELD_LENGTH {
                self.car_faces_right = !self.car_faces_right;
            }
            leftmost = leftmost.min(self.car_x);
            rightmost = rightmost.max(self.car_x);
        }
        (leftmost, rightmost + CAR_LENGTH)
    }

    fn hop(&mut self, arrow: Arrow) {
        match (arrow, self.frog_row) {
            (Arrow::Left, _) => self.frog_x -= SIDEWAYS_HOP,
            (Arrow::Right, _) => self.frog_x += SIDEWAYS_HOP,
            (Arrow::Up, Row::Bottom) => self.frog_row = Row::Lane,
            (Arrow::Up, _) => self.frog_row = Row::Top,
            (Arrow::Down, Row::Top) => self.frog_row = Row::Lane,
            (Arrow::Down, _) => self.frog_row = Row::Bottom,
        }
        self.frog_x = self.frog_x.clamp(0, FIELD_LENGTH - FROG_WIDTH);
    }

    /// Whether the frog is in this stretch of the lane.
    fn frog_is_in(&self, start: i32, end: i32) -> bool {
        self.frog_row == Row::Lane && self.frog_x < end && start < self.frog_x + FROG_WIDTH
    }

    /// The frog crosses up, then down, then up again.
    fn goal(&self) -> Row {
        if self.crossings.is_multiple_of(2) { Row::Top } else { Row::Bottom }
    }
}

//! What the checks can see and do of the student's game. `given/bridge` connects the two.

use std::any::Any;
use std::sync::OnceLock;

use ball::Ball;

pub const WIDTH: f32 = 600.0;
pub const HEIGHT: f32 = 524.0;
pub const RADIUS: f32 = 20.0;
/// `exercise.toml` sets this.
pub const MOST_BALLS: usize = 20;
/// In the window, the field starts this many pixels down.
pub const FIELD_TOP: f32 = 48.0;

pub static RULES: OnceLock<Rules> = OnceLock::new();

pub struct Rules {
    pub new_game: fn(u64) -> Box<dyn Game>,
    pub move_ball: fn(&mut Ball),
}

pub trait Game: Any {
    fn balls(&self) -> Vec<Ball>;
    fn click(&mut self, x: f32, y: f32);
    fn tick(&mut self);
}

pub(crate) fn new_game(seed: u64) -> Box<dyn Game> {
    (RULES.get().expect("the bridge sets it").new_game)(seed)
}

pub(crate) fn move_ball(ball: &mut Ball) {
    (RULES.get().expect("the bridge sets it").move_ball)(ball);
}

//! What the checks can see and do of the student's picture and controls.

use std::sync::OnceLock;

use ball::Ball;
use pixbuf::Canvas;

use crate::game::Game;

pub static WINDOW: OnceLock<Window> = OnceLock::new();

pub struct Window {
    pub load_picture: fn() -> Box<dyn Picture>,
    pub click: fn(i32, i32, &mut dyn Game),
}

pub trait Picture {
    fn draw(&self, balls: &[Ball], canvas: &mut Canvas);
}

pub(crate) fn window() -> &'static Window {
    WINDOW.get().expect("the bridge sets it")
}

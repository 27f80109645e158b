//! What the checks can see and do of the student's picture and controls.

use std::sync::OnceLock;

use pixbuf::{Canvas, Key, Sprite};

use crate::game::Rules;

pub static WINDOW: OnceLock<Window> = OnceLock::new();

pub struct Window {
    pub load_car: fn() -> Sprite,
    pub load_frog: fn() -> Sprite,
    pub new_picture: fn(Sprite, Sprite) -> Box<dyn Picture>,
    pub new_controls: fn() -> Box<dyn Controls>,
    pub set_crossings: fn(&mut dyn Rules, u32),
}

pub trait Picture {
    fn draw(&self, game: &dyn Rules, canvas: &mut Canvas);
}

pub trait Controls {
    fn tick(&mut self, game: &mut dyn Rules);
    fn key_down(&mut self, key: Key, game: &mut dyn Rules);
    fn key_up(&mut self, key: Key, game: &mut dyn Rules);
}

pub(crate) fn window() -> &'static Window {
    WINDOW.get().expect("the bridge sets it")
}

//! Puts your `src/picture.rs` and `src/controls.rs` to work, once you have begun them.

#[path = "begun.rs"]
mod begun;

use controls::Controls;
use picture::Picture;
use pixbuf::{Canvas, Color, Event};
use playkit::{Input, Setup};
use rules::{Game, Mode, third_kind_text};

pub struct Own {
    picture: Option<Picture>,
    controls: Option<Controls>,
}

impl Own {
    pub fn start(setup: &Setup) -> Own {
        Own {
            picture: begun::picture(setup).then(Picture::load),
            controls: begun::controls(setup).then(Controls::start),
        }
    }

    /// Returns false if the given controls must do this tick.
    pub fn control(&mut self, input: &Input, game: &mut Game) -> bool {
        let Some(controls) = &mut self.controls else { return false };
        for event in input.events() {
            match *event {
                Event::Down(key) => controls.key_down(key, game),
                Event::Up(key) => controls.key_up(key, game),
                _ => {}
            }
        }
        controls.tick(game);
        true
    }

    /// Returns false if the sketch must be drawn.
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) -> bool {
        let Some(picture) = &self.picture else { return false };
        canvas.fill(Color::BLACK);
        picture.draw(game, canvas);
        if game.mode == Mode::Bonus {
            picture.draw_text_box(&third_kind_text(), canvas);
        }
        true
    }
}

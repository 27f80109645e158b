//! Puts your `src/picture.rs` and `src/controls.rs` to work, once you have begun them.

#[path = "begun.rs"]
mod begun;

use picture::Picture;
use pixbuf::{Canvas, Color};
use playkit::Setup;
use rules::Ball;

use crate::Game;

pub struct Own {
    picture: Option<Picture>,
    has_controls: bool,
}

impl Own {
    pub fn start(setup: &Setup) -> Own {
        // In a browser the game is not yours, so your `click` cannot take it.
        let has_controls = begun::controls(setup) && !cfg!(target_family = "wasm");
        Own { picture: begun::picture(setup).then(Picture::load), has_controls }
    }

    /// Returns false if the given controls must take this click.
    #[cfg_attr(target_family = "wasm", allow(unused_variables))]
    pub fn control(&mut self, &(x, y): &(i32, i32), game: &mut Game) -> bool {
        #[cfg(not(target_family = "wasm"))]
        if self.has_controls {
            controls::click(x, y, game);
        }
        self.has_controls
    }

    /// Returns false if the sketch must be drawn.
    pub fn draw(&self, balls: &[Ball], canvas: &mut Canvas) -> bool {
        let Some(picture) = &self.picture else { return false };
        canvas.fill(Color::BLACK);
        picture.draw(balls, canvas);
        true
    }
}

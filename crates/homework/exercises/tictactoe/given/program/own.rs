//! Puts your `src/picture.rs` and `src/controls.rs` to work, once you have begun them.

#[path = "begun.rs"]
mod begun;

use picture::Picture;
use pixbuf::{Canvas, Color, Event};
use playkit::Setup;
use rules::Game;

pub struct Own {
    picture: Option<Picture>,
    has_controls: bool,
}

impl Own {
    pub fn start(setup: &Setup) -> Own {
        Own {
            picture: begun::picture(setup).then(Picture::load),
            has_controls: begun::controls(setup),
        }
    }

    /// Returns false if the given controls must take this event.
    pub fn control(&mut self, event: &Event, game: &mut Game) -> bool {
        let (Event::Click((x, y)), true) = (*event, self.has_controls) else { return false };
        controls::click(x, y, game);
        true
    }

    /// Returns false if the sketch must be drawn.
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) -> bool {
        let Some(picture) = &self.picture else { return false };
        canvas.fill(Color::BLACK);
        picture.draw(game, canvas);
        picture.draw_message(&game.message(), canvas);
        true
    }
}

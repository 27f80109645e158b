//! Shows the student's picture and controls to the checks.

use std::any::Any;

use checks::game::Game;
use checks::window::{Picture, WINDOW, Window};
use pixbuf::Canvas;

use super::Student;

pub fn connect() {
    WINDOW.get_or_init(|| Window {
        load_picture: || Box::new(OwnPicture(picture::Picture::load())),
        click: |x, y, game| {
            controls::click(x, y, own_mut(game));
        },
    });
}

struct OwnPicture(picture::Picture);

impl Picture for OwnPicture {
    fn draw(&self, game: &dyn Game, canvas: &mut Canvas) {
        self.0.draw(own(game), canvas);
    }

    fn draw_message(&self, message: &str, canvas: &mut Canvas) {
        self.0.draw_message(message, canvas);
    }
}

fn own(game: &dyn Game) -> &rules::Game {
    &(game as &dyn Any).downcast_ref::<Student>().expect("the bridge made it").0
}

fn own_mut(game: &mut dyn Game) -> &mut rules::Game {
    &mut (game as &mut dyn Any).downcast_mut::<Student>().expect("the bridge made it").0
}

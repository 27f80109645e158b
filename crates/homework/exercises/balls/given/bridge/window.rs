//! Shows the student's picture and controls to the checks.

use std::any::Any;

use ball::Ball;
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
    fn draw(&self, balls: &[Ball], canvas: &mut Canvas) {
        self.0.draw(balls, canvas);
    }
}

fn own_mut(game: &mut dyn Game) -> &mut rules::Game {
    &mut (game as &mut dyn Any).downcast_mut::<Student>().expect("the bridge made it").0
}

//! Shows the student's picture and controls to the checks.

use std::any::Any;

use checks::game::Rules;
use checks::window::{Controls, Picture, WINDOW, Window};
use pixbuf::{Canvas, Key};

use super::Student;

pub fn connect() {
    WINDOW.get_or_init(|| Window {
        load_car: picture::load_car,
        load_frog: picture::load_frog,
        new_picture: |car, frog| Box::new(OwnPicture(picture::Picture::new(car, frog))),
        new_controls: || Box::new(OwnControls(controls::Controls::start())),
        set_crossings: |game, count| own_mut(game).crossings = count as _,
    });
}

struct OwnPicture(picture::Picture);

impl Picture for OwnPicture {
    fn draw(&self, game: &dyn Rules, canvas: &mut Canvas) {
        self.0.draw(own(game), canvas);
    }
}

struct OwnControls(controls::Controls);

impl Controls for OwnControls {
    fn tick(&mut self, game: &mut dyn Rules) {
        self.0.tick(own_mut(game));
    }

    fn key_down(&mut self, key: Key, game: &mut dyn Rules) {
        self.0.key_down(key, own_mut(game));
    }

    fn key_up(&mut self, key: Key, game: &mut dyn Rules) {
        self.0.key_up(key, own_mut(game));
    }
}

fn own(game: &dyn Rules) -> &rules::Game {
    &(game as &dyn Any).downcast_ref::<Student>().expect("the bridge made it").0
}

fn own_mut(game: &mut dyn Rules) -> &mut rules::Game {
    &mut (game as &mut dyn Any).downcast_mut::<Student>().expect("the bridge made it").0
}

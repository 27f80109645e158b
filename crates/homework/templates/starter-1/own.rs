//! In this version of the starter, the picture and the controls are always the given ones.

use pixbuf::Canvas;
use playkit::Setup;

pub struct Own;

impl Own {
    pub fn start(_setup: &Setup) -> Own {
        Own
    }

    pub fn control<I, G>(&mut self, _input: &I, _game: &mut G) -> bool {
        false
    }

    pub fn draw<G: ?Sized>(&self, _game: &G, _canvas: &mut Canvas) -> bool {
        false
    }
}

//! Holds the picture still where a check failed, since the end of a replay is covered by a panel.

use pixbuf::{Canvas, Rect};
use playkit::theme::{CAPTION, CORAL, FOOTER, NIGHT};
use playkit::{Game, Hands, Input, SIZE, Setting, Setup, Sound};

/// `failure.replay` sets this.
pub const FREEZE_AT: Setting =
    Setting::new("freeze-at", "Stops the game after this many ticks", 0, 0..=1_000_000);

struct Freeze<G> {
    game: G,
    ticks_left: u32,
}

pub fn if_asked(setup: &Setup, game: impl Game + 'static) -> Box<dyn Game> {
    match setup.setting(&FREEZE_AT) {
        0 => Box::new(game),
        ticks_left => Box::new(Freeze { game, ticks_left }),
    }
}

impl<G: Game> Game for Freeze<G> {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        if self.ticks_left == 0 {
            return vec![];
        }
        self.ticks_left -= 1;
        self.game.step(input)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
        if self.ticks_left == 0 {
            canvas.fill_rect(Rect::new(SIZE - 150, FOOTER.y - 26, 150, 26), CORAL);
            canvas.text("Not right", (SIZE - 75, FOOTER.y - 20), CAPTION.color(NIGHT));
        }
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        self.game.state()
    }

    fn demo(&self, hands: &mut Hands) {
        self.game.demo(hands);
    }
}

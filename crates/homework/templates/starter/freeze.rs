//! Holds the picture still where a check failed, and marks what the check expected.

use std::{env, fs};

use pixbuf::{Canvas, Rect};
use playkit::theme::{BODY, CORAL, DUSK, FOOTER, GOLD, NIGHT, panel};
use playkit::{Game, Hands, Input, SIZE, Setting, Setup, Sound};

// `failure.replay` sets these.
pub const FREEZE_AT: Setting =
    Setting::new("freeze-at", "Stops the game after this many ticks", 0, 0..=1_000_000);
pub const STOP_EARLY: Setting =
    Setting::new("stop-early", "With 1, it stops one tick before that", 0, 0..=1);

struct Freeze<G> {
    game: G,
    ticks_left: u32,
    words: String,
    mark: Option<Rect>,
}

/// Whether this game shows what a check tried.
pub fn is_asked(setup: &Setup) -> bool {
    setup.setting(&FREEZE_AT) > 0
}

pub fn if_asked(setup: &Setup, game: impl Game + 'static) -> Box<dyn Game> {
    if !is_asked(setup) {
        return Box::new(game);
    }
    let ticks_left = setup.setting(&FREEZE_AT) - setup.setting(&STOP_EARLY);
    // The check leaves the rest as comments in the replay's file.
    let file = env::args().find(|arg| arg.ends_with(".replay")).unwrap_or_default();
    let text = fs::read_to_string(file.trim_start_matches("--replay=")).unwrap_or_default();
    let comment = |start| text.lines().find_map(|line| line.strip_prefix(start));
    let numbers = comment("# mark ").unwrap_or_default().split(' ').flat_map(str::parse::<i32>);
    let mark = match Vec::from_iter(numbers)[..] {
        [x, y, width, height] => Some(Rect::new(x, y, width, height)),
        _ => None,
    };
    let words = comment("# say ").unwrap_or("Not right").into();
    Box::new(Freeze { game, ticks_left, words, mark })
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
        if self.ticks_left > 0 {
            return;
        }
        if let Some(mark) = self.mark {
            // A place outside the window is marked at its edge.
            let mark = mark.inset(-4).kept_inside(Rect::new(0, 0, SIZE, FOOTER.y).inset(-12));
            canvas.stroke_rect(mark.inset(-2), 7, NIGHT);
            canvas.stroke_rect(mark, 3, GOLD);
        }
        let style = BODY.wrap(SIZE - 44);
        let height = style.measure(&self.words).1 + 24;
        let mut area = Rect::new(8, FOOTER.y - 8 - height, SIZE - 16, height);
        if self.mark.is_some_and(|mark| mark.overlaps(area.inset(-16))) {
            area.y = 8;
        }
        panel(canvas, area, DUSK.opacity(0.96), if self.mark.is_some() { GOLD } else { CORAL });
        canvas.text(&self.words, (area.x + 14, area.y + 12), style);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        self.game.state()
    }

    fn demo(&self, hands: &mut Hands) {
        self.game.demo(hands);
    }
}

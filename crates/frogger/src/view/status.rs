//! The arcade game's header: score, level, timer and lives.

use pixbuf::{Align, Canvas, Rect};
use playkit::SIZE;
use playkit::theme::{self, BODY, CAPTION, CORAL, GOLD, LIME, MIST, NIGHT};

use super::art::SMALL;
use crate::core::Hop;
use crate::core::arcade::{Arcade, TICKS_PER_FROG};

pub(super) fn draw(canvas: &mut Canvas, game: &Arcade) {
    theme::shadowed(canvas, &game.score().to_string(), (14, 6), BODY.size(3).color(GOLD));
    canvas.text(&format!("Level {}", game.level()), (SIZE / 2, 9), CAPTION);
    timer(canvas, game.ticks_left());
    for life in 1..=game.lives() as i32 {
        canvas.sprite(SMALL.frog(Hop::Up, false), (SIZE - 12 - 34 * life, 6));
    }
}

fn timer(canvas: &mut Canvas, ticks_left: u32) {
    let bar = Rect::new(SIZE / 2 - 55, 33, 145, 14);
    let color = if ticks_left <= 5 * 60 { CORAL } else { LIME };
    let seconds = ticks_left.div_ceil(60).to_string();
    canvas.text(
        &seconds,
        (bar.x - 6, bar.y),
        BODY.align(Align::Right).color(if color == LIME { MIST } else { color }),
    );
    canvas.fill_rect(bar, NIGHT);
    let full = bar.inset(2);
    canvas.fill_rect(
        Rect { width: full.width * ticks_left as i32 / TICKS_PER_FROG as i32, ..full },
        color,
    );
}

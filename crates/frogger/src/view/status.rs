//! The arcade game's words and figures: score, timer, lives and banners.

use pixbuf::{Align, Canvas, Color, Rect};
use playkit::SIZE;
use playkit::theme::{self, BODY, CAPTION, CORAL, DUSK, GOLD, LIME, MIST, NIGHT, PAPER};

use super::arcade::{pixel_x, rows};
use super::art::SMALL;
use crate::core::Hop;
use crate::core::arcade::{Arcade, Death, HOME_ROW, HOMES, MEDIAN_ROW, Phase, TICKS_PER_FROG};

pub(super) fn draw(canvas: &mut Canvas, game: &Arcade) {
    theme::shadowed(canvas, &game.score().to_string(), (14, 15), BODY.size(3).color(GOLD));
    canvas.text(&format!("Level {}", game.level()), (SIZE / 2, 7), CAPTION);
    timer(canvas, game.ticks_left());
    for life in 1..=game.lives() as i32 {
        canvas.sprite(SMALL.frog(Hop::Up, false), (SIZE - 12 - 34 * life, 6));
    }
    match game.phase() {
        (Phase::Dying(death), _) => banner(canvas, game, cause(death), CORAL),
        (Phase::Over, _) => banner(canvas, game, "Game over", GOLD),
        (Phase::Cleared, 0..75) => banner(canvas, game, "All home! +1000", LIME),
        (Phase::Cleared, _) => banner(canvas, game, &next_level(game.level() + 1), GOLD),
        (Phase::Arrived(home, points), ticks) => {
            let at =
                (pixel_x(HOMES[home]), rows(HOME_ROW, HOME_ROW).bottom() + 16 - ticks as i32 / 2);
            theme::shadowed(canvas, &format!("+{points}"), at, CAPTION.color(GOLD));
        }
        (Phase::Hopping, _) => {}
    }
}

fn timer(canvas: &mut Canvas, ticks_left: u32) {
    let bar = Rect::new(SIZE / 2 - 70, 30, 170, 14);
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

fn cause(death: Death) -> &'static str {
    match death {
        Death::RunOver => "Run over!",
        Death::Drowned => "Drowned!",
        Death::SweptAway => "Swept away!",
        Death::MissedHome => "Missed the home!",
        Death::HomeTaken => "That home is taken!",
        Death::Eaten => "Eaten by a crocodile!",
        Death::Bitten => "Bitten by a snake!",
        Death::OutOfTime => "Out of time!",
    }
}

fn next_level(level: u32) -> String {
    let news = match level {
        2 => "crocodiles",
        3 => "snakes",
        _ => "faster",
    };
    format!("Level {level}: {news}")
}

/// It stands on the median, or on the road if that would hide the frog.
fn banner(canvas: &mut Canvas, game: &Arcade, words: &str, border: Color) {
    let row = if game.frog().row().abs_diff(MEDIAN_ROW) <= 1 { 2 } else { MEDIAN_ROW };
    let style = CAPTION.size(3).color(PAPER);
    let width = style.measure(words).0 + 40;
    let area = Rect::new((SIZE - width) / 2, rows(row, row).y - 4, width, 48);
    theme::panel(canvas, area, DUSK, border);
    canvas.text(words, (SIZE / 2, area.y + 13), style);
}

//! What is written over the arcade game's field, and only while play is stopped.

use pixbuf::{Canvas, Color, Rect, Sprite};
use playkit::SIZE;
use playkit::theme::{self, BODY, CAPTION, CORAL, DUSK, GOLD, LIME, MIST, PAPER, TITLE};

use super::art::SMALL;
use super::grid::{SIDE, frog_pixel, pixel_x, rows};
use crate::core::arcade::{
    Arcade, CHEER_TICKS, Death, Feature, HOME_ROW, HOMES, MEDIAN_ROW, Phase,
};

/// Tells the player what is new on a level.
struct News {
    name: &'static str,
    tip: &'static str,
    picture: &'static Sprite,
}

pub(super) fn draw(canvas: &mut Canvas, game: &Arcade) {
    match game.phase() {
        (Phase::Dying(death), _) => banner(canvas, game, cause(death), CORAL),
        (Phase::Over, _) => banner(canvas, game, "No frogs left", GOLD),
        (Phase::Cleared, 0..CHEER_TICKS) => banner(canvas, game, "All home! +1000", LIME),
        // Only rules with no pause before a level stay in this phase for so long.
        (Phase::Cleared, _) => {
            let level = game.level() + 1;
            let name = news(game.rules().new_on(level)).name;
            banner(canvas, game, &format!("Level {level}: {name}"), GOLD);
        }
        (Phase::Ready(length), ticks) => breath(canvas, game, (length - ticks).div_ceil(60)),
        (Phase::Arrived(home, points), ticks) => {
            let y = rows(HOME_ROW, HOME_ROW).bottom() + 16 - ticks as i32 / 2;
            let at = (pixel_x(HOMES[home]), y);
            theme::shadowed(canvas, &format!("+{points}"), at, CAPTION.color(GOLD));
        }
        (Phase::Hopping, _) => {}
    }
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
        Death::Snatched => "Caught by an otter!",
        Death::OutOfTime => "Out of time!",
    }
}

fn news(feature: Option<Feature>) -> News {
    let art = &*SMALL;
    let (name, tip, picture) = match feature {
        Some(Feature::Lady) => ("a lady frog", "Take her home", &art.lady[0]),
        Some(Feature::HomeCrocodiles) => {
            ("a visitor", "A crocodile in the homes", &art.home_jaws[0])
        }
        Some(Feature::MedianSnakes) => {
            ("snakes", "Watch the middle bank", art.snake.frame(true, 1))
        }
        Some(Feature::Otters) => ("otters", "Keep off a log's back end", art.otter.frame(true, 0)),
        Some(Feature::RiverCrocodiles) => {
            ("crocodiles", "Ride only on their backs", art.crocodile.frame(true, 0))
        }
        Some(Feature::LogSnakes) => {
            ("log snakes", "Hop off before they come", art.snake.frame(true, 1))
        }
        None => ("faster", "More traffic, fewer logs", art.racer.frame(true, 0)),
    };
    News { name, tip, picture }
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

/// Counts down beside the frog. The news stands on the road, since what it tells of is further
/// up, and leaves the last second free for a look at the traffic.
fn breath(canvas: &mut Canvas, game: &Arcade, seconds_left: u32) {
    let (x, y) = frog_pixel(game.frog());
    theme::shadowed(canvas, "Ready", (x - 2 * SIDE - 8, y - 10), CAPTION.size(3));
    theme::shadowed(canvas, &seconds_left.to_string(), (x + SIDE + 4, y - 14), TITLE);
    if seconds_left == 1 {
        return;
    }
    const GAP: i32 = 14;
    let News { name, tip, picture } = news(game.rules().new_on(game.level()));
    let (heading, large) = (format!("Level {}: {name}", game.level()), BODY.size(3));
    let words_width = large.measure(&heading).0.max(BODY.measure(tip).0);
    let width = picture.width() + words_width + 3 * GAP;
    let area = Rect { x: (SIZE - width) / 2, width, ..rows(3, 4) };
    theme::panel(canvas, area, DUSK, GOLD);
    canvas.sprite(picture, (area.x + GAP, area.y + SIDE / 2));
    let left = area.x + picture.width() + 2 * GAP;
    canvas.text(&heading, (left, area.y + 15), large);
    canvas.text(tip, (left, area.y + 50), BODY.color(MIST));
}

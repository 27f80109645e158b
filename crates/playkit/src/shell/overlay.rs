//! The panels that the shell lays over a game.

use pixbuf::{Align, Canvas, Rect, TextStyle};

use super::Controls;
use crate::run::Driver;
use crate::theme::{self, BODY, CAPTION, DUSK, FOOTER, GOLD, LIME, MIST, NIGHT, SLATE, TITLE};
use crate::{Run, SIZE, Setup};

const LINE: i32 = 26;
const END_WIDTH: i32 = 440;

pub(super) fn keys(canvas: &mut Canvas, setup: &Setup, controls: Controls) {
    let Setup { program, mode, .. } = setup;
    // An open-ended game may have left the mode that it began in.
    let (title, goal) =
        if program.open_ended { (program.name, program.about) } else { (mode.name, mode.summary) };
    let mut hints = controls.for_game(setup);
    if program.is_steered && controls.has_keys() {
        hints.insert(mode.keys.len(), ("WASD", "the same as the arrows"));
    }
    // It is large, and would cut through the words behind it.
    canvas.fill(NIGHT);
    let area = dialog(canvas, SIZE - 40, 160 + hints.len() as i32 * LINE);
    canvas.text(title, (SIZE / 2, area.y + 18), TITLE.size(3));
    canvas.text(goal, (SIZE / 2, area.y + 56), CAPTION.wrap(area.width - 36));
    for (y, (keys, action)) in (area.y + 116..).step_by(LINE as usize).zip(hints) {
        canvas.text(keys, (200, y), BODY.color(GOLD).align(Align::Right));
        canvas.text(action, (220, y), BODY);
    }
    let closing = format!("{} closes this", controls.name_of("Enter").unwrap_or_default());
    canvas.text(&closing, (SIZE / 2, area.bottom() - 32), CAPTION.color(MIST));
}

/// Small, so that a game can be watched step by step.
pub(super) fn pause(canvas: &mut Canvas) {
    canvas.fill(NIGHT.opacity(0.25));
    let area = Rect::new(SIZE / 2 - 90, 64, 180, 46);
    theme::panel(canvas, area, DUSK, GOLD);
    canvas.text("Paused", (SIZE / 2, area.y + 12), TITLE.size(3));
}

/// What heads a run's end screen.
pub(super) fn last_words(run: &Run) -> &'static str {
    let is_replay = matches!(run.driver(), Driver::Replay { .. });
    run.game().ending().unwrap_or(if is_replay { "End of replay" } else { "Time is up" })
}

pub(super) fn ending(canvas: &mut Canvas, run: &Run, is_new_best: bool) {
    let title = last_words(run);
    let mut lines = Vec::new();
    if run.setup().mode.scored {
        lines.push((format!("Score {}", run.game().score()), CAPTION.size(3)));
    }
    if is_new_best {
        lines.push(("A new best run!".to_owned(), CAPTION.color(LIME)));
    }
    lines.push((format!("Seed {}", run.setup().seed), CAPTION.color(MIST)));
    let style = title_style(title);
    let title_height = style.measure(title).1;
    let area = dialog(canvas, END_WIDTH, 58 + title_height + 38 * lines.len() as i32);
    canvas.text(title, (SIZE / 2, area.y + 26), style);
    for (y, (line, style)) in (area.y + 60 + title_height..).step_by(38).zip(&lines) {
        canvas.text(line, (SIZE / 2, y - style.measure(line).1 / 2), *style);
    }
}

/// The largest style in which a game's last words take no more than two lines.
fn title_style(title: &str) -> TextStyle {
    const ROOM: i32 = END_WIDTH - 30;
    for size in [4, 3] {
        let style = TITLE.size(size).wrap(ROOM);
        let (width, height) = style.measure(title);
        if width <= ROOM && height <= style.measure("two\nlines").1 {
            return style;
        }
    }
    TITLE.size(2).wrap(ROOM)
}

/// It takes the footer's place, where it hides nothing of the game.
pub(super) fn notice(canvas: &mut Canvas, text: &str) {
    canvas.fill_rect(FOOTER, SLATE);
    canvas.text(text, (SIZE / 2, FOOTER.y + 7), CAPTION);
}

/// Dims the picture and draws a panel in its middle.
fn dialog(canvas: &mut Canvas, width: i32, height: i32) -> Rect {
    let area = Rect::new((SIZE - width) / 2, (FOOTER.y - height) / 2, width, height);
    canvas.fill(NIGHT.opacity(0.5));
    theme::panel(canvas, area, DUSK, GOLD);
    area
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_last_words_fit_the_end_screen() {
        assert_eq!(title_style("Game over").measure("Game over"), TITLE.measure("Game over"));
        let speech = "The snake ran into its own tail, and that was that. ".repeat(4);
        for title in ["Game over, you crashed!", "Congratulations!!!!!!!!!!", &speech] {
            let (width, height) = title_style(title).measure(title);
            assert!(width < END_WIDTH && height < 300, "{title}: {width} x {height}");
        }
    }
}

//! The bar that takes the footer's place while a replay is watched.

use pixbuf::{Canvas, Rect};

use crate::SIZE;
use crate::shell::stage::Stage;
use crate::theme::{BODY, CAPTION, FOOTER, GOLD, MIST, NIGHT, PAPER, SLATE};

const WORDS_LEFT: i32 = 34;

/// The part of the bar that stands for the replay's length.
pub(super) fn track(stage: &Stage) -> Rect {
    let left = WORDS_LEFT + BODY.measure(&stage.replay_words(stage.run.length())).0 + 14;
    Rect::new(left, FOOTER.y + 11, SIZE - 64 - left, 6)
}

/// Draws nothing unless the game is a replay.
pub(super) fn draw(canvas: &mut Canvas, stage: &Stage) {
    let (Some(viewer), run) = (stage.viewer(), &stage.run) else { return };
    canvas.fill_rect(FOOTER, NIGHT);
    let (y, track) = (FOOTER.y + 7, track(stage));
    // The sign shows what a click on it does.
    if stage.is_paused() || run.is_finished() {
        let y = y as f32;
        canvas.fill_polygon(&[(11.0, y - 1.0), (24.0, y + 7.0), (11.0, y + 15.0)], GOLD);
    } else {
        canvas.fill_rect(Rect::new(10, y, 5, 14), GOLD);
        canvas.fill_rect(Rect::new(19, y, 5, 14), GOLD);
    }
    canvas.text(&stage.replay_words(run.tick()), (WORDS_LEFT, y), BODY);
    let done = u64::from(run.tick()) * track.width as u64 / u64::from(run.length().max(1));
    canvas.fill_rect(track, SLATE);
    canvas.fill_rect(Rect { width: done as i32, ..track }, GOLD);
    canvas.fill_rect(Rect::new(track.x + done as i32 - 3, y - 2, 6, 18), PAPER);
    canvas.text(viewer.speed_name(), (track.right() + 34, y), CAPTION.color(MIST));
}

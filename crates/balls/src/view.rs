//! Draws the pit.

use pixbuf::{Align, Canvas, Color, Rect};
use playkit::SIZE;
use playkit::theme::{BODY, CAPTION, DUSK, FOOTER, GOLD, MIST, NIGHT, PAPER, SLATE};

use crate::core::{Ball, FIELD, MOST_BALLS, Pit, RADIUS, Vec2};

/// Where the field's corner is on the canvas.
pub(crate) const ORIGIN: Vec2 = Vec2::new(0.0, 48.0);
const FLOOR: Rect = Rect::new(0, ORIGIN.y as i32, FIELD.x as i32, FIELD.y as i32);
const INVITATION: [&str; 2] = if cfg!(target_family = "wasm") {
    ["Click or tap to add a ball", "In a browser, a plain loop moves them"]
} else {
    ["Click to add a ball", "Each gets a thread of its own"]
};

pub(crate) fn draw(canvas: &mut Canvas, pit: &Pit) {
    floor(canvas);
    header(canvas, pit);
    if pit.balls().is_empty() {
        canvas.text(INVITATION[0], (SIZE / 2, 270), CAPTION.size(3));
        canvas.text(INVITATION[1], (SIZE / 2, 316), CAPTION.color(MIST));
    }
    canvas.clipped(FLOOR, |canvas| {
        for (index, ball) in pit.balls().iter().enumerate() {
            numbered_ball(canvas, ball, index + 1);
        }
    });
}

fn floor(canvas: &mut Canvas) {
    canvas.fill_rect(FLOOR, NIGHT);
    for y in (FLOOR.y + 21..FLOOR.bottom()).step_by(40) {
        for x in (19..SIZE).step_by(40) {
            canvas.fill_rect(Rect::new(x, y, 3, 3), DUSK);
        }
    }
    canvas.fill_rect(FOOTER, SLATE);
}

fn header(canvas: &mut Canvas, pit: &Pit) {
    canvas.fill_rect(Rect::new(0, 0, SIZE, FLOOR.y), DUSK);
    canvas.fill_rect(Rect::new(0, FLOOR.y - 3, SIZE, 3), SLATE);
    let count = pit.balls().len();
    let is_full = count == MOST_BALLS;
    let style = BODY.size(3).color(if is_full { GOLD } else { PAPER });
    canvas.text(&format!("{count} / {MOST_BALLS}"), (160, 12), style.align(Align::Right));
    if is_full {
        canvas.text("Full", (176, 16), BODY.color(GOLD));
    }
    for slot in 0..MOST_BALLS {
        let center = (258.0 + 17.0 * slot as f32, 23.0);
        match pit.balls().get(slot) {
            Some(ball) => canvas.fill_circle(center, 6.5, Color::rgb(ball.color)),
            None => canvas.fill_circle(center, 3.0, SLATE),
        }
    }
}

fn numbered_ball(canvas: &mut Canvas, ball: &Ball, number: usize) {
    let (center, color) = (ORIGIN + ball.position, Color::rgb(ball.color));
    canvas.fill_circle(center - ball.velocity * 0.05, RADIUS - 3.0, color.opacity(0.18));
    canvas.fill_circle(center, RADIUS, color.mix(NIGHT, 0.35));
    canvas.fill_circle(center - 1.5, RADIUS - 2.5, color);
    canvas.fill_circle(center + Vec2::new(-7.0, -12.0), 3.0, Color::WHITE.opacity(0.8));
    let at = (center.x.round() as i32, center.y.round() as i32 - 7);
    canvas.text(&number.to_string(), at, CAPTION.color(NIGHT));
}

//! The given picture. It also shows which thread moved each ball.

use pixbuf::{Canvas, Color, Pen, Rect};
use playkit::SIZE;
use playkit::theme::{BODY, CAPTION, DUSK, FOOTER, MIST, NIGHT, SLATE, shadowed};
use rules::{Ball, RADIUS};

use crate::FIELD;

pub fn draw(balls: &[Ball], canvas: &mut Canvas) {
    canvas.fill(NIGHT);
    if balls.is_empty() {
        canvas.text("Click to add a ball", (SIZE / 2, 290), CAPTION.size(3).color(MIST));
    }
    // Threads are numbered in the order in which they are met.
    let mut threads = Vec::new();
    for ball in balls {
        let (x, y) = (ball.x(), ball.y() + FIELD.y as f32);
        canvas.fill_circle((x, y), RADIUS, Color::rgb(ball.color));
        canvas.stroke_circle((x, y), RADIUS, Pen::new(MIST, 1.0));
        let Some(thread) = ball.moved_by() else { continue };
        let known = threads.iter().position(|&known| known == thread);
        if known.is_none() {
            threads.push(thread);
        }
        let number = known.map_or(threads.len(), |index| index + 1);
        shadowed(canvas, &number.to_string(), (x as i32, (y - 7.0) as i32), CAPTION);
    }
    canvas.fill_rect(Rect::new(0, 0, SIZE, FIELD.y), DUSK);
    canvas.fill_rect(FOOTER, SLATE);
    canvas.text(&format!("Balls {}", balls.len()), (14, 12), BODY.size(3));
    canvas.text(&format!("Threads {}", threads.len()), (330, 12), BODY.size(3));
}

//! The given picture. The checks mark places in it, so they know its layout.

use pixbuf::{Canvas, Rect, sprite};
use playkit::SIZE;
use playkit::theme::{self, CAPTION, DUSK, GOLD, MIST, NIGHT, SLATE};
use rules::Game;

/// Where a button is, counting from 0 in reading order.
pub fn area(button: usize) -> Rect {
    let button = button as i32;
    Rect::new(96 + 138 * (button % 3), 100 + 138 * (button / 3), 132, 132)
}

pub fn draw(game: &Game, pointer: Option<(i32, i32)>, canvas: &mut Canvas) {
    let marks = sprite!("marks.png").scaled(4);
    canvas.fill(NIGHT);
    let message = game.message();
    let size = if CAPTION.size(3).measure(&message).0 < SIZE - 20 { 3 } else { 2 };
    canvas.text(&message, (SIZE / 2, 38), CAPTION.size(size).color(GOLD).wrap(SIZE - 20));
    for button in 0..9 {
        let area = area(button);
        let is_under_pointer = pointer.is_some_and(|at| area.contains(at));
        theme::panel(canvas, area, DUSK, if is_under_pointer { GOLD } else { SLATE });
        let (x, y) = area.center();
        match game.label(button / 3, button % 3) {
            'X' => canvas.sprite_centered(&marks.cut(Rect::new(0, 0, 96, 96)), (x, y)),
            'O' => canvas.sprite_centered(&marks.cut(Rect::new(0, 96, 96, 96)), (x, y)),
            other => canvas.text(&other.to_string(), (x, y - 24), CAPTION.size(6).color(MIST)),
        }
    }
    let outcome = format!("Outcome: {}", game.outcome());
    canvas.text(&outcome, (SIZE / 2, 532), CAPTION.color(MIST));
}

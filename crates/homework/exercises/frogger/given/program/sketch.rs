//! The given picture. The checks mark places in it, so they know its layout.

use checks::game::{Game, Row, Status};
use pixbuf::{Canvas, Color, Rect, Sprite, sprite};
use playkit::SIZE;
use playkit::theme::{CAPTION, CORAL, GOLD, LIME, MIST, NIGHT, PAPER};

const LANE: Rect = Rect::new(0, 232, SIZE, 160);

pub fn draw(game: &Game, is_extended: bool, canvas: &mut Canvas) {
    let sheet = sprite!("frogger.png");
    draw_ground(&sheet, canvas);
    if game.field_length > 0 {
        let car = sheet.cut(Rect::new(0, 40, 30, 20));
        let car = if game.car_faces_right { car } else { car.flipped_x() };
        draw_sized(&car, 30, game.area(game.car_x, game.car_length, Row::Lane), canvas);
        let (x, y) = match game.status {
            Status::Playing | Status::Other => (0, 0),
            Status::Won => (40, 0),
            Status::Lost => (20, 20),
        };
        let frog = sheet.cut(Rect::new(x, y, 20, 20));
        draw_sized(&frog, 15, game.area(game.frog_x, game.frog_width, game.frog_row), canvas);
    } else {
        canvas.text("The field has no length yet.\nStart with step 1.", (300, 294), CAPTION);
    }
    let (words, color) = match game.status {
        Status::Won => ("You win!".into(), LIME),
        _ if is_extended => (format!("Crossings {}", game.crossings), GOLD),
        Status::Lost => ("You lose".into(), CORAL),
        _ => ("Reach the top".into(), PAPER),
    };
    canvas.fill_rect(Rect::new(0, 0, SIZE, 52), NIGHT);
    canvas.text(&words, (SIZE / 2, 15), CAPTION.size(3).color(color));
}

fn draw_ground(sheet: &Sprite, canvas: &mut Canvas) {
    let grass = sheet.cut(Rect::new(160, 100, 80, 20)).scaled(4);
    for y in (0..SIZE).step_by(80) {
        for x in [0, 320, 640] {
            canvas.sprite(&grass, (x - y / 4, y));
        }
    }
    canvas.fill_rect(LANE, Color::hex(0x2f2d45));
    for x in (0..SIZE).step_by(60) {
        canvas.fill_rect(Rect::new(x, LANE.y, 56, 8), MIST);
        canvas.fill_rect(Rect::new(x, LANE.bottom() - 8, 56, 8), MIST);
    }
}

/// Draws a sprite whose body is `body` pixels wide at about the right size, over a shadow that
/// shows just what it covers.
fn draw_sized(sprite: &Sprite, body: i32, [x, y, width, height]: [i32; 4], canvas: &mut Canvas) {
    canvas.fill_rect(Rect::new(x, y + height - 6, width, 6), NIGHT.opacity(0.7));
    let zoom = ((width + body / 2) / body).clamp(1, 8) as u8;
    canvas.sprite_centered(&sprite.scaled(zoom), (x + width / 2, y + height / 2));
}

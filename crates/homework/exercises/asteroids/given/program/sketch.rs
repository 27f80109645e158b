//! The given picture.

use checks::scenes::Scene;
use pixbuf::{Canvas, Pen, Rect};
use playkit::SIZE;
use playkit::theme::{self, BODY, CAPTION, CORAL, DUSK, GOLD, MIST, NIGHT, PAPER, SKY, VIOLET};
use rules::{Asteroid, CENTER, Circle, Game, Kind, Mode};

pub fn draw(game: &Game, scene: Option<&Scene>, canvas: &mut Canvas) {
    canvas.fill(NIGHT);
    for asteroid in &game.asteroids {
        draw_asteroid(canvas, asteroid);
    }
    let corner = |degrees, reach| around((CENTER, CENTER), game.heading + degrees, reach);
    let dart = [corner(0.0, 30.0), corner(140.0, 26.0), corner(180.0, 10.0), corner(220.0, 26.0)];
    canvas.fill_polygon(&dart, DUSK);
    canvas.stroke_polygon(&dart, Pen::new(SKY, 2.5));
    for bullet in &game.bullets {
        canvas.fill_circle((bullet.x, bullet.y), bullet.radius.max(1.0), GOLD);
    }

    theme::shadowed(canvas, &format!("Score {}", game.score), (14, 14), BODY.size(3));
    if let Some(scene) = scene {
        let words = format!("{}: {}", scene.name, scene.about);
        theme::shadowed(canvas, &words, (14, 48), BODY.color(MIST).wrap(SIZE - 28));
    }
    let text = if game.mode == Mode::Bonus { rules::third_kind_text() } else { String::new() };
    if !text.is_empty() {
        let style = CAPTION.wrap(SIZE - 60);
        let height = style.measure(&text).1 + 24;
        let area = Rect::new(14, theme::FOOTER.y - 8 - height, SIZE - 28, height);
        theme::panel(canvas, area, DUSK, CORAL);
        canvas.text(&text, (SIZE / 2, area.y + 12), style);
    }
}

/// The point on the screen that lies `reach` pixels from `center`, for drawing.
fn around(center: (f32, f32), degrees: f32, reach: f32) -> (f32, f32) {
    let (up, right) = degrees.to_radians().sin_cos();
    (center.0 + reach * right, center.1 - reach * up)
}

/// The kinds differ in shape as well as in colour.
fn draw_asteroid(canvas: &mut Canvas, asteroid: &Asteroid) {
    let Circle { x, y, radius, .. } = asteroid.circle;
    canvas.fill_circle((x, y), radius, DUSK);
    match asteroid.kind {
        Kind::Normal => canvas.stroke_circle((x, y), radius, Pen::new(PAPER, 2.5)),
        Kind::Shrinking => {
            for ring in [1.0, 0.65, 0.3] {
                canvas.stroke_circle((x, y), radius * ring, Pen::new(VIOLET, 2.5));
            }
        }
        Kind::Third => {
            let mut spikes = Vec::new();
            for degrees in (0..360).step_by(40) {
                spikes.push(around((x, y), degrees as f32, radius));
                spikes.push(around((x, y), degrees as f32 + 20.0, radius * 0.65));
            }
            canvas.stroke_polygon(&spikes, Pen::new(CORAL, 2.5));
        }
    }
}

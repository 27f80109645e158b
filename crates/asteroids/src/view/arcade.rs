//! Draws the arcade game, in glowing outlines.

use pixbuf::{Align, Canvas, Color, Pen};
use playkit::SIZE;
use playkit::theme::{self, BODY, CAPTION, CORAL, GOLD, MIST, PAPER, SKY, TITLE, VIOLET};

use super::{Debris, copies, growth, placed, score, sky};
use crate::core::arcade::{Arcade, Presence, Rock, Saucer, Ship, Size};
use crate::core::{CENTER, Vec2, direction};

const HULL: [(f32, f32); 4] = [(16.0, 0.0), (-11.0, 10.0), (-6.0, 0.0), (-11.0, -10.0)];

const fn neon(color: Color) -> Pen {
    Pen::new(color, 2.0).glow(3.5)
}

pub(crate) fn draw(canvas: &mut Canvas, game: &Arcade, debris: &Debris, tip: &str, ticks: u32) {
    sky(canvas);
    debris.draw(canvas);
    game.rocks().iter().for_each(|one| rock(canvas, one));
    if let Some(one) = game.saucer() {
        saucer(canvas, one);
    }
    // The ship's shots are streaks and the saucers' are rings, so that colour is not the only clue.
    for shot in game.shots().iter().map(|shot| shot.body) {
        let tail = shot.velocity.normalize_or_zero() * 7.0;
        copies(shot.position, 12.0)
            .for_each(|at| canvas.line(at, at - tail, Pen::new(GOLD, 3.0).glow(3.0)));
    }
    for shot in game.saucer_shots() {
        copies(shot.body.position, 8.0).for_each(|at| canvas.stroke_circle(at, 3.5, neon(CORAL)));
    }
    if game.lives() > 0 {
        ship(canvas, game.ship(), ticks);
    }
    status(canvas, game, tip);
}

fn rock(canvas: &mut Canvas, rock: &Rock) {
    let scale = rock.body.radius * if rock.size == Size::Large { growth(rock.age) } else { 1.0 };
    let spin = ((rock.looks >> 60) as f32 - 7.5) * 4.0 / rock.body.radius;
    let corners: [(f32, f32); 11] = std::array::from_fn(|corner| {
        let bits = rock.looks >> (4 * corner);
        // Every fourth corner is a notch.
        let reach = if corner % 4 == 1 { 0.6 } else { 0.92 } + (bits & 3) as f32 * 0.06;
        (direction(32.7 * corner as f32 + (bits >> 2 & 3) as f32 * 5.0) * reach).into()
    });
    for at in copies(rock.body.position, 1.1 * scale + 4.0) {
        canvas.stroke_polygon(&placed(corners, at, spin * rock.age as f32, scale), neon(VIOLET));
    }
}

fn saucer(canvas: &mut Canvas, saucer: &Saucer) {
    let scale = saucer.body.radius * growth(saucer.age.min(saucer.ticks_left));
    let dish = [(-1.15, 0.1), (-0.5, -0.3), (0.5, -0.3), (1.15, 0.1), (0.5, 0.6), (-0.5, 0.6)];
    let dome = [(-0.45, -0.3), (-0.25, -0.8), (0.25, -0.8), (0.45, -0.3)];
    for at in copies(saucer.body.position, 1.2 * scale + 4.0) {
        canvas.stroke_polygon(&placed(dish, at, 0.0, scale), neon(CORAL));
        canvas.stroke_polygon(&placed(dome, at, 0.0, scale), neon(CORAL));
        for (lamp, place) in
            (0..).zip(placed([(-0.5, 0.14), (0.0, 0.14), (0.5, 0.14)], at, 0.0, scale))
        {
            canvas.fill_circle(
                place,
                scale / 9.0,
                if saucer.age / 8 % 3 == lamp { PAPER } else { CORAL },
            );
        }
    }
}

fn ship(canvas: &mut Canvas, ship: &Ship, ticks: u32) {
    let degrees = ship.heading as f32;
    for at in copies(ship.body.position, 60.0) {
        match ship.presence {
            Presence::Flying => {
                if ship.is_thrusting {
                    let tip = -19.0 - [0.0, 6.0, 3.0][ticks as usize / 2 % 3];
                    canvas.stroke_polygon(
                        &placed([(-9.0, 4.0), (tip, 0.0), (-9.0, -4.0)], at, degrees, 1.0),
                        neon(GOLD),
                    );
                }
                let hull = placed(HULL, at, degrees, 1.0);
                canvas.fill_polygon(&hull, SKY.opacity(0.35));
                canvas.stroke_polygon(&hull, neon(SKY.mix(PAPER, 0.4)));
                if ship.shield_ticks > 0 {
                    canvas.stroke_circle(
                        at,
                        23.0,
                        neon(SKY.opacity(0.2 + ship.shield_ticks as f32 / 60.0)),
                    );
                }
            }
            // A ring closes in on where it will arrive.
            Presence::InHyperspace(left) => {
                canvas.stroke_circle(at, 6.0 + 1.4 * left as f32, neon(SKY))
            }
            Presence::Wrecked(0) => {
                canvas.stroke_polygon(&placed(HULL, CENTER, 90.0, 1.0), neon(MIST.opacity(0.4)))
            }
            Presence::Wrecked(_) => {}
        }
    }
}

fn status(canvas: &mut Canvas, game: &Arcade, tip: &str) {
    const MOST_ICONS: u32 = 6;
    score(canvas, &game.score().to_string());
    theme::shadowed(canvas, &format!("Wave {}", game.wave()), (SIZE / 2, 18), CAPTION.color(MIST));
    let icons = if game.lives() > MOST_ICONS { 1 } else { game.lives() };
    for icon in 0..icons {
        canvas.stroke_polygon(
            &placed(HULL, Vec2::new(578.0 - 24.0 * icon as f32, 28.0), 90.0, 0.75),
            neon(SKY),
        );
    }
    if icons < game.lives() {
        theme::shadowed(
            canvas,
            &format!("{} ×", game.lives()),
            (560, 18),
            BODY.align(Align::Right),
        );
    }

    theme::shadowed(canvas, tip, (SIZE / 2, 440), CAPTION.color(MIST));
    if game.lives() == 0 {
        theme::shadowed(canvas, "Game over", (SIZE / 2, 250), TITLE);
    } else if game.rocks().is_empty() {
        theme::shadowed(canvas, &format!("Wave {}", game.wave() + 1), (SIZE / 2, 150), TITLE);
    } else if game.ship().presence == Presence::Wrecked(0) {
        theme::shadowed(canvas, "Waiting for a clear centre", (SIZE / 2, 390), CAPTION.color(MIST));
    }
}

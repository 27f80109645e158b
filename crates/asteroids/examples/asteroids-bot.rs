//! A bot that shoots at the nearest rock: `cargo run -p asteroids --example asteroids-bot`

use asteroids::core::arcade::{Arcade, Controls};
use asteroids::core::{Turn, Vec2, direction};

fn main() -> std::process::ExitCode {
    asteroids::run_bot(choose)
}

/// Called once in every tick.
fn choose(game: &Arcade) -> Controls {
    let ship = game.ship();
    let mut nearest = Vec2::splat(1000.0);
    for rock in game.rocks() {
        let way = ship.body.way_to(rock.body.position);
        if way.length() < nearest.length() {
            nearest = way;
        }
    }
    // It aims where the rock is. Yours could aim where the rock will be.
    let radians = direction(ship.heading as f32).angle_to(nearest);
    let mut controls = Controls::default();
    if radians > 0.05 {
        controls.turn = Some(Turn::Right);
    } else if radians < -0.05 {
        controls.turn = Some(Turn::Left);
    }
    if radians.abs() < 0.2 {
        controls.shots = 1;
    }
    controls
}

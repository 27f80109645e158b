//! Balls that fly at an edge. The checks move them, and `cargo run -- --scene N` shows one.

use ball::Ball;
use checker::Dice;

use crate::game::{HEIGHT, RADIUS, WIDTH};

/// The scenes after these are seeded by their numbers.
pub const FIXED: u32 = 5;
pub const COUNT: u32 = 200;

/// The ball of a scene from 1 to `COUNT`, and where it is going.
pub fn ball(scene: u32) -> (Ball, &'static str) {
    let ([x, y, dx, dy], goal) = match scene {
        1 => ([480., 200., 4., 1.], "the right edge"),
        2 => ([120., 200., -4., 1.], "the left edge"),
        3 => ([200., 404., -1., 4.], "the bottom edge"),
        4 => ([200., 120., -1., -4.], "the top edge"),
        5 => ([480., 404., 4., 4.], "the bottom right corner"),
        _ => (seeded(scene), "an edge or a corner"),
    };
    let mut ball = Ball::new(x, y);
    (ball.dx, ball.dy) = (dx, dy);
    ball.color = [90, 200, 250];
    (ball, goal)
}

/// A ball near an edge or a corner, which may start partly over it and may fly either way.
fn seeded(scene: u32) -> [f32; 4] {
    let mut dice = Dice::new(scene.into());
    let mut axis = |size: f32, is_near_edge: bool| {
        // Now and then it flies along an edge, or almost.
        let speed =
            dice.between(0.5, 8.0) * dice.pick(&[-1.0, -1.0, -1.0, 1.0, 1.0, 1.0, 0.02, 0.0]);
        let gap = if is_near_edge { dice.between(1.0, 2.5 * RADIUS) } else { size / 3.0 };
        (dice.pick(&[gap, size - gap]), speed)
    };
    let (x, dx) = axis(WIDTH, scene % 3 != 1);
    let (y, dy) = axis(HEIGHT, scene % 3 != 2);
    [x, y, dx, dy]
}

//! Balls that fly at an edge. The checks move them, and `cargo run -- --scene N` shows one.

use rules::Ball;

pub const COUNT: u32 = 5;

/// The ball of a scene from 1 to `COUNT`, and where it is going.
pub fn ball(scene: u32) -> (Ball, &'static str) {
    let ([x, y, dx, dy], goal) = match scene {
        1 => ([480., 200., 4., 1.], "the right edge"),
        2 => ([120., 200., -4., 1.], "the left edge"),
        3 => ([200., 404., -1., 4.], "the bottom edge"),
        4 => ([200., 120., -1., -4.], "the top edge"),
        _ => ([480., 404., 4., 4.], "the bottom right corner"),
    };
    let mut ball = Ball::new(x, y);
    (ball.dx, ball.dy) = (dx, dy);
    (ball, goal)
}

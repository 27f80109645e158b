//! The rules and the threads of Balls. README.md gives the steps.

use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

pub use ball::Ball;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The size of the field, in pixels.
pub const WIDTH: f32 = 600.0;
pub const HEIGHT: f32 = 524.0;
/// The radius of every ball.
pub const RADIUS: f32 = 20.0;
const MOST_BALLS: usize = 20;

/// Moves one ball for one tick.
pub fn move_ball(ball: &mut Ball) {
    let x = ball.x() + ball.dx;
    let y = ball.y() + ball.dy;
    let (inside_x, inside_y) = inside(x, y);
    if inside_x != x {
        ball.dx = -ball.dx;
    }
    if inside_y != y {
        ball.dy = -ball.dy;
    }
    // Whatever went past an edge is mirrored back at once, so the ball cannot stick there.
    ball.move_to(2.0 * inside_x - x, 2.0 * inside_y - y);
}

/// The nearest place at which all of a ball is in the field.
fn inside(x: f32, y: f32) -> (f32, f32) {
    (x.clamp(RADIUS, WIDTH - RADIUS), y.clamp(RADIUS, HEIGHT - RADIUS))
}

/// The game's ends of the channels to one ball's thread.
struct Mover {
    ticks: Sender<()>,
    moves: Receiver<Ball>,
}

/// The thread owns its ball, so nothing is shared and nothing needs a lock.
fn start_mover(mut ball: Ball) -> Mover {
    let (ticks, ticks_in) = mpsc::channel();
    let (moves_out, moves) = mpsc::channel();
    thread::spawn(move || {
        // It sleeps between ticks, and ends when the game drops the channel.
        for () in ticks_in {
            move_ball(&mut ball);
            moves_out.send(ball).expect("the game waits for every move");
        }
    });
    Mover { ticks, moves }
}

pub struct Game {
    pub random: Xoshiro256PlusPlus,
    /// As their threads last reported them.
    balls: Vec<Ball>,
    /// One for each ball, in the same order.
    movers: Vec<Mover>,
}

impl Game {
    pub fn new(seed: u64) -> Game {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Game { random, balls: Vec::new(), movers: Vec::new() }
    }

    /// A copy of every ball, oldest first.
    pub fn balls(&self) -> Vec<Ball> {
        self.balls.clone()
    }

    /// Called for each click in the field.
    pub fn click(&mut self, x: f32, y: f32) {
        if self.balls.len() == MOST_BALLS {
            return;
        }
        let (x, y) = inside(x, y);
        let mut ball = Ball::new(x, y);
        let angle = self.random.random_range(0.0..TAU);
        let pixels_per_second: f32 = self.random.random_range(50.0..=250.0);
        ball.dx = angle.cos() * pixels_per_second / 60.0;
        ball.dy = angle.sin() * pixels_per_second / 60.0;
        for part in &mut ball.color {
            *part = self.random.random_range(100..=255);
        }
        self.balls.push(ball);
        self.movers.push(start_mover(ball));
    }

    /// Called 60 times a second.
    pub fn tick(&mut self) {
        // All are told before any is waited for, so that they move at the same time.
        for mover in &self.movers {
            mover.ticks.send(()).expect("its thread is running");
        }
        for (index, mover) in self.movers.iter().enumerate() {
            self.balls[index] = mover.moves.recv().expect("its thread is running");
        }
    }
}

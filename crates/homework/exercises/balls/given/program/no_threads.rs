//! A web page cannot start threads. So there this game stands in for yours, with your `move_ball`.

use checker::Dice;
use rules::{Ball, move_ball};

pub struct Game {
    dice: Dice,
    balls: Vec<Ball>,
}

impl Game {
    pub fn new(seed: u64) -> Game {
        Game { dice: Dice::new(seed), balls: Vec::new() }
    }

    pub fn balls(&self) -> Vec<Ball> {
        self.balls.clone()
    }

    pub fn click(&mut self, x: f32, y: f32) {
        let mut ball = Ball::new(x, y);
        [ball.dx, ball.dy] = [(); 2].map(|()| self.dice.between(-4.0, 4.0));
        ball.color = [(); 3].map(|()| self.dice.between(100.0, 255.0) as u8);
        self.balls.push(ball);
        self.balls.truncate(checks::game::MOST_BALLS);
    }

    pub fn tick(&mut self) {
        self.balls.iter_mut().for_each(move_ball);
    }
}

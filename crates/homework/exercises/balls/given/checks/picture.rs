//! The picture. A ball is found by drawing the same balls with that one elsewhere.

use ball::Ball;
use checker::{Dice, Verdict, ensure, trying};
use pixbuf::Color;
use spotter::{Pixels, Shot, distance, expect_circle, square_around};

use crate::game::{FIELD_TOP, MOST_BALLS, RADIUS};
use crate::window::window;

/// Up to twenty balls that are far apart. Each has one strong, one middling and one weak part in its colour.
fn spread_out() -> Vec<Ball> {
    let mut dice = Dice::new(1);
    let mut balls = Vec::new();
    for number in 0..MOST_BALLS.min(20) {
        let mut ball =
            Ball::new(30.0 + 130.0 * (number % 5) as f32, 30.0 + 120.0 * (number / 5) as f32);
        (ball.dx, ball.dy) = (dice.between(-3.0, 3.0), dice.between(-3.0, 3.0));
        ball.color = [250 - dice.below(20) as u8, 150 + dice.below(20) as u8, 70];
        ball.color.rotate_left(number % 3);
        ball.color.swap(0, number % 2);
        balls.push(ball);
    }
    balls
}

pub fn paint() -> Verdict {
    trying("Draw many balls of different colours.");
    let (picture, balls) = ((window().load_picture)(), spread_out());
    let shoot = |balls: &[Ball]| Shot::take(|canvas| picture.draw(balls, canvas));
    let shot = Shot::steady(|| shoot(&balls))?;
    for (index, ball) in balls.iter().enumerate() {
        let (center, color) = ((ball.x(), ball.y() + FIELD_TOP), ball.color);
        let mut moved = balls.clone();
        moved[index] = Ball::new(290.0, 500.0);
        let other = shoot(&moved);
        let what = format!("Ball {}, which is at y = {} in the field", index + 1, ball.y());
        // A ball may happen to have the colour of the ground.
        let area = square_around(center, RADIUS);
        if distance(other.color(area.center()), Color::rgb(color)) > 40 {
            expect_circle(&shot, &other, center, RADIUS, &what)?;
        }
        let disc = Pixels::of(area).within(RADIUS, center);
        let in_color = disc.only(|at| distance(shot.color(at), Color::rgb(color)) <= 35);
        ensure!(
            10 * in_color.len() >= disc.len(),
            at shot.marked(area, None),
            "{what}, shows its own red, green and blue: {color:?}.",
            "Its middle has {:?}.",
            shot.color(area.center()).channels()
        );
    }
    Ok(())
}

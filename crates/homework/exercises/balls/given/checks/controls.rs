//! The click. It is compared with what the student's own rules do when they are called directly.

use ball::Ball;
use checker::{Verdict, ensure, trying};

use crate::game::{FIELD_TOP, new_game};
use crate::play::place;
use crate::window::window;

fn places(balls: &[Ball]) -> String {
    let places: Vec<String> = balls.iter().map(place).collect();
    if places.is_empty() { "no ball".into() } else { format!("a ball at {}", places.join(" and ")) }
}

fn balls_after_a_click(x: i32, y: i32) -> String {
    trying(format!("In a new game, click on the pixel ({x}, {y}) of the window."));
    let mut game = new_game(1);
    (window().click)(x, y, game.as_mut());
    places(&game.balls())
}

pub fn click() -> Verdict {
    for (x, y) in [(200, 348), (450, 130), (1, 49), (598, 570)] {
        let (mut twin, field_y) = (new_game(1), y as f32 - FIELD_TOP);
        twin.click(x as f32, field_y);
        let (found, due) = (balls_after_a_click(x, y), places(&twin.balls()));
        ensure!(!twin.balls().is_empty(), "A click adds a ball, as in step 1.", "It adds none.");
        ensure!(
            found == due,
            "That is ({x}, {field_y}) in the field, which gives {due}.",
            "There is {found}."
        );
    }
    for (y, side) in [(0, "above"), (46, "above"), (574, "below"), (599, "below")] {
        let found = balls_after_a_click(300, y);
        ensure!(found == places(&[]), "That is {side} the field, so no ball.", "There is {found}.");
    }
    Ok(())
}

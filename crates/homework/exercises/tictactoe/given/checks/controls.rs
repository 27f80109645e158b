//! The click. It must agree with the student's own picture, wherever that has its buttons.

use checker::{Verdict, ensure, trying};
use pixbuf::Rect;
use spotter::{Pixels, Shot, VIEW};

use crate::game::NEW_GAME;
use crate::picture::{find_grid, shoot};
use crate::play::index;
use crate::window::window;

/// The whole window is tried with clicks that are this far apart.
const SPACING: i32 = 6;

/// The numbers of the buttons that one click marks in a new game.
fn marked_by((x, y): (i32, i32)) -> String {
    trying(format!("In a new game, click on the pixel ({x}, {y})."));
    let mut game = NEW_GAME.get().expect("the bridge sets it")();
    (window().click)(x, y, game.as_mut());
    let marked = (0..9).filter(|button| ['X', 'O'].contains(&game.label(button / 3, button % 3)));
    marked.map(|button| (button + 1).to_string()).collect()
}

pub fn click() -> Verdict {
    let picture = (window().load_picture)();
    let grid = find_grid(picture.as_ref())?;
    let show = |buttons: &str, due: Rect, found: Option<Rect>| {
        let mut game = NEW_GAME.get().expect("the bridge sets it")();
        for button in buttons.chars().map(index) {
            game.click(button / 3, button % 3);
        }
        Shot::take(|canvas| picture.draw(game.as_ref(), canvas)).marked(due, found)
    };

    for (number, &mark) in (1..).zip(&grid) {
        let (middle, right, down) = (mark.center(), mark.width / 4, mark.height / 4);
        for (right, down) in
            [(0, 0), (-right, -down), (right, -down), (-right, down), (right, down)]
        {
            let marked = marked_by((middle.0 + right, middle.1 + down));
            let found = marked.chars().next().map(|button| grid[index(button)]);
            ensure!(
                marked == number.to_string(),
                at show(&marked, mark, found),
                "Your picture has button {number} there, so that button gets the mark.",
                "The buttons with a mark are: {}.",
                if marked.is_empty() { "none" } else { &marked }
            );
        }
    }

    let mut areas = vec![Pixels::default(); 9];
    for y in (0..VIEW.width).step_by(SPACING as usize) {
        for x in (0..VIEW.width).step_by(SPACING as usize) {
            let marked = marked_by((x, y));
            ensure!(marked.len() <= 1, "One mark at most.", "These buttons got one: {marked}.");
            for button in marked.chars() {
                areas[index(button)].0.push((x, y));
            }
        }
    }
    // No button is much larger than the step from one button to the next.
    let (first, last) = (grid[0].center(), grid[8].center());
    let (width, height) = ((last.0 - first.0) / 2, (last.1 - first.1) / 2);
    for (number, (area, mark)) in (1..).zip(areas.iter().zip(&grid)) {
        let Some(area) = area.inside(VIEW).bounds() else { continue };
        let (x, y) = mark.center();
        let due = Rect::new(x - width / 2, y - height / 2, width, height);
        let shot = shoot(picture.as_ref(), &number.to_string());
        trying(format!("Click all over the window, and see which clicks mark button {number}."));
        ensure!(
            area.width <= width * 5 / 4 && area.height <= height * 5 / 4,
            at shot.marked(due, Some(area)),
            "Only clicks on that button. A click outside the grid does nothing.",
            "Clicks from ({}, {}) to ({}, {}) mark it.",
            area.x,
            area.y,
            area.right(),
            area.bottom()
        );
    }
    Ok(())
}

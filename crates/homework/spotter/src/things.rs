//! What several exercises look for.

use checker::{Verdict, ensure, fail};
use pixbuf::{Color, Rect, TextStyle};

use crate::{Pixels, Shot};

/// The square round a circle.
pub fn square_around((x, y): (f32, f32), radius: f32) -> Rect {
    let side = (2.0 * radius).round() as i32;
    Rect::new((x - radius).round() as i32, (y - radius).round() as i32, side, side)
}

/// Expects a thing of about this size here. `other` is the same game with that thing far away.
///
/// It may have any shape, and a glow or a shadow.
pub fn expect_circle(
    shot: &Shot,
    other: &Shot,
    center: (f32, f32),
    radius: f32,
    what: &str,
) -> Verdict {
    let (due, (x, y)) = (square_around(center, radius), center);
    let near = shot.changes(other).within(2.5 * radius + 6.0, center);
    let Some(found) = near.largest_group().bounds() else {
        fail!(
            at shot.marked(due, None),
            "{what}, with its centre at ({x}, {y}) in the window.",
            "Nothing there changes when it is moved away."
        );
    };
    let inside = near.within(1.15 * radius + 2.0, center);
    // A faint glow may be large, so each pixel counts by how much it changes.
    let weigh = |pixels: &Pixels| -> u32 {
        let change = |&at| u32::from(crate::distance(shot.color(at), other.color(at)));
        pixels.0.iter().map(change).sum()
    };
    let core = square_around(center, 0.4 * radius);
    let fills_it = inside.bounds().is_some_and(|body| {
        body.width.min(body.height) as f32 >= 1.2 * radius && core.kept_inside(body) == core
    });
    let (width, (found_x, found_y)) = (due.width, found.center());
    ensure!(
        fills_it && 2 * weigh(&inside) >= weigh(&near),
        at shot.marked(due, Some(found)),
        "{what}, with its centre at ({x}, {y}) in the window. Its radius is {radius}, so it is about {width} wide.",
        "What is drawn there is {} wide and {} high, with its centre at ({found_x}, {found_y}).",
        found.width,
        found.height
    );
    Ok(())
}

/// Expects a picture of its own for each of some numbers. `shoot` draws the game with one of them.
pub fn expect_number(what: &str, shoot: impl Fn(u32) -> Shot) -> Verdict {
    let mut seen = vec![(0, Shot::steady(|| shoot(0))?)];
    for number in [1, 2, 3, 9, 10, 12] {
        let shot = shoot(number);
        for (earlier, other) in &seen {
            ensure!(
                !shot.changes(other).is_empty(),
                at shot.marked(None, None),
                "The picture shows {what}, so it is not the same for {earlier} and for {number}.",
                "The picture is the same. Is the number outside the window, hidden, or the same colour as its background?"
            );
        }
        seen.push((number, shot));
    }
    Ok(())
}

/// Expects every word of a text to be seen, and returns where they are. `shoot` draws a text.
pub fn find_text(text: &str, shoot: impl Fn(&str) -> Shot) -> Verdict<Rect> {
    let shot = Shot::steady(|| shoot(text))?;
    let mut seen = Pixels::default();
    let mut end = 0;
    for word in text.split_inclusive(char::is_whitespace).take(30) {
        let start = end;
        end += word.len();
        // The end of a word is the first to leave the window, or else the start of the first.
        let mut letters = word.char_indices().filter_map(|(at, one)| Some((at, as_wide_as(one)?)));
        let first = if start == 0 { letters.next() } else { None };
        for (at, other) in first.into_iter().chain(letters.next_back()) {
            let mut changed = text.to_owned();
            changed.replace_range(start + at..=start + at, &other.to_string());
            let changes = shot.changes(&shoot(&changed));
            let word = word.trim();
            ensure!(
                !changes.is_empty(),
                at shot.marked(None, seen.bounds()),
                "All of the text that the function is given can be seen: {text:?}.",
                "The word {word:?} is not drawn, or a part of it is hidden or off the window."
            );
            seen.0.extend(changes.0);
        }
    }
    let Some(bounds) = seen.bounds() else {
        fail!("A text with letters in it, from `rules.rs`.", "It is {text:?}.");
    };
    Ok(bounds)
}

/// Another letter or digit that can take this one's place, and moves no other.
fn as_wide_as(letter: char) -> Option<char> {
    let width = |letter: char| TextStyle::new(Color::WHITE).measure(&letter.to_string()).0;
    let fits =
        |other: &char| !other.eq_ignore_ascii_case(&letter) && width(*other) == width(letter);
    "7XW4T1Il".chars().find(fits).filter(|_| letter.is_ascii_alphanumeric())
}

#[cfg(test)]
mod tests {
    use pixbuf::{Align, Canvas};

    use super::*;

    fn is_a_circle(draw: fn(&mut Canvas)) -> bool {
        expect_circle(&Shot::take(draw), &Shot::take(|_| {}), (200.0, 100.0), 30.0, "It").is_ok()
    }

    #[test]
    fn a_round_thing_may_have_any_shape_but_not_any_size_or_place() {
        assert!(is_a_circle(|canvas| canvas.ring(200, 100, 30, 1, Color::RED)));
        assert!(is_a_circle(|canvas| canvas.rect(170, 70, 60, 60, Color::RED)));
        assert!(is_a_circle(|canvas| {
            canvas.circle(200, 100, 55, Color::RED.opacity(0.2));
            canvas.polygon(&[(200, 70), (226, 115), (174, 115)], Color::WHITE);
            canvas.circle(200, 100, 20, Color::WHITE);
        }));
        assert!(!is_a_circle(|canvas| canvas.circle(200, 100, 60, Color::RED)));
        assert!(!is_a_circle(|canvas| canvas.circle(200, 100, 15, Color::RED)));
        assert!(!is_a_circle(|canvas| canvas.rect(200, 100, 60, 60, Color::RED)));
        assert!(!is_a_circle(|_| {}));
    }

    #[test]
    fn a_text_is_found_only_if_all_of_it_shows() {
        let find = |x: i32, align| {
            let style = TextStyle::from(Color::WHITE).align(align);
            find_text("Süß, it is a tie!", |text| Shot::take(|on| on.write(text, x, 40, style)))
        };
        let found = find(300, Align::Center).unwrap();
        assert!(found.y >= 40 && found.bottom() <= 56, "{found:?}");
        assert!(find(500, Align::Left).is_err() && find(60, Align::Center).is_err());
    }

    #[test]
    fn a_number_must_show_all_its_digits() {
        let shows = |x: i32| {
            expect_number("it", |number| Shot::take(|on| on.write(number, x, 9, Color::WHITE)))
        };
        assert!(shows(500).is_ok() && shows(590).is_err());
    }
}

//! Draws `classic` and `extended`.

use std::ops::Range;

use pixbuf::{Align, Canvas, Rect, Sprite};
use playkit::SIZE;
use playkit::theme::{BODY, CAPTION, CORAL, FOOTER, GOLD, LIME, MIST, NIGHT, PAPER, SLATE};

use super::art::LARGE;
use super::{ASPHALT, HEADER, frame, tile};
use crate::core::field::{CAR_LENGTH, CAR_STEP, Event, FIELD_LENGTH, FROG_WIDTH, Field, Frog, Row};
use crate::core::{Hop, Status};

const LANE: Rect = Rect::new(0, 232, SIZE, 160);
/// How long a hop's animation takes. It is short, so that the frog lands before the next interval.
const HOP_TICKS: u32 = 4;

/// Everything that is drawn, in either mode.
pub(crate) struct Scene<'a> {
    pub(crate) field: &'a Field,
    pub(crate) status: Status,
    /// How far the car will go in the next interval.
    pub(crate) speed: i32,
    pub(crate) goal: Row,
    /// `None` in `classic`, which does not count crossings.
    pub(crate) crossings: Option<u32>,
    /// The car's last path. It is empty in `classic`, where only the car itself can hit.
    pub(crate) path: Range<i32>,
}

/// The rules move in jumps. This remembers the last jump, so that the picture moves smoothly.
#[derive(Default)]
pub(crate) struct Motion {
    /// The last hop, and where it began.
    hop: Option<(Hop, Frog)>,
    pub(crate) since_hop: u32,
    since_hit: u32,
}

impl Motion {
    pub(crate) fn step(&mut self, frog_before: Frog, events: &[Event]) {
        self.since_hop += 1;
        self.since_hit += 1;
        for event in events {
            match *event {
                Event::Hopped(hop) => (self.hop, self.since_hop) = (Some((hop, frog_before)), 1),
                Event::Hit => self.since_hit = 0,
                Event::Crossed => {}
            }
        }
    }
}

/// `progress` is how much of the current interval has passed.
pub(crate) fn draw(canvas: &mut Canvas, scene: &Scene, motion: &Motion, progress: f32) {
    ground(canvas, scene);
    car(canvas, scene, progress);
    frog(canvas, scene, motion);
    frame(canvas);
    header(canvas, scene);
}

pub(crate) fn frog_pixel(frog: Frog) -> (i32, i32) {
    (pixels(frog.x + FROG_WIDTH / 2), middle(frog.row))
}

/// A length in the field, as a length on the canvas. The field always fills the canvas's width.
fn pixels(length: i32) -> i32 {
    length * SIZE / FIELD_LENGTH
}

/// Draws a sprite around its centre, with this width. It is never higher than the lane.
fn stretched(canvas: &mut Canvas, sprite: &Sprite, (x, y): (i32, i32), width: i32) {
    let height = (sprite.height() * width / sprite.width()).min(LANE.height);
    canvas.image(sprite, x - width / 2, y - height / 2, width, height);
}

fn middle(row: Row) -> i32 {
    match row {
        Row::Top => LANE.center().1 - LANE.height,
        Row::Lane => LANE.center().1,
        Row::Bottom => LANE.center().1 + LANE.height,
    }
}

fn ground(canvas: &mut Canvas, scene: &Scene) {
    tile(canvas, Rect::new(0, HEADER.bottom(), SIZE, LANE.y - HEADER.bottom()), &LARGE.grass);
    tile(canvas, Rect::new(0, LANE.bottom(), SIZE, FOOTER.y - LANE.bottom()), &LARGE.grass);
    canvas.fill_rect(LANE, ASPHALT);
    for (kerb, line) in [(LANE.y, LANE.y + 20), (LANE.bottom() - 8, LANE.bottom() - 24)] {
        for x in (0..SIZE).step_by(60) {
            canvas.fill_rect(Rect::new(x, kerb, 56, 8), MIST);
        }
        canvas.fill_rect(Rect::new(0, line, SIZE, 4), SLATE);
    }
    // A chequered strip marks the side to reach.
    let top = if scene.goal == Row::Top { HEADER.bottom() } else { FOOTER.y - 24 };
    for square in 0..100 {
        let (column, row) = (square % 50, square / 50);
        let color = if (column + row) % 2 == 0 { PAPER } else { NIGHT };
        canvas.fill_rect(Rect::new(12 * column, top + 12 * row, 12, 12), color);
    }
    // Tyre marks show the car's last path.
    for side in [-1, 1] {
        let y = middle(Row::Lane) - 4 + side * pixels(CAR_LENGTH).min(240) / 5;
        let (left, right) = (pixels(scene.path.start), pixels(scene.path.end));
        canvas.fill_rect(Rect::new(left, y, right - left, 8), NIGHT.opacity(0.7));
    }
}

/// The car is drawn on its way to its next place, so that the picture is never behind the rules.
fn car(canvas: &mut Canvas, scene: &Scene, progress: f32) {
    let mut car = scene.field.car;
    if scene.status == Status::Playing {
        car.drive((scene.speed as f32 * progress) as i32);
    }
    let sprite = LARGE.red_car.frame(car.faces_right, car.x as u32 / 20);
    let center = (pixels(car.x + CAR_LENGTH / 2), middle(Row::Lane));
    stretched(canvas, sprite, center, pixels(CAR_LENGTH));
}

fn frog(canvas: &mut Canvas, scene: &Scene, motion: &Motion) {
    let to = scene.field.frog;
    let (facing, from) = motion.hop.unwrap_or((Hop::Up, to));
    let done = motion.since_hop.min(HOP_TICKS) as i32;
    let between = |from: i32, to: i32| from + (to - from) * done / HOP_TICKS as i32;
    let (start, end) = (frog_pixel(from), frog_pixel(to));
    let is_leaping = from != to && motion.since_hop < HOP_TICKS;
    let sprite = match scene.status {
        Status::Lost if !is_leaping => &LARGE.flattened[(motion.since_hit as usize / 10).min(2)],
        Status::Won if !is_leaping => &LARGE.glad_frog,
        _ => LARGE.frog(facing, is_leaping),
    };
    let center = (between(start.0, end.0), between(start.1, end.1));
    // The frog fills three quarters of its picture's width.
    stretched(canvas, sprite, center, pixels(FROG_WIDTH) * 4 / 3);
}

fn header(canvas: &mut Canvas, scene: &Scene) {
    let (words, color) = match (scene.status, scene.crossings) {
        (Status::Won, _) => ("You win!", LIME),
        (Status::Lost, _) => ("You lose", CORAL),
        (Status::Playing, None) => ("Reach the top", PAPER),
        (Status::Playing, Some(_)) if scene.goal == Row::Top => ("Go ↑", PAPER),
        (Status::Playing, Some(_)) => ("Go ↓", PAPER),
    };
    canvas.text(words, (SIZE / 2, 15), CAPTION.size(3).color(color));
    let Some(crossings) = scene.crossings else { return };
    canvas.text("Crossings", (14, 9), BODY.color(MIST));
    canvas.text(&crossings.to_string(), (152, 9), BODY.color(GOLD));
    let tenths = scene.speed * 10 / CAR_STEP.max(1);
    let speed = format!("Speed {}.{}×", tenths / 10, tenths % 10);
    canvas.text(&speed, (SIZE - 14, 20), BODY.align(Align::Right).color(MIST));
}

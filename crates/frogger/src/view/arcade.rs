//! Draws the arcade game's field.

use pixbuf::{Canvas, Color, Rect};
use playkit::SIZE;
use playkit::theme::{MIST, NIGHT, SLATE};

use super::art::SMALL;
use super::{ASPHALT, HEADER, frame, status, tile};
use crate::core::arcade::{
    Arcade, CELL, Death, Depth, HOME_ROW, HOMES, Kind, Lane, MEDIAN_ROW, Phase, Thing,
};

const WATER: Color = Color::hex(0x1f4a94);
/// A cell, in pixels.
const SIDE: i32 = 40;
/// The lanes show on for half a cell at each side, dimmed, so that the player sees what is coming.
const MARGIN: i32 = 20;

pub(crate) fn draw(canvas: &mut Canvas, game: &Arcade) {
    ground(canvas, game);
    homes(canvas, game);
    for (row, lane) in game.course().lanes().iter().enumerate() {
        lane.things(game.time())
            .for_each(|thing| draw_thing(canvas, &thing, row, lane, game.time()));
    }
    for x in [0, SIZE - MARGIN] {
        canvas.fill_rect(Rect { x, width: MARGIN, ..rows(0, HOME_ROW - 1) }, NIGHT.opacity(0.5));
    }
    frog(canvas, game);
    frame(canvas);
    status::draw(canvas, game);
}

/// The pixel for a place along a row.
pub(super) fn pixel_x(x: i32) -> i32 {
    MARGIN + x.div_euclid(CELL / SIDE)
}

/// The area of the rows from `low` up to `high`.
pub(super) fn rows(low: usize, high: usize) -> Rect {
    let top = HEADER.bottom() + SIDE * (HOME_ROW - high) as i32;
    Rect::new(0, top, SIZE, SIDE * (high - low + 1) as i32)
}

fn ground(canvas: &mut Canvas, game: &Arcade) {
    let road = rows(1, MEDIAN_ROW - 1);
    canvas.fill_rect(road, ASPHALT);
    for y in (road.y + SIDE..road.bottom()).step_by(SIDE as usize) {
        (10..SIZE)
            .step_by(SIDE as usize)
            .for_each(|x| canvas.fill_rect(Rect::new(x, y - 1, 20, 2), SLATE));
    }
    for y in [road.y, road.bottom() - 2] {
        canvas.fill_rect(Rect { y, height: 2, ..road }, MIST);
    }
    tile(canvas, rows(0, 0), &SMALL.grass);
    tile(canvas, rows(MEDIAN_ROW, MEDIAN_ROW), &SMALL.grass);

    canvas.fill_rect(rows(MEDIAN_ROW + 1, HOME_ROW - 1), WATER);
    for row in MEDIAN_ROW + 1..HOME_ROW {
        // Ripples drift at half the lane's speed, and so show its direction even when it is empty.
        const SPACING: i32 = 90;
        let travelled = i64::from(game.course().lanes()[row].velocity()) * i64::from(game.time());
        let shift =
            (travelled / i64::from(2 * CELL / SIDE) + 37 * row as i64).rem_euclid(SPACING.into());
        for x in (shift as i32 - SPACING..SIZE).step_by(SPACING as usize) {
            canvas.sprite(
                &SMALL.ripple[(game.time() as usize / 24 + row) % 2],
                (x, rows(row, row).y),
            );
        }
    }
}

fn homes(canvas: &mut Canvas, game: &Arcade) {
    let row = rows(HOME_ROW, HOME_ROW);
    tile(canvas, row, std::slice::from_ref(&SMALL.hedge));
    for (home, (center, is_full)) in HOMES.into_iter().zip(game.homes()).enumerate() {
        let bay = Rect::new(pixel_x(center) - 26, row.y + 4, 52, SIDE - 4);
        canvas.fill_rect(Rect::new(bay.x - 2, bay.y - 2, bay.width + 4, bay.height + 2), NIGHT);
        canvas.fill_rect(bay, WATER);
        let (x, y) = bay.center();
        canvas.sprite_centered(&SMALL.lily_pad, (x, y));
        if is_full {
            let (phase, ticks) = game.phase();
            let cheers = phase == Phase::Cleared && (ticks as usize / 8 + home).is_multiple_of(2);
            canvas.sprite_centered(&SMALL.glad_frog, (x, y - if cheers { 4 } else { 0 }));
        } else if game.fly() == Some(home) {
            canvas.sprite_centered(&SMALL.fly[game.time() as usize / 5 % 2], (x, y));
        }
    }
}

fn draw_thing(canvas: &mut Canvas, thing: &Thing, row: usize, lane: &Lane, time: u32) {
    let (x, y, right) = (pixel_x(thing.span.start), rows(row, row).y, lane.velocity() > 0);
    let cells = (thing.span.end - thing.span.start) / CELL;
    let sprite = match thing.kind {
        Kind::Car if row == 1 => SMALL.red_car.frame(right, time / 8),
        Kind::Car => SMALL.blue_car.frame(right, time / 8),
        Kind::Bulldozer => SMALL.bulldozer.frame(right, time / 10),
        Kind::Racer => SMALL.racer.frame(right, time / 4),
        Kind::Truck => SMALL.truck.frame(right, time / 8),
        Kind::Snake => SMALL.snake.frame(right, time / 14),
        Kind::Crocodile => SMALL.crocodile.frame(right, time / 20),
        Kind::Log => {
            let piece = |cell| {
                if cell == 0 {
                    0
                } else if cell == cells - 1 {
                    3
                } else {
                    2 - cell as usize % 2
                }
            };
            return (0..cells)
                .for_each(|cell| canvas.sprite(&SMALL.log[piece(cell)], (x + SIDE * cell, y)));
        }
        Kind::Turtles | Kind::Divers(_) => {
            let frame = match thing.depth(time) {
                Depth::Up => time / 16 % 2,
                Depth::Awash => 2,
                Depth::Under => 3,
            };
            let turtle = SMALL.turtle.frame(right, frame);
            return (0..cells).for_each(|cell| canvas.sprite(turtle, (x + SIDE * cell, y)));
        }
    };
    canvas.sprite(sprite, (x, y));
}

fn frog(canvas: &mut Canvas, game: &Arcade) {
    let frog = game.frog();
    let (phase, ticks) = game.phase();
    let ticks = ticks as usize;
    let sprite = match phase {
        Phase::Hopping => SMALL.frog(frog.facing(), frog.leap().is_some()),
        Phase::Dying(Death::RunOver) => &SMALL.flattened[(ticks / 10).min(2)],
        Phase::Dying(Death::Drowned | Death::SweptAway) if ticks < 42 => &SMALL.splash[ticks / 14],
        Phase::Dying(Death::Eaten | Death::Bitten) => &SMALL.skull[(ticks / 10).min(2)],
        Phase::Dying(Death::MissedHome | Death::HomeTaken | Death::OutOfTime) => {
            &SMALL.dazed[ticks / 6 % 3]
        }
        Phase::Dying(_) | Phase::Over => &SMALL.skull[2],
        Phase::Arrived(..) | Phase::Cleared => return,
    };
    let y = rows(frog.row(), frog.row()).center().1 - (frog.rise() * SIDE as f32) as i32;
    canvas.sprite_centered(sprite, (pixel_x(frog.x()), y));
}

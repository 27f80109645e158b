//! Draws the arcade game's field.

use pixbuf::{Canvas, Color, Rect};
use playkit::SIZE;
use playkit::theme::{MIST, NIGHT, SLATE};

use super::art::SMALL;
use super::grid::{MARGIN, SIDE, frog_pixel, pixel_x, rows};
use super::{ASPHALT, banner, frame, status, tile};
use crate::core::arcade::{
    Arcade, CELL, Death, Depth, HOME_ROW, HOMES, Hunter, Kind, Lane, MEDIAN_ROW, Phase, Pose, Thing,
};

const WATER: Color = Color::hex(0x1f4a94);

pub(crate) fn draw(canvas: &mut Canvas, game: &Arcade) {
    ground(canvas, game);
    homes(canvas, game);
    for (row, lane) in game.course().lanes().iter().enumerate() {
        for thing in lane.things(game.time()) {
            draw_thing(canvas, &thing, row, lane, game.time());
        }
        for hunter in lane.hunters(game.time()) {
            draw_hunter(canvas, &hunter, row, game.time());
        }
    }
    if let Some(lady) = game.lady() {
        let at = (pixel_x(lady.x), rows(lady.row, lady.row).center().1 - 4);
        canvas.sprite_centered(&SMALL.lady[usize::from(lady.is_hopping)], at);
    }
    for x in [0, SIZE - MARGIN] {
        canvas.fill_rect(Rect { x, width: MARGIN, ..rows(0, HOME_ROW - 1) }, NIGHT.opacity(0.5));
    }
    frog(canvas, game);
    frame(canvas);
    status::draw(canvas, game);
    banner::draw(canvas, game);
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
        if let Some(visitor) = game.visitor().filter(|visitor| visitor.home == home) {
            let frames = if visitor.bites { &SMALL.home_jaws } else { &SMALL.home_eyes };
            canvas.sprite_centered(&frames[game.time() as usize / 14 % 2], (x, y));
            continue;
        }
        canvas.sprite_centered(&SMALL.lily_pad, (x, y));
        if is_full {
            let (phase, ticks) = game.phase();
            let cheers = phase == Phase::Cleared && (ticks as usize / 8 + home).is_multiple_of(2);
            canvas.sprite_centered(&SMALL.glad_frog, (x, y - if cheers { 4 } else { 0 }));
            if game.ladies()[home] {
                canvas.sprite_centered(&SMALL.riding_lady, (x + 14, y + 2));
                canvas.sprite_centered(&SMALL.heart, (x + 20, y - 14));
            }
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

fn draw_hunter(canvas: &mut Canvas, hunter: &Hunter, row: usize, time: u32) {
    let frames = match hunter.pose {
        Pose::SnakeCrawling => &SMALL.snake,
        Pose::OtterDiving => &SMALL.diving_otter,
        Pose::OtterSwimming => &SMALL.otter,
        Pose::OtterBiting => &SMALL.biting_otter,
    };
    let at = (pixel_x(hunter.span.start), rows(row, row).y);
    canvas.sprite(frames.frame(hunter.faces_right, time / 12), at);
}

fn frog(canvas: &mut Canvas, game: &Arcade) {
    let frog = game.frog();
    let (phase, ticks) = game.phase();
    let ticks = ticks as usize;
    let sprite = match phase {
        Phase::Hopping | Phase::Ready(_) => SMALL.frog(frog.facing(), frog.leap().is_some()),
        Phase::Dying(Death::RunOver) => &SMALL.flattened[(ticks / 10).min(2)],
        Phase::Dying(Death::Drowned | Death::SweptAway) if ticks < 42 => &SMALL.splash[ticks / 14],
        Phase::Dying(Death::Eaten | Death::Bitten | Death::Snatched) => {
            &SMALL.skull[(ticks / 10).min(2)]
        }
        Phase::Dying(Death::MissedHome | Death::HomeTaken | Death::OutOfTime) => {
            &SMALL.dazed[ticks / 6 % 3]
        }
        Phase::Dying(_) | Phase::Over => &SMALL.skull[2],
        Phase::Arrived(..) | Phase::Cleared => return,
    };
    let (x, y) = frog_pixel(frog);
    canvas.sprite_centered(sprite, (x, y));
    if game.carries_lady() {
        canvas.sprite_centered(&SMALL.riding_lady, (x, y + 6));
    }
}

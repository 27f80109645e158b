//! Long flights of balls that start near each edge and corner, with every move judged.

use ball::Ball;
use checker::{Verdict, ensure, fail, record_game, record_until, trying};

use crate::game::{HEIGHT, RADIUS, WIDTH, move_ball};
use crate::play::{Play, place, spot, spot_inside};
use crate::scenes;

pub fn bounce() -> Verdict {
    flights()?;
    all_edges_are_alike()?;
    own_balls_stay()
}

fn all_edges_are_alike() -> Verdict {
    let mut first = None;
    for scene in 1..=4 {
        let (mut ball, goal) = scenes::ball(scene);
        trying(format!("Call move_ball again and again for a ball that flies at {goal}."));
        record_game(&format!("game balls\nseed 1\nscene {scene}"));
        let mut nearest = f32::MAX;
        for tick in 1..=40 {
            record_until(tick);
            move_ball(&mut ball);
            nearest = Axis::both(&ball).map(Axis::gap).into_iter().fold(nearest, f32::min);
        }
        let due = *first.get_or_insert(nearest);
        ensure!(
            (nearest - due).abs() < 9.0,
            "It meets all four edges alike. At the right edge, its centre turned {due:.0} pixels inside.",
            "Here it turned {nearest:.0} pixels inside."
        );
    }
    Ok(())
}

/// The student's own balls may be faster than the scenes'.
fn own_balls_stay() -> Verdict {
    let mut play = Play::start("Click 20 times, and call move_ball again and again for each ball.");
    for click in 0..20 {
        play.click(30 * click, 500 - 25 * click);
    }
    for (number, mut ball) in (1..).zip(play.game.balls()) {
        for tick in 1..=300 {
            move_ball(&mut ball);
            let is_near = |axis: Axis| axis.gap() > -(3.0 * axis.speed.abs() + 1.0).min(HEIGHT);
            if !Axis::both(&ball).into_iter().all(is_near) {
                record_until(tick);
                fail!(
                    at spot_inside(&ball),
                    "Ball {number} stays in the field.",
                    "After tick {tick} it is at {}.",
                    place(&ball)
                );
            }
        }
    }
    Ok(())
}

fn flights() -> Verdict {
    // Short flights come first, so that a failure has a short replay.
    for (scenes, ticks) in [(1..=scenes::COUNT, 120), (1..=20, 1500)] {
        for scene in scenes {
            let (mut ball, _) = scenes::ball(scene);
            trying(format!(
                "Call move_ball again and again for a ball at {}, with a dx of {:.2} and a dy of {:.2}.",
                place(&ball),
                ball.dx,
                ball.dy
            ));
            record_game(&format!("game balls\nseed 1\nscene {scene}"));
            let mut visits = [Visit::default(); 2];
            for tick in 1..=ticks {
                record_until(tick);
                let before = ball;
                move_ball(&mut ball);
                judge(&before, &ball, &mut visits, tick)?;
            }
        }
    }
    Ok(())
}

/// A ball's motion along x or along y.
#[derive(Clone, Copy)]
struct Axis {
    name: &'static str,
    size: f32,
    at: f32,
    speed: f32,
}

impl Axis {
    fn both(ball: &Ball) -> [Axis; 2] {
        [
            Axis { name: "x", size: WIDTH, at: ball.x(), speed: ball.dx },
            Axis { name: "y", size: HEIGHT, at: ball.y(), speed: ball.dy },
        ]
    }

    /// From the centre to the nearer edge. It is negative outside the field.
    fn gap(self) -> f32 {
        self.at.min(self.size - self.at)
    }

    /// Here a solution may turn the ball: by its rim or its centre, before its move or after it.
    fn edge_zone(self) -> f32 {
        RADIUS + 2.0 * self.speed.abs() + 1.0
    }

    fn is_near_edge(self) -> bool {
        self.gap() < self.edge_zone()
    }
}

/// One stay near an edge.
#[derive(Clone, Copy, Default)]
struct Visit {
    ticks: u32,
    turns: u32,
}

fn judge(before: &Ball, after: &Ball, visits: &mut [Visit; 2], tick: u32) -> Verdict {
    let happened = || {
        let (place, dx, dy) = (place(after), after.dx, after.dy);
        format!("After tick {tick} it is at {place}, with a dx of {dx:.2} and a dy of {dy:.2}.")
    };
    ensure!(after.color == before.color, "It keeps its colour.", "It changed in tick {tick}.");
    let may_pause = Axis::both(before).iter().any(|axis| axis.is_near_edge());
    for ((old, new), visit) in Axis::both(before).into_iter().zip(Axis::both(after)).zip(visits) {
        let (name, speed, due) = (old.name, old.speed.abs(), old.at + old.speed);
        if !old.is_near_edge() {
            *visit = Visit::default();
            let has_moved = (new.at - due).abs() < 0.01 || may_pause && new.at == old.at;
            ensure!(
                has_moved && new.speed == old.speed,
                at spot(before.x() + before.dx, before.y() + before.dy),
                "Its {name} is far from both edges, so that goes on to {due:.1}, and its d{name} stays.",
                "{}",
                happened()
            );
            continue;
        }
        ensure!(
            (new.speed.abs() - speed).abs() < 0.001,
            at spot_inside(before),
            "It bounces at the same speed.",
            "{}",
            happened()
        );
        ensure!(
            new.gap() > -3.0 * speed - 1.0,
            at spot_inside(after),
            "It stays in the field, which is 600 x 524.",
            "{}",
            happened()
        );
        ensure!(
            (new.at - old.at).abs() < 2.0 * old.edge_zone(),
            at spot_inside(before),
            "It bounces back from the edge, and does not jump.",
            "{}",
            happened()
        );
        visit.ticks += 1;
        visit.turns += u32::from(new.speed != old.speed && (new.speed < 0.0) != (old.speed < 0.0));
        let is_overdue = visit.ticks as f32 > 2.0 * old.edge_zone() / speed + 12.0;
        ensure!(
            visit.turns < 20 && !is_overdue,
            at spot_inside(after),
            "It bounces, and flies away from the edge.",
            "It has been at the edge for {} ticks, and has turned round {} times. {}",
            visit.ticks,
            visit.turns,
            happened()
        );
    }
    Ok(())
}

//! How the demos aim and see danger.

use playkit::Bot;

use crate::core::arcade::{Arcade, Comet, Controls, Ship};
use crate::core::{Body, Turn, Vec2, direction};

const CRUISE_PIXELS_PER_SECOND: f32 = 90.0;

/// The demo of `arcade`.
pub(super) fn demo() -> Bot<Arcade, Controls> {
    let mut ticks = 0;
    Bot::new(move |game| {
        ticks += 1;
        fly(game, ticks - 1)
    })
}

/// Shoots at whatever is on course for the ship, or else at the easiest target. It flees from a
/// shot or a comet, fetches a pickup when there is time, and jumps as a last resort.
fn fly(game: &Arcade, tick: u32) -> Controls {
    let ship = game.ship();
    let comes_within = |seconds, body: &Body| {
        seconds_to_impact(&ship.body, body).is_some_and(|left| left < seconds)
    };
    let saucer = game.saucer().map(|saucer| &saucer.body);
    let targets = || game.rocks().iter().map(|rock| &rock.body).chain(saucer);
    let is_threatened = targets().any(|body| comes_within(1.5, body));
    let urgent = targets().filter(|body| !is_threatened || comes_within(1.5, body));
    let aim = aim(&ship.shot().body, ship.body.velocity, urgent);
    let is_shot_at = game.saucer_shots().iter().any(|shot| comes_within(1.0, &shot.body));
    let mut controls = Controls {
        turn: aim.turn,
        thrust: is_shot_at || (game.rocks().len() < 4 && !is_threatened && tick % 120 < 12),
        shots: usize::from(aim.is_on_target && tick.is_multiple_of(8)),
        hyperspace: ship.shield_ticks == 0 && game.hazards().any(|body| comes_within(0.05, body)),
    };
    if let Some(pickup) = game.pickup()
        && !is_threatened
        && !is_shot_at
    {
        (controls.turn, controls.thrust) = steer_to(ship, pickup.body.position);
    }
    if game.comet().is_some_and(|comet| is_in_path(ship, comet)) {
        controls.thrust = ship.body.velocity.length() < CRUISE_PIXELS_PER_SECOND;
    }
    controls
}

/// The turn and thrust that take the ship to a place, at a speed at which it can still fight.
fn steer_to(ship: &Ship, place: Vec2) -> (Option<Turn>, bool) {
    let wanted = ship.body.way_to(place).normalize_or_zero() * CRUISE_PIXELS_PER_SECOND;
    let change = wanted - ship.body.velocity;
    if change.length() < 20.0 {
        return (None, false);
    }
    let radians = direction(ship.heading as f32).angle_to(change);
    let turn = if radians > 0.0 { Turn::Right } else { Turn::Left };
    ((radians.abs() > 0.1).then_some(turn), radians.abs() < 0.4)
}

fn is_in_path(ship: &Ship, comet: &Comet) -> bool {
    let sideways = comet.body.velocity.normalize().perp();
    comet.body.way_to(ship.body.position).dot(sideways).abs() < 3.0 * comet.body.radius
}

/// What to do about the targets.
#[derive(Default)]
pub(super) struct Aim {
    pub(super) turn: Option<Turn>,
    /// Whether a shot fired now would hit one.
    pub(super) is_on_target: bool,
}

/// Aims at the target that is quickest to hit. `shot` is what would be fired now, from a gun that
/// moves at `drift`.
pub(super) fn aim<'a>(shot: &Body, drift: Vec2, targets: impl Iterator<Item = &'a Body>) -> Aim {
    const RADIANS_PER_SECOND: f32 = 3.5;
    const LONGEST_FLIGHT_SECONDS: f32 = 1.0;
    let muzzle = shot.velocity - drift;
    let (mut aim, mut least_seconds) = (Aim::default(), f32::MAX);
    for target in targets {
        // Where it will be when the shot arrives; each round refines the time of flight.
        let now = shot.way_to(target.position);
        let lead = (0..3)
            .fold(now, |lead, _| now + (target.velocity - drift) * lead.length() / muzzle.length());
        let (angle, flight) = (muzzle.angle_to(lead), lead.length() / muzzle.length());
        let is_lined_up = angle.abs() * lead.length() < 0.7 * target.radius;
        aim.is_on_target |= is_lined_up && flight < LONGEST_FLIGHT_SECONDS;

        let seconds = flight + angle.abs() / RADIANS_PER_SECOND;
        if seconds < least_seconds {
            least_seconds = seconds;
            // With y downwards, a positive angle is clockwise.
            aim.turn = (!is_lined_up).then_some(if angle > 0.0 { Turn::Right } else { Turn::Left });
        }
    }
    aim
}

/// In how many seconds `hazard` will reach `ship`, if both keep their course and it will.
fn seconds_to_impact(ship: &Body, hazard: &Body) -> Option<f32> {
    let (way, closing) = (ship.way_to(hazard.position), hazard.velocity - ship.velocity);
    let (reach, speed) = (ship.radius + hazard.radius, closing.length());
    let nearest = -way.dot(closing) / (speed * speed);
    (nearest > 0.0 && (way + closing * nearest).length() < reach + 3.0)
        .then(|| (way.length() - reach) / speed)
}

//! The assignment's rules, in order, and then the choices that it leaves open.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::core::{CENTER, FIELD, Vec2};

const SHRINKING: Kind = Kind::Shrinking { amount: 5.0 };
const STILL: (f32, f32) = (0.0, 0.0);

fn asteroid(kind: Kind, position: (f32, f32), velocity: (f32, f32), radius: f32) -> Asteroid {
    Asteroid::new(Body::new(position.into(), velocity.into(), radius), kind)
}

fn with(asteroids: &[Asteroid]) -> Classic {
    Classic { asteroids: asteroids.into(), ..Classic::new(1) }
}

fn run(game: &mut Classic, moves: &[Move], ticks: u32) {
    moves.iter().for_each(|&action| game.apply(action));
    (0..ticks).for_each(|_| drop(game.step()));
}

#[test]
fn left_and_right_turn_the_rocket_by_taps_or_steadily() {
    let heading = |turn, held_ticks| {
        let mut game = Classic::new(1);
        run(&mut game, &[Move::StartTurning(turn), Move::Fire], held_ticks);
        run(&mut game, &[Move::StopTurning(turn)], 30);
        game.rocket.heading()
    };
    assert_eq!([0, 9, 10, 69].map(|ticks| heading(Turn::Left, ticks)), [95, 95, 98, 275]);
    assert_eq!([1, 69].map(|ticks| heading(Turn::Right, ticks)), [85, 265]);
}

#[test]
fn a_bullet_flies_straight_until_it_has_left_the_window() {
    let mut game = Classic::new(1);
    run(&mut game, &[Move::Fire, Move::StartTurning(Turn::Left)], 53);
    assert!(game.bullets[0].position.abs_diff_eq(Vec2::new(300.0, 0.0), 0.01));
    run(&mut game, &[], 2);
    assert_eq!(game.bullets, []);
}

#[test]
fn a_random_asteroid_appears_every_two_seconds_up_to_500() {
    let mut game = Classic::new(1);
    for count in 1..=500 {
        run(&mut game, &[], 119);
        assert_eq!(game.asteroids.len(), count - 1);
        run(&mut game, &[], 1);
        let Body { position, velocity, radius, .. } = game.asteroids[count - 1].body;
        assert!((20.0..=40.0).contains(&radius) && (49.9..200.1).contains(&velocity.length()));
        assert!(position.min_element() >= radius && position.max_element() <= FIELD - radius);
        assert!(position.distance(CENTER) > radius + Rocket::REACH);
    }
    run(&mut game, &[], 300);
    assert_eq!(game.asteroids.len(), 500);
    assert!(
        (215..285).contains(&game.asteroids.iter().filter(|one| one.kind == SHRINKING).count())
    );
}

#[test]
fn a_normal_asteroid_wraps_after_it_moves() {
    let mut game = with(&[asteroid(Kind::Normal, (599.0, 1.0), (180.0, -120.0), 20.0)]);
    game.step();
    assert!(game.asteroids[0].body.position.abs_diff_eq(Vec2::new(2.0, 599.0), 0.001));
}

#[test]
fn hits_are_checked_after_everything_has_moved_and_remove_both() {
    // The bullet starts at y = 265. Neither its move of 5 nor the asteroid's of 3 is enough alone.
    let mut game = with(&[asteroid(Kind::Normal, (300.0, 233.0), (0.0, 180.0), 20.0)]);
    run(&mut game, &[Move::Fire], 1);
    assert_eq!((game.bullets.len(), game.asteroids.len()), (0, 0));
}

#[test]
fn a_shrinking_asteroid_loses_five_a_hit_and_goes_at_fifteen() {
    let mut game = with(&[asteroid(SHRINKING, (300.0, 200.0), STILL, 30.0)]);
    for radius in [Some(25.0), Some(20.0), None] {
        run(&mut game, &[Move::Fire], 20);
        assert_eq!(
            (game.asteroids.first().map(|one| one.body.radius), game.bullets.len()),
            (radius, 0)
        );
    }
}

#[test]
fn a_shrinking_asteroid_bounces_even_in_a_corner() {
    let mut game = with(&[asteroid(SHRINKING, (21.0, 579.0), (-180.0, 120.0), 20.0)]);
    game.step();
    assert!(game.asteroids[0].body.position.abs_diff_eq(Vec2::new(22.0, 579.0), 0.001));
    assert_eq!(game.asteroids[0].body.velocity, Vec2::new(180.0, -120.0));
}

#[test]
fn each_asteroid_removed_scores_one() {
    let mut game = with(&[
        asteroid(SHRINKING, (300.0, 200.0), STILL, 22.0),
        asteroid(Kind::Normal, (300.0, 150.0), STILL, 20.0),
    ]);
    let scores = [(); 3].map(|()| {
        run(&mut game, &[Move::Fire], 30);
        game.score
    });
    assert_eq!(scores, [0, 1, 2]);
}

#[test]
fn a_bullet_hits_one_asteroid_and_two_bullets_score_once() {
    let (far, near) = (
        asteroid(Kind::Normal, (300.0, 199.0), STILL, 20.0),
        asteroid(Kind::Normal, (300.0, 200.0), STILL, 20.0),
    );
    let mut game = with(&[far, near]);
    run(&mut game, &[Move::Fire], 20);
    assert_eq!((game.score, game.asteroids[0].body.position), (1, far.body.position));
    run(&mut game, &[Move::Fire, Move::Fire], 20);
    assert_eq!((game.score, game.bullets.len()), (2, 1));
}

#[test]
fn no_bullet_passes_through_what_it_grazes_or_what_shows_across_a_wall() {
    for (x, y, score) in
        [(324.95, 202.5, 1), (325.05, 202.5, 0), (300.0, 595.0, 1), (300.0, 579.0, 0)]
    {
        let mut game = with(&[asteroid(Kind::Normal, (x, y), STILL, 20.0)]);
        run(&mut game, &[Move::Fire], 60);
        assert_eq!(game.score, score, "at {x}, {y}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn nothing_leaves_the_field_or_sticks_in_a_wall(seed: u64, shots in prop::collection::vec(0..200_u32, 30)) {
        let mut game = Classic::new(seed);
        game.apply(Move::StartTurning(Turn::Left));
        for wait in shots {
            game.apply(Move::Fire);
            for _ in 0..wait {
                game.step();
                for mut one in game.asteroids.iter().copied() {
                    let margin = if one.kind == Kind::Normal { 0.0 } else { one.body.radius };
                    prop_assert!((one.body.position - CENTER).abs().max_element() <= FIELD / 2.0 - margin + 0.001);
                    // A stuck asteroid would turn round at the same wall twice running.
                    let [a, b, c] = [(); 3].map(|()| { one.step(); one.body.velocity });
                    prop_assert!(!(a.cmpne(b) & b.cmpne(c)).any());
                }
            }
        }
    }
}

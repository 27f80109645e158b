//! What holds in every revision of the rules.

mod revision_two;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::waves::TICKS_BETWEEN_WAVES;
use super::*;
use crate::core::Turn;

const REVISIONS: [Revision; 2] = [Revision::One, Revision::Two];
const IDLE: Controls = Controls { turn: None, thrust: false, shots: 0, hyperspace: false };
const FIRE: Controls = Controls { shots: 1, ..IDLE };
const THRUST: Controls = Controls { thrust: true, ..IDLE };

/// A game with an unshielded ship and these rocks, standing still. No saucer or wave is near.
fn with(revision: Revision, rocks: &[(Size, f32, f32)]) -> Arcade {
    let mut game = Arcade::with_revision(1, revision);
    game.rocks = rocks
        .iter()
        .map(|&(size, x, y)| Rock::new(size, Vec2::new(x, y), 1, &mut game.random))
        .collect();
    game.rocks.iter_mut().for_each(|rock| rock.body.velocity = Vec2::ZERO);
    (game.ship.shield_ticks, game.ticks_to_saucer, game.ticks_to_wave) = (0, u32::MAX, u32::MAX);
    game
}

fn run(game: &mut Arcade, controls: Controls, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.step(controls)).collect()
}

#[test]
fn thrust_has_a_top_speed_and_drag_halves_it_in_three_seconds() {
    for revision in REVISIONS {
        let mut game = with(revision, &[]);
        run(&mut game, THRUST, 600);
        assert!(game.ship.body.velocity.abs_diff_eq(Vec2::new(0.0, -330.0), 0.1));
        run(&mut game, Controls { turn: Some(Turn::Left), ..IDLE }, 180);
        assert!(game.ship.body.velocity.abs_diff_eq(Vec2::new(0.0, -165.0), 0.1));
    }
}

#[test]
fn rocks_split_in_two_and_score_by_size() {
    for revision in REVISIONS {
        for (size, points, pieces) in [
            (Size::Large, 20, &[Size::Medium; 2][..]),
            (Size::Medium, 50, &[Size::Small; 2]),
            (Size::Small, 100, &[]),
        ] {
            let mut game = with(revision, &[(size, 300.0, 150.0)]);
            game.step(FIRE);
            run(&mut game, IDLE, 30);
            assert_eq!(
                (game.score, game.rocks.iter().map(|rock| rock.size).collect::<Vec<_>>()),
                (points, pieces.into())
            );
        }
    }
}

#[test]
fn four_shots_at_most_fly_for_just_over_a_second() {
    for revision in REVISIONS {
        let mut game = with(revision, &[]);
        assert_eq!(game.step(Controls { shots: 9, ..IDLE }), [Event::Fired; 4]);
        assert_eq!(run(&mut game, FIRE, 71), []);
        assert_eq!(game.shots, []);
    }
}

#[test]
fn no_shot_passes_through_a_rock_at_any_speed_or_range() {
    for revision in REVISIONS {
        for y in (20..275).map(|y| y as f32) {
            let mut game = with(revision, &[(Size::Small, 313.4, y)]);
            (game.ship.body.velocity, game.ship.shield_ticks) = (Vec2::new(0.0, -330.0), 99);
            game.step(FIRE);
            run(&mut game, IDLE, 30);
            assert_eq!(game.score, 100, "a rock at y = {y}");
        }
    }
}

#[test]
fn hits_work_across_the_seam() {
    for revision in REVISIONS {
        let mut game = with(revision, &[(Size::Small, 595.0, 100.0), (Size::Small, 597.0, 598.0)]);
        game.ship.body.position = Vec2::new(3.0, 200.0);
        game.step(FIRE);
        run(&mut game, IDLE, 30);
        assert_eq!((game.score, game.lives), (100, 3));
        game.ship.body.position = Vec2::new(3.0, 3.0);
        game.step(IDLE);
        assert_eq!(game.lives, 2);
    }
}

#[test]
fn a_ship_dies_once_and_returns_shielded_when_the_centre_is_clear() {
    for revision in REVISIONS {
        let mut game = with(revision, &[(Size::Small, 300.0, 300.0), (Size::Small, 305.0, 300.0)]);
        game.saucer_shots.push(Shot::new(CENTER, Vec2::ZERO, 5));
        game.rocks.push(game.rocks[0]);
        run(&mut game, IDLE, 600);
        assert_eq!((game.lives, game.ship.presence), (2, Presence::Wrecked(0)));

        game.rocks.iter_mut().for_each(|rock| rock.body.position.x = 380.0);
        game.step(IDLE);
        game.rocks.iter_mut().for_each(|rock| rock.body.velocity.x = -150.0);
        run(&mut game, IDLE, 150);
        assert_eq!((game.lives, game.ship.presence), (2, Presence::Flying));
    }
}

#[test]
fn waves_grow_to_eleven_and_enter_at_the_edges_away_from_the_ship() {
    for revision in REVISIONS {
        for (seed, place) in (0..).zip([(0.0, 0.0), (300.0, 0.0), (599.0, 300.0), (300.0, 300.0)]) {
            let mut game = Arcade::with_revision(seed, revision);
            assert_eq!(game.rocks.len(), 4);
            for count in [6, 8, 10, 11, 11] {
                (game.rocks, game.ship.body.position) = (Vec::new(), place.into());
                assert_eq!(run(&mut game, IDLE, TICKS_BETWEEN_WAVES), [Event::WaveBegan]);
                let mut entered = 0;
                for _ in 0..100 {
                    for Rock { body, .. } in game.rocks.drain(..) {
                        assert_eq!(body.position.min_element(), 0.0);
                        assert!(body.way_to(place.into()).length() >= 220.0);
                        entered += 1;
                    }
                    if game.rocks_waiting > 0 {
                        game.step(IDLE);
                    }
                }
                assert_eq!(entered, count);
            }
        }
    }
}

#[test]
fn hyperspace_moves_the_ship_and_is_sometimes_fatal() {
    for revision in REVISIONS {
        let mut game = Arcade { lives: 1000, ..with(revision, &[]) };
        for _ in 0..300 {
            let before = game.ship.body.position;
            game.step(Controls { hyperspace: true, ..IDLE });
            assert_ne!(game.ship.body.position, before);
            run(&mut game, IDLE, 130);
        }
        assert!((15..45).contains(&(1000 - game.lives)));
    }
}

#[test]
fn small_saucers_aim_and_grow_common_with_the_score() {
    for revision in REVISIONS {
        let mut game = with(revision, &[]);
        let mut small_and_aimed = |score| {
            let (mut small, mut aimed) = (0, 0);
            for _ in 0..200 {
                let mut saucer = Saucer::new(Vec2::new(100.0, 300.0), score, &mut game.random);
                let shot = saucer.act(&game.ship, score, &mut game.random).unwrap();
                small += u32::from(saucer.is_small);
                aimed += u32::from(shot.body.velocity.normalize().x > 0.96);
            }
            (small, aimed)
        };
        assert!(matches!(
            [0, 10_000, 30_000].map(&mut small_and_aimed),
            [(0, 5..35), (60..100, 70..115), (165.., 165..)]
        ));
    }
}

#[test]
fn saucers_score_200_or_1000_and_10000_earns_a_ship() {
    for revision in REVISIONS {
        for (is_small, score, lives) in [(false, 9_700, 3), (true, 10_500, 4)] {
            let mut game = Arcade { score: 9_500, ..with(revision, &[]) };
            game.saucer = Some(Saucer {
                is_small,
                ..Saucer::new(Vec2::new(300.0, 250.0), 0, &mut game.random)
            });
            game.step(FIRE);
            run(&mut game, IDLE, 20);
            assert_eq!((game.score, game.lives, game.saucer), (score, lives, None));
        }
    }
}

#[test]
fn nothing_counts_after_the_last_ship() {
    for revision in REVISIONS {
        let mut game =
            Arcade { lives: 1, score: 9_850, ..with(revision, &[(Size::Small, 300.0, 100.0)]) };
        game.step(FIRE);
        game.saucer_shots.push(Shot::new(CENTER, Vec2::ZERO, 5));
        run(&mut game, IDLE, 600);
        assert_eq!((game.lives, game.score, game.ship.presence), (0, 9_850, Presence::Wrecked(0)));
    }
}

#[test]
fn extra_ships_come_every_10000_or_else_when_the_score_triples() {
    let scores = [9_999, 10_000, 29_999, 30_000, 89_999, 90_000];
    assert_eq!(scores.map(Revision::One.table().extra_ships), [0, 1, 2, 3, 8, 9]);
    assert_eq!(scores.map(Revision::Two.table().extra_ships), [0, 1, 1, 2, 2, 3]);
}

#[test]
fn the_first_constructor_keeps_the_first_rules() {
    assert_eq!(Arcade::new(3), Arcade::with_revision(3, Revision::One));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn random_controls_break_no_invariant(seed: u64, revision in prop::sample::select(&REVISIONS), moves in prop::collection::vec((0..3_usize, any::<bool>(), 0..3_usize, 0..30, 1..40), 500)) {
        let mut game = Arcade { lives: 1000, ..Arcade::with_revision(seed, revision) };
        let mut ticks_since_death = u32::MAX / 2;
        for (turn, thrust, shots, jump, ticks) in moves {
            let turn = [None, Some(Turn::Left), Some(Turn::Right)][turn];
            for _ in 0..ticks {
                let (lives, score) = (game.lives, game.score);
                let events = game.step(Controls { turn, thrust, shots, hyperspace: jump == 0 });
                let deaths = events.iter().filter(|event| matches!(event, Event::ShipLost(_))).count() as u32;
                let extra_ships = revision.table().extra_ships;
                prop_assert_eq!(game.lives + deaths, lives + extra_ships(game.score) - extra_ships(score));
                prop_assert!(deaths == 0 || (deaths == 1 && ticks_since_death > 120));
                ticks_since_death = if deaths == 0 { ticks_since_death + 1 } else { 0 };
                prop_assert!(game.shots.len() <= 4 && game.rocks.len() <= 44 && game.ship.body.velocity.length() < 330.1);
                let bodies = game.hazards().chain(game.shots.iter().map(|shot| &shot.body)).chain([&game.ship.body]);
                prop_assert!(bodies.flat_map(|body| body.position.to_array()).all(|at| (0.0..=FIELD).contains(&at)));
            }
        }
    }
}

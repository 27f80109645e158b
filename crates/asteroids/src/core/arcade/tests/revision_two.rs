//! What the second revision adds.

use super::*;

/// Far from the ship and from where it fires, so that the wave goes on.
const FAR_ROCK: (Size, f32, f32) = (Size::Small, 20.0, 20.0);

/// A game in which this wave has just begun.
fn at_wave(revision: Revision, seed: u64, wave: u32) -> Arcade {
    let mut game = Arcade::with_revision(seed, revision);
    (game.rocks, game.wave) = (Vec::new(), wave - 1);
    game.random = Xoshiro256PlusPlus::seed_from_u64(seed);
    game.begin_wave();
    game
}

/// Fires at a small rock straight ahead.
fn shoot_a_rock(game: &mut Arcade) -> Vec<Event> {
    let mut rock = Rock::new(Size::Small, game.ship.body.position, 1, &mut game.random);
    (rock.body.position.y, rock.body.velocity) = (rock.body.position.y - 30.0, Vec2::ZERO);
    game.rocks.push(rock);
    [game.step(FIRE), run(game, IDLE, 3)].concat()
}

/// Lets the ship collect a pickup.
fn give(game: &mut Arcade, gift: Gift) {
    let body = Body::new(game.ship.body.position, Vec2::ZERO, 18.0);
    game.rewards.pickup = Some(Pickup { body, gift, ticks_left: 9 });
    assert!(matches!(game.step(IDLE)[..], [Event::Collected(_)]));
}

fn shoot_the_ship(game: &mut Arcade) {
    game.saucer_shots.push(Shot::new(game.ship.body.position, Vec2::ZERO, 2));
    game.step(IDLE);
}

#[test]
fn rocks_enter_apart_and_all_of_them_get_in() {
    for seed in 0..40 {
        let mut game = Arcade::with_revision(seed, Revision::Two);
        // A ship in the corner leaves the least room.
        (game.ship.body.position, game.ship.shield_ticks) = (Vec2::ZERO, u32::MAX);
        (game.rocks, game.wave) = (Vec::new(), 4);
        game.begin_wave();
        for _ in 0..20 * 60 {
            for new in game.rocks.iter().filter(|rock| rock.age == 0) {
                let is_near = |rock: &&Rock| rock.body.way_to(new.body.position).length() < 110.0;
                assert_eq!(game.rocks.iter().filter(is_near).count(), 1, "seed {seed}");
            }
            game.step(IDLE);
        }
        assert_eq!(game.rocks.len(), 11, "seed {seed}");
    }
}

#[test]
fn rocks_go_on_getting_faster_after_the_eighth_wave() {
    let speed = |revision, wave| at_wave(revision, 1, wave).rocks[0].body.velocity.length();
    assert_eq!(speed(Revision::One, 30), speed(Revision::One, 8));
    assert_eq!(speed(Revision::Two, 1), speed(Revision::One, 1));
    for wave in 1..50 {
        assert!(speed(Revision::Two, wave + 1) > speed(Revision::Two, wave));
    }
}

#[test]
fn a_comet_comes_for_a_ship_that_sits_still_from_wave_2() {
    for (revision, wave, controls, comes) in [
        (Revision::Two, 2, IDLE, true),
        (Revision::Two, 2, THRUST, false),
        (Revision::Two, 1, IDLE, false),
        (Revision::One, 2, IDLE, false),
    ] {
        let mut game = Arcade { wave, ..with(revision, &[FAR_ROCK]) };
        assert_eq!(run(&mut game, controls, 359), []);
        assert_eq!(game.step(controls) == [Event::CometSighted], comes);
        run(&mut game, IDLE, 200);
        assert_eq!((game.lives, game.comet), (if comes { 2 } else { 3 }, None));
    }
}

#[test]
fn a_comet_warns_for_two_seconds_and_a_short_thrust_escapes_it() {
    for seed in 0..40 {
        let mut game = Arcade { wave: 2, ..with(Revision::Two, &[FAR_ROCK]) };
        game.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        game.ship.heading = 9 * seed as i32;
        run(&mut game, IDLE, 360);
        assert!(game.comet.unwrap().body.way_to(CENTER).length() >= 220.0);
        // The player notices only as it sets off.
        assert_eq!(run(&mut game, IDLE, 120), [Event::CometLaunched]);
        run(&mut game, THRUST, 20);
        run(&mut game, IDLE, 60);
        assert_eq!((game.lives, game.comet), (3, None), "seed {seed}");
    }
}

#[test]
fn broken_rocks_bring_pickups_of_each_kind_in_turn() {
    let pickups = |revision| {
        let mut game = with(revision, &[FAR_ROCK]);
        let mut seen = Vec::new();
        for rocks in 1..=100 {
            shoot_a_rock(&mut game);
            if let Some(pickup) = game.rewards.pickup.take() {
                assert!(pickup.body.way_to(CENTER).length() >= 150.0);
                seen.push((rocks, pickup.gift));
            }
        }
        seen
    };
    assert_eq!(pickups(Revision::One), []);
    assert_eq!(
        pickups(Revision::Two),
        [(16, Gift::Multiplier), (52, Gift::Shield), (88, Gift::Multiplier)]
    );
}

#[test]
fn a_pickup_waits_twelve_seconds_for_the_ship_to_come() {
    let mut game = with(Revision::Two, &[FAR_ROCK]);
    game.rewards.rocks_broken = 36;
    assert_eq!(run(&mut game, IDLE, 720), [Event::PickupAppeared(Gift::Multiplier)]);
    assert!(game.pickup().is_some());
    game.step(IDLE);
    assert_eq!((game.pickup(), game.multiplier(), game.score), (None, 1, 0));
}

#[test]
fn a_star_multiplies_points_up_to_four_times_until_a_ship_is_lost() {
    let mut game = with(Revision::Two, &[FAR_ROCK]);
    for (for_star, for_rock) in [(250, 200), (500, 300), (750, 400), (1000, 400)] {
        game.score = 0;
        give(&mut game, Gift::Multiplier);
        assert_eq!(game.score, for_star);
        shoot_a_rock(&mut game);
        assert_eq!(game.score, for_star + for_rock);
    }
    shoot_the_ship(&mut game);
    assert_eq!((game.lives, game.multiplier()), (2, 1));
}

#[test]
fn a_shield_keeps_the_ship_safe_for_eight_seconds() {
    let mut game = with(Revision::Two, &[FAR_ROCK]);
    give(&mut game, Gift::Shield);
    for _ in 1..8 * 60 {
        shoot_the_ship(&mut game);
    }
    assert_eq!(game.lives, 3);
    shoot_the_ship(&mut game);
    assert_eq!(game.lives, 2);
}

#[test]
fn clearing_a_wave_pays_once_for_the_distance_flown() {
    for (revision, thrust_ticks, multiplier, bonus) in [
        (Revision::Two, 0, 1, 0),
        (Revision::Two, 60, 1, 60),
        (Revision::Two, 600, 1, 1_000),
        (Revision::Two, 600, 3, 3_000),
        (Revision::One, 600, 1, 0),
    ] {
        let mut game = with(revision, &[FAR_ROCK]);
        (game.ticks_to_wave, game.rewards.multiplier) = (TICKS_BETWEEN_WAVES, multiplier);
        run(&mut game, THRUST, thrust_ticks);
        (game.rocks, game.ship.body.velocity) = (Vec::new(), Vec2::ZERO);
        let events = run(&mut game, IDLE, TICKS_BETWEEN_WAVES);
        assert_eq!((game.score, game.flight_bonus(), game.wave), (bonus, 0, 2));
        assert_eq!(events.contains(&Event::BonusPaid(bonus)), bonus > 0);
    }
}

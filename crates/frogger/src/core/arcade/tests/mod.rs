//! What every revision shares. `second` has what `rules 2` adds.

mod second;

use core::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const fn tenths(tenths: i32) -> i32 {
    tenths * CELL / 10
}

/// A game with one thing on the course, and the frog in `row` at `x`. Distances are in tenths.
fn scene(row: usize, x: i32, kind: Kind, span: Range<i32>, velocity: i32) -> Arcade {
    let mut game = Arcade::new(1);
    let thing = Thing { kind, span: tenths(span.start)..tenths(span.end) };
    game.course = Course::with_one_thing(row, thing, velocity);
    (game.frog.row, game.frog.x, game.furthest_row) = (row, tenths(x), row);
    game
}

fn below_homes(x: i32) -> Arcade {
    let mut game = scene(11, x, Kind::Log, x - 10..x + 10, 0);
    game.hop(Hop::Up);
    game
}

fn run(game: &mut Arcade, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.step()).collect()
}

fn death(mut game: Arcade, ticks: u32) -> Option<Death> {
    let deaths: Vec<_> = (run(&mut game, ticks).into_iter())
        .filter_map(|event| if let Event::Died(death) = event { Some(death) } else { None })
        .collect();
    assert!(deaths.len() <= 1);
    assert_eq!(game.lives, 3 - deaths.len() as u32);
    deaths.first().copied()
}

fn course(level: u32, seed: u64) -> Course {
    Course::new(Rules::First, level, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

#[test]
fn a_hop_starts_at_once_and_one_more_may_wait() {
    let mut game = Arcade::new(1);
    [Hop::Left, Hop::Left, Hop::Left].into_iter().for_each(|hop| game.hop(hop));
    assert_eq!(game.step(), [Event::Hopped]);
    assert!(game.frog.x < WIDTH / 2);
    game.hop(Hop::Left);
    run(&mut game, 60);
    assert_eq!(game.frog.x, WIDTH / 2 - 2 * CELL);
}

#[test]
fn each_death_has_its_cause_and_costs_one_life() {
    let mut taken = below_homes(40);
    taken.homes[1] = true;
    for (game, ticks, cause) in [
        (scene(1, 70, Kind::Car, 40..55, 200), 200, Death::RunOver),
        (scene(8, 70, Kind::Log, 10..40, 0), 200, Death::Drowned),
        (scene(7, 70, Kind::Divers(0), 60..90, 0), 400, Death::Drowned),
        (scene(8, 130, Kind::Log, 110..140, 100), 200, Death::SweptAway),
        (below_homes(55), 200, Death::MissedHome),
        (taken, 200, Death::HomeTaken),
        (scene(11, 64, Kind::Crocodile, 60..100, -50), 200, Death::Eaten),
        (scene(6, 70, Kind::Snake, 40..60, 100), 200, Death::Bitten),
        (Arcade::new(1), 1800, Death::OutOfTime),
    ] {
        assert_eq!(death(game, ticks), Some(cause));
    }
    assert_eq!(death(Arcade::new(1), 1799), None);
}

#[test]
fn hit_boxes_are_smaller_than_the_art_and_a_logs_end_has_grace() {
    let beside = |row, x, kind| death(scene(row, x, kind, 40..70, 0), 5);
    assert_eq!(
        [37, 38, 72, 73].map(|x| beside(1, x, Kind::Truck).is_some()),
        [false, true, true, false]
    );
    assert_eq!(
        [37, 38, 72, 73].map(|x| beside(8, x, Kind::Log).is_some()),
        [true, false, false, true]
    );
}

#[test]
fn logs_turtles_and_a_crocodiles_back_carry_the_frog() {
    for kind in [Kind::Log, Kind::Turtles, Kind::Crocodile] {
        let mut game = scene(9, 70, kind, 50..90, -100);
        run(&mut game, 60);
        assert_eq!((game.frog.x, game.lives), (tenths(60), 3));
        game.hop(Hop::Right);
        run(&mut game, 60);
        assert_eq!((game.frog.x, game.lives), (tenths(60), 3));
    }
}

#[test]
fn divers_warn_for_over_a_second() {
    let divers = Thing { kind: Kind::Divers(123), span: 0..1 };
    let dive = (100..1000).find(|&time| divers.depth(time) == Depth::Under).unwrap();
    assert!((dive - 70..dive).all(|time| divers.depth(time) == Depth::Awash));
}

#[test]
fn only_a_new_furthest_row_scores() {
    let mut game = scene(0, 70, Kind::Car, 0..1, 0);
    for hop in [Hop::Up, Hop::Up, Hop::Down, Hop::Up, Hop::Left] {
        game.hop(hop);
        run(&mut game, 10);
    }
    assert_eq!(game.score, 20);
}

#[test]
fn a_home_scores_for_time_the_fly_and_the_last_of_five() {
    let score = |change: fn(&mut Arcade)| {
        let mut game = below_homes(40);
        change(&mut game);
        run(&mut game, 200);
        (game.score, game.level, game.homes[1])
    };
    let plain = 10 + 50 + 59 * 10;
    assert_eq!(score(|_| {}), (plain, 1, true));
    assert_eq!(score(|game| game.fly = Some(1)), (plain + 200, 1, true));
    assert_eq!(score(|game| game.fly = Some(2)), (plain, 1, true));
    assert_eq!(
        score(|game| game.homes = [true, false, true, true, true]),
        (plain + 1000, 2, false)
    );
}

#[test]
fn twenty_thousand_earns_one_life_and_the_last_death_ends_the_game() {
    let mut game = below_homes(40);
    game.score = 19_990;
    let events = run(&mut game, 9000);
    let count = |wanted| events.iter().filter(|&&event| event == wanted).count();
    assert_eq!(
        [Event::ExtraLife, Event::Died(Death::OutOfTime), Event::GameOver].map(count),
        [1, 4, 1]
    );
    assert_eq!((game.status(), game.lives), (Status::Lost, 0));
}

#[test]
fn lanes_alternate_and_each_level_is_harder() {
    let cover = |level, rows: Range<usize>| -> i32 {
        let in_field =
            |thing: Thing| (thing.span.end.min(WIDTH) - thing.span.start.max(0)).max(0) / 100;
        let cover = |course: Course| {
            course.lanes()[rows.clone()]
                .iter()
                .flat_map(|lane| lane.things(0))
                .map(in_field)
                .sum::<i32>()
        };
        (0..400).map(|seed| cover(course(level, seed))).sum()
    };
    for level in 1..10 {
        let (this, next) = (course(level, 1), course(level + 1, 1));
        for row in (1..=5).chain(7..=11) {
            let (velocity, later) = (this.lanes()[row].velocity(), next.lanes()[row].velocity());
            assert_eq!(velocity > 0, row % 2 == 0);
            assert!(60 <= velocity.abs() && velocity.abs() < later.abs() && later.abs() <= 400);
        }
        assert!(
            cover(level, 1..6) < cover(level + 1, 1..6)
                && cover(level, 7..12) > cover(level + 1, 7..12)
        );
        let has = |kind| {
            this.lanes().iter().flat_map(|lane| lane.things(0)).any(|thing| thing.kind == kind)
        };
        assert_eq!((has(Kind::Crocodile), has(Kind::Snake)), (level >= 2, level >= 3));
    }
}

#[test]
fn each_of_the_first_ten_levels_can_be_cleared_in_time() {
    for (rules, seed) in (0..40).flat_map(|seed| [(Rules::First, seed), (Rules::Second, seed)]) {
        let mut game = Arcade::with_rules(seed, rules);
        while game.level <= 10 {
            let hops = route(&game)
                .unwrap_or_else(|| panic!("{rules:?}, seed {seed}, level {}", game.level));
            let mut events = Vec::new();
            while game.phase == Phase::Hopping {
                if let Some(&(_, hop)) = hops.iter().find(|&&(time, _)| time == game.time) {
                    game.hop(hop);
                }
                events = game.step();
            }
            assert!(
                matches!(game.phase, Phase::Arrived(..) | Phase::Cleared),
                "{rules:?}, seed {seed}: {events:?}"
            );
            while game.phase != Phase::Hopping {
                game.step();
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn random_hops_break_no_invariant(
        seed: u64,
        rules in prop::sample::select(&[Rules::First, Rules::Second][..]),
        level in 1..2000_u32,
        start_row in 0..HOME_ROW,
        moves in prop::collection::vec((0..6_usize, 0..30_u32), 0..200),
    ) {
        let mut game = Arcade::with_rules(seed, rules);
        game.course = Course::new(rules, level, &mut game.random);
        (game.frog.row, game.lives) = (start_row, 50);
        for (hop, wait) in moves {
            game.hop([Hop::Left, Hop::Right, Hop::Down, Hop::Up][hop.min(3)]);
            for _ in 0..wait {
                let (lives, score) = (game.lives, game.score);
                let deaths = game.step().iter().filter(|event| matches!(event, Event::Died(_))).count();
                prop_assert_eq!(game.lives + deaths as u32, lives);
                prop_assert!(game.score >= score && game.frog.row <= HOME_ROW);
                prop_assert!(game.phase != Phase::Hopping || (0..=WIDTH).contains(&game.frog.x));
                prop_assert!(game.fly.is_none_or(|home| !game.homes[home]));
                prop_assert!(game.phase == Phase::Hopping || !game.carries_lady());
            }
        }
    }
}

//! What `rules 2` adds.

use super::*;

/// A game on some level, at the moment when play starts.
fn on_level(level: u32, seed: u64) -> Arcade {
    let mut game = Arcade::with_rules(seed, Rules::Second);
    (game.level, game.course) = (level, Course::new(Rules::Second, level, &mut game.random));
    game
}

/// Lets the course move on until `find` finds something.
fn wait_for<T>(game: &mut Arcade, find: impl Fn(&Arcade) -> Option<T>) -> T {
    for _ in 0..100_000 {
        if let Some(found) = find(game) {
            return found;
        }
        game.time += 1;
    }
    panic!("it never came");
}

fn with_frog_at(game: &Arcade, row: usize, x: i32) -> Arcade {
    let mut game = game.clone();
    (game.frog.row, game.frog.x, game.furthest_row) = (row, x, row);
    game
}

fn in_home(game: &Arcade, home: usize) -> Arcade {
    with_frog_at(game, HOME_ROW, HOMES[home])
}

fn is_central(x: i32) -> bool {
    (5 * CELL..9 * CELL).contains(&x)
}

/// Waits for a hunter in the middle of a row.
fn wait_for_hunter(game: &mut Arcade, row: usize, pose: Pose) -> Hunter {
    wait_for(game, |game| {
        let mut hunters = game.course.lanes()[row].hunters(game.time);
        hunters.find(|hunter| hunter.pose == pose && is_central(hunter.span.start))
    })
}

fn carrying_the_lady() -> Arcade {
    let mut game = on_level(1, 1);
    let lady = wait_for(&mut game, |game| game.lady().filter(|lady| is_central(lady.x)));
    let mut game = with_frog_at(&game, lady.row, lady.x);
    assert_eq!(game.step(), [Event::MetLady]);
    game
}

#[test]
fn each_of_the_first_six_levels_adds_what_it_announces() {
    let seen_on = |level, seed| {
        let mut game = on_level(level, seed);
        let mut seen = [false; 6];
        for time in (0..3600).step_by(30) {
            game.time = time;
            let lanes = game.course.lanes();
            let has = |kind| lanes.iter().any(|lane| lane.things(time).any(|it| it.kind == kind));
            let does = |pose| lanes.iter().any(|lane| lane.hunters(time).any(|it| it.pose == pose));
            seen[Feature::Lady as usize] |= game.lady().is_some();
            seen[Feature::HomeCrocodiles as usize] |= game.visitor().is_some();
            seen[Feature::MedianSnakes as usize] |= has(Kind::Snake);
            seen[Feature::Otters as usize] |= does(Pose::OtterBiting);
            seen[Feature::RiverCrocodiles as usize] |= has(Kind::Crocodile);
            seen[Feature::LogSnakes as usize] |= does(Pose::SnakeCrawling);
        }
        seen
    };
    let mut announced = [false; 6];
    for level in 1..=6 {
        let feature = Rules::Second.new_on(level).unwrap();
        assert!(!announced[feature as usize]);
        announced[feature as usize] = true;
        for seed in 0..10 {
            assert_eq!(seen_on(level, seed), announced, "level {level}, seed {seed}");
        }
    }
}

#[test]
fn the_first_rules_have_none_of_the_new_animals() {
    let mut game = Arcade::new(1);
    game.course = course(10, 1);
    for _ in 0..1500 {
        game.step();
        assert_eq!((game.lady(), game.visitor()), (None, None));
        assert!(game.course.lanes().iter().all(|lane| lane.hunters(game.time).count() == 0));
    }
}

#[test]
fn the_first_level_is_no_harder_than_by_the_first_rules() {
    for seed in 0..10 {
        assert_eq!(Arcade::with_rules(seed, Rules::Second).course, Arcade::new(seed).course);
    }
}

#[test]
fn a_new_level_is_in_view_for_three_seconds_before_the_timer_and_the_frog_move() {
    let mut game = in_home(&on_level(1, 1), 0);
    game.homes = [false, true, true, true, true];
    while game.level == 1 {
        game.step();
    }
    let mut events = Vec::new();
    for _ in 0..180 {
        assert!(matches!(game.phase, Phase::Ready(_)));
        game.hop(Hop::Up);
        events.extend(game.step());
    }
    assert_eq!(events, [Event::Countdown, Event::Countdown, Event::Go]);
    assert_eq!((game.phase, game.time, game.ticks_left), (Phase::Hopping, 180, TICKS_PER_FROG));
    run(&mut game, 30);
    assert_eq!((game.frog, game.ticks_left), (Frog::START, TICKS_PER_FROG - 30));
}

#[test]
fn the_lady_frog_hops_along_her_log_and_never_off_it() {
    let mut game = on_level(1, 1);
    let mut seats = Vec::new();
    for time in 0..400 {
        game.time = time;
        let lady = game.lady().unwrap();
        let mut logs = game.course.lanes()[lady.row].things(time);
        let log = logs.find(|log| log.span.contains(&lady.x)).unwrap();
        seats.push((lady.x - log.span.start) / CELL);
    }
    seats.dedup();
    assert_eq!(seats, [1, 2, 1, 0, 1]);
}

#[test]
fn the_lady_frog_climbs_on_to_a_frog_that_meets_her_and_scores_200_at_home() {
    let mut game = in_home(&carrying_the_lady(), 2);
    assert_eq!((game.carries_lady(), game.lady()), (true, None));
    assert_eq!(game.step(), [Event::Arrived, Event::BroughtLady]);
    assert_eq!((game.score, game.carries_lady()), (50 + 59 * 10 + 200, false));
    assert_eq!(game.ladies(), [false, false, true, false, false]);
}

#[test]
fn the_lady_frog_is_not_met_from_the_next_cell_or_row() {
    let mut game = on_level(1, 1);
    let lady = wait_for(&mut game, |game| game.lady().filter(|lady| is_central(lady.x)));
    for (row, x) in [(lady.row, lady.x - CELL), (lady.row, lady.x + CELL), (MEDIAN_ROW, lady.x)] {
        assert!(!with_frog_at(&game, row, x).step().contains(&Event::MetLady));
    }
}

#[test]
fn a_death_loses_the_lady_frog_and_she_comes_back_from_out_of_sight() {
    let mut game = carrying_the_lady();
    game.ticks_left = 1;
    assert_eq!(game.step(), [Event::Died(Death::OutOfTime)]);
    assert_eq!((game.carries_lady(), game.lady()), (false, None));
    let back = (0..1800).find_map(|_| {
        game.step();
        game.lady()
    });
    assert!(back.unwrap().x > WIDTH + CELL / 2);
}

#[test]
fn a_crocodile_in_a_home_shows_its_eyes_for_over_a_second_and_a_half_before_it_bites() {
    let mut game = on_level(2, 1);
    game.time = 1000;
    let home = wait_for(&mut game, |game| game.visitor().filter(|it| !it.bites)).home;
    for _ in 0..90 {
        assert_eq!(game.visitor(), Some(Visitor { home, bites: false }));
        assert_eq!(death(in_home(&game, home), 1), None);
        game.time += 1;
    }
    wait_for(&mut game, |game| game.visitor().filter(|it| it.bites));
    assert_eq!(death(in_home(&game, home), 100), Some(Death::Eaten));
    assert_eq!(death(in_home(&game, (home + 1) % 5), 100), None);
}

#[test]
fn the_crocodile_visits_each_empty_home_and_never_shares_one_with_the_fly() {
    for seed in 0..20 {
        let mut game = on_level(2, seed);
        game.homes[3] = true;
        let mut visited = [false; 5];
        for _ in 0..1800 {
            game.step();
            if let Some(visitor) = game.visitor() {
                visited[visitor.home] = true;
                assert_ne!(game.fly, Some(visitor.home));
            }
        }
        assert_eq!(visited, [true, true, true, false, true]);
    }
}

#[test]
fn an_otter_takes_a_frog_from_the_last_cell_of_a_log_but_not_from_the_next() {
    for row in [8, 11] {
        let mut game = on_level(4, 1);
        let otter = wait_for_hunter(&mut game, row, Pose::OtterSwimming);
        let forward = if otter.faces_right { 1 } else { -1 };
        let back_ends = (game.course.lanes()[row].things(game.time))
            .map(|log| if otter.faces_right { log.span.start } else { log.span.end });
        let back_end = back_ends.min_by_key(|end| (end - otter.span.start).abs()).unwrap();
        let fate = |along| death(with_frog_at(&game, row, back_end + forward * tenths(along)), 150);
        assert_eq!([fate(5), fate(10)], [Some(Death::Snatched), None]);
    }
}

#[test]
fn an_otter_swims_in_plain_sight_for_over_a_second_before_it_bites() {
    let mut bites = 0;
    for (level, row) in [(4, 8), (4, 11), (30, 8), (30, 11)] {
        let game = on_level(level, 1);
        let lane = &game.course.lanes()[row];
        for time in 200..6000 {
            // A bite lasts for 80 ticks, so this looks back to the chase before it.
            for otter in lane.hunters(time).filter(|otter| otter.danger().is_some()) {
                let was_at = otter.span.start - 80 * lane.velocity();
                let mut earlier = lane.hunters(time - 80);
                let chasing = earlier.find(|it| (it.span.start - was_at).abs() < 2 * CELL).unwrap();
                assert_eq!((chasing.pose, chasing.danger()), (Pose::OtterSwimming, None));
                assert!(chasing.span.end > CELL && chasing.span.start < WIDTH - CELL);
                bites += 1;
            }
        }
    }
    assert!(bites > 0);
}

#[test]
fn a_snake_on_a_log_bites_a_frog_that_it_touches_and_no_other() {
    let mut game = on_level(6, 1);
    let snake = wait_for_hunter(&mut game, 9, Pose::SnakeCrawling);
    let mut logs = game.course.lanes()[9].things(game.time);
    let log = logs.find(|log| log.span.contains(&snake.span.start)).unwrap().span;
    let has_room_left = snake.span.start - log.start > log.end - snake.span.end;
    let beside =
        if has_room_left { snake.span.start - CELL / 2 } else { snake.span.end + CELL / 2 };
    assert_eq!(death(with_frog_at(&game, 9, beside), 1), None);
    assert_eq!(death(with_frog_at(&game, 9, snake.span.start + CELL), 100), Some(Death::Bitten));
}

#[test]
fn a_snake_crawls_from_end_to_end_of_its_log_slowly_and_head_first() {
    let game = on_level(6, 1);
    let lane = &game.course.lanes()[9];
    let at = |time| {
        let (log, snake) = (lane.things(time).next().unwrap(), lane.hunters(time).next().unwrap());
        (snake.span.start - log.span.start, snake.faces_right)
    };
    for time in 0..1000 {
        let ((along, faces_right), (next, _)) = (at(time), at(time + 1));
        assert_eq!(next > along, faces_right);
        assert!((next - along).abs() < CELL / 60);
    }
    let places = || (0..1000).map(|time| at(time).0);
    assert_eq!((places().min(), places().max()), (Some(0), Some(4 * CELL)));
}

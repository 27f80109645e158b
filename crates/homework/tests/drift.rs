//! Each starter's reference solution plays beside the real crate, and must do the same. So a change
//! to the rules of either fails here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// In a starter each of these is the top of a library, with other users and no need of rustdoc.
#[allow(dead_code, unreachable_pub)]
#[path = "../exercises"]
mod solved {
    #[path = "asteroids/solved/rules.rs"]
    pub mod asteroids;
    #[path = "balls/solved/rules.rs"]
    pub mod balls;
    #[path = "birds/solved/rules.rs"]
    pub mod birds;
    #[path = "despace/solved/rules.rs"]
    pub mod despace;
    #[path = "frogger/solved/rules.rs"]
    pub mod frogger;
    #[path = "tictactoe/solved/rules.rs"]
    pub mod tictactoe;
}

#[test]
fn frogger_plays_alike() {
    use frogger::core::{Hop, classic::Classic, extended::Extended, field};
    use solved::frogger::{Arrow, Game, Mode, Status};

    let keys = [
        (Hop::Up, Arrow::Up),
        (Hop::Down, Arrow::Down),
        (Hop::Left, Arrow::Left),
        (Hop::Right, Arrow::Right),
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (round, mode) in (0..600).zip([Mode::Classic, Mode::Extended].into_iter().cycle()) {
        let (mut classic, mut extended) = (Classic::default(), Extended::default());
        let mut game = Game::new(mode);
        let lengths = (field::FIELD_LENGTH, field::CAR_LENGTH, field::FROG_WIDTH);
        assert_eq!((game.field_length, game.car_length, game.frog_width), lengths);
        let mut intervals = 0;
        while game.status == Status::Playing {
            intervals += 1;
            // Later rounds wait, until the car is at its fastest.
            while intervals > round * round / 100 && random.random_bool(0.5) {
                let (hop, arrow) = keys[random.random_range(0..4)];
                classic.hop(hop);
                extended.hop(hop);
                game.key_released(arrow);
            }
            classic.interval();
            extended.interval();
            game.interval();
            let (field, status, crossings) = match mode {
                Mode::Classic => (classic.field(), classic.status(), 0),
                Mode::Extended => (extended.field(), extended.status(), extended.crossings()),
            };
            assert_eq!(
                (game.car_x, game.frog_x, game.frog_row as u8, game.status as u8, game.crossings),
                (field.car.x, field.frog.x, field.frog.row as u8, status as u8, crossings)
            );
        }
    }
}

mod asteroids_play_alike {
    use asteroids::core::bonus::Bonus;
    use asteroids::core::classic::{Classic, Kind as RealKind, Move};
    use asteroids::core::{Body, Turn};

    use crate::solved::asteroids::{Asteroid, Circle, Game, Kind, Mode};

    fn circle(body: &Body) -> Circle {
        let step = body.velocity * (1.0 / 60.0);
        Circle::new(body.position.x, body.position.y, step.x, step.y, body.radius)
    }

    /// The real game of either mode: its bullets, its asteroids and its score.
    fn look(classic: &Classic, bonus: &Bonus, mode: Mode) -> (Vec<Circle>, Vec<Asteroid>, u32) {
        let real = if mode == Mode::Bonus { bonus.classic() } else { classic };
        let mut asteroids = Vec::new();
        for one in real.asteroids() {
            let kind = if one.kind == RealKind::Normal { Kind::Normal } else { Kind::Shrinking };
            asteroids.push(Asteroid::new(circle(&one.body), kind));
        }
        for one in bonus.splitters().iter().filter(|_| mode == Mode::Bonus) {
            asteroids.push(Asteroid::new(circle(&one.normal.body), Kind::Third));
        }
        (real.bullets().iter().map(circle).collect(), asteroids, real.score())
    }

    /// Through the walls, if that is shorter.
    fn distance(a: &Circle, b: &Circle) -> f32 {
        let short = |gap: f32| gap.abs().min(600.0 - gap.abs());
        short(a.x - b.x).hypot(short(a.y - b.y))
    }

    fn is_same(a: &Circle, b: &Circle) -> bool {
        distance(a, b) < 0.1
            && (a.dx - b.dx).abs() + (a.dy - b.dy).abs() + (a.radius - b.radius).abs() < 0.01
    }

    /// The real game also counts a graze between two ticks, and a hit across a wall. Of two
    /// asteroids that one bullet touches, it takes the one that was met first.
    fn may_part_ways(game: &Game) -> bool {
        let moved = |one: &Circle| Circle { x: one.x + one.dx, y: one.y + one.dy, ..*one };
        game.bullets.iter().any(|before| {
            let bullet = moved(before);
            let is_near = |one: &Circle| {
                distance(one, before).min(distance(&moved(one), &bullet)) < one.radius + 7.0
            };
            let asteroids = game.asteroids.iter().map(|one| one.circle);
            let near: Vec<Circle> = asteroids.filter(is_near).map(|one| moved(&one)).collect();
            let is_apart = |one: &Circle| {
                (one.x.rem_euclid(600.0) - bullet.x).hypot(one.y.rem_euclid(600.0) - bullet.y)
                    > one.radius + 4.9
            };
            let is_at_wall = (bullet.x - 300.0).abs().max((bullet.y - 300.0).abs()) > 295.0;
            near.len() > 1 || near.iter().any(|one| is_apart(one) || is_at_wall)
        })
    }

    /// Both games run freely until they part ways for such a reason. Returns the score until then.
    fn play(mode: Mode, seed: u64) -> u32 {
        let (mut classic, mut bonus, mut game) =
            (Classic::new(seed), Bonus::new(seed), Game::new(mode, seed));
        for tick in 1..3000 {
            if tick % 20 == 0 {
                for action in
                    [Move::StartTurning(Turn::Left), Move::StopTurning(Turn::Left), Move::Fire]
                {
                    classic.apply(action);
                    bonus.apply(action);
                }
                game.turn_left();
                game.fire();
            }
            let has_a_reason = may_part_ways(&game);
            classic.step();
            bonus.step();
            game.tick();

            let (bullets, asteroids, score) = look(&classic, &bonus, mode);
            // They draw their random numbers differently, so a new asteroid is taken from the real game.
            let is_third_due = mode == Mode::Bonus && tick % 300 == 180;
            for (is_due, is_third) in [(tick % 120 == 0, false), (is_third_due, true)] {
                let is_it = |one: &Asteroid| (one.kind == Kind::Third) == is_third;
                if is_due {
                    let own = game.asteroids.iter_mut().rfind(|one| is_it(one)).unwrap();
                    *own = asteroids.iter().rfind(|one| is_it(one)).unwrap().clone();
                }
            }
            let is_there = |real: &Asteroid| {
                game.asteroids
                    .iter()
                    .any(|own| own.kind == real.kind && is_same(&own.circle, &real.circle))
            };
            let is_alike = (game.score, game.bullets.len(), game.asteroids.len())
                == (score, bullets.len(), asteroids.len())
                && game.bullets.iter().zip(&bullets).all(|(own, real)| is_same(own, real))
                && asteroids.iter().all(is_there);
            if !is_alike {
                assert!(has_a_reason, "{mode:?}, seed {seed}, tick {tick}");
                break;
            }
        }
        game.score
    }

    #[test]
    fn in_both_modes() {
        for mode in [Mode::Classic, Mode::Bonus] {
            let removed: u32 = (0..60).map(|seed| play(mode, seed)).sum();
            assert!(removed > 200, "{mode:?}: {removed}");
        }
    }
}

#[test]
fn birds_say_the_same() {
    use birds::core as real;
    use solved::birds::{Bird, Messenger, Penguin, Plain};

    let (mut real_parrot, mut parrot) =
        (real::Bird::new("Parrot", real::Plain), Bird::new("Parrot", Plain));
    for _ in 0..3 {
        assert_eq!(parrot.to_string(), real_parrot.to_string());
        assert_eq!(
            parrot == Bird::new("Parrot", Penguin),
            real_parrot == real::Bird::new("Parrot", real::Penguin)
        );
        parrot.lay_egg();
        real_parrot.lay_egg();
    }
    let real_penguin = real::Bird::new("Emperor", real::Penguin);
    assert_eq!(parrot.fly(), real_parrot.fly());
    assert_eq!(Bird::new("Emperor", Penguin).fly(), real_penguin.fly());
    assert_eq!(Penguin.swim(), real_penguin.swim());
    assert_eq!(Messenger::new(None).deliver(), real::Messenger::default().deliver());
    assert_eq!(Messenger::new(Some("Hi")).deliver(), real::Messenger::with_message("Hi").deliver());
}

#[test]
fn tictactoe_plays_alike() {
    use tictactoe::core::{Board, Cell};

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..2000 {
        let (mut board, mut game) = (Board::default(), solved::tictactoe::Game::start());
        for _ in 0..30 {
            let index = random.random_range(0..9);
            board = board.play(Cell::ALL[index]).unwrap_or(board);
            game.click(index / 3, index % 3);
            let labels: String = (0..9).map(|index| game.label(index / 3, index % 3)).collect();
            assert_eq!(labels.replace(' ', "."), board.to_string());
            assert_eq!(game.outcome(), board.outcome().letter());
        }
    }
}

#[test]
fn balls_bounce_alike() {
    use balls::core::{Pit, Vec2};
    use solved::balls::{Ball, Game, move_ball};

    let (mut pit, mut game) = (Pit::new(1), Game::new(1));
    for click in 0..25 {
        let at = Vec2::splat(click as f32 * 31.0);
        pit.add(at);
        game.click(at.x, at.y);
    }
    let places: Vec<Vec2> = game.balls().iter().map(|ball| Vec2::new(ball.x(), ball.y())).collect();
    assert_eq!(places, pit.balls().iter().map(|ball| ball.position).collect::<Vec<_>>());
    for mut real in pit.balls().iter().copied() {
        for _ in 0..2000 {
            let mut ball = Ball::new(real.position.x, real.position.y);
            (ball.dx, ball.dy) = (real.velocity * (1.0 / 60.0)).into();
            move_ball(&mut ball);
            real.step();
            assert!(real.position.distance(Vec2::new(ball.x(), ball.y())) < 0.01);
            assert!(real.velocity.distance(Vec2::new(ball.dx, ball.dy) * 60.0) < 0.01);
        }
    }
}

#[test]
fn despace_gives_the_same_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for length in (0..50).chain([50_000]) {
        let pieces = [" ", " ", "  ", "a", "é", "\t", "\n", "\r\n"];
        let text: String =
            (0..length).map(|_| pieces[random.random_range(0..pieces.len())]).collect();
        let mut real = Vec::new();
        despace::filter(text.as_bytes(), &mut real, despace::core::Options::default()).unwrap();
        std::fs::write(&path, &text).unwrap();
        solved::despace::despace(&path).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), real, "{text:?}");
    }
}

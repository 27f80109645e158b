//! Each starter's reference solution must do what the real crate does, move for move. So a change
//! to the rules of either fails here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// In a starter each of these is the top of a library, with other users and no need of rustdoc.
#[allow(dead_code, unreachable_pub)]
#[path = "../starters"]
mod solved {
    #[path = "asteroids/solved.rs"]
    pub mod asteroids;
    #[path = "balls/solved.rs"]
    pub mod balls;
    #[path = "birds/solved.rs"]
    pub mod birds;
    #[path = "despace/solved.rs"]
    pub mod despace;
    #[path = "frogger/solved.rs"]
    pub mod frogger;
    #[path = "tictactoe/solved.rs"]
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

#[test]
fn asteroids_play_alike() {
    use asteroids::core::classic::{Classic, Kind as RealKind, Move};
    use asteroids::core::{Body, Turn};
    use solved::asteroids::{Asteroid, Circle, Game, Kind, Mode};

    let circle = |body: &Body| {
        let Body { position, velocity, radius, .. } = *body;
        Circle::new(position.x, position.y, velocity.x / 60.0, velocity.y / 60.0, radius)
    };
    let asteroids_of = |real: &Classic| -> Vec<Asteroid> {
        let convert = |real: &asteroids::core::classic::Asteroid| match real.kind {
            RealKind::Normal => Asteroid::new(circle(&real.body), Kind::Normal),
            RealKind::Shrinking { .. } => Asteroid::new(circle(&real.body), Kind::Shrinking),
        };
        real.asteroids().iter().map(convert).collect()
    };
    let is_same = |a: &Circle, b: &Circle| {
        [a.x - b.x, a.y - b.y, a.dx - b.dx, a.dy - b.dy, a.radius - b.radius]
            .iter()
            .all(|gap| gap.abs() < 0.01)
    };

    let (mut real, mut game) = (Classic::new(1), Game::new(Mode::Classic, 1));
    let (mut hits, mut skipped) = (0, 0);
    for tick in 1..30_000 {
        // They draw their random numbers differently, so each tick starts from the real game.
        (game.asteroids, game.score) = (asteroids_of(&real), real.score());
        game.bullets = real.bullets().iter().map(circle).collect();
        if tick % 20 == 0 {
            for action in
                [Move::StartTurning(Turn::Left), Move::StopTurning(Turn::Left), Move::Fire]
            {
                real.apply(action);
            }
            game.turn_left();
            game.fire();
        }
        let has_a_choice = game.bullets.iter().any(|bullet| {
            let is_near = |one: &&Asteroid| {
                let Circle { x, y, radius, .. } = one.circle;
                (x - bullet.x).hypot(y - bullet.y) < radius + 14.0
            };
            game.asteroids.iter().filter(is_near).count() > 1
        });
        let real_hits = real.step().len();
        game.tick();
        hits += real_hits;
        // The real game also counts a graze between two ticks, and a hit across a wall. Of two
        // asteroids that one bullet touches, it takes the one that was met first.
        if real_hits > 0 && (has_a_choice || game.bullets.len() > real.bullets().len()) {
            skipped += 1;
            continue;
        }
        let counts = (real.score(), real.bullets().len(), real.asteroids().len());
        assert_eq!((game.score, game.bullets.len(), game.asteroids.len()), counts, "{tick}");
        for (own, real) in game.bullets.iter().zip(real.bullets()) {
            assert!(is_same(own, &circle(real)), "{tick}: {own:?}");
        }
        let old = game.asteroids.len() - usize::from(tick % 120 == 0);
        for (own, real) in game.asteroids[..old].iter().zip(asteroids_of(&real)) {
            assert!(is_same(&own.circle, &real.circle), "{tick}: {own:?}");
        }
    }
    assert!(hits > 300 && skipped < hits / 3, "{skipped} of {hits}");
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

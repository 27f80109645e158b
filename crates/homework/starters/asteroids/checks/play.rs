//! A game that is driven as the window drives it, and recorded.

use checker::{record_event, record_game, record_until, trying};
use rules::{Circle, Game, Kind, Mode};

use super::scenes::SCENES;

pub struct Play {
    pub game: Game,
    pub ticks: u32,
}

impl Play {
    pub fn start(mode: Mode, seed: u64, what: &str) -> Play {
        Play::in_scene(mode, seed, 0, what)
    }

    /// Starts each scene of this name, one after the other.
    pub fn scenes(mode: Mode, name: &'static str) -> impl Iterator<Item = Play> {
        (1..).zip(SCENES).filter(move |(_, scene)| scene.name == name).map(
            move |(number, scene)| {
                let mut play = Play::in_scene(mode, 1, number, scene.about);
                scene.arrange(&mut play.game);
                play
            },
        )
    }

    fn in_scene(mode: Mode, seed: u64, scene: u32, what: &str) -> Play {
        let name = format!("{mode:?}").to_lowercase();
        trying(format!("In mode {name}: {what}."));
        record_game(&format!("game asteroids\nmode {name}\nseed {seed}\nscene {scene}"));
        Play { game: Game::new(mode, seed), ticks: 0 }
    }

    /// Taps `Left`, `Right` or `Space`. The next tick follows it.
    pub fn tap(&mut self, key: &str) {
        record_event(self.ticks, &format!("down {key}"));
        record_event(self.ticks, &format!("up {key}"));
        match key {
            "Left" => self.game.turn_left(),
            "Right" => self.game.turn_right(),
            _ => self.game.fire(),
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ticks += 1;
            record_until(self.ticks);
            self.game.tick();
        }
    }

    /// The numbers of asteroids and of bullets.
    pub fn counts(&self) -> (usize, usize) {
        (self.game.asteroids.len(), self.game.bullets.len())
    }

    /// The asteroids that are not of the third kind.
    pub fn usual(&self) -> Vec<Circle> {
        let usual = self.game.asteroids.iter().filter(|asteroid| asteroid.kind != Kind::Third);
        usual.map(|asteroid| asteroid.circle).collect()
    }

    /// What there is to see, in words.
    pub fn scene(&self) -> String {
        let list = |noun: &str, circles: Vec<Circle>| {
            let places: Vec<String> = circles.iter().take(3).map(place).collect();
            match circles.len() {
                0 => format!("no {noun}"),
                1 => format!("one {noun}, at {}", places[0]),
                count => format!("{count} {noun}s, at {}", places.join(" and ")),
            }
        };
        let asteroids =
            list("asteroid", self.game.asteroids.iter().map(|one| one.circle).collect());
        format!(
            "After tick {}: {asteroids}; {}.",
            self.ticks,
            list("bullet", self.game.bullets.clone())
        )
    }
}

pub fn place(circle: &Circle) -> String {
    format!("({:.1}, {:.1})", circle.x, circle.y)
}

/// Where a circle is after some ticks, if nothing is in its way.
pub fn later(circle: Circle, ticks: u32) -> Circle {
    let Circle { x, y, dx, dy, radius, .. } = circle;
    Circle::new(x + dx * ticks as f32, y + dy * ticks as f32, dx, dy, radius)
}

/// Whether one of these circles is where `wanted` is, and as large, but for rounding.
pub fn has(circles: &[Circle], wanted: Circle) -> bool {
    circles.iter().any(|circle| {
        (circle.x - wanted.x).abs()
            + (circle.y - wanted.y).abs()
            + (circle.radius - wanted.radius).abs()
            < 0.1
    })
}

/// How far anticlockwise `to` is from `from`, between -180 and 180 degrees.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

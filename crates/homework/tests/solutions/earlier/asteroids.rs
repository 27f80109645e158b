//! The rules of Asteroids. README.md gives the steps.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The width and the height of the window.
pub const SIZE: f32 = 600.0;
/// Both coordinates of the rocket.
pub const CENTER: f32 = SIZE / 2.0;

const DEGREES_PER_TURN: f32 = 5.0;
const TICKS_PER_ASTEROID: u32 = 120;
const TICKS_PER_THIRD: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Classic,
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Normal,
    Shrinking,
    Third,
}

/// A moving circle: its centre, how far it goes in a tick, and its radius.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub dx: f32,
    pub dy: f32,
    pub radius: f32,
}

impl Circle {
    pub fn new(x: f32, y: f32, dx: f32, dy: f32, radius: f32) -> Circle {
        Circle { x, y, dx, dy, radius }
    }

    fn set_course(&mut self, degrees: f32, speed: f32) {
        self.dx = speed * degrees.to_radians().cos();
        self.dy = -speed * degrees.to_radians().sin();
    }

    fn advance(&mut self) {
        self.x += self.dx;
        self.y += self.dy;
    }

    fn wrap(&mut self) {
        self.x = self.x.rem_euclid(SIZE);
        self.y = self.y.rem_euclid(SIZE);
    }

    /// Whatever went past a wall is mirrored back at once, so the circle cannot stick there.
    fn bounce(&mut self) {
        let x = self.x.clamp(self.radius, SIZE - self.radius);
        if x != self.x {
            self.x = 2.0 * x - self.x;
            self.dx = -self.dx;
        }
        let y = self.y.clamp(self.radius, SIZE - self.radius);
        if y != self.y {
            self.y = 2.0 * y - self.y;
            self.dy = -self.dy;
        }
    }

    fn is_in_sight(&self) -> bool {
        let reach = CENTER + self.radius;
        (self.x - CENTER).abs() < reach && (self.y - CENTER).abs() < reach
    }

    fn overlaps(&self, other: &Circle) -> bool {
        (self.x - other.x).hypot(self.y - other.y) < self.radius + other.radius
    }
}

#[derive(Clone, Debug)]
pub struct Asteroid {
    pub circle: Circle,
    pub kind: Kind,
    pub shrink_amount: f32,
    /// Half of a third kind, which does not split again.
    is_half: bool,
}

impl Asteroid {
    /// The checks make asteroids with this too, so give any fields that you add a value here.
    pub fn new(circle: Circle, kind: Kind) -> Asteroid {
        Asteroid { circle, kind, shrink_amount: 5.0, is_half: false }
    }

    /// A smaller copy that flies off to one side.
    fn half(&self, swerve_degrees: f32) -> Asteroid {
        let Circle { dx, dy, .. } = self.circle;
        let mut half = self.clone();
        half.circle.set_course((-dy).atan2(dx).to_degrees() + swerve_degrees, dx.hypot(dy));
        half.circle.radius *= 0.7;
        half.is_half = true;
        half
    }
}

pub struct Game {
    pub mode: Mode,
    /// In degrees.
    pub heading: f32,
    pub bullets: Vec<Circle>,
    pub asteroids: Vec<Asteroid>,
    pub score: u32,
    pub random: Xoshiro256PlusPlus,
    ticks: u32,
}

impl Game {
    pub fn new(mode: Mode, seed: u64) -> Game {
        Game {
            mode,
            heading: 90.0,
            bullets: Vec::new(),
            asteroids: Vec::new(),
            score: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            ticks: 0,
        }
    }

    /// Called when Left goes down, and again and again while it is held.
    pub fn turn_left(&mut self) {
        self.heading += DEGREES_PER_TURN;
    }

    /// The same for Right.
    pub fn turn_right(&mut self) {
        self.heading -= DEGREES_PER_TURN;
    }

    /// Called when Space goes down.
    pub fn fire(&mut self) {
        let mut bullet = Circle::new(CENTER, CENTER, 0.0, 0.0, 5.0);
        // One long step takes it to the rocket's nose.
        bullet.set_course(self.heading, 35.0);
        bullet.advance();
        bullet.set_course(self.heading, 5.0);
        self.bullets.push(bullet);
    }

    /// Adds one random asteroid, of the normal or the shrinking kind.
    pub fn add_asteroid(&mut self) {
        let kind = if self.random.random_bool(0.5) { Kind::Shrinking } else { Kind::Normal };
        let circle = self.random_circle();
        self.asteroids.push(Asteroid::new(circle, kind));
    }

    fn random_circle(&mut self) -> Circle {
        let radius = self.random.random_range(20.0..=40.0);
        let x = self.random.random_range(radius..SIZE - radius);
        let y = self.random.random_range(radius..SIZE - radius);
        let degrees = self.random.random_range(0.0..360.0);
        let pixels_per_second = self.random.random_range(50.0..=200.0);
        let mut circle = Circle::new(x, y, 0.0, 0.0, radius);
        circle.set_course(degrees, pixels_per_second / 60.0);
        circle
    }

    /// Called 60 times a second.
    pub fn tick(&mut self) {
        self.move_everything();
        self.check_hits();
        self.bullets.retain(Circle::is_in_sight);

        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_ASTEROID) {
            self.add_asteroid();
        }
        if self.mode == Mode::Bonus && self.ticks % TICKS_PER_THIRD == 180 {
            let circle = self.random_circle();
            self.asteroids.push(Asteroid::new(circle, Kind::Third));
        }
    }

    fn move_everything(&mut self) {
        for bullet in &mut self.bullets {
            bullet.advance();
        }
        for asteroid in &mut self.asteroids {
            asteroid.circle.advance();
            match asteroid.kind {
                Kind::Normal | Kind::Third => asteroid.circle.wrap(),
                Kind::Shrinking => asteroid.circle.bounce(),
            }
        }
    }

    fn check_hits(&mut self) {
        let mut flying = Vec::new();
        for bullet in self.bullets.clone() {
            match self.asteroids.iter().position(|asteroid| asteroid.circle.overlaps(&bullet)) {
                Some(index) => self.hit(index),
                None => flying.push(bullet),
            }
        }
        self.bullets = flying;
    }

    fn hit(&mut self, index: usize) {
        let asteroid = &mut self.asteroids[index];
        if asteroid.kind == Kind::Shrinking {
            asteroid.circle.radius -= asteroid.shrink_amount;
            if asteroid.circle.radius > 15.0 {
                return;
            }
        }
        // It goes at once, so that a second bullet cannot score on it too.
        let removed = self.asteroids.remove(index);
        self.score += 1;
        if removed.kind == Kind::Third && !removed.is_half {
            self.asteroids.push(removed.half(40.0));
            self.asteroids.push(removed.half(-40.0));
        }
    }
}

/// What the text box says in mode bonus.
pub fn third_kind_text() -> String {
    String::from("A spiked asteroid splits in two when you hit it.")
}

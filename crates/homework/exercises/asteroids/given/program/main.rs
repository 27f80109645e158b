//! The keys and the picture. The rules are in `src/rules.rs`.

// The checks use more of it than is needed here.
#[allow(dead_code, unreachable_patterns, clippy::unnecessary_cast)]
#[path = "../bridge/bridge.rs"]
mod bridge;
mod freeze;

use checks::crowds::Crowd;
use checks::scenes::{SCENES, Scene};
use freeze::FREEZE_AT;
use pixbuf::{Canvas, Key, Pen, Rect};
use playkit::theme::{self, BODY, CAPTION, CORAL, DUSK, GOLD, MIST, NIGHT, PAPER, SKY, VIOLET};
use playkit::{Hands, Input, Program, SIZE, Setting, Setup, Sound};
use rules::{Asteroid, CENTER, Circle, Game, Kind, Mode};

static PROGRAM: Program = Program::new("asteroids", "Shoot the asteroids", &[CLASSIC, BONUS])
    .version(env!("CARGO_PKG_VERSION"))
    .with_steering();
const CLASSIC: playkit::Mode =
    playkit::Mode::new("classic", "Steps 1 to 7.", |setup| start(Mode::Classic, setup))
        .keys(&[("←→", "turn"), ("Space", "fire")])
        .settings(&[SCENE, CROWD, SKIP, FREEZE_AT]);
const BONUS: playkit::Mode =
    playkit::Mode::new("bonus", "Steps 8 and 9.", |setup| start(Mode::Bonus, setup))
        .keys(&[("←→", "turn"), ("Space", "fire")])
        .settings(&[SCENE, CROWD, SKIP, FREEZE_AT]);
const SCENE: Setting =
    Setting::new("scene", "Starts with one of the checks' scenes", 0, 0..=SCENES.len() as u32);
const CROWD: Setting = Setting::new(
    "crowd",
    "Starts with one of the checks' seeded crowds",
    0,
    0..=Crowd::ALL.len() as u32,
);
const SKIP: Setting = Setting::new("skip", "Starts after this many ticks", 0, 0..=100_000);

struct Play {
    game: Game,
    scene: Option<&'static Scene>,
    /// For how many ticks Left or Right has been down.
    held: u32,
}

fn start(mode: Mode, setup: &Setup) -> Box<dyn playkit::Game> {
    let mut student = bridge::Student(Game::new(mode, setup.seed()));
    let scene = setup.setting(&SCENE).checked_sub(1).map(|index| &SCENES[index as usize]);
    if let Some(scene) = scene {
        scene.arrange(&mut student);
    }
    if let Some(index) = setup.setting(&CROWD).checked_sub(1) {
        Crowd::ALL[index as usize].arrange(&mut student, setup.seed());
    }
    let mut game = student.0;
    for _ in 0..setup.setting(&SKIP) {
        game.tick();
    }
    freeze::if_asked(setup, Play { game, scene, held: 0 })
}

impl playkit::Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut keys: Vec<Key> = input.presses().collect();
        let held = [Key::Left, Key::Right].into_iter().find(|&key| input.is_held(key));
        self.held = if held.is_some() { self.held + 1 } else { 0 };
        if self.held > 9 && self.held.is_multiple_of(2) {
            keys.extend(held);
        }
        for key in keys {
            match key {
                Key::Left => self.game.turn_left(),
                Key::Right => self.game.turn_right(),
                Key::Space | Key::Enter => self.game.fire(),
                _ => {}
            }
        }
        self.game.tick();
        vec![]
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(NIGHT);
        for asteroid in &self.game.asteroids {
            draw_asteroid(canvas, asteroid);
        }
        let corner = |degrees, reach| around((CENTER, CENTER), self.game.heading + degrees, reach);
        let dart =
            [corner(0.0, 30.0), corner(140.0, 26.0), corner(180.0, 10.0), corner(220.0, 26.0)];
        canvas.fill_polygon(&dart, DUSK);
        canvas.stroke_polygon(&dart, Pen::new(SKY, 2.5));
        for bullet in &self.game.bullets {
            canvas.fill_circle((bullet.x, bullet.y), bullet.radius.max(1.0), GOLD);
        }

        theme::shadowed(canvas, &format!("Score {}", self.game.score), (14, 14), BODY.size(3));
        if let Some(scene) = self.scene {
            let words = format!("{}: {}", scene.name, scene.about);
            theme::shadowed(canvas, &words, (14, 48), BODY.color(MIST).wrap(SIZE - 28));
        }
        let text =
            if self.game.mode == Mode::Bonus { rules::third_kind_text() } else { String::new() };
        if !text.is_empty() {
            let style = CAPTION.wrap(SIZE - 60);
            let height = style.measure(&text).1 + 24;
            let area = Rect::new(14, theme::FOOTER.y - 8 - height, SIZE - 28, height);
            theme::panel(canvas, area, DUSK, CORAL);
            canvas.text(&text, (SIZE / 2, area.y + 12), style);
        }
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![
            ("score", self.game.score.to_string()),
            ("heading", self.game.heading.to_string()),
            ("bullets", self.game.bullets.len().to_string()),
            ("asteroids", self.game.asteroids.len().to_string()),
        ]
    }

    fn demo(&self, hands: &mut Hands) {
        match hands.tick() % 12 {
            0 | 4 => hands.tap(Key::Left),
            8 => hands.tap(Key::Space),
            _ => {}
        }
    }
}

/// The point on the screen that lies `reach` pixels from `center`, for drawing.
fn around(center: (f32, f32), degrees: f32, reach: f32) -> (f32, f32) {
    let (up, right) = degrees.to_radians().sin_cos();
    (center.0 + reach * right, center.1 - reach * up)
}

/// The kinds differ in shape as well as in colour.
fn draw_asteroid(canvas: &mut Canvas, asteroid: &Asteroid) {
    let Circle { x, y, radius, .. } = asteroid.circle;
    canvas.fill_circle((x, y), radius, DUSK);
    match asteroid.kind {
        Kind::Normal => canvas.stroke_circle((x, y), radius, Pen::new(PAPER, 2.5)),
        Kind::Shrinking => {
            for ring in [1.0, 0.65, 0.3] {
                canvas.stroke_circle((x, y), radius * ring, Pen::new(VIOLET, 2.5));
            }
        }
        Kind::Third => {
            let mut spikes = Vec::new();
            for degrees in (0..360).step_by(40) {
                spikes.push(around((x, y), degrees as f32, radius));
                spikes.push(around((x, y), degrees as f32 + 20.0, radius * 0.65));
            }
            canvas.stroke_polygon(&spikes, Pen::new(CORAL, 2.5));
        }
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

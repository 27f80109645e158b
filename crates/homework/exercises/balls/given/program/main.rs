//! The mouse and the picture. The rules and the threads are in `src/rules.rs`.

mod freeze;

use checks::scenes;
use freeze::FREEZE_AT;
use pixbuf::{Canvas, Color, Event, Key, Pen, Rect};
use playkit::theme::{BODY, CAPTION, DUSK, FOOTER, MIST, NIGHT, SLATE, shadowed};
use playkit::{Hands, Input, Mode, Program, SIZE, Setting, Setup, Sound};
use rules::{Ball, Game, HEIGHT, RADIUS, WIDTH};

static PROGRAM: Program = Program::new("balls", "Bouncing balls, a thread each", &[CLASSIC])
    .version(env!("CARGO_PKG_VERSION"))
    .open_ended()
    .with_mouse();
const CLASSIC: Mode = Mode::new("classic", "Each click adds a ball.", start)
    .keys(&[("Click", "add"), ("Space", "add"), ("R", "clear")])
    .settings(&[SCENE, FREEZE_AT]);
const SCENE: Setting =
    Setting::new("scene", "Shows a ball that the checks bounce", 0, 0..=scenes::COUNT);

const FIELD: Rect = Rect::new(0, 48, WIDTH as i32, HEIGHT as i32);

struct Play {
    game: Game,
    seed: u64,
    /// It is moved by `move_ball` alone.
    scene_ball: Option<Ball>,
}

fn start(setup: &Setup) -> Box<dyn playkit::Game> {
    let scene = setup.setting(&SCENE);
    let scene_ball = if scene == 0 { None } else { Some(scenes::ball(scene).0) };
    freeze::if_asked(setup, Play { game: Game::new(setup.seed()), seed: setup.seed(), scene_ball })
}

impl Play {
    fn balls(&self) -> Vec<Ball> {
        self.game.balls().into_iter().chain(self.scene_ball).collect()
    }
}

impl playkit::Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        for event in input.events() {
            match *event {
                Event::Click((x, y)) if FIELD.contains((x, y)) => {
                    self.game.click(x as f32, (y - FIELD.y) as f32);
                }
                Event::Down(Key::Space | Key::Enter) => self.game.click(WIDTH / 2.0, HEIGHT / 2.0),
                Event::Down(Key::R) => {
                    self.seed = self.seed.wrapping_add(1);
                    self.game = Game::new(self.seed);
                }
                _ => {}
            }
        }
        self.game.tick();
        if let Some(ball) = &mut self.scene_ball {
            rules::move_ball(ball);
        }
        vec![]
    }

    fn draw(&self, canvas: &mut Canvas) {
        let balls = self.balls();
        canvas.fill(NIGHT);
        if balls.is_empty() {
            canvas.text("Click to add a ball", (SIZE / 2, 290), CAPTION.size(3).color(MIST));
        }
        // Threads are numbered in the order in which they are met.
        let mut threads = Vec::new();
        for ball in &balls {
            let (x, y) = (ball.x(), ball.y() + FIELD.y as f32);
            canvas.fill_circle((x, y), RADIUS, Color::rgb(ball.color));
            canvas.stroke_circle((x, y), RADIUS, Pen::new(MIST, 1.0));
            let Some(thread) = ball.moved_by() else { continue };
            let known = threads.iter().position(|&known| known == thread);
            if known.is_none() {
                threads.push(thread);
            }
            let number = known.map_or(threads.len(), |index| index + 1);
            shadowed(canvas, &number.to_string(), (x as i32, (y - 7.0) as i32), CAPTION);
        }
        canvas.fill_rect(Rect::new(0, 0, SIZE, FIELD.y), DUSK);
        canvas.fill_rect(FOOTER, SLATE);
        canvas.text(&format!("Balls {}", balls.len()), (14, 12), BODY.size(3));
        canvas.text(&format!("Threads {}", threads.len()), (330, 12), BODY.size(3));
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let balls = self.balls();
        let centers: Vec<_> =
            balls.iter().map(|ball| format!("{:.1},{:.1}", ball.x(), ball.y())).collect();
        vec![("balls", balls.len().to_string()), ("centers", centers.join(" "))]
    }

    fn demo(&self, hands: &mut Hands) {
        let tick = hands.tick() as i32;
        if tick % 30 == 15 && tick < 750 {
            hands.click((40 + tick * 7 % 520, 90 + tick * 11 % 440));
        }
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

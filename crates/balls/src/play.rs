//! Turns clicks and keys into new balls, and chooses the sounds.

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::{Canvas, Event, Key};
use playkit::{ControlHint, Game, Hands, Input, Mode, Program, Setup, Sound, Touch, Wave};

use crate::core::{FIELD, MOST_BALLS, Pit, Vec2};
use crate::threads::ThreadedPit;
use crate::view;

/// The `balls` program.
pub static PROGRAM: Program = Program::new("balls", "Bouncing balls, a thread each", &[CLASSIC])
    .open_ended()
    .with_mouse()
    .touch(Touch::Taps)
    .aliases(&[(Main(Key::Enter), Key::Space), (Keypad(Key::Enter), Key::Space)]);

const CLASSIC: Mode =
    Mode::new("classic", "Each click adds a ball, moved by a thread of its own.", start).controls(
        &[ControlHint::click(&[Key::Space], "add a ball"), ControlHint::keys(&[Key::R], "clear")],
    );

const ADDED: Sound = Sound::slide(Wave::Triangle, 330.0, 880.0, 0.12);
const REFUSED: Sound = Sound::notes(Wave::Square, &[147.0, 110.0], 0.16);
const CLEARED: Sound = Sound::slide(Wave::Noise, 6000.0, 400.0, 0.3).volume(0.6);
const BOUNCED: Sound = Sound::slide(Wave::Triangle, 240.0, 160.0, 0.05).volume(0.35);

/// The balls, and what moves them. Both ways give exactly the same result.
enum Play {
    Threads(ThreadedPit),
    PlainLoop(Pit),
}

/// Waking a thread takes much longer than moving a ball, so we use the plain loop when there is no
/// window. We also use it in a browser, where a page cannot start threads.
fn start(setup: &Setup) -> Box<dyn Game> {
    if setup.is_live() && !cfg!(target_family = "wasm") {
        Box::new(Play::Threads(ThreadedPit::new(setup.seed())))
    } else {
        Box::new(Play::PlainLoop(Pit::new(setup.seed())))
    }
}

impl Play {
    fn pit(&self) -> &Pit {
        match self {
            Self::Threads(threads) => threads.pit(),
            Self::PlainLoop(pit) => pit,
        }
    }

    fn add(&mut self, at: Vec2) -> Sound {
        let ball = match self {
            Self::Threads(threads) => threads.add(at),
            Self::PlainLoop(pit) => pit.add(at),
        };
        if ball.is_some() { ADDED } else { REFUSED }
    }

    fn clear(&mut self) -> Sound {
        match self {
            Self::Threads(threads) => threads.clear(),
            Self::PlainLoop(pit) => pit.clear(),
        }
        CLEARED
    }
}

impl Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for event in input.events() {
            match *event {
                Event::Click(pixel) => sounds.push(self.add(view::in_field(pixel))),
                Event::Down(Key::Space) => sounds.push(self.add(FIELD / 2.0)),
                Event::Down(Key::R) => sounds.push(self.clear()),
                _ => {}
            }
        }
        let bounces = match self {
            Self::Threads(threads) => threads.step(),
            Self::PlainLoop(pit) => pit.step(),
        };
        if bounces > 0 {
            sounds.push(BOUNCED);
        }
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, self.pit());
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let mut centers = Vec::new();
        for ball in self.pit().balls() {
            let at = view::on_canvas(ball.position);
            centers.push(format!("{:.1},{:.1}", at.x, at.y));
        }
        vec![("balls", centers.len().to_string()), ("centers", centers.join(" "))]
    }

    /// The demo fills the pit by clicking along a spiral, which starts again after 20 clicks.
    fn demo(&self, hands: &mut Hands) {
        let count = self.pit().balls().len();
        if hands.tick() % 30 == 15 && count < MOST_BALLS {
            let turn = (count % 20) as f32;
            let at = view::on_canvas(FIELD / 2.0) + Vec2::from_angle(2.4 * turn) * 12.0 * turn;
            hands.click((at.x as i32, at.y as i32));
        }
    }

    fn is_still(&self) -> bool {
        self.pit().balls().is_empty()
    }
}

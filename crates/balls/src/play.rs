//! Clicks and keys in, sounds out.

use pixbuf::DeviceKey::{Keypad, Main};
use pixbuf::{Canvas, Event, Key};
use playkit::{Game, Hands, Input, Mode, Program, Setup, Sound, Touch, Wave};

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
    Mode::new("classic", "Each click adds a ball, moved by a thread of its own.", start).keys(&[
        ("Click", "add"),
        ("Space", "add"),
        ("R", "clear"),
    ]);

const ADDED: Sound = Sound::slide(Wave::Triangle, 330.0, 880.0, 0.12);
const REFUSED: Sound = Sound::notes(Wave::Square, &[147.0, 110.0], 0.16);
const CLEARED: Sound = Sound::slide(Wave::Noise, 6000.0, 400.0, 0.3).volume(0.6);
const BOUNCED: Sound = Sound::slide(Wave::Triangle, 240.0, 160.0, 0.05).volume(0.35);

/// Waking a thread costs far more than moving a ball. So where nobody watches, the plain loop
/// works out the same result. So it does in a browser, where a page cannot start threads.
fn start(setup: &Setup) -> Box<dyn Game> {
    if setup.is_live() && !cfg!(target_family = "wasm") {
        Box::new(ThreadedPit::new(setup.seed()))
    } else {
        Box::new(Pit::new(setup.seed()))
    }
}

enum Move {
    Add(Vec2),
    Clear,
}

fn move_of(event: &Event) -> Option<Move> {
    match *event {
        Event::Click((x, y)) => Some(Move::Add(Vec2::new(x as f32, y as f32) - view::ORIGIN)),
        Event::Down(Key::Space) => Some(Move::Add(FIELD / 2.0)),
        Event::Down(Key::R) => Some(Move::Clear),
        _ => None,
    }
}

impl Game for ThreadedPit {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for action in input.events().iter().filter_map(move_of) {
            match action {
                Move::Add(at) => sounds.push(if self.add(at).is_some() { ADDED } else { REFUSED }),
                Move::Clear => {
                    self.clear();
                    sounds.push(CLEARED);
                }
            }
        }
        if ThreadedPit::step(self) > 0 {
            sounds.push(BOUNCED);
        }
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.pit().draw(canvas);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        self.pit().state()
    }

    fn demo(&self, hands: &mut Hands) {
        self.pit().demo(hands);
    }

    fn is_still(&self) -> bool {
        self.pit().is_still()
    }
}

impl Game for Pit {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for action in input.events().iter().filter_map(move_of) {
            match action {
                Move::Add(at) => sounds.push(if self.add(at).is_some() { ADDED } else { REFUSED }),
                Move::Clear => {
                    self.clear();
                    sounds.push(CLEARED);
                }
            }
        }
        if Pit::step(self) > 0 {
            sounds.push(BOUNCED);
        }
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, self);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let balls = self.balls();
        let centers: Vec<_> = balls
            .iter()
            .map(|ball| ball.position + view::ORIGIN)
            .map(|at| format!("{:.1},{:.1}", at.x, at.y))
            .collect();
        vec![("balls", balls.len().to_string()), ("centers", centers.join(" "))]
    }

    /// Fills the pit, clicking along a spiral.
    fn demo(&self, hands: &mut Hands) {
        let count = self.balls().len();
        if hands.tick() % 30 == 15 && count < MOST_BALLS {
            let turn = count as f32;
            let at = view::ORIGIN + FIELD / 2.0 + Vec2::from_angle(2.4 * turn) * 12.0 * turn;
            hands.click((at.x as i32, at.y as i32));
        }
    }

    fn is_still(&self) -> bool {
        self.balls().is_empty()
    }
}

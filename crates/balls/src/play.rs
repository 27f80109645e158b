//! Clicks and keys in, sounds out.

use pixbuf::{Canvas, Event, Key};
use playkit::{Game, Hands, Input, Mode, Program, Sound, Wave};

use crate::core::{FIELD, MOST_BALLS, Vec2};
use crate::threads::ThreadedPit;
use crate::view;

/// The `balls` program.
pub static PROGRAM: Program =
    Program::new("balls", "Bouncing balls, a thread each", &[CLASSIC]).open_ended().with_mouse();

const CLASSIC: Mode =
    Mode::new("classic", "Each click adds a ball, moved by a thread of its own.", |setup| {
        Box::new(ThreadedPit::new(setup.seed()))
    })
    .keys(&[("Click", "add"), ("Space", "add"), ("R", "clear")]);

const ADDED: Sound = Sound::slide(Wave::Triangle, 330.0, 880.0, 0.12);
const REFUSED: Sound = Sound::notes(Wave::Square, &[147.0, 110.0], 0.16);
const CLEARED: Sound = Sound::slide(Wave::Noise, 6000.0, 400.0, 0.3).volume(0.6);
const BOUNCED: Sound = Sound::slide(Wave::Triangle, 240.0, 160.0, 0.05).volume(0.35);

impl Game for ThreadedPit {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        for event in input.events() {
            let at = match *event {
                Event::Click((x, y)) => Vec2::new(x as f32, y as f32) - view::ORIGIN,
                Event::Down(Key::Space) => FIELD / 2.0,
                Event::Down(Key::R) => {
                    self.clear();
                    sounds.push(CLEARED);
                    continue;
                }
                _ => continue,
            };
            sounds.push(if self.add(at).is_some() { ADDED } else { REFUSED });
        }
        let bounces = ThreadedPit::step(self);
        sounds.extend((bounces > 0).then_some(BOUNCED));
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, self.pit());
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let balls = self.pit().balls();
        let centers: Vec<_> = balls
            .iter()
            .map(|ball| ball.position + view::ORIGIN)
            .map(|at| format!("{:.1},{:.1}", at.x, at.y))
            .collect();
        vec![("balls", balls.len().to_string()), ("centers", centers.join(" "))]
    }

    /// Fills the pit, clicking along a spiral.
    fn demo(&self, hands: &mut Hands) {
        let count = self.pit().balls().len();
        if hands.tick() % 30 == 15 && count < MOST_BALLS {
            let turn = count as f32;
            let at = view::ORIGIN + FIELD / 2.0 + Vec2::from_angle(2.4 * turn) * 12.0 * turn;
            hands.click((at.x as i32, at.y as i32));
        }
    }

    fn is_still(&self) -> bool {
        self.pit().balls().is_empty()
    }
}

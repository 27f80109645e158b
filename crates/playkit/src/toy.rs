//! A tiny game for this crate's tests: Space scores, Z takes a point back, Down ends it, X makes it
//! panic, and it lists what it was told.

use pixbuf::{Canvas, Color, Event, Key};

use crate::{Game, Hands, Input, Mode, Program, Setting, Setup, Sound};

const WORTH: Setting = Setting::new("worth", "Points per press", 1, 1..=9);
pub(crate) const PLAIN: Mode =
    Mode::new("plain", "Press Space.", start).settings(&[WORTH]).scored();
pub(crate) const OTHER: Mode =
    Mode::new("other", "Press Space for nothing.", start).revision(2).acts_on_release();
const MODES: &[Mode] = &[PLAIN, OTHER];
pub(crate) static TOY: Program = Program::new("toy", "A toy", MODES);
pub(crate) static POINTED: Program = Program::new("toy", "A toy", MODES).with_pointer();

struct Toy {
    worth: u32,
    told: Vec<Event>,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Toy { worth: setup.setting(&WORTH), told: Vec::new() })
}

impl Toy {
    fn presses(&self, key: Key) -> u32 {
        self.told.iter().filter(|&&event| event == Event::Down(key)).count() as u32
    }

    fn ball(&self) -> (i32, i32) {
        (100 + 10 * self.score() as i32, 300 + 50 * self.presses(Key::A) as i32)
    }
}

impl Game for Toy {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        assert!(!input.is_held(Key::X), "X was pressed");
        self.told.extend(input.events());
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x204060));
        let (x, y) = self.ball();
        canvas.fill_circle((x as f32, y as f32), 20.0, Color::WHITE);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("told", format!("{:?}", self.told))]
    }

    fn demo(&self, hands: &mut Hands) {
        if hands.tick() % 10 < 5 {
            hands.hold(Key::Space);
        } else {
            hands.tap(Key::R);
        }
    }

    fn ending(&self) -> Option<&'static str> {
        self.told.contains(&Event::Down(Key::Down)).then_some("Over")
    }

    fn score(&self) -> u32 {
        self.presses(Key::Space).saturating_sub(self.presses(Key::Z)) * self.worth
    }

    fn guide(&self) -> &'static [(&'static str, &'static str)] {
        &[("Space", "scores")]
    }

    fn focus(&self) -> Option<(i32, i32)> {
        Some(self.ball())
    }
}

pub(crate) fn plain() -> Setup {
    TOY.setup("plain", 1).unwrap()
}

/// Presses each key, with a step after it.
pub(crate) fn press(run: &mut crate::Run, keys: &[Key]) {
    for &key in keys {
        run.send(Event::Down(key));
        run.step();
    }
}

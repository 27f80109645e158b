//! A tiny game for this crate's tests: Space scores, Down ends it, and it lists what it was told.

use pixbuf::{Canvas, Color, Event, Key};

use crate::flags::Flags;
use crate::{Game, Hands, Input, Mode, Program, Run, Setting, Setup, Sound};

const WORTH: Setting = Setting::new("worth", "Points per press", 1, 1..=9);
const MODES: &[Mode] = &[
    Mode::new("plain", "Press Space.", start).settings(&[WORTH]).scored(),
    Mode::new("other", "Press Space for nothing.", start).revision(2),
];
pub(crate) static TOY: Program = Program::new("toy", "A toy", MODES);

struct Toy {
    worth: u32,
    told: Vec<Event>,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Toy { worth: setup.setting(&WORTH), told: Vec::new() })
}

impl Game for Toy {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.told.extend(input.events());
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x204060));
        canvas.fill_circle((100.0 + 10.0 * self.score() as f32, 300.0), 20.0, Color::WHITE);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("told", format!("{:?}", self.told))]
    }

    fn demo(&self, hands: &mut Hands) {
        if hands.tick() % 10 < 5 {
            hands.hold(Key::Space);
        }
    }

    fn ending(&self) -> Option<&'static str> {
        self.told.contains(&Event::Down(Key::Down)).then_some("Over")
    }

    fn score(&self) -> u32 {
        self.told.iter().filter(|&&event| event == Event::Down(Key::Space)).count() as u32
            * self.worth
    }
}

pub(crate) fn flags(args: &[&str]) -> Flags {
    Flags::parse(&TOY, ["toy"].iter().chain(args)).unwrap()
}

/// The run that `args` start, after so many presses of Space.
pub(crate) fn run_with_presses(args: &[&str], presses: u32) -> Run {
    let mut run = flags(args).first_run();
    for _ in 0..presses {
        run.send(Event::Down(Key::Space));
        run.step();
    }
    run
}

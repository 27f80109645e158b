//! A game with faults on demand, for testing what playkit does about them. Like a game from
//! outside the workspace, it asks for no steering, and it prints the keys that it was told of.
//!
//! Space scores. X panics in a step, and D in drawing. L makes a step endless, and Z makes each
//! one slow. Mode `unfinished` panics as it starts.

use pixbuf::{Canvas, Key};
use playkit::{Game, Hands, Input, Mode, Program, Sound, theme};

static FAULTY: Program = Program::new("faulty", "Goes wrong on demand", MODES);
const MODES: &[Mode] = &[
    Mode::new("classic", "Press X to panic.", |_| Box::new(Faulty(Vec::new()))).scored(),
    Mode::new("unfinished", "It cannot start.", |_| todo!("the start")),
];

/// The keys pressed so far.
struct Faulty(Vec<Key>);

impl Game for Faulty {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        self.0.extend(input.presses());
        assert!(!self.0.contains(&Key::X), "a fault in the step");
        while self.0.contains(&Key::L) {
            std::thread::park();
        }
        if self.0.contains(&Key::Z) {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas) {
        assert!(!self.0.contains(&Key::D), "a fault in the drawing");
        canvas.fill(theme::NIGHT);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let names: Vec<_> = self.0.iter().map(|key| key.name()).collect();
        vec![("score", self.score().to_string()), ("keys", names.join(" "))]
    }

    fn demo(&self, hands: &mut Hands) {
        if hands.tick() == 6000 {
            hands.tap(Key::X);
        }
    }

    fn score(&self) -> u32 {
        self.0.iter().filter(|&&key| key == Key::Space).count() as u32
    }
}

fn main() -> std::process::ExitCode {
    FAULTY.main()
}

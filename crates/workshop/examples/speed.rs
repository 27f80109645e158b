//! For timing the same work in a browser and natively. It is a program whose every step is 100
//! frames of a game's demo, stepped and drawn. `crates/site/browser/bench.js` runs it both ways.

use pixbuf::Canvas;
use playkit::{Game, Hands, Input, Mode, Program, Run, Sound};

static SPEED: Program = Program::new("speed", "Steps and draws the demos", MODES);
const MODES: &[Mode] = &[
    Mode::new("frogger", "", |_| start("frogger", "arcade")),
    Mode::new("asteroids", "", |_| start("asteroids", "arcade")),
    Mode::new("tictactoe", "", |_| start("tictactoe", "easy")),
    Mode::new("balls", "", |_| start("balls", "classic")),
];
const STEPS: u32 = 60;
const FRAMES_PER_STEP: u32 = 100;

struct Speed {
    run: Run,
    canvas: Canvas,
}

fn start(program: &str, mode: &str) -> Box<dyn Game> {
    Box::new(Speed { run: Run::demo(workshop::setup(program, mode, 1)), canvas: playkit::canvas() })
}

impl Game for Speed {
    fn step(&mut self, _: &Input) -> Vec<Sound> {
        if self.ending().is_none() {
            for _ in 0..FRAMES_PER_STEP {
                self.run.step();
                self.run.draw(std::hint::black_box(&mut self.canvas));
            }
        }
        Vec::new()
    }

    fn draw(&self, _: &mut Canvas) {}

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("frames", self.run.tick().to_string())]
    }

    fn demo(&self, _: &mut Hands) {}

    fn ending(&self) -> Option<&'static str> {
        (self.run.tick() >= STEPS * FRAMES_PER_STEP).then_some("Done")
    }

    fn describe(&self) -> Option<String> {
        self.ending().map(String::from)
    }
}

fn main() -> std::process::ExitCode {
    SPEED.main()
}

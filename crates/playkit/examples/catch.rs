//! A seventh game: catch the falling balls. `cargo run -p playkit --example catch`

use pixbuf::{Canvas, Key, Rect};
use playkit::{Game, Hands, Input, Mode, Program, SIZE, Setup, Sound, Wave, theme};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

static CATCH: Program = Program::new("catch", "Let nothing fall", &[CLASSIC]);
const CLASSIC: Mode = Mode::new("classic", "Catch each ball. They get faster.", start)
    .keys(&[("←→", "move")])
    .scored();

const CAUGHT: Sound = Sound::slide(Wave::Triangle, 400.0, 900.0, 0.1);

struct Catch {
    basket: Rect,
    ball: (i32, i32),
    score: u32,
    random: Xoshiro256PlusPlus,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    let random = Xoshiro256PlusPlus::seed_from_u64(setup.seed());
    Box::new(Catch { basket: Rect::new(250, 520, 100, 40), ball: (300, 0), score: 0, random })
}

impl Game for Catch {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        if self.ending().is_some() {
            return vec![];
        }
        let steer = input.axis(Key::Left, Key::Right);
        self.basket.x = (self.basket.x + 8 * steer).clamp(0, SIZE - self.basket.width);
        // Never faster than the basket is deep, or the ball could skip it.
        self.ball.1 += (4 + self.score as i32 / 2).min(self.basket.height);
        if !self.basket.contains(self.ball) {
            return vec![];
        }
        self.score += 1;
        self.ball = (self.random.random_range(20..SIZE - 20), 0);
        vec![CAUGHT]
    }

    fn ending(&self) -> Option<&'static str> {
        (self.ball.1 > SIZE).then_some("Dropped!")
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(theme::NIGHT);
        canvas.text(&self.score.to_string(), (SIZE / 2, 20), theme::TITLE);
        canvas.fill_circle((self.ball.0 as f32, self.ball.1 as f32), 12.0, theme::CORAL);
        theme::panel(canvas, self.basket, theme::DUSK, theme::SKY);
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("score", self.score.to_string())]
    }

    fn demo(&self, hands: &mut Hands) {
        match self.ball.0 - self.basket.center().0 {
            ..-20 => hands.hold(Key::Left),
            20.. => hands.hold(Key::Right),
            _ => {}
        }
    }
}

fn main() -> std::process::ExitCode {
    CATCH.main()
}

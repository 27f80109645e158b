//! A seventh game: catch the falling balls. `cargo run -p playkit --example catch`

use pixbuf::{Canvas, Color, Key, Rect};
use playkit::{Game, Hands, Input, Mode, Program, Setup, Sound, Wave, theme};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

static CATCH: Program = Program::new("catch", "Let nothing fall", &[CLASSIC]);
const CLASSIC: Mode = Mode::new("classic", "Catch each ball. They get faster.", start)
    .keys(&[("←→", "move")])
    .scored();

const CAUGHT: Sound = Sound::slide(Wave::Triangle, 400.0, 900.0, 0.1);

struct Catch {
    basket: Rect,
    ball_x: i32,
    ball_y: i32,
    score: u32,
    random: Xoshiro256PlusPlus,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Catch {
        basket: Rect::new(250, 520, 100, 40),
        ball_x: 300,
        ball_y: 0,
        score: 0,
        random: Xoshiro256PlusPlus::seed_from_u64(setup.seed()),
    })
}

impl Game for Catch {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        if self.ending_text().is_some() {
            return sounds;
        }
        self.basket.x += 8 * input.axis(Key::Left, Key::Right);
        self.basket.x = self.basket.x.clamp(0, 500);
        // Limit the speed to the basket's height, so that the ball cannot jump past it.
        self.ball_y += (4 + self.score as i32 / 2).min(self.basket.height);
        if self.basket.contains((self.ball_x, self.ball_y)) {
            self.score += 1;
            self.ball_x = self.random.random_range(20..580);
            self.ball_y = 0;
            sounds.push(CAUGHT);
        }
        sounds
    }

    fn ending_text(&self) -> Option<String> {
        if self.ball_y > 600 { Some(format!("You caught {}", self.score)) } else { None }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(theme::NIGHT);
        canvas.write(self.score, 300, 20, theme::TITLE);
        canvas.circle(self.ball_x, self.ball_y, 12, Color::RED);
        theme::panel(canvas, self.basket, theme::DUSK, theme::SKY);
    }

    fn demo(&self, hands: &mut Hands) {
        if self.ball_x < self.basket.x + 30 {
            hands.hold(Key::Left);
        } else if self.ball_x >= self.basket.x + 70 {
            hands.hold(Key::Right);
        }
    }
}

fn main() -> std::process::ExitCode {
    CATCH.main()
}

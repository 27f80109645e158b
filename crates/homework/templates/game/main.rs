//! Collect coins before the time is up. Change it into a game of your own.

use pixbuf::{Canvas, Key, Rect};
use playkit::{
    Game, Hands, Input, Mode, Program, SIZE, Setup, Sound, TICKS_PER_SECOND, Wave, theme,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

static PROGRAM: Program = Program::new(env!("CARGO_PKG_NAME"), "A game of my own", &[CLASSIC])
    .version(env!("CARGO_PKG_VERSION"))
    .with_steering();
const CLASSIC: Mode =
    Mode::new("classic", "Collect coins for 30 seconds.", start).keys(&[("←↑→↓", "move")]).scored();

const COLLECTED: Sound = Sound::slide(Wave::Triangle, 400.0, 900.0, 0.1);
const PIXELS_PER_TICK: i32 = 5;

struct Coins {
    player: Rect,
    coin: Rect,
    score: u32,
    ticks_left: u32,
    random: Xoshiro256PlusPlus,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(Coins {
        player: Rect::new(280, 280, 40, 40),
        coin: Rect::new(100, 150, 24, 24),
        score: 0,
        ticks_left: 30 * TICKS_PER_SECOND,
        random: Xoshiro256PlusPlus::seed_from_u64(setup.seed()),
    })
}

impl Game for Coins {
    /// Runs 60 times a second, and returns the sounds to play.
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        if self.ticks_left == 0 {
            return vec![];
        }
        self.ticks_left -= 1;

        let pull = |key| if input.is_held(key) { PIXELS_PER_TICK } else { 0 };
        let player = &mut self.player;
        player.x = (player.x + pull(Key::Right) - pull(Key::Left)).clamp(0, SIZE - player.width);
        player.y += pull(Key::Down) - pull(Key::Up);
        player.y = player.y.clamp(0, theme::FOOTER.y - player.height);

        if !player.overlaps(self.coin) {
            return vec![];
        }
        self.score += 1;
        self.coin.x = self.random.random_range(20..550);
        self.coin.y = self.random.random_range(60..530);
        vec![COLLECTED]
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(theme::NIGHT);
        let seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND);
        let words = format!("Coins {}   Time {seconds}", self.score);
        canvas.text(&words, (SIZE / 2, 20), theme::CAPTION);
        let (x, y) = self.coin.center();
        canvas.fill_circle((x as f32, y as f32), 12.0, theme::GOLD);
        theme::panel(canvas, self.player, theme::DUSK, theme::SKY);
    }

    fn ending(&self) -> Option<&'static str> {
        if self.ticks_left == 0 { Some("Time is up!") } else { None }
    }

    fn score(&self) -> u32 {
        self.score
    }

    /// What `--headless` prints.
    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("score", self.score.to_string())]
    }

    /// Plays for `--demo`.
    fn demo(&self, hands: &mut Hands) {
        let (player, coin) = (self.player.center(), self.coin.center());
        if (coin.0 - player.0).abs() > PIXELS_PER_TICK {
            hands.hold(if coin.0 < player.0 { Key::Left } else { Key::Right });
        }
        if (coin.1 - player.1).abs() > PIXELS_PER_TICK {
            hands.hold(if coin.1 < player.1 { Key::Up } else { Key::Down });
        }
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

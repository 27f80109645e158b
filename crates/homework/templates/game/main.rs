//! Collect coins before the time is up. README.md says how to make it a game of your own.

use pixbuf::{Canvas, Color, Key, Rect, Sprite, sprite};
use playkit::{Game, Hands, Input, Mode, Program, Setup, Sound, Wave};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

static PROGRAM: Program = Program::new(env!("CARGO_PKG_NAME"), "A game of my own", &[CLASSIC])
    .version(env!("CARGO_PKG_VERSION"));
const CLASSIC: Mode =
    Mode::new("classic", "Collect coins for 30 seconds.", start).keys(&[("←↑→↓", "move")]).scored();

const COLLECTED: Sound = Sound::slide(Wave::Triangle, 400.0, 900.0, 0.1);

struct MyGame {
    robot: Sprite,
    player: Rect,
    coin: Rect,
    score: u32,
    ticks_left: u32,
    random: Xoshiro256PlusPlus,
}

fn start(setup: &Setup) -> Box<dyn Game> {
    Box::new(MyGame {
        robot: sprite!("robot.png"),
        player: Rect::new(276, 276, 48, 48),
        coin: Rect::new(100, 150, 24, 24),
        score: 0,
        ticks_left: 30 * 60,
        random: Xoshiro256PlusPlus::seed_from_u64(setup.seed()),
    })
}

impl Game for MyGame {
    /// Runs 60 times a second, and returns the sounds to play.
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        if self.ending_text().is_some() {
            return sounds;
        }
        self.ticks_left -= 1;

        self.player.x += 5 * input.axis(Key::Left, Key::Right);
        self.player.y += 5 * input.axis(Key::Up, Key::Down);
        self.player = self.player.kept_inside(Rect::new(0, 44, 600, 528));

        if self.player.overlaps(self.coin) {
            self.score += 1;
            self.coin.x = self.random.random_range(20..550);
            self.coin.y = self.random.random_range(60..530);
            sounds.push(COLLECTED);
        }
        sounds
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Color::DARK_BLUE);
        canvas.rect(0, 0, 600, 44, Color::new(20, 18, 43));
        canvas.write(format!("Coins {}", self.score), 16, 14, Color::YELLOW);
        canvas.write(format!("Time {}", self.ticks_left.div_ceil(60)), 480, 14, Color::WHITE);

        let (x, y) = self.coin.center();
        canvas.circle(x, y, 12, Color::YELLOW);
        canvas.ring(x, y, 7, 2, Color::ORANGE);
        canvas.image(&self.robot, self.player.x, self.player.y, 48, 48);
    }

    fn ending_text(&self) -> Option<String> {
        if self.ticks_left == 0 { Some(format!("Time is up! Coins: {}", self.score)) } else { None }
    }

    fn score(&self) -> u32 {
        self.score
    }

    /// Plays the game in the menu and for `--demo`. You may delete this function.
    fn demo(&self, hands: &mut Hands) {
        if (self.coin.x - self.player.x).abs() > 5 {
            hands.hold(if self.coin.x < self.player.x { Key::Left } else { Key::Right });
        }
        if (self.coin.y - self.player.y).abs() > 5 {
            hands.hold(if self.coin.y < self.player.y { Key::Up } else { Key::Down });
        }
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

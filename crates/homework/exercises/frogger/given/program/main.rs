//! The keys, the timer and the picture. The rules are in `src/rules.rs`.

mod freeze;

use freeze::FREEZE_AT;
use pixbuf::{Canvas, Color, Event, Key, Rect, Sprite};
use playkit::theme::{CAPTION, CORAL, GOLD, LIME, MIST, NIGHT, PAPER};
use playkit::{Hands, Input, Program, SIZE, Setting, Setup, Sound};
use rules::{Arrow, Game, Mode, Row, Status};

static PROGRAM: Program = Program::new("frogger", "Get the frog across", &[CLASSIC, EXTENDED])
    .version(env!("CARGO_PKG_VERSION"))
    .with_steering();
const CLASSIC: playkit::Mode =
    playkit::Mode::new("classic", "Steps 1 to 6. Get to the top.", |setup| {
        start(Mode::Classic, setup)
    })
    .keys(&[("←↑→↓", "hop on release")])
    .acts_on_release()
    .settings(&[SKIP, FREEZE_AT]);
const EXTENDED: playkit::Mode =
    playkit::Mode::new("extended", "Steps 7 to 9. Keep crossing.", |setup| {
        start(Mode::Extended, setup)
    })
    .keys(&[("←↑→↓", "hop on release")])
    .acts_on_release()
    .settings(&[SKIP, FREEZE_AT]);
const SKIP: Setting = Setting::new("skip", "Starts after this many intervals", 0, 0..=100_000);

const TICKS_PER_INTERVAL: u32 = 6;
const LANE: Rect = Rect::new(0, 232, SIZE, 160);

struct Play {
    game: Game,
    ticks: u32,
    sheet: Sprite,
}

fn start(mode: Mode, setup: &Setup) -> Box<dyn playkit::Game> {
    let sheet = Sprite::from_png(include_bytes!("frogger.png")).expect("the sheet is a PNG");
    let mut game = Game::new(mode);
    for _ in 0..setup.setting(&SKIP) {
        if game.status == Status::Playing {
            game.interval();
        }
    }
    freeze::if_asked(setup, Play { game, ticks: 0, sheet })
}

impl playkit::Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        if self.game.status != Status::Playing {
            return vec![];
        }
        let keys = [Key::Up, Key::Down, Key::Left, Key::Right];
        for event in input.events() {
            for (key, arrow) in
                keys.into_iter().zip([Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right])
            {
                if *event == Event::Down(key) {
                    self.game.key_pressed(arrow);
                } else if *event == Event::Up(key) {
                    self.game.key_released(arrow);
                }
            }
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_INTERVAL) {
            self.game.interval();
        }
        vec![]
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_ground(canvas);
        if self.game.field_length > 0 {
            self.draw_car(canvas);
            self.draw_frog(canvas);
        } else {
            canvas.text("The field has no length yet.\nStart with step 1.", (300, 294), CAPTION);
        }
        let (words, color) = match (self.game.status, self.game.mode) {
            (Status::Won, _) => ("You win!".into(), LIME),
            (Status::Lost, Mode::Classic) => ("You lose".into(), CORAL),
            (Status::Playing, Mode::Classic) => ("Reach the top".into(), PAPER),
            (_, Mode::Extended) => (format!("Crossings {}", self.game.crossings), GOLD),
        };
        canvas.fill_rect(Rect::new(0, 0, SIZE, 52), NIGHT);
        canvas.text(&words, (SIZE / 2, 15), CAPTION.size(3).color(color));
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        vec![
            ("status", format!("{:?}", self.game.status)),
            ("crossings", self.game.crossings.to_string()),
            ("car-x", self.game.car_x.to_string()),
            ("frog-x", self.game.frog_x.to_string()),
            ("frog-row", format!("{:?}", self.game.frog_row)),
        ]
    }

    fn demo(&self, hands: &mut Hands) {
        match hands.tick() % 240 {
            30 => hands.tap(Key::Left),
            60 => hands.tap(Key::Right),
            90 | 102 => hands.tap(Key::Up),
            186 | 198 => hands.tap(Key::Down),
            _ => {}
        }
    }

    fn ending(&self) -> Option<&'static str> {
        match self.game.status {
            Status::Playing => None,
            Status::Won => Some("You win!"),
            Status::Lost => Some("Run over!"),
        }
    }
}

impl Play {
    /// A distance in the student's unit, as pixels.
    fn pixels(&self, distance: i32) -> i32 {
        let pixels = i64::from(distance) * i64::from(SIZE) / i64::from(self.game.field_length);
        pixels.clamp(-10_000, 10_000) as i32
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let grass = self.sheet.cut(Rect::new(160, 100, 80, 20)).scaled(4);
        for y in (0..SIZE).step_by(80) {
            canvas.sprite(&grass, (-y / 4, y));
            canvas.sprite(&grass, (320 - y / 4, y));
            canvas.sprite(&grass, (640 - y / 4, y));
        }
        canvas.fill_rect(LANE, Color::hex(0x2f2d45));
        for x in (0..SIZE).step_by(60) {
            canvas.fill_rect(Rect::new(x, LANE.y, 56, 8), MIST);
            canvas.fill_rect(Rect::new(x, LANE.bottom() - 8, 56, 8), MIST);
        }
    }

    fn draw_car(&self, canvas: &mut Canvas) {
        let mut car = self.sheet.cut(Rect::new(0, 40, 30, 20));
        if !self.game.car_faces_right {
            car = car.flipped_x();
        }
        self.draw_sized(canvas, &car, 30, self.game.car_x, self.game.car_length, Row::Lane);
    }

    fn draw_frog(&self, canvas: &mut Canvas) {
        let (x, y) = match self.game.status {
            Status::Playing => (0, 0),
            Status::Won => (40, 0),
            Status::Lost => (20, 20),
        };
        let frog = self.sheet.cut(Rect::new(x, y, 20, 20));
        self.draw_sized(
            canvas,
            &frog,
            15,
            self.game.frog_x,
            self.game.frog_width,
            self.game.frog_row,
        );
    }

    /// Draws a sprite whose body is `body` pixels wide at about the right size, over a shadow
    /// that shows just what it covers.
    fn draw_sized(
        &self,
        canvas: &mut Canvas,
        sprite: &Sprite,
        body: i32,
        x: i32,
        width: i32,
        row: Row,
    ) {
        let (x, width) = (self.pixels(x), self.pixels(width));
        let y = match row {
            Row::Top => LANE.center().1 - LANE.height,
            Row::Lane => LANE.center().1,
            Row::Bottom => LANE.center().1 + LANE.height,
        };
        canvas.fill_rect(Rect::new(x, y + 44, width, 6), NIGHT.opacity(0.7));
        let zoom = ((width + body / 2) / body).clamp(1, 8) as u8;
        canvas.sprite_centered(&sprite.scaled(zoom), (x + width / 2, y));
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

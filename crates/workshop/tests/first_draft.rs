//! A beginner's first draft compiles with no casts, and draws what it says.

use pixbuf::{Canvas, Color, Rect, Sprite, sprite};
use playkit::{Game, Input, Mode, Program, Run, Setup, Sound};

static PROGRAM: Program = Program::new("draft", "", &[Mode::new("classic", "", start)]);

struct Draft {
    robot: Sprite,
    x: f64,
    lives: usize,
}

fn start(_: &Setup) -> Box<dyn Game> {
    Box::new(Draft { robot: sprite!("../../homework/templates/game/robot.png"), x: 0.0, lives: 3 })
}

impl Game for Draft {
    fn step(&mut self, _: &Input) -> Vec<Sound> {
        self.x += 2.5;
        vec![]
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Color::new(1, 2, 3));
        let paddle = Rect::new(250, 500, 100, 20);
        canvas.fill_rect(paddle, Color::WHITE);
        let (x, y) = paddle.center();
        canvas.circle(x, y, 5, Color::RED);
        canvas.circle(300, 300, 20, Color::GREEN);
        canvas.circle(self.x, 200, 8, Color::ORANGE);
        for life in 0..self.lives {
            canvas.rect(10 + 30 * life, 40, 20, 20, Color::PINK);
        }
        canvas.stroke(0, 80, 600, 80, 4, Color::GRAY);
        canvas.write(format!("Lives: {}", self.lives), 10, 10, Color::YELLOW);
        canvas.image_turned(&self.robot, 500, 400, 64, 64, self.x);
    }

    fn ending_text(&self) -> Option<String> {
        if self.x >= 100.0 { Some(format!("{} lives left", self.lives)) } else { None }
    }
}

#[test]
fn the_draft_draws_its_shapes_and_its_sprite_and_ends_with_its_own_words() {
    let mut run = Run::new(PROGRAM.setup("classic", 1).unwrap());
    for _ in 0..40 {
        assert_eq!(run.game().ending_text(), None);
        run.step();
    }
    assert_eq!(run.game().ending_text().unwrap(), "3 lives left");

    let mut canvas = playkit::canvas();
    run.game().draw(&mut canvas);
    for (x, y, color) in [
        (300, 510, Color::RED),
        (300, 300, Color::GREEN),
        (100, 200, Color::ORANGE),
        (75, 45, Color::PINK),
        (9, 80, Color::GRAY),
    ] {
        assert_eq!(canvas.pixel(x, y), Some(color), "{x}, {y}");
    }
    assert_ne!(canvas.pixel(500, 400), Some(Color::new(1, 2, 3)));
}

#[test]
#[should_panic(expected = "cannot load ../Cargo.toml: the file is not a PNG")]
fn a_sprite_from_another_kind_of_file_names_that_file() {
    sprite!("../Cargo.toml");
}

//! The buttons and the picture. The rules are in `src/rules.rs`.

mod freeze;

use freeze::FREEZE_AT;
use pixbuf::{Canvas, Event, Key, Rect, Sprite};
use playkit::theme::{self, CAPTION, DUSK, GOLD, MIST, NIGHT, SLATE};
use playkit::{Hands, Input, Mode, Program, SIZE, Setup, Sound};
use rules::Game;

static PROGRAM: Program = Program::new("tictactoe", "Three in a row", &[TWO_PLAYER])
    .version(env!("CARGO_PKG_VERSION"))
    .open_ended()
    .with_mouse();
const TWO_PLAYER: Mode = Mode::new("two-player", "Take turns. Three in a row wins.", start)
    .keys(&[("Click", "play"), ("1-9", "play"), ("R", "new game")])
    .settings(&[FREEZE_AT]);

struct Play {
    game: Game,
    marks: Sprite,
    pointer: Option<(i32, i32)>,
}

fn start(setup: &Setup) -> Box<dyn playkit::Game> {
    let marks = Sprite::from_png(include_bytes!("marks.png")).expect("the sheet is a PNG");
    freeze::if_asked(setup, Play { game: Game::start(), marks: marks.scaled(4), pointer: None })
}

/// Where a button is, counting from 0 in reading order.
fn area(button: usize) -> Rect {
    let button = button as i32;
    Rect::new(96 + 138 * (button % 3), 100 + 138 * (button / 3), 132, 132)
}

impl playkit::Game for Play {
    fn step(&mut self, input: &Input) -> Vec<Sound> {
        for event in input.events() {
            let is_chosen = |button: &usize| match *event {
                Event::Click(at) => area(*button).contains(at),
                Event::Down(key) => key.digit() == Some(*button as u8 + 1),
                _ => false,
            };
            if let Some(button) = (0..9).find(is_chosen) {
                self.game.click(button / 3, button % 3);
            } else if *event == Event::Down(Key::R) {
                self.game = Game::start();
            }
        }
        vec![]
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(NIGHT);
        let message = self.game.message();
        let size = if CAPTION.size(3).measure(&message).0 < SIZE - 20 { 3 } else { 2 };
        canvas.text(&message, (SIZE / 2, 38), CAPTION.size(size).color(GOLD).wrap(SIZE - 20));
        for button in 0..9 {
            let area = area(button);
            let is_under_pointer = self.pointer.is_some_and(|at| area.contains(at));
            theme::panel(canvas, area, DUSK, if is_under_pointer { GOLD } else { SLATE });
            let (x, y) = area.center();
            match self.game.label(button / 3, button % 3) {
                'X' => canvas.sprite_centered(&self.marks.cut(Rect::new(0, 0, 96, 96)), (x, y)),
                'O' => canvas.sprite_centered(&self.marks.cut(Rect::new(0, 96, 96, 96)), (x, y)),
                other => canvas.text(&other.to_string(), (x, y - 24), CAPTION.size(6).color(MIST)),
            }
        }
        let outcome = format!("Outcome: {}", self.game.outcome());
        canvas.text(&outcome, (SIZE / 2, 532), CAPTION.color(MIST));
    }

    fn state(&self) -> Vec<(&'static str, String)> {
        let labels: String = (0..9).map(|button| self.game.label(button / 3, button % 3)).collect();
        vec![
            ("board", labels.replace(' ', ".")),
            ("outcome", self.game.outcome().to_string()),
            ("message", self.game.message()),
        ]
    }

    fn demo(&self, hands: &mut Hands) {
        let turn = hands.tick() as usize / 40;
        if hands.tick() % 40 == 39 {
            if turn % 10 == 9 {
                hands.tap(Key::R)
            } else {
                hands.click(area(turn * 4 % 9).center())
            }
        }
    }

    fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.pointer = pointer;
    }
}

fn main() -> std::process::ExitCode {
    PROGRAM.main()
}

//! The checks.

#[path = "scenes.rs"]
mod scenes;

use std::collections::HashSet;
use std::thread;

use checker::{Check, Verdict, ensure, record_event, record_game, record_until, trying};
use rules::{Ball, Game, move_ball};

pub const CHECKS: &[Check] = &[
    Check {
        step: "add",
        run: add,
        hint: "Add a field `balls: Vec<Ball>` to `Game`. `click` pushes onto it, and `balls` returns a `clone()` of it.",
    },
    Check {
        step: "limit",
        run: limit,
        hint: "Look at the list's `len()` at the start of `click`.",
    },
    Check {
        step: "move",
        run: moving,
        hint: "Set dx and dy in `click`. In `move_ball`, call `ball.move_to`. In `tick`, use `for ball in &mut self.balls`. Once there are threads, `tick` must first send each of them a message, and then wait for each answer.",
    },
    Check {
        step: "bounce",
        run: bounce,
        hint: "Turn dx round at the left and right edges, and dy at the top and bottom. In a corner both happen. The field is not square.",
    },
    Check {
        step: "threads",
        run: threads,
        hint: "Start the thread in `click`. Keep its Sender and its Receiver in lists in `Game`. In `tick`, put each ball that comes back in the place of the old copy.",
    },
];

/// A game that is driven as the window drives it.
struct Play {
    game: Game,
    ticks: u32,
}

impl Play {
    fn start(what: &str) -> Play {
        trying(what);
        record_game("game balls\nseed 1");
        Play { game: Game::new(1), ticks: 0 }
    }

    fn click(&mut self, x: u32, y: u32) {
        // In the window, the field starts 48 pixels down.
        record_event(self.ticks, &format!("click {x} {}", y + 48));
        self.game.click(x as f32, y as f32);
    }

    /// Clicks in the middle of the field, each time somewhere else, until there are 20 balls.
    fn fill(&mut self) -> Verdict {
        for count in 1..=20 {
            let (x, y) = (100 + 90 * (count % 5), 100 + 15 * count);
            self.click(x, y);
            let balls = self.game.balls();
            ensure!(
                balls.len() == count as usize,
                "After click {count}, as many balls as clicks.",
                "There are {}.",
                balls.len()
            );
            let newest = balls[balls.len() - 1];
            ensure!(
                is_at(&newest, x as f32, y as f32),
                "The last ball in the list is at the last click, ({x}, {y}).",
                "It is at {}.",
                place(&newest)
            );
        }
        Ok(())
    }

    /// Lets a tick pass, in which every ball must do just what `move_ball` does.
    fn tick(&mut self) -> Verdict {
        let mut due = self.game.balls();
        for ball in &mut due {
            move_ball(ball);
        }
        self.ticks += 1;
        record_until(self.ticks);
        Ball::make_moves_slow(self.ticks <= 3);
        self.game.tick();
        let (balls, tick) = (self.game.balls(), self.ticks);
        Ball::make_moves_slow(false);
        ensure!(
            balls.len() == due.len(),
            "A tick adds and removes no ball.",
            "There were {}, and now there are {}.",
            due.len(),
            balls.len()
        );
        for (number, (ball, due)) in (1..).zip(balls.iter().zip(&due)) {
            let goal = place(due);
            ensure!(
                is_at(ball, due.x(), due.y()),
                "When tick {tick} returns, ball {number} has moved once, to {goal}.",
                "It is at {}.",
                place(ball)
            );
        }
        Ok(())
    }
}

fn place(ball: &Ball) -> String {
    format!("({:.1}, {:.1})", ball.x(), ball.y())
}

fn is_at(ball: &Ball, x: f32, y: f32) -> bool {
    (ball.x() - x).abs() + (ball.y() - y).abs() < 0.01
}

fn add() -> Verdict {
    let mut play = Play::start("Start a game, and click 20 times.");
    ensure!(
        play.game.balls().is_empty(),
        "No balls at first.",
        "There are {}.",
        play.game.balls().len()
    );
    play.fill()?;

    trying("Click once in each of 60 games, which have different seeds.");
    let mut colors = HashSet::new();
    for seed in 0..60 {
        let mut game = Game::new(seed);
        game.click(300.0, 200.0);
        colors.extend(game.balls().iter().map(|ball| ball.color));
    }
    ensure!(
        colors.len() > 1,
        "The colour is random, so it is not always the same.",
        "Every ball has the colour {colors:?}."
    );
    Ok(())
}

fn limit() -> Verdict {
    let mut play = Play::start("Click 25 times.");
    play.fill()?;
    let places = |play: &Play| play.game.balls().iter().map(place).collect::<Vec<_>>();
    let before = places(&play);
    for click in 21..=25 {
        play.click(20 * click, 460);
        ensure!(
            places(&play).len() == 20,
            "After click {click} there are still 20 balls.",
            "There are {}.",
            places(&play).len()
        );
        ensure!(
            places(&play) == before,
            "After click {click} they are the same 20 balls.",
            "One has changed."
        );
    }
    Ok(())
}

fn moving() -> Verdict {
    let (mut ball, _) = scenes::ball(1);
    trying("Call move_ball for a ball at (480, 200), with a dx of 4 and a dy of 1.");
    move_ball(&mut ball);
    ensure!(is_at(&ball, 484.0, 201.0), "It is at (484, 201).", "It is at {}.", place(&ball));

    let mut play = Play::start("Click 20 times, and let 20 ticks pass.");
    play.fill()?;
    for (number, ball) in (1..).zip(play.game.balls()) {
        ensure!(
            ball.dx != 0.0 || ball.dy != 0.0,
            "Every new ball has a speed.",
            "The dx and dy of ball {number} are both 0."
        );
    }
    for _ in 0..20 {
        play.tick()?;
    }
    Ok(())
}

fn bounce() -> Verdict {
    for scene in 1..=scenes::COUNT {
        let (start, goal) = scenes::ball(scene);
        trying(format!("Call move_ball again and again for a ball that flies at {goal}."));
        record_game(&format!("game balls\nseed 1\nscene {scene}"));
        let mut ball = start;
        for tick in 1..=60 {
            record_until(tick);
            move_ball(&mut ball);
            let (x, y) = (start.x() + start.dx * tick as f32, start.y() + start.dy * tick as f32);
            ensure!(
                tick > 23 || is_at(&ball, x, y),
                "It flies straight until it reaches the edge, so after tick {tick} it is at ({x}, {y}).",
                "It is at {}.",
                place(&ball)
            );
            let is_in_field =
                (-8.0..=608.0).contains(&ball.x()) && (-8.0..=532.0).contains(&ball.y());
            ensure!(
                is_in_field,
                "It stays in the field, which is 600 x 524.",
                "After tick {tick} it is at {}.",
                place(&ball)
            );
        }
        // Along the way that it mostly flew, it is now about back where it started.
        let ways =
            [(start.dx, ball.dx, ball.x() - start.x()), (start.dy, ball.dy, ball.y() - start.y())];
        for (before, after, offset) in ways.into_iter().filter(|way| way.0.abs() > 1.0) {
            ensure!(
                before * after < 0.0 && offset * before.signum() < 90.0,
                "It has bounced, and is flying away from {goal}.",
                "After tick 60 it is at {}, with a dx of {} and a dy of {}.",
                place(&ball),
                ball.dx,
                ball.dy
            );
        }
    }
    Ok(())
}

fn threads() -> Verdict {
    let mut play = Play::start("Click 20 times, and see which thread moves each ball.");
    play.fill()?;
    play.tick()?;
    let movers = |play: &Play| play.game.balls().iter().map(Ball::moved_by).collect::<Vec<_>>();
    let at_first = movers(&play);
    ensure!(!at_first.contains(&None), "Every ball has moved, as in step 3.", "One has not.");
    ensure!(
        !at_first.contains(&Some(thread::current().id())),
        "The balls are moved by threads that you start.",
        "One was moved by the thread that called tick."
    );
    let count = at_first.iter().collect::<HashSet<_>>().len();
    ensure!(count == 20, "20 threads, one for each ball.", "The number of threads is {count}.");
    for _ in 0..5 {
        play.tick()?;
        ensure!(
            movers(&play) == at_first,
            "Each ball keeps its thread.",
            "In tick {}, another thread moved it.",
            play.ticks
        );
    }
    Ok(())
}

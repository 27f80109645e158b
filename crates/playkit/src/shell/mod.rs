//! Everything round a game in a window: which screen is up, and the keys that work everywhere.
//! It knows no window or clock, so tests can drive it directly.

mod menu;
mod overlay;
mod stage;
#[cfg(test)]
mod tests;

use std::path::Path;

use pixbuf::{Canvas, Event, Key};

use self::menu::{Choice, Menu};
use self::stage::Stage;
use crate::best::BestRuns;
use crate::capture::snapshot;
use crate::flags::Flags;
use crate::message::complain;
use crate::run::Driver;
use crate::{Mode, Run, Sound, TICKS_PER_SECOND};

const NOTICE_TICKS: u32 = 2 * TICKS_PER_SECOND;

enum Screen {
    Menu(Menu),
    Stage(Stage),
    Closed,
}

pub(crate) struct Shell<'a> {
    flags: &'a Flags,
    best_runs: BestRuns,
    screen: Screen,
    last_run: Option<Run>,
    help: bool,
    muted: bool,
    /// A line shown for a moment, and the ticks that it has left.
    notice: Option<(String, u32)>,
    pointer: Option<(i32, i32)>,
    /// Whether the picture may differ from the last one drawn.
    stale: bool,
}

impl<'a> Shell<'a> {
    pub(crate) fn new(flags: &'a Flags, best_runs: BestRuns) -> Self {
        let screen = match flags.wants_menu() {
            true => Screen::Menu(Menu::new(flags, &best_runs, &flags.program.modes[0])),
            false => Screen::Stage(Stage::new(flags.first_run())),
        };
        let muted = flags.mute;
        Self {
            flags,
            best_runs,
            screen,
            last_run: None,
            help: false,
            muted,
            notice: None,
            pointer: None,
            stale: true,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !matches!(self.screen, Screen::Closed)
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.muted
    }

    pub(crate) fn uses_mouse(&self) -> bool {
        self.flags.program.uses_mouse || matches!(self.screen, Screen::Menu(_))
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.stale = true;
        match (event, &mut self.screen) {
            (Event::Down(Key::F12), _) => self.save_screenshot(),
            (Event::Down(Key::M), _) => {
                self.muted = !self.muted;
                self.announce(if self.muted { "Sound off" } else { "Sound on" });
            }
            (Event::Down(_) | Event::Click(_), _) if self.help => self.help = false,
            (Event::Down(Key::F1), _) => self.help = true,
            (Event::Down(Key::Escape), _) => self.go_back(),
            (_, Screen::Stage(stage)) if stage.is_restarted_by(event) => self.restart(),
            (_, Screen::Stage(stage)) => stage.handle(event),
            (_, Screen::Menu(menu)) => match menu.handle(event, self.flags) {
                Some(Choice::Play(mode)) => self.play(Run::new(self.flags.setup(mode))),
                Some(Choice::Watch(replay)) => self.play(Run::replay(replay)),
                None => {}
            },
            (_, Screen::Closed) => {}
        }
    }

    pub(crate) fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.stale |= self.uses_mouse() && pointer != self.pointer;
        self.pointer = pointer;
        if let Screen::Stage(stage) = &mut self.screen {
            stage.run.hover(pointer);
        }
    }

    pub(crate) fn lose_focus(&mut self) {
        if let Screen::Stage(stage) = &mut self.screen {
            stage.lose_focus();
            self.stale = true;
        }
    }

    /// Lets one tick of real time pass.
    pub(crate) fn step(&mut self) -> Vec<Sound> {
        self.stale |= self
            .notice
            .take_if(|(_, ticks_left)| {
                *ticks_left -= 1;
                *ticks_left == 0
            })
            .is_some();
        match &mut self.screen {
            Screen::Menu(menu) if !self.help => {
                menu.step(self.flags);
                self.stale = true;
                Vec::new()
            }
            Screen::Stage(stage)
                if self.flags.ticks.is_some_and(|limit| stage.is_done_by(limit)) =>
            {
                self.leave();
                Vec::new()
            }
            Screen::Stage(stage) if !self.help => {
                let (sounds, changed) = stage.step();
                self.stale |= changed;
                if stage.wants_another_demo() {
                    self.restart();
                } else if stage.run.is_finished() {
                    self.keep();
                }
                sounds
            }
            _ => Vec::new(),
        }
    }

    /// Draws the picture if it may have changed, and says whether it did.
    pub(crate) fn redraw(&mut self, canvas: &mut Canvas) -> bool {
        let stale = std::mem::take(&mut self.stale);
        if stale {
            self.draw(canvas);
            if let Some((notice, _)) = &self.notice {
                overlay::notice(canvas, notice);
            }
        }
        stale
    }

    /// Keeps the game in progress, and returns the last one played.
    pub(crate) fn close(mut self) -> Option<Run> {
        self.leave();
        self.last_run
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mode = match &self.screen {
            Screen::Menu(menu) => {
                menu.draw(canvas, self.pointer);
                menu.mode()
            }
            Screen::Stage(stage) => {
                stage.draw(canvas);
                stage.run.setup().mode
            }
            Screen::Closed => return,
        };
        if self.help {
            overlay::help(canvas, self.flags.program, mode);
        }
    }

    fn play(&mut self, run: Run) {
        self.leave();
        self.screen = Screen::Stage(Stage::new(run));
        self.stale = true;
    }

    fn restart(&mut self) {
        let Screen::Stage(Stage { run, .. }) = &self.screen else { return };
        let setup = self.flags.setup(run.setup().mode);
        self.play(run.again(setup));
    }

    /// Goes to the menu if that is where the game came from, and otherwise quits.
    fn go_back(&mut self) {
        if let Some(mode) = self.leave().filter(|_| self.flags.wants_menu()) {
            self.screen = Screen::Menu(Menu::new(self.flags, &self.best_runs, mode));
        }
    }

    /// Closes the screen. If it was a game, keeps that and returns its mode.
    fn leave(&mut self) -> Option<&'static Mode> {
        self.keep();
        let Screen::Stage(Stage { run, .. }) = std::mem::replace(&mut self.screen, Screen::Closed)
        else {
            return None;
        };
        let mode = run.setup().mode;
        if counts(&run, self.last_run.as_ref(), self.flags) {
            self.last_run = Some(run);
        }
        Some(mode)
    }

    /// Saves the game's recording and offers it as a best run, once.
    fn keep(&mut self) {
        let Screen::Stage(stage) = &mut self.screen else { return };
        if stage.is_new_best.is_some() || !counts(&stage.run, self.last_run.as_ref(), self.flags) {
            return;
        }
        let recorded = self.flags.outputs.save_recording(&stage.run);
        let offered = self.best_runs.offer(&stage.run);
        stage.is_new_best = Some(offered == Ok(true));
        if let Err(cause) = offered {
            complain(self.flags.program, &format!("warning: {cause}"));
            self.announce("Could not save the best run");
        }
        // It is tried again at exit, where a failure decides the status.
        if recorded.is_err() {
            self.announce("Could not save the recording");
        }
    }

    fn save_screenshot(&mut self) {
        let mut canvas = crate::canvas();
        self.draw(&mut canvas);
        match snapshot(&canvas, Path::new(""), self.flags.program.name) {
            Ok(path) => self.announce(&format!("Saved {}", path.display())),
            Err(error) => {
                complain(
                    self.flags.program,
                    &format!("warning: no screenshot in this folder: {error}"),
                );
                self.announce("Could not save the screenshot");
            }
        }
    }

    fn announce(&mut self, notice: &str) {
        self.notice = Some((notice.to_owned(), NOTICE_TICKS));
    }
}

/// Whether a run takes the place of the last one as "the last game played". A best run watched
/// from the menu does not, nor does a game that a stray Enter began on the other's end screen.
fn counts(run: &Run, last: Option<&Run>, flags: &Flags) -> bool {
    let is_watched = flags.wants_menu() && run.driver() != Driver::Player;
    let is_stray = run.is_untouched() && last.is_some_and(Run::is_finished);
    !is_watched && !is_stray
}

//! Everything around a game on a screen: which screen is up, and the keys that work everywhere.
//!
//! It knows no window, clock or file. A platform hands it input and the time, draws it, and carries
//! out its [`Effect`]s.

mod clock;
mod effect;
mod hints;
mod inbox;
mod menu;
mod options;
mod overlay;
#[cfg(any(test, target_family = "wasm"))]
mod page;
mod pause;
mod rows;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use pixbuf::{Canvas, DeviceEvent, DeviceKey, Event, Key};

use self::clock::Clock;
pub(crate) use self::effect::{Best, Effect, Report};
pub(crate) use self::hints::Controls;
use self::menu::Menu;
pub(crate) use self::options::{Options, Seeds};
use self::pause::Action;
use self::stage::Stage;
use crate::Run;
use crate::game::keymap::menu_key;
use crate::run::Driver;

/// A game is saved this often as it goes, which leaves a slow disk time within two seconds.
pub(crate) const SAVE_EVERY: Duration = Duration::from_millis(500);
const NOTICE_LASTS: Duration = Duration::from_secs(2);

/// By the name of their mode.
type BestRuns = BTreeMap<&'static str, Best>;

enum Screen {
    Menu(Menu),
    Stage(Stage),
    Closed,
}

/// What the screens show of the player's hands.
#[derive(Clone, Copy)]
struct Player {
    controls: Controls,
    pointer: Option<(i32, i32)>,
}

pub(crate) struct Shell {
    options: Options,
    screen: Screen,
    effects: Vec<Effect>,
    best_runs: BestRuns,
    last_run: Option<Run>,
    clock: Clock,
    now: Duration,
    next_save: Duration,
    shows_keys: bool,
    /// A line, and the time until which it is shown.
    notice: Option<(String, Duration)>,
    player: Player,
    /// Whether the picture may differ from the last one drawn.
    needs_drawing: bool,
}

impl Shell {
    pub(crate) fn new(options: Options) -> Self {
        let (screen, effects) = if options.wants_menu() {
            let menu = Menu::new(&options, &options.program.modes[0]);
            (Screen::Menu(menu), vec![Effect::LoadBestRuns])
        } else {
            (Screen::Stage(Stage::new(options.first_run())), Vec::new())
        };
        Self {
            options,
            screen,
            effects,
            best_runs: BestRuns::new(),
            last_run: None,
            clock: Clock::default(),
            now: Duration::ZERO,
            next_save: SAVE_EVERY,
            shows_keys: false,
            notice: None,
            player: Player { controls: Controls::Keyboard, pointer: None },
            needs_drawing: true,
        }
    }

    /// The game on the screen, which in the menu is a demo. There is none once the shell has closed.
    pub(crate) fn run(&self) -> Option<&Run> {
        match &self.screen {
            Screen::Menu(menu) => Some(&menu.demo),
            Screen::Stage(stage) => Some(&stage.run),
            Screen::Closed => None,
        }
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.options.mute
    }

    pub(crate) fn uses_mouse(&self) -> bool {
        match &self.screen {
            Screen::Stage(stage) => self.options.program.uses_mouse || stage.is_in_menu(),
            Screen::Menu(_) | Screen::Closed => true,
        }
    }

    pub(crate) fn time_to_wait(&self, now: Duration) -> Duration {
        self.clock.time_to_wait(now)
    }

    /// What the platform is to do, since the last call.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn handle(&mut self, event: DeviceEvent) {
        self.needs_drawing = true;
        match (event, &mut self.screen) {
            (DeviceEvent::Down(key), _) => self.press(Event::Down(menu_key(key)), Some(key)),
            (DeviceEvent::Click(at), _) => self.press(Event::Click(at), None),
            (DeviceEvent::Up(key), Screen::Stage(stage)) => stage.release(key),
            (DeviceEvent::KeysLost, Screen::Stage(stage)) => stage.forget_keys(),
            (DeviceEvent::FocusLost, Screen::Stage(stage)) => stage.lose_focus(),
            _ => {}
        }
    }

    pub(crate) fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.needs_drawing |= self.uses_mouse() && pointer != self.player.pointer;
        self.player.pointer = pointer;
        if let Screen::Stage(stage) = &mut self.screen {
            let pointer = if stage.is_in_menu() { None } else { pointer };
            stage.run.hover(pointer);
        }
    }

    pub(crate) fn hear(&mut self, report: Report) {
        self.needs_drawing = true;
        match report {
            Report::Notice(line) => self.announce(line),
            Report::Best(best) => self.remember(best),
            Report::NewBest(best) => {
                if let Screen::Stage(stage) = &mut self.screen {
                    stage.is_new_best = stage.run.is_finished();
                }
                self.remember(best);
            }
        }
    }

    /// Lets time pass until `now`, and says whether a tick was due.
    pub(crate) fn advance(&mut self, now: Duration) -> bool {
        self.now = now;
        let steps = self.clock.steps_due(now);
        for _ in 0..steps {
            self.step();
        }
        if now >= self.next_save {
            self.next_save = now + SAVE_EVERY;
            self.save(false);
        }
        if self.notice.as_ref().is_some_and(|&(_, until)| now >= until) {
            self.notice = None;
            self.needs_drawing = true;
        }
        steps > 0
    }

    /// Draws the picture if it may have changed, and says whether it did.
    pub(crate) fn redraw(&mut self, canvas: &mut Canvas) -> bool {
        if !std::mem::take(&mut self.needs_drawing) {
            return false;
        }
        match &self.screen {
            Screen::Menu(menu) => menu.draw(canvas, &self.best_runs, self.player),
            Screen::Stage(stage) => stage.draw(canvas, self.is_muted(), self.player),
            Screen::Closed => {}
        }
        if self.shows_keys
            && let Some(run) = self.run()
        {
            overlay::keys(canvas, run.setup(), self.player.controls);
        }
        if let Some((notice, _)) = &self.notice {
            overlay::notice(canvas, notice);
        }
        true
    }

    /// Saves the game in progress, and returns the last one played. Effects remain to be taken.
    pub(crate) fn close(&mut self) -> Option<Run> {
        self.show(Screen::Closed);
        self.last_run.take()
    }

    fn press(&mut self, event: Event, key: Option<DeviceKey>) {
        let action = match (event, &mut self.screen) {
            (Event::Down(Key::F12), _) => Some(Action::Screenshot),
            (Event::Down(Key::M), _) => Some(Action::SwitchSound),
            _ if self.shows_keys => {
                self.shows_keys = false;
                None
            }
            (Event::Down(Key::F1), _) => Some(Action::ShowKeys),
            (_, Screen::Stage(stage)) => stage.handle(event, key),
            (Event::Down(Key::Escape), _) => return self.show(Screen::Closed),
            (_, Screen::Menu(menu)) => {
                if let Some(run) = menu.handle(event, &self.options, &self.best_runs) {
                    self.show(Screen::Stage(Stage::new(run)));
                }
                None
            }
            (_, Screen::Closed) => None,
        };
        if let Some(action) = action {
            self.act(action, event);
        }
    }

    fn act(&mut self, action: Action, cause: Event) {
        match (action, &mut self.screen) {
            (Action::SwitchSound, _) => {
                self.options.mute = !self.options.mute;
                self.announce(if self.is_muted() { "Sound off" } else { "Sound on" }.into());
            }
            (Action::ShowKeys, _) => self.shows_keys = true,
            (Action::Screenshot, _) => self.take_screenshot(cause),
            (Action::GoOn, Screen::Stage(stage)) => stage.go_on(),
            (Action::Step, Screen::Stage(stage)) => stage.owe_a_step(),
            (Action::Restart, Screen::Stage(stage)) if stage.game_takes_r() => stage.tap_r(),
            (Action::Restart, _) => self.restart(),
            (Action::Leave, Screen::Stage(stage)) if self.options.wants_menu() => {
                let menu = Menu::new(&self.options, stage.run.setup().mode);
                self.show(Screen::Menu(menu));
            }
            (Action::Leave, _) => self.show(Screen::Closed),
            (Action::GoOn | Action::Step, _) => {}
        }
    }

    /// F12 takes what is on the screen. The pause menu's row takes the game under that menu.
    fn take_screenshot(&mut self, cause: Event) {
        let mut canvas = crate::canvas();
        if cause == Event::Down(Key::F12) {
            self.notice = None;
            self.redraw(&mut canvas);
            self.needs_drawing = true;
        } else if let Some(run) = self.run() {
            run.draw(&mut canvas);
        }
        self.effects.push(Effect::SaveScreenshot(canvas));
    }

    /// Lets one tick of real time pass.
    fn step(&mut self) {
        let tick_limit = self.options.ticks;
        let is_done =
            |run: &Run| tick_limit.is_some_and(|limit| run.tick() >= limit || run.is_finished());
        match &mut self.screen {
            Screen::Stage(stage) if is_done(&stage.run) => self.show(Screen::Closed),
            Screen::Stage(stage) if !self.shows_keys => {
                let (sounds, has_changed) = stage.step();
                self.needs_drawing |= has_changed;
                if !self.options.mute {
                    self.effects.extend(sounds.into_iter().map(Effect::Play));
                }
                if stage.wants_another_demo() {
                    self.restart();
                } else if stage.run.is_finished() {
                    self.save(true);
                }
            }
            Screen::Menu(menu) if !self.shows_keys => {
                menu.step(&self.options);
                self.needs_drawing = true;
            }
            _ => {}
        }
    }

    fn restart(&mut self) {
        if let Screen::Stage(stage) = &self.screen {
            let again = stage.again(self.options.setup(stage.run.setup().mode));
            self.show(Screen::Stage(again));
        }
    }

    /// Changes the screen. A game that was on it is saved.
    fn show(&mut self, screen: Screen) {
        self.save(true);
        let counts = self.is_game_kept();
        if let Screen::Stage(stage) = std::mem::replace(&mut self.screen, screen)
            && counts
        {
            self.last_run = Some(stage.run);
        }
        self.needs_drawing = true;
    }

    fn save(&mut self, is_last: bool) {
        if self.is_game_kept()
            && let Screen::Stage(stage) = &mut self.screen
        {
            stage.save(is_last, &mut self.effects);
        }
    }

    /// Whether the game on the screen is "the last game played". A best run watched from the menu
    /// is not, nor is a game that a stray key began after one that was played.
    fn is_game_kept(&self) -> bool {
        let Screen::Stage(stage) = &self.screen else { return false };
        let is_watched = self.options.wants_menu() && stage.run.driver() != Driver::Player;
        let last_was_played =
            self.last_run.as_ref().is_some_and(|last| last.is_finished() || !last.is_untouched());
        !is_watched && (stage.is_played() || !last_was_played)
    }

    /// Reports may come in any order, so the higher score stays.
    fn remember(&mut self, best: Best) {
        let mode = best.replay.setup.mode.name;
        if self.best_runs.get(mode).is_none_or(|known| known.score < best.score) {
            self.best_runs.insert(mode, best);
        }
    }

    fn announce(&mut self, line: String) {
        self.notice = Some((line, self.now + NOTICE_LASTS));
    }
}

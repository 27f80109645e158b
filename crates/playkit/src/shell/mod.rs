//! Everything around a game on a screen: which screen is up, and the keys that work everywhere.
//!
//! It knows no window, clock or file. A platform hands it input and the time, draws it, and carries
//! out its [`Effect`]s.

mod action;
mod choices;
mod clock;
mod effect;
mod ending;
mod help;
mod hints;
mod inbox;
mod menu;
mod options;
#[cfg(any(test, target_family = "wasm"))]
mod page;
mod pause;
mod saving;
mod signing;
mod stage;
#[cfg(test)]
mod tests;
mod top_ten;
mod viewer;

use std::time::Duration;

use pixbuf::{Canvas, DeviceEvent, DeviceKey, Event, Key, Rect};

use self::action::Action;
use self::clock::Clock;
pub(crate) use self::effect::{Effect, Export, Job, Purpose, Report};
use self::help::Help;
pub(crate) use self::hints::Controls;
use self::menu::Menu;
pub(crate) use self::options::{Options, Seeds};
use self::stage::Stage;
use crate::game::keymap::menu_key;
use crate::records::{Date, Entry, Preferences, Tables};
use crate::sound::tune::Band;
use crate::theme::{CAPTION, FOOTER, SLATE};
use crate::words::quote;
use crate::{Run, SIZE, Sound, Wave};

/// A game is saved this often as it goes, which leaves a slow disk time within two seconds.
pub(crate) const SAVE_EVERY: Duration = Duration::from_millis(500);
const NOTICE_LASTS: Duration = Duration::from_secs(2);
const MENU_MOVE: Sound = Sound::slide(Wave::Triangle, 660.0, 660.0, 0.05).volume(0.6);
const MENU_PRESS: Sound = Sound::notes(Wave::Triangle, &[660.0, 990.0], 0.12).volume(0.7);

enum Screen {
    Menu(Box<Menu>),
    Stage(Box<Stage>),
    Closed,
}

impl Screen {
    fn stage(stage: Stage) -> Self {
        Self::Stage(Box::new(stage))
    }
}

/// What the screens show of the person who is playing.
struct Player {
    controls: Controls,
    pointer: Option<(i32, i32)>,
    preferences: Preferences,
    /// Whether the program has had any music to play. Until then there is no switch for it.
    knows_of_music: bool,
    tables: Tables,
    today: Option<Date>,
}

pub(crate) struct Shell {
    options: Options,
    screen: Screen,
    /// The screen to go back to, while a run that was chosen there is watched.
    waiting: Option<Screen>,
    effects: Vec<Effect>,
    last_run: Option<Run>,
    /// The stored entry of the game in progress, if the player has turned away from it.
    kept_for_now: Option<Entry>,
    /// Where the mouse or a finger last was, in a program that follows the pointer.
    pointed_at: Option<(i32, i32)>,
    clock: Clock,
    band: Band,
    now: Duration,
    next_save: Duration,
    help: Option<Help>,
    /// A line, and the time until which it is shown.
    notice: Option<(String, Duration)>,
    player: Player,
    /// Whether the picture may differ from the last one drawn.
    needs_drawing: bool,
}

impl Shell {
    pub(crate) fn new(options: Options, mut preferences: Preferences) -> Self {
        preferences.has_sound &= !options.mute;
        let screen = if options.wants_menu() {
            let mode = preferences.mode.unwrap_or(options.program.showpiece());
            Screen::Menu(Box::new(Menu::new(&options, mode)))
        } else if let Some(rival) = &options.rival {
            Screen::stage(Stage::race(rival.clone()))
        } else {
            Screen::stage(Stage::new(options.first_run()))
        };
        let player = Player {
            controls: Controls::Keyboard,
            pointer: None,
            preferences,
            knows_of_music: options.program.menu_music.is_some(),
            tables: Tables::default(),
            today: (options.today)(),
        };
        Self {
            options,
            screen,
            waiting: None,
            effects: vec![Effect::LoadScores],
            last_run: None,
            kept_for_now: None,
            pointed_at: None,
            clock: Clock::default(),
            band: Band::default(),
            now: Duration::ZERO,
            next_save: SAVE_EVERY,
            help: None,
            notice: None,
            player,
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
        !self.player.preferences.has_sound
    }

    pub(crate) fn uses_mouse(&self) -> bool {
        let is_replay = matches!(&self.screen, Screen::Stage(stage) if stage.is_replay());
        self.options.program.uses_mouse || self.is_in_menu() || is_replay
    }

    fn is_in_menu(&self) -> bool {
        !matches!(&self.screen, Screen::Stage(stage) if !stage.is_in_menu())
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
            (DeviceEvent::Click(at), _) => {
                self.point(at);
                self.press(Event::Click(at), None);
            }
            (DeviceEvent::Up(key), Screen::Stage(stage)) => stage.release(key),
            (DeviceEvent::KeysLost, Screen::Stage(stage)) => stage.forget_keys(),
            (DeviceEvent::FocusLost, Screen::Stage(stage)) => {
                stage.lose_focus();
                self.keep_for_now();
            }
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

    /// Says which pixel is nearest to the mouse, or to the finger that steers.
    pub(crate) fn point(&mut self, at: (i32, i32)) {
        if self.options.program.follows_pointer {
            self.pointed_at = Some(at);
        }
    }

    /// Says where a pointer is while it is held down, and `None` once it is let go.
    pub(crate) fn drag(&mut self, pointer: Option<(i32, i32)>) {
        if let Screen::Stage(stage) = &mut self.screen {
            stage.drag(pointer);
        }
    }

    pub(crate) fn hear(&mut self, report: Report) {
        self.needs_drawing = true;
        match report {
            Report::Notice(line) => self.announce(line),
            Report::Ranked(entry) => drop(self.player.tables.add(entry)),
            Report::Opened(replay, purpose) if matches!(self.screen, Screen::Menu(_)) => {
                self.open(replay, purpose);
            }
            // The player has moved on.
            Report::Opened(..) => {}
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
        match (self.help.zip(self.run()), &self.screen) {
            (Some((help, run)), _) => help.draw(canvas, run, self.player.controls),
            (None, Screen::Menu(menu)) => menu.draw(canvas, &self.options, &self.player),
            (None, Screen::Stage(stage)) => stage.draw(canvas, &self.player),
            (None, Screen::Closed) => {}
        }
        // It takes the footer's place, where it hides nothing of the game.
        if let Some((notice, _)) = &self.notice {
            canvas.fill_rect(FOOTER, SLATE);
            canvas.text(notice, (SIZE / 2, FOOTER.y + 7), CAPTION);
        }
        true
    }

    /// Saves the game in progress, and returns the last one played. Effects remain to be taken.
    pub(crate) fn close(&mut self) -> Option<Run> {
        self.show(Screen::Closed);
        self.last_run.take()
    }

    fn press(&mut self, event: Event, key: Option<DeviceKey>) {
        let is_typing = matches!(&self.screen, Screen::Stage(stage) if stage.is_typing());
        let was_in_menu = self.is_in_menu();
        let action = match (event, self.help, &mut self.screen) {
            (Event::Down(Key::F12), ..) => Some(Action::Screenshot),
            (Event::Down(Key::M), ..) if !is_typing => Some(Action::SwitchSound),
            (_, Some(help), _) => {
                self.help = self.run().and_then(|run| help.after(event, run));
                None
            }
            (Event::Down(Key::F1), ..) => Some(Action::ShowKeys),
            (.., Screen::Stage(stage)) => stage.handle(event, key, &self.player),
            (.., Screen::Menu(menu)) => menu.handle(event, &self.options, &self.player),
            (.., Screen::Closed) => None,
        };
        let is_arrow = matches!(event, Event::Down(Key::Up | Key::Down | Key::Left | Key::Right));
        let sound = if action.is_some() && !is_arrow { MENU_PRESS } else { MENU_MOVE };
        if let Some(action) = action {
            self.act(action, event);
        }
        // After the action, so that a new volume is heard.
        if was_in_menu {
            self.play([sound]);
        }
    }

    /// Lets one tick of real time pass.
    fn step(&mut self) {
        let tick_limit = self.options.ticks;
        let is_done =
            |run: &Run| tick_limit.is_some_and(|limit| run.tick() >= limit || run.is_finished());
        match &mut self.screen {
            Screen::Stage(stage) if is_done(&stage.run) => self.show(Screen::Closed),
            Screen::Stage(stage) if self.help.is_none() => {
                if let Some(at) = self.pointed_at {
                    stage.point(at);
                }
                let (sounds, has_changed) = stage.step();
                self.needs_drawing |= has_changed;
                if stage.wants_another_demo() {
                    self.act_on_game(&Action::Restart);
                } else if stage.run.is_finished() && !stage.is_replay() {
                    self.save(true);
                }
                self.play(sounds);
                self.play_music();
            }
            Screen::Menu(menu) if self.help.is_none() => {
                self.needs_drawing |= menu.step(&self.options);
                self.play_music();
            }
            _ => {}
        }
    }

    fn play_music(&mut self) {
        let tune = match &self.screen {
            Screen::Stage(stage) if stage.lets_music_play() => stage.music(),
            Screen::Menu(_) => self.options.program.menu_music,
            Screen::Stage(_) | Screen::Closed => return,
        };
        self.player.knows_of_music |= tune.is_some();
        let tune = tune.filter(|_| self.player.preferences.has_music);
        let new_tune = tune.filter(|&tune| !self.band.is_playing(tune));
        if let Some(word) = new_tune.and_then(|tune| tune.wrong_word()) {
            let fault = format!("{} in the tune is no note", quote(word));
            self.effects.push(Effect::Warn(format!("{fault}; write notes like C4, F#5 or Bb4")));
            self.announce(fault);
        }
        let notes = self.band.step(tune);
        self.play(notes);
    }

    fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        if self.player.preferences.has_sound {
            for sound in sounds {
                self.effects.push(Effect::Play(sound.amplified(self.player.preferences.gain())));
            }
        }
    }

    fn announce(&mut self, line: String) {
        self.notice = Some((line, self.now + NOTICE_LASTS));
        self.needs_drawing = true;
    }
}

/// A place for a panel over a game: at the bottom, unless that is where the player is looking.
fn place_panel(run: &Run, height: i32) -> Rect {
    const MARGIN: i32 = 8;
    /// Games keep their score above this.
    const TOP: i32 = 58;
    let is_low = run.game().focus().is_some_and(|(_, y)| y > SIZE / 2 + 30);
    Rect::new(
        MARGIN,
        if is_low { TOP } else { FOOTER.y - MARGIN - height },
        SIZE - 2 * MARGIN,
        height,
    )
}

/// What starting a run's seed afresh is called, in short and in full. With no score it is no race.
pub(crate) fn race_words(run: &Run) -> (&'static str, &'static str) {
    if run.setup().mode.scored { ("Race", "Race this run") } else { ("Try it", "Play this seed") }
}

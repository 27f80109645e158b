//! Everything around a game on a screen: which screen is up, and the keys that work everywhere.
//!
//! It knows no window, clock or file. A platform hands it input and the time, shows its [`Panel`]
//! and its game, and carries out its [`Effect`]s.

mod action;
mod clock;
mod effect;
mod hints;
mod inbox;
mod input;
mod leaving;
mod options;
#[cfg(any(test, target_family = "wasm"))]
mod page;
mod panel;
mod saving;
mod sheets;
mod stage;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod window;

use std::time::Duration;

pub(crate) use self::action::Action;
use self::clock::Clock;
pub(crate) use self::effect::{Effect, Errand, Export};
pub(crate) use self::hints::Controls;
pub(crate) use self::leaving::Exit;
pub(crate) use self::options::{Machine, Options, Seeds};
pub(crate) use self::panel::{Choice, Kind, Panel, Shape};
use self::sheets::{Open, Sheet};
use self::stage::Stage;
use crate::records::{Job, Preferences, Tables};
use crate::run::Driver;
use crate::sound::tune::Band;
use crate::words::quote;
use crate::{Run, Sound};

/// A game is saved this often as it goes, which leaves a slow disk time within two seconds.
pub(crate) const SAVE_EVERY: Duration = Duration::from_millis(500);
const NOTICE_LASTS: Duration = Duration::from_secs(3);
/// A demo's end screen stays this long.
const DEMO_RESTS: Duration = Duration::from_secs(2);

/// What is under the sheets.
enum Screen {
    /// The first screen, with the chosen mode's demo.
    Home(Box<Run>),
    Stage(Box<Stage>),
    Closed,
}

impl From<Stage> for Screen {
    fn from(stage: Stage) -> Self {
        Self::Stage(Box::new(stage))
    }
}

pub(crate) struct Shell {
    options: Options,
    screen: Screen,
    sheets: Vec<Open>,
    /// What to go back to, while a replay is watched.
    waiting: Option<(Screen, Vec<Open>)>,
    /// It rises whenever another screen or sheet comes.
    screen_number: u32,
    effects: Vec<Effect>,
    last_run: Option<Run>,
    preferences: Preferences,
    tables: Tables,
    controls: Controls,
    /// Where the mouse is, for whatever lights up under it.
    hovered: Option<(i32, i32)>,
    /// Where the mouse or a finger last was, in a program that follows the pointer.
    pointed_at: Option<(i32, i32)>,
    /// Whether the program has had any music to play. Until then there is no switch for it.
    knows_of_music: bool,
    band: Band,
    clock: Clock,
    now: Duration,
    next_save: Duration,
    /// Until then the pointer's presses are dropped.
    settled_at: Duration,
    /// Until then the player's hands are taken to be busy with the game.
    busy_until: Duration,
    /// Whether the player last steered with W, A, S and D.
    steers_with_letters: bool,
    /// A line, and the time until which it is shown.
    notice: Option<(String, Duration)>,
    /// Whether the picture may differ from the last one drawn.
    needs_drawing: bool,
}

impl Shell {
    pub(crate) fn new(options: Options, mut preferences: Preferences) -> Self {
        preferences.has_sound &= !options.mute;
        let mut shell = Self {
            screen: Screen::Closed,
            sheets: Vec::new(),
            waiting: None,
            screen_number: 0,
            effects: vec![Effect::Keep(Job::Look)],
            last_run: None,
            preferences,
            tables: Tables::default(),
            controls: Controls::Keyboard,
            hovered: None,
            pointed_at: None,
            knows_of_music: options.program.menu_music.is_some(),
            band: Band::default(),
            clock: Clock::default(),
            now: Duration::ZERO,
            next_save: SAVE_EVERY,
            settled_at: Duration::ZERO,
            busy_until: Duration::ZERO,
            steers_with_letters: false,
            notice: None,
            needs_drawing: true,
            options,
        };
        shell.start();
        shell
    }

    /// The game on the screen, which at home is a demo. There is none once the shell has closed.
    pub(crate) fn run(&self) -> Option<&Run> {
        match &self.screen {
            Screen::Home(demo) => Some(demo),
            Screen::Stage(stage) => Some(&stage.run),
            Screen::Closed => None,
        }
    }

    fn stage(&self) -> Option<&Stage> {
        if let Screen::Stage(stage) = &self.screen { Some(stage) } else { None }
    }

    /// The game to save or share: the one on the screen, or else the last one played.
    fn latest_game(&self) -> Option<&Run> {
        self.stage().map(|stage| &stage.run).or(self.last_run.as_ref())
    }

    /// Whether input goes to a game just now.
    pub(crate) fn is_playing(&self) -> bool {
        self.sheets.is_empty() && self.stage().is_some_and(Stage::takes_input)
    }

    /// Whether moving the mouse can change the picture.
    pub(crate) fn uses_mouse(&self) -> bool {
        let is_replay = self.stage().is_some_and(|stage| stage.viewer().is_some());
        self.options.program.uses_mouse || !self.sheets.is_empty() || is_replay
    }

    /// What the platform is to do, since the last call.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn hover(&mut self, pointer: Option<(i32, i32)>) {
        self.needs_drawing |= self.uses_mouse() && pointer != self.hovered;
        self.hovered = pointer;
        if let Screen::Stage(stage) = &mut self.screen {
            stage.run.hover(pointer.filter(|_| self.sheets.is_empty()));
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

    /// Shows a line for a moment.
    pub(crate) fn announce(&mut self, line: String) {
        self.notice = Some((line, self.now + NOTICE_LASTS));
        self.needs_drawing = true;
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
            self.effects.push(Effect::Keep(Job::Look));
        }
        if self.notice.as_ref().is_some_and(|&(_, until)| now >= until) {
            self.notice = None;
            self.needs_drawing = true;
        }
        steps > 0
    }

    fn note_new_screen(&mut self) {
        self.screen_number += 1;
        self.needs_drawing = true;
    }

    /// Lets one tick of real time pass.
    fn step(&mut self) {
        let tick_limit = self.options.ticks;
        let is_done =
            |run: &Run| tick_limit.is_some_and(|limit| run.tick() >= limit || run.is_finished());
        let is_at_end = self.sheets.first().is_some_and(|open| open.sheet == Sheet::Ending);
        match &mut self.screen {
            Screen::Stage(stage) if is_done(&stage.run) => self.show(Screen::Closed),
            Screen::Stage(stage) if self.sheets.is_empty() || is_at_end => {
                let mode_before = stage.run.game().mode_to_remember();
                let (sounds, has_changed) = stage.step(self.pointed_at);
                let new_mode =
                    stage.run.game().mode_to_remember().filter(|&name| Some(name) != mode_before);
                if stage.run.driver() == Driver::Player
                    && let Some(Ok(setup)) =
                        new_mode.map(|name| self.options.program.setup(name, 0))
                {
                    self.remember_mode(setup.mode);
                }
                self.needs_drawing |= has_changed;
                self.follow_ending(is_at_end);
                self.play(sounds);
                self.play_music();
            }
            Screen::Home(demo) => {
                if self.sheets.len() == 1 {
                    if demo.is_finished() {
                        **demo = Run::demo(self.options.setup(demo.setup().mode)).live();
                    }
                    demo.step();
                    self.needs_drawing = true;
                }
                self.play_music();
            }
            _ => {}
        }
    }

    /// Brings the end screen when a game is over, and takes it away when a replay is wound back.
    fn follow_ending(&mut self, is_shown: bool) {
        let Some(stage) = self.stage() else { return };
        let is_demo = stage.run.driver() == Driver::Demo;
        match (stage.has_end_screen(), is_shown) {
            (true, false) => {
                let is_replay = stage.viewer().is_some();
                self.open(Sheet::Ending);
                self.start_settling();
                if !is_replay {
                    self.ask_whose_score(None);
                }
            }
            (true, true)
                if is_demo
                    && self.sheets.len() == 1
                    && self.now >= self.sheets[0].since + DEMO_RESTS =>
            {
                self.exit(Exit::Restart);
            }
            (false, true) => self.close_all_sheets(),
            _ => {}
        }
    }

    fn play_music(&mut self) {
        let tune = match &self.screen {
            Screen::Stage(stage) if stage.lets_music_play() => stage.music(),
            Screen::Home(_) => self.options.program.menu_music,
            Screen::Stage(_) | Screen::Closed => return,
        };
        self.knows_of_music |= tune.is_some();
        let tune = tune.filter(|_| self.preferences.has_music);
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
        if self.preferences.has_sound {
            for sound in sounds {
                self.effects.push(Effect::Play(sound.amplified(self.preferences.gain())));
            }
        }
    }
}

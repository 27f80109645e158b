//! What a screen, or a shared key, asks of the shell.

use pixbuf::{Event, Key};

use super::help::Help;
use super::menu::Menu;
use super::stage::Stage;
use super::{Effect, Export, Job, Purpose, Screen, Shell};
use crate::records::{Date, Entry, Initials, LOUDEST};
use crate::words::on_or_off;
use crate::{Replay, Run, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    SwitchSound,
    SwitchMusic,
    SetVolume(u8),
    ShowKeys,
    Screenshot,
    Leave,
    // In the first menu.
    Play,
    PlayDaily,
    Open(Entry, Purpose),
    // With a game on the screen.
    Pause,
    GoOn,
    Step,
    Restart,
    EndHere,
    Watch,
    Race,
    TakeOver,
    SaveReplay,
    SaveGif,
    StartSigning,
    Sign(Initials),
}

impl Shell {
    pub(super) fn act(&mut self, action: Action, cause: Event) {
        match action {
            Action::SwitchSound => {
                self.set_sound(!self.player.preferences.has_sound);
                self.announce(format!("Sound {}", on_or_off(self.player.preferences.has_sound)));
            }
            Action::SwitchMusic => {
                self.player.preferences.has_music = !self.player.preferences.has_music;
                self.remember("music", on_or_off(self.player.preferences.has_music));
            }
            Action::SetVolume(volume) => {
                self.set_sound(true);
                self.player.preferences.volume = volume.clamp(1, LOUDEST);
                self.remember("volume", self.player.preferences.volume);
            }
            Action::ShowKeys => self.help = Some(Help::Keys),
            Action::Screenshot => self.take_screenshot(cause),
            Action::Leave => self.leave(),
            Action::Play => self.play_chosen_mode(None),
            Action::PlayDaily => self.play_chosen_mode((self.options.today)()),
            Action::Open(entry, purpose) => {
                self.effects.push(Effect::Store(Job::Open(entry, purpose)))
            }
            Action::Sign(initials) => self.sign(initials),
            _ => self.act_on_game(&action),
        }
    }

    pub(super) fn act_on_game(&mut self, action: &Action) {
        let Screen::Stage(stage) = &mut self.screen else { return };
        match action {
            Action::Pause => stage.pause(),
            Action::GoOn => stage.go_on(),
            Action::Step => stage.owe_a_step(),
            Action::EndHere => stage.run.stop(),
            Action::Restart if stage.is_replay() => stage.seek(0),
            Action::Restart if stage.game_takes_r() => stage.tap_r(),
            Action::Restart => {
                let again = stage.again(self.options.setup(stage.run.setup().mode));
                self.show(Screen::stage(again));
            }
            Action::Watch => {
                let replay = stage.run.whole();
                self.open(replay, Purpose::Watch);
            }
            Action::Race => {
                let replay = stage.run.whole();
                self.open(replay, Purpose::Race);
            }
            Action::TakeOver => {
                let practice = Stage::take_over(stage.run.recording());
                self.show(Screen::stage(practice));
            }
            Action::SaveReplay => {
                self.effects.push(Effect::Export(Export::Replay(stage.run.whole())))
            }
            Action::SaveGif => self.effects.push(Effect::Export(Export::Gif(stage.run.whole()))),
            Action::StartSigning => {
                if let Some(ending) = stage.ending() {
                    ending.start_signing();
                }
            }
            _ => {}
        }
    }

    pub(super) fn open(&mut self, replay: Replay, purpose: Purpose) {
        if purpose == Purpose::Race {
            return self.show(Screen::stage(Stage::race(replay)));
        }
        let viewer = Screen::stage(Stage::new(Run::replay(replay)));
        self.waiting = Some(std::mem::replace(&mut self.screen, viewer));
    }

    fn set_sound(&mut self, is_on: bool) {
        if self.player.preferences.has_sound != is_on {
            self.player.preferences.has_sound = is_on;
            self.remember("sound", on_or_off(is_on));
        }
    }

    fn play_chosen_mode(&mut self, daily: Option<Date>) {
        let Screen::Menu(menu) = &self.screen else { return };
        let setup = self.options.setup(menu.mode());
        if self.player.preferences.mode.is_none_or(|mode| mode.name != setup.mode.name) {
            self.player.preferences.mode = Some(setup.mode);
            self.remember("mode", setup.mode.name);
        }
        self.show(Screen::stage(match daily {
            Some(date) => Stage::with_seed(Setup { seed: date.seed(), ..setup }),
            None => Stage::new(Run::new(setup)),
        }));
    }

    /// Goes back the way that the player came.
    fn leave(&mut self) {
        match (self.waiting.take(), &self.screen) {
            (Some(screen), _) => self.screen = screen,
            (None, Screen::Stage(stage)) if self.options.wants_menu() => {
                let menu = Menu::new(&self.options, stage.run.setup().mode);
                self.show(Screen::Menu(Box::new(menu)));
            }
            (None, _) => self.show(Screen::Closed),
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
        self.effects.push(Effect::Export(Export::Screenshot(canvas)));
    }
}

//! The screens that are lists of choices. They lie on each other like sheets of paper, over a game
//! or the demo. Only the top one is shown, and the game under any of them waits.

mod ending;
mod help;
mod home;
mod menus;
mod signing;

use std::time::Duration;

pub(super) use self::signing::Signing;
use super::{Action, Panel, Shape, Shell};
use crate::theme::PAPER;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sheet {
    Home,
    TopTen {
        revision: u32,
        row: usize,
    },
    Pause,
    Sound,
    /// What is needed less often.
    More,
    /// It holds the link to the run, unless that is too long or this is a window.
    Share(Option<String>),
    Keys,
    Guide,
    State,
    Ending,
    Sign(Signing),
    Ask(Question),
}

/// A message, or a question. Its first choice only closes it, so a key too many does no harm.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) no: &'static str,
    pub(crate) yes: Option<(String, Box<Action>)>,
}

/// A sheet that is open.
pub(super) struct Open {
    pub(super) sheet: Sheet,
    /// The number of the choice that Enter would press.
    pub(super) chosen: usize,
    pub(super) since: Duration,
}

impl Shell {
    /// What the top sheet shows.
    pub(crate) fn panel(&self) -> Option<Panel> {
        self.panel_of(&self.sheets.last()?.sheet)
    }

    pub(super) fn panel_of(&self, sheet: &Sheet) -> Option<Panel> {
        let run = self.run()?;
        Some(match sheet {
            Sheet::Home => self.home(run.setup().mode),
            &Sheet::TopTen { revision, row } => self.top_ten(run.setup().mode, revision, row),
            Sheet::Pause => self.pause_menu(self.stage()?),
            Sheet::Sound => self.sound_menu(),
            Sheet::More => self.more_menu(),
            Sheet::Share(link) => self.share_menu(self.latest_game()?, link.as_deref()),
            Sheet::Keys => self.keys_help(run),
            Sheet::Guide => help::guide(run),
            Sheet::State => help::state(self.latest_game()?),
            Sheet::Ending => self.ending(self.stage()?),
            Sheet::Sign(signing) => self.signing_panel(signing),
            Sheet::Ask(question) => question.panel(),
        })
    }

    /// The number of the top sheet's choice that Enter would press.
    pub(crate) fn chosen(&self, panel: &Panel) -> usize {
        self.sheets.last().map_or(0, |open| open.chosen.min(panel.choices.len() - 1))
    }

    pub(crate) fn move_to(&mut self, chosen: usize) {
        if let Some(open) = self.sheets.last_mut() {
            open.chosen = chosen;
        }
    }

    pub(super) fn top_sheet(&self) -> Option<&Sheet> {
        self.sheets.last().map(|open| &open.sheet)
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        self.sheets.push(Open { sheet, chosen: 0, since: self.now });
        self.note_new_screen();
    }

    pub(super) fn close_sheet(&mut self) -> Option<Sheet> {
        self.note_new_screen();
        self.sheets.pop().map(|open| open.sheet)
    }

    pub(super) fn close_all_sheets(&mut self) {
        while self.close_sheet().is_some() {}
    }
}

impl Question {
    fn panel(&self) -> Panel {
        let mut panel = Panel::new(Shape::Question, &self.title);
        if !self.text.is_empty() {
            panel.say(&self.text, PAPER);
        }
        panel.offer(self.no, Action::Back);
        if let Some((label, action)) = &self.yes {
            panel.offer(label, Action::Agree(action.clone()));
        }
        panel
    }
}

//! Whose score it is: initials, by typing or with the arrows.

use pixbuf::{DeviceKey, Key};

use super::ending::place_in_words;
use crate::records::Initials;
use crate::shell::{Action, Choice, Exit, Kind, Panel, Shape, Shell};
use crate::theme::LIME;

const LENGTH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signing {
    /// The name of the game's file.
    pub(in crate::shell) name: String,
    score: u32,
    place: usize,
    pub(in crate::shell) initials: Initials,
    /// The sign that the next key changes. It is `None` while the initials are only offered.
    pub(in crate::shell) cursor: Option<usize>,
    /// What the player was about to do.
    pub(in crate::shell) then: Option<Exit>,
}

impl Signing {
    pub(in crate::shell) fn new(name: &str, score: u32, place: usize, offered: Initials) -> Self {
        Self { name: name.into(), score, place, initials: offered, cursor: None, then: None }
    }

    /// Takes the text of a page's field. What is no letter or digit is left out.
    pub(in crate::shell) fn set(&mut self, text: &str) {
        let signs: String =
            text.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(LENGTH).collect();
        self.initials = Initials::read(&signs).unwrap_or_default();
        self.cursor = Some(signs.len());
    }

    /// Says whether the key was a letter, a digit or Backspace. So W types, and is not Up.
    pub(in crate::shell) fn type_key(&mut self, key: DeviceKey) -> bool {
        let DeviceKey::Main(key) = key else { return false };
        let typed = self.initials.to_string();
        match (key, self.cursor) {
            (Key::Backspace, Some(cursor)) => self.set(&typed[..cursor.saturating_sub(1)]),
            (Key::Backspace, None) => self.set(""),
            _ if key.name().len() > 1 => return false,
            // The first letter replaces what was offered, and a fourth starts again.
            (_, None | Some(LENGTH)) => self.set(key.name()),
            (_, Some(cursor)) => self.set(&format!("{}{}", &typed[..cursor], key.name())),
        }
        true
    }

    /// Says whether an arrow had a use in the field. If not, it leaves the field.
    pub(in crate::shell) fn steer(&mut self, arrow: Key) -> bool {
        let at = self.cursor.unwrap_or(0).min(LENGTH - 1);
        match arrow {
            Key::Up | Key::Down => {
                self.initials.turn(at, arrow == Key::Up);
                self.cursor = Some(at);
            }
            Key::Left if at > 0 => self.cursor = Some(at - 1),
            Key::Right if at + 1 < LENGTH => self.cursor = Some(at + 1),
            _ => return false,
        }
        true
    }
}

impl Shell {
    pub(super) fn signing_panel(&self, signing: &Signing) -> Panel {
        let Signing { score, place, initials, .. } = *signing;
        let mut panel = match self.stage() {
            Some(stage) => self.outcome(stage),
            None => Panel::new(Shape::Question, &format!("Score {score}")),
        };
        let news =
            if self.stage().is_some() { place_in_words(place) } else { format!("Number {place}") };
        // A game that was stepped keeps the score that it had until then.
        let is_stepped = self.stage().is_some_and(|stage| stage.run.is_practice());
        let kept = if is_stepped { format!(" with {score}") } else { String::new() };
        panel.say(&format!("{news}{kept}. Whose is it?"), LIME);
        let text = initials.to_string().trim_end_matches('-').into();
        panel.choices.push(Choice::of_kind(Kind::Initials(text), "Initials", Action::Sign));
        panel.offer("Done", Action::Sign);
        panel.offer("Skip", Action::Back);
        panel
    }
}

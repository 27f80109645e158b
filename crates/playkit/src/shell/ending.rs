//! The panel at a game's end: how it went, and what to do next.

use pixbuf::{Canvas, Color, DeviceKey, Event, Key, Rect, TextStyle};

use super::choices::Choices;
use super::signing::Signing;
use super::{Action, Player, place_panel, race_words};
use crate::records::{Entry, Initials};
use crate::run::Driver;
use crate::theme::{self, CAPTION, CORAL, GOLD, LIME, MIST, NIGHT, PAPER, TITLE};
use crate::{Run, SIZE, TICKS_PER_SECOND};

/// For this long it ignores what a player may still be pressing.
const DEAF_TICKS: u32 = TICKS_PER_SECOND / 4;
/// Any letter would be taken for an initial, so those wait until no key has come for this long.
const QUIET_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;
const LINE: i32 = 24;
const BUTTON_HEIGHT: i32 = 46;
const MARGIN: i32 = 12;

pub(super) struct Ending {
    pub(super) ticks: u32,
    deaf_until: u32,
    chosen: usize,
    /// The game's entry in the top ten, if it has one.
    pub(super) entry: Option<Entry>,
    /// It takes the buttons' place.
    signing: Option<Signing>,
}

/// What the panel tells of.
#[derive(Clone, Copy)]
pub(super) struct Outcome<'a> {
    pub(super) run: &'a Run,
    pub(super) rival: Option<&'a Run>,
    pub(super) player: &'a Player,
}

impl Ending {
    pub(super) fn new() -> Self {
        Self { ticks: 0, deaf_until: DEAF_TICKS, chosen: 0, entry: None, signing: None }
    }

    /// Asks for initials only if there are none yet, so that the next game stays one key away.
    pub(super) fn rank(&mut self, entry: Entry) {
        if entry.initials == Initials::default() {
            self.signing = Some(Signing::new(entry.initials));
            self.deaf_until = QUIET_TICKS;
        }
        self.entry = Some(entry);
    }

    pub(super) fn start_signing(&mut self) {
        self.signing = self.entry.as_ref().map(|entry| Signing::new(entry.initials));
    }

    /// The initials, while they are being entered.
    pub(super) fn typed(&self) -> Option<Initials> {
        self.signing.as_ref().map(|signing| signing.initials)
    }

    pub(super) fn is_on_first_button(&self) -> bool {
        self.chosen == 0
    }

    fn buttons(&self, run: &Run) -> Vec<(&'static str, Action)> {
        let mut buttons = vec![("Again", Action::Restart)];
        if run.driver() == Driver::Player {
            buttons.push(("Watch", Action::Watch));
        } else {
            buttons.push((race_words(run).0, Action::Race));
        }
        buttons.extend([("Save", Action::SaveReplay), ("GIF", Action::SaveGif)]);
        if self.entry.is_some() {
            buttons.push(("Name", Action::StartSigning));
        }
        buttons.push(("Leave", Action::Leave));
        buttons
    }

    pub(super) fn handle(
        &mut self,
        event: Event,
        key: Option<DeviceKey>,
        outcome: Outcome,
    ) -> Option<Action> {
        if self.ticks <= self.deaf_until {
            if self.signing.is_some() {
                self.deaf_until = self.ticks + QUIET_TICKS;
            }
            return None;
        }
        let panel = self.area(outcome);
        if let Some(signing) = &mut self.signing {
            if signing.handle(event, key, buttons_in(panel)) {
                return self.signing.take().map(|signing| Action::Sign(signing.initials));
            }
            return None;
        }
        let mut buttons = self.buttons(outcome.run);
        let mut choices = Choices::row(buttons_in(panel), buttons.len()).on(self.chosen);
        let is_pressed = choices.handle(event);
        self.chosen = choices.chosen;
        match event {
            Event::Down(Key::Escape) => Some(Action::Leave),
            // Space may be a game's trigger.
            Event::Down(Key::Space) if self.is_on_first_button() => None,
            _ => is_pressed.then(|| buttons.swap_remove(self.chosen).1),
        }
    }

    fn lines(&self, Outcome { run, rival, player }: Outcome) -> Vec<(String, Color)> {
        let (setup, score, mut lines) = (run.setup(), run.game().score(), Vec::new());
        let mut last_line = match player.today {
            Some(today) if today.seed() == setup.seed => format!("Daily game of {today}"),
            _ => format!("Seed {}", setup.seed),
        };
        if setup.mode.scored {
            let best = player.tables.best(setup.rules()).filter(|_| setup.is_ranked());
            let best = best.map(|best| format!("     Best {best}")).unwrap_or_default();
            lines.push((format!("Score {score}{best}"), PAPER));
        }
        if let Some(rival) = rival {
            let theirs = rival.game().score();
            lines.push(match score.cmp(&theirs) {
                _ if !rival.is_finished() => (format!("Rival {theirs}..."), MIST),
                std::cmp::Ordering::Greater => (format!("You beat the rival's {theirs}!"), LIME),
                std::cmp::Ordering::Equal => ("A tie with the rival".into(), PAPER),
                std::cmp::Ordering::Less => (format!("The rival wins with {theirs}"), CORAL),
            });
        }
        if let Some(entry) = &self.entry
            && let Some(place) = player.tables.place_of(entry)
        {
            let news = if place == 1 { "A new best".into() } else { format!("Number {place}") };
            lines.push(match self.signing {
                Some(_) => (format!("{news}! Enter your initials"), LIME),
                None => (format!("{news}, by {}", entry.initials), LIME),
            });
        }
        if run.is_practice() && setup.is_ranked() {
            last_line += ". Not ranked";
        }
        lines.push((last_line, MIST));
        lines
    }

    fn area(&self, outcome: Outcome) -> Rect {
        let title = &last_words(outcome.run);
        let text_height =
            title_style(title).measure(title).1 + LINE * self.lines(outcome).len() as i32;
        place_panel(outcome.run, text_height + BUTTON_HEIGHT + 3 * MARGIN)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, outcome: Outcome) {
        let Outcome { run, player, .. } = outcome;
        let (area, title) = (self.area(outcome), &last_words(run));
        theme::panel(canvas, area, NIGHT, GOLD);
        canvas.text(title, (SIZE / 2, area.y + MARGIN + 2), title_style(title));
        let top = area.y + MARGIN + title_style(title).measure(title).1 + 10;
        for (y, (line, color)) in (top..).step_by(LINE as usize).zip(self.lines(outcome)) {
            canvas.text(&line, (SIZE / 2, y), CAPTION.color(color));
        }
        if let Some(signing) = &self.signing {
            return signing.draw(canvas, buttons_in(area), player);
        }
        let buttons = self.buttons(run);
        let choices = Choices::row(buttons_in(area), buttons.len()).on(self.chosen);
        for (index, (label, _)) in buttons.iter().enumerate() {
            choices.draw_button(canvas, index, label, player.pointer);
        }
        let does = match buttons[choices.chosen].1 {
            Action::SaveReplay => "save the replay",
            Action::SaveGif => "save a GIF",
            Action::StartSigning => "change initials",
            Action::Watch => "watch this game",
            Action::Race if run.setup().mode.scored => "race this run",
            Action::Race => "play this seed",
            Action::Leave => "leave",
            _ => "again",
        };
        player.controls.footer(canvas, &[("←→", "choose"), ("Enter", does), ("Esc", "leave")]);
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn describe(&self, outcome: Outcome) -> String {
        let mut words = vec![last_words(outcome.run)];
        words.extend(self.lines(outcome).into_iter().map(|line| line.0));
        words.push(match self.typed() {
            Some(initials) => initials.to_string(),
            None => self.buttons(outcome.run)[self.chosen].0.into(),
        });
        words.join(". ")
    }
}

fn buttons_in(panel: Rect) -> Rect {
    let inside = panel.inset(MARGIN);
    Rect { y: inside.bottom() - BUTTON_HEIGHT, height: BUTTON_HEIGHT, ..inside }
}

fn last_words(run: &Run) -> String {
    let is_replay = matches!(run.driver(), Driver::Replay { .. });
    let usual = if is_replay { "End of replay" } else { "The end" };
    run.game().ending_text().unwrap_or(usual.into())
}

/// Large if the words fit on one line, and otherwise small.
fn title_style(title: &str) -> TextStyle {
    const ROOM: i32 = SIZE - 60;
    TITLE.size(if TITLE.size(3).measure(title).0 <= ROOM { 3 } else { 2 }).wrap(ROOM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_last_words_fit_the_panel() {
        assert_eq!(title_style("Game over").measure("Game over").1, 24);
        let speech = "The snake ran into its own tail, and that was that. ".repeat(4);
        for title in ["Game over, you crashed!", "Congratulations!!!!!!!!!!", &speech] {
            let (width, height) = title_style(title).measure(title);
            assert!(width < SIZE - 40 && height < 200, "{title}: {width} x {height}");
        }
    }
}

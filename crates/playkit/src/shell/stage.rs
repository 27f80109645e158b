//! The screen with a game on it: playing, paused or finished.

use std::collections::BTreeSet;

use pixbuf::{Canvas, Event, Key};

use super::overlay;
use crate::input::{changes, track};
use crate::run::Driver;
use crate::{KeyHint, Run, Sound, TICKS_PER_SECOND, theme};

/// For this long the end screen ignores Enter, which a player may still be pressing.
const DEAF_TICKS: u32 = TICKS_PER_SECOND / 4;
/// A demo's end screen stays this long.
const DEMO_REST_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    /// Paused, with this many single steps still owed.
    Paused(u32),
}

pub(super) struct Stage {
    pub(super) run: Run,
    /// `None` until the run has been saved.
    pub(super) is_new_best: Option<bool>,
    pace: Pace,
    /// The keys pressed on this screen and still down.
    held: BTreeSet<Key>,
    /// Input since the last step.
    pending: Vec<Event>,
    /// Input during a pause. A single step uses it, and going on drops it.
    paused_input: Vec<Event>,
    ticks_finished: u32,
}

impl Stage {
    pub(super) fn new(run: Run) -> Self {
        Self {
            run,
            is_new_best: None,
            pace: Pace::Running,
            held: BTreeSet::new(),
            pending: Vec::new(),
            paused_input: Vec::new(),
            ticks_finished: 0,
        }
    }

    pub(super) fn is_restarted_by(&self, event: Event) -> bool {
        let game_takes_r = self.run.setup().program.open_ended && self.is_playing();
        match event {
            Event::Down(Key::R) => !game_takes_r,
            Event::Down(Key::Enter) | Event::Click(_) => self.ticks_finished > DEAF_TICKS,
            _ => false,
        }
    }

    pub(super) fn handle(&mut self, event: Event) {
        match (self.pace, event) {
            (Pace::Running, Event::Down(Key::P)) => self.pace = Pace::Paused(0),
            (Pace::Paused(_), Event::Down(Key::P | Key::Enter) | Event::Click(_)) => {
                self.pace = Pace::Running;
                self.paused_input.clear();
            }
            (Pace::Paused(owed), Event::Down(Key::Period)) => {
                self.pace = Pace::Paused(owed + 1);
                self.pending.append(&mut self.paused_input);
            }
            // Such a key was pressed for the menu or the shell, so its release is not the game's.
            (_, Event::Up(key)) if !self.held.contains(&key) => {}
            (Pace::Paused(_), _) if event != Event::Down(Key::R) => {
                track(&mut self.held, event);
                self.paused_input.push(event);
            }
            _ => {
                self.pace = Pace::Running;
                self.paused_input.clear();
                track(&mut self.held, event);
                self.pending.push(event);
            }
        }
    }

    pub(super) fn lose_focus(&mut self) {
        if self.is_playing() && !self.run.game().is_still() {
            self.pace = Pace::Paused(0);
        }
    }

    /// Steps the game unless it is paused. Returns its sounds, and whether the picture may change.
    pub(super) fn step(&mut self) -> (Vec<Sound>, bool) {
        if self.run.is_finished() {
            self.ticks_finished = self.ticks_finished.saturating_add(1);
            self.pending.clear();
            return (Vec::new(), false);
        }
        match self.pace {
            Pace::Paused(0) => return (Vec::new(), false),
            Pace::Paused(owed) => self.pace = Pace::Paused(owed - 1),
            Pace::Running => {}
        }
        self.send_input();
        let was_still = self.run.game().is_still();
        let sounds = self.run.step();
        let rested =
            was_still && self.run.game().is_still() && self.run.input().events().is_empty();
        (sounds, !rested || self.run.is_finished())
    }

    /// Sends what is pending, and then whatever makes the game's idea of the held keys true: a
    /// key may have changed during a pause.
    fn send_input(&mut self) {
        let mut known = self.run.input().held().clone();
        self.pending.iter().for_each(|&event| track(&mut known, event));
        // Input that waits for the next single step is not yet the game's to know.
        let truth = if self.paused_input.is_empty() { &self.held } else { &known };
        for event in self.pending.drain(..).chain(changes(&known, truth)) {
            self.run.send(event);
        }
    }

    pub(super) fn is_done_by(&self, tick_limit: u32) -> bool {
        self.run.tick() >= tick_limit || self.run.is_finished()
    }

    pub(super) fn wants_another_demo(&self) -> bool {
        self.run.driver() == Driver::Demo && self.ticks_finished > DEMO_REST_TICKS
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.run.game().draw(canvas);
        let is_replay = matches!(self.run.driver(), Driver::Replay { .. });
        let hints: &[KeyHint] =
            if self.run.is_finished() && is_replay && self.run.setup().program.open_ended {
                // Such a game shows its own result, which a panel would hide.
                &[("The end", ""), ("Enter", "again"), ("Esc", "leave")]
            } else if self.run.is_finished() {
                overlay::ending(canvas, &self.run, self.is_new_best == Some(true));
                &[("Enter", "again"), ("Esc", "leave")]
            } else if self.pace != Pace::Running {
                overlay::pause(canvas);
                &[("P", "go on"), ("[.]", "step"), ("Esc", "leave")]
            } else {
                match self.run.driver() {
                    Driver::Player => &self.run.setup().mode.all_keys(),
                    Driver::Demo => &[("Demo", ""), ("P", "pause"), ("Esc", "leave")],
                    Driver::Replay { .. } => &[("Replay", ""), ("P", "pause"), ("Esc", "leave")],
                }
            };
        theme::footer(canvas, hints);
    }

    fn is_playing(&self) -> bool {
        self.run.driver() == Driver::Player && !self.run.is_finished()
    }
}

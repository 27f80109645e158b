//! The run that a player races against. It is played through first, so that its score is the target.

use crate::{Replay, Run};

/// The rival is played this far in each frame, so that the window stays alive.
const TICKS_AT_ONCE: u32 = 4000;

pub(in crate::shell) struct Rival {
    pub(super) run: Run,
    /// Each tick at which its score changed, and the new score.
    scores: Vec<(u32, u32)>,
}

impl Rival {
    pub(super) fn new(replay: Replay) -> Self {
        Self { run: Run::replay(replay), scores: Vec::new() }
    }

    /// Plays on for a while. Gives the last score, once that is known.
    pub(super) fn find_target(&mut self) -> Option<u32> {
        for _ in 0..TICKS_AT_ONCE {
            if self.run.is_finished() {
                return Some(self.score_at(self.run.tick()));
            }
            self.run.step();
            let score = self.run.game().score();
            if self.scores.last().is_none_or(|last| last.1 != score) {
                self.scores.push((self.run.tick(), score));
            }
        }
        None
    }

    pub(super) fn score_at(&self, tick: u32) -> u32 {
        let count = self.scores.partition_point(|&(changed_at, _)| changed_at <= tick);
        self.scores[..count].last().map_or(0, |last| last.1)
    }
}

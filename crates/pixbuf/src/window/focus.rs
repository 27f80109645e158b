//! Whether another window has taken the keyboard.

use std::time::{Duration, Instant};

/// X11 also reports a loss for as long as a key that another program has grabbed is down, such as
/// a volume key. So on Linux focus must stay away for this long.
const WAIT: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 400 } else { 0 });

/// Only a change can be trusted: with no window manager, X11 never reports focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Here,
    Leaving(Instant),
    /// It has just come back, in time.
    Back,
    /// It has just stayed away for long enough.
    Lost,
    Away,
}

impl Focus {
    /// The state after minifb's latest report.
    pub(super) fn next(self, is_active: bool, now: Instant) -> Self {
        match self {
            Self::Leaving(_) if is_active => Self::Back,
            _ if is_active => Self::Here,
            Self::Here | Self::Back => Self::Leaving(now),
            Self::Leaving(since) if now - since < WAIT => self,
            Self::Leaving(_) => Self::Lost,
            Self::Lost | Self::Away => Self::Away,
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Each letter is a tenth of a second with focus (`y`) or without.
    fn losses(reports: &str) -> usize {
        let (mut focus, mut now, mut losses) = (Focus::Away, Instant::now(), 0);
        for report in reports.chars() {
            now += Duration::from_millis(100);
            focus = focus.next(report == 'y', now);
            losses += usize::from(focus == Focus::Lost);
        }
        losses
    }

    #[test]
    fn focus_is_lost_once_and_only_if_it_stays_away() {
        assert_eq!(["..........", "y...y...y", "y..........y"].map(losses), [0, 0, 1]);
    }
}

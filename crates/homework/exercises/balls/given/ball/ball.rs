//! A ball that remembers which thread moved it, so that the window and the checks can tell.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, ThreadId};
use std::time::Duration;

static IS_SLOW: AtomicBool = AtomicBool::new(false);
static HOLD_UP_MILLIS: AtomicU64 = AtomicU64::new(0);

/// A ball. Distances are in pixels from the top left corner, so `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    x: f32,
    y: f32,
    /// How far it goes to the right in a tick.
    pub dx: f32,
    /// How far it goes down in a tick.
    pub dy: f32,
    /// Red, green and blue.
    pub color: [u8; 3],
    moved_by: Option<ThreadId>,
}

impl Ball {
    /// A white ball that stands still, with its centre here.
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y, dx: 0.0, dy: 0.0, color: [255; 3], moved_by: None }
    }

    /// How far its centre is from the left.
    pub fn x(&self) -> f32 {
        self.x
    }

    /// How far its centre is from the top.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// Puts its centre somewhere else.
    pub fn move_to(&mut self, x: f32, y: f32) {
        if IS_SLOW.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(3));
        }
        // In a web page, even a sleep of no time is a panic.
        if let millis @ 1.. = HOLD_UP_MILLIS.swap(0, Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(millis));
        }
        (self.x, self.y) = (x, y);
        self.moved_by = Some(thread::current().id());
    }

    /// The thread that last moved it.
    pub fn moved_by(&self) -> Option<ThreadId> {
        self.moved_by
    }

    /// For the checks. While moves are slow, code that does not wait for them cannot pass by luck.
    pub fn make_moves_slow(is_slow: bool) {
        IS_SLOW.store(is_slow, Ordering::Relaxed);
    }

    /// For the checks. The next move of any ball takes this long, so the others finish before it.
    pub fn hold_up_next_move(millis: u64) {
        HOLD_UP_MILLIS.store(millis, Ordering::Relaxed);
    }
}

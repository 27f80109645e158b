//! Counts the memory in use, in the same way on every system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::Duration;

use crate::MEMORY_LIMIT;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
static IS_WATCHED: AtomicBool = AtomicBool::new(false);
static IS_FLOODED: AtomicBool = AtomicBool::new(false);

/// The system's allocator, with a count. The checks make it their `#[global_allocator]`.
#[derive(Debug)]
pub struct Meter;

#[allow(unsafe_code)]
// SAFETY: every block comes from `System` and goes back to it, with the caller's own layout.
unsafe impl GlobalAlloc for Meter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let in_use = IN_USE.fetch_add(layout.size(), Relaxed).saturating_add(layout.size());
        PEAK.fetch_max(in_use, Relaxed);
        if in_use > MEMORY_LIMIT && IS_WATCHED.load(Relaxed) && !IS_FLOODED.swap(true, Relaxed) {
            // Refusing would abort with no explanation. So this thread waits here, while the one
            // that watches it reports the flood and ends the process.
            loop {
                thread::sleep(Duration::from_secs(1));
            }
        }
        // SAFETY: our caller promises all that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// From now on there is a limit, and the caller must keep asking [`is_flooded`].
pub(crate) fn start_watching() {
    IS_WATCHED.store(true, Relaxed);
}

pub(crate) fn is_flooded() -> bool {
    IS_FLOODED.load(Relaxed)
}

/// The most bytes that `work` holds at one time.
pub fn peak_memory_of(work: impl FnOnce()) -> usize {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    work();
    PEAK.load(Relaxed) - before
}

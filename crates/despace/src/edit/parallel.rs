//! Does the same slow thing to many items at once.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// Less work than this does not repay the start of a thread.
const WORK_PER_THREAD: Duration = Duration::from_millis(2);
const STACK_BYTES: usize = 128 * 1024;

/// The result of `work` on each item, in the order of the items.
///
/// A sync takes a hundred times longer on one file system than on another. So this thread starts
/// alone, and starts as many helpers as the time of its own items calls for.
pub(super) fn map<T: Send, R: Send>(
    items: Vec<T>,
    most_threads: u32,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    results.resize_with(items.len(), || None);
    let queue = Mutex::new(items.into_iter().zip(&mut results));

    // Does one item, and returns how many were left after it.
    let work_on_next = || {
        let mut queue = queue.lock().expect("taking an item cannot panic");
        let (item, result) = queue.next()?;
        let left = queue.len() as u32;
        drop(queue);
        *result = Some(work(item));
        Some(left)
    };
    thread::scope(|scope| {
        let start = Instant::now();
        let (mut threads, mut done) = (1, 0);
        while let Some(left) = work_on_next() {
            done += 1;
            let work_left = start.elapsed() / done * left;
            // One slow item may be chance, so the number at most doubles at a time.
            let most_now = most_threads.min(2 * threads);
            while threads < most_now && work_left > WORK_PER_THREAD * threads {
                // If a thread cannot be started, the others do its share.
                let helper = thread::Builder::new().stack_size(STACK_BYTES);
                let _ = helper.spawn_scoped(scope, || while work_on_next().is_some() {});
                threads += 1;
            }
        }
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

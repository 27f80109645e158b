//! Does the same slow thing to many items at once.

use std::sync::Mutex;
use std::thread;

/// The result of `work` on each item, in the order of the items. This thread is one of `threads`.
pub(super) fn map<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let threads = threads.min(items.len());
    let mut results = Vec::new();
    results.resize_with(items.len(), || None);
    let queue = Mutex::new(items.into_iter().zip(&mut results));
    let next = || queue.lock().expect("taking an item cannot panic").next();
    let work_until_done = || {
        while let Some((item, result)) = next() {
            *result = Some(work(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If a thread cannot be started, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work_until_done);
        }
        work_until_done();
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

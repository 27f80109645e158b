//! What a platform must offer, for anything to be kept.

use super::Date;

/// Tells whether a file has changed, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    /// It differs after every write.
    pub(crate) version: u64,
    /// The day of that write, if the store knows it.
    pub(crate) date: Option<Date>,
}

/// One program's files. Another window or tab may change them at any time.
///
/// Each error is a few words that name the cause. The calls are `async` because a browser answers later.
pub(crate) trait Store {
    /// The name of the file for the settings that other games share, such as the volume.
    const SHARED_SETTINGS: &'static str;

    /// The files in a folder, which is `""` or `"top/"`. Their names include the folder.
    async fn list(&mut self, folder: &str) -> Result<Vec<(String, Stamp)>, String>;

    /// `None` if there is no such file.
    async fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// When this has succeeded, the file outlives the program. When it fails, the old file stays.
    async fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<Stamp, String>;

    /// A file that is not there is no error.
    async fn remove(&mut self, name: &str) -> Result<(), String>;
}

/// Gives the result of work on a store whose calls answer at once, as a disk's do.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    use std::task::{Context, Poll, Waker};
    match std::pin::pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("this store never answers later"),
    }
}

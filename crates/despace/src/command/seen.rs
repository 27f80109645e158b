//! Remembers which files have been dealt with.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::path::Path;

/// Keeps a hash of each path, since the paths themselves could take many megabytes.
///
/// The hash has a random key. Among 100,000 names, two collide in one run out of three billion,
/// and the second file is then left as it is.
pub(super) struct Seen(HashSet<u64>);

impl Seen {
    /// Growing the table later would need the memory for two.
    pub(super) fn with_room_for(names: usize) -> Self {
        Self(HashSet::with_capacity(names))
    }

    /// Returns whether the path is new.
    pub(super) fn insert(&mut self, path: &Path) -> bool {
        let hash = self.0.hasher().hash_one(path.as_os_str());
        self.0.insert(hash)
    }
}

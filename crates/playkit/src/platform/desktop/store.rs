//! The keeper's store on a desktop: files in the user's data folder.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use super::growing::{GrowingFile, version_of};
use super::message::about_file;
use super::time_in_words;
use crate::records::{Date, PREFERENCES_NAME, Stamp, Store};
use crate::run::replay::MAX_BYTES;

/// A game and its copy as the best run are written in turn, and now and then the settings.
const FILES_REMEMBERED: usize = 3;

pub(super) struct Folder {
    /// `None` for a user with no home.
    path: Option<PathBuf>,
    /// The files that were written last, the latest first.
    written: Vec<GrowingFile>,
}

impl Folder {
    pub(super) fn new(path: Option<PathBuf>) -> Self {
        Self { path, written: Vec::new() }
    }

    /// Does `work` with a file or folder. If there is none, the result is the default.
    fn if_there<T: Default>(
        &self,
        name: &str,
        work: impl FnOnce(&PathBuf) -> io::Result<T>,
    ) -> Result<T, String> {
        let Some(path) = self.path.as_ref().map(|folder| folder.join(name)) else {
            return Ok(T::default());
        };
        match work(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            done => done.map_err(|error| about_file(&path, error)),
        }
    }
}

fn stamp_of(file: &Metadata) -> Stamp {
    let date = file.modified().ok().and_then(|time| Date::read(&time_in_words(time)));
    Stamp { version: version_of(file), date }
}

impl Store for Folder {
    const SHARED_SETTINGS: &str = PREFERENCES_NAME;

    async fn list(&mut self, folder: &str) -> Result<Vec<(String, Stamp)>, String> {
        self.if_there(folder, |path| {
            let mut listed = Vec::new();
            for file in fs::read_dir(path)? {
                let file = file?;
                // It may have been removed this very moment.
                if let Some(found) = fs::metadata(file.path()).ok().filter(Metadata::is_file) {
                    listed.push((
                        format!("{folder}{}", file.file_name().display()),
                        stamp_of(&found),
                    ));
                }
            }
            Ok(listed)
        })
    }

    async fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.if_there(name, |path| {
            let (file, mut bytes) = (File::open(path)?, Vec::new());
            if file.metadata()?.len() > MAX_BYTES as u64 {
                return Err(ErrorKind::FileTooLarge.into());
            }
            file.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        })
    }

    async fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<Stamp, String> {
        let path = self.path.as_ref().ok_or("there is no home folder")?.join(name);
        let known = self.written.iter().position(|file| file.path == path);
        let file = known
            .map_or_else(|| GrowingFile::new(path.clone()), |index| self.written.remove(index));
        self.written.insert(0, file);
        self.written.truncate(FILES_REMEMBERED);
        let saved = fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| self.written[0].save(bytes, false));
        saved.map(|file| stamp_of(&file)).map_err(|error| about_file(&path, error))
    }

    async fn remove(&mut self, name: &str) -> Result<(), String> {
        self.if_there(name, |path| fs::remove_file(path))
    }
}

//! Files in folders and in archives, which are all read in one way. Nothing here ever changes one.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use flate2::read::GzDecoder;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::Result;

/// In one folder or archive.
const MOST_FILES: usize = 500_000;
/// For an archive inside another, and for all that a tar file holds.
pub(crate) const MOST_PACKED_BYTES: u64 = 2_000_000_000;
/// A tar file can be read only from its start, so this much of it is kept in memory.
const MOST_TAR_BYTES: u64 = 50_000_000;
const ARCHIVES: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];

trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

/// A file, or on the disk also a folder.
#[derive(Clone)]
pub(crate) struct Entry {
    /// With `/` between folders on every system.
    pub(crate) name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip(Arc<Mutex<ZipArchive<Box<dyn Seekable>>>>, usize),
    Memory(Arc<[u8]>),
}

pub(crate) fn has_ending(name: &str, ending: &str) -> bool {
    name.to_ascii_lowercase().ends_with(ending)
}

pub(crate) fn is_archive(name: &str) -> bool {
    ARCHIVES.iter().any(|ending| has_ending(name, ending))
}

/// `kim` for `kim.tar.gz` or `kim.rs`.
pub(crate) fn stem(name: &str) -> &str {
    let ending = ARCHIVES.iter().chain(&[".rs"]).find(|ending| has_ending(name, ending));
    &name[..name.len() - ending.map_or(0, |ending| ending.len())]
}

fn is_ignored(path: &str) -> bool {
    let starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
    starts.zip(path.split('/')).any(|(start, name)| coach::is_ignored(&path[..start], name))
}

impl Entry {
    pub(crate) fn on_disk(name: &str, path: &Path) -> Self {
        Self { name: name.into(), place: Place::Disk(path.into()) }
    }

    pub(crate) fn named(&self, name: &str) -> Self {
        Self { name: name.into(), place: self.place.clone() }
    }

    pub(crate) fn is_folder(&self) -> bool {
        matches!(&self.place, Place::Disk(path) if path.is_dir())
    }

    /// At most so many of its bytes.
    pub(crate) fn read(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes, most)?;
        Ok(bytes)
    }

    fn copy_to(&self, out: &mut dyn Write, most: u64) -> Result<u64> {
        Ok(match &self.place {
            Place::Disk(path) => io::copy(&mut open_file(path)?.take(most), out)?,
            Place::Zip(zip, index) => {
                let mut zip = zip.lock().expect("no reader panics");
                io::copy(&mut zip.by_index(*index)?.take(most), out)?
            }
            Place::Memory(bytes) => io::copy(&mut bytes.take(most), out)?,
        })
    }

    /// The files in this folder or archive, in order, without those that cannot be a student's own.
    /// An archive that must be copied first takes its size off `room`.
    pub(crate) fn open(&self, room: &mut u64) -> Result<Vec<Self>> {
        let mut entries = match &self.place {
            Place::Disk(path) if path.is_dir() => in_folder(path)?,
            Place::Disk(path) => {
                in_archive(Box::new(BufReader::new(open_file(path)?)), &path.to_string_lossy())?
            }
            _ => {
                let mut copy = tempfile::spooled_tempfile(4_000_000);
                let size = self.copy_to(&mut copy, *room + 1)?;
                *room = room.checked_sub(size).ok_or("its archives are over 2 GB")?;
                copy.rewind()?;
                in_archive(Box::new(BufReader::new(copy)), &self.name)?
            }
        };
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }
}

/// To open a pipe would be to wait for ever.
fn open_file(path: &Path) -> Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err("it is neither a file nor a folder".into());
    }
    Ok(File::open(path)?)
}

fn too_many_files() -> Box<dyn std::error::Error + Send + Sync> {
    format!("it has over {MOST_FILES} files").into()
}

fn in_folder(folder: &Path) -> Result<Vec<Entry>> {
    let name = |path: &Path| {
        path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/")
    };
    // `src/target` may be a module, also when `src` itself was handed in.
    let top = if folder.ends_with("src") { "src/" } else { "" };
    let mut entries = Vec::new();
    // Links are not followed: one could lead to another student's work.
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for (count, found) in
        walk.filter_entry(|found| !is_ignored(&(top.to_owned() + &name(found.path())))).enumerate()
    {
        let found = found?;
        if count == MOST_FILES {
            return Err(too_many_files());
        }
        if found.file_type().is_file() {
            entries.push(Entry::on_disk(&name(found.path()), found.path()));
        }
    }
    Ok(entries)
}

fn in_archive(file: Box<dyn Seekable>, name: &str) -> Result<Vec<Entry>> {
    let cut = |error| format!("it is not a whole tar file ({error})").into();
    if has_ending(name, ".tar") {
        in_tar(file).map_err(cut)
    } else if has_ending(name, ".tar.gz") || has_ending(name, ".tgz") {
        in_tar(GzDecoder::new(file)).map_err(cut)
    } else {
        in_zip(file)
    }
}

/// The name of a file in an archive, if that file is wanted.
fn wanted(name: &str) -> Option<String> {
    // Some tools on Windows write its own separator.
    let name = name.replace('\\', "/");
    let name = name.trim_start_matches("./").trim_start_matches('/');
    (!name.is_empty() && !name.ends_with('/') && !is_ignored(name)).then(|| name.into())
}

fn in_zip(file: Box<dyn Seekable>) -> Result<Vec<Entry>> {
    let zip = ZipArchive::new(file)
        .map_err(|error| format!("it is not a folder, a .rs file or a whole zip ({error})"))?;
    if zip.len() > MOST_FILES {
        return Err(too_many_files());
    }
    let names: Vec<Option<String>> = zip.file_names().map(wanted).collect();
    let zip = Arc::new(Mutex::new(zip));
    let entry = |(index, name): (usize, Option<String>)| {
        Some(Entry { name: name?, place: Place::Zip(Arc::clone(&zip), index) })
    };
    Ok(names.into_iter().enumerate().filter_map(entry).collect())
}

fn in_tar(file: impl Read) -> Result<Vec<Entry>> {
    let (mut entries, mut room) = (Vec::new(), MOST_TAR_BYTES);
    let mut tar = tar::Archive::new(file.take(MOST_PACKED_BYTES));
    for (count, found) in tar.entries()?.enumerate() {
        let mut found = found?;
        if count == MOST_FILES {
            return Err(too_many_files());
        }
        let name = wanted(&String::from_utf8_lossy(&found.path_bytes()));
        let Some(name) = name.filter(|_| found.header().entry_type().is_file()) else { continue };
        room = room.checked_sub(found.size()).ok_or("its files are over 50 MB; use a zip")?;
        let mut bytes = Vec::new();
        found.read_to_end(&mut bytes)?;
        entries.push(Entry { name, place: Place::Memory(bytes.into()) });
    }
    // A cut or damaged file shows only at its end.
    io::copy(&mut tar.into_inner(), &mut io::sink())?;
    Ok(entries)
}

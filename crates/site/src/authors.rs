//! Says who made a game.

use std::ffi::OsString;
use std::path::Path;

use crate::cards::Card;
use crate::sources::Source;
use crate::submission;

pub(crate) struct Authors<'a> {
    /// The name of each game that `--game` names, and its folder.
    named: Vec<(String, &'a Path)>,
    earlier: &'a [Card],
    /// The games and authors so far.
    given: Vec<(String, String)>,
}

impl<'a> Authors<'a> {
    pub(crate) fn new(sources: &'a [Source], earlier: &'a [Card]) -> Self {
        let mut named = Vec::new();
        for source in sources {
            if let Source::Folder(folder) = source {
                named.extend(source.names().into_iter().map(|name| (name, folder.as_path())));
            }
        }
        Self { named, earlier, given: Vec::new() }
    }

    /// A second author of one name gets a number, so that neither replaces the other's page.
    pub(crate) fn of(&mut self, game: &str, source: &Source) -> Option<String> {
        let name = match source {
            Source::Submission { path, .. } => submission::author(path),
            Source::Folder(folder) => self.of_folder(game, folder)?,
            Source::OurFour | Source::Example(_) => return None,
        };
        let (mut author, mut number) = (name.clone(), 1);
        while self.given.contains(&(game.into(), author.clone())) {
            number += 1;
            author = format!("{name} ({number})");
        }
        self.given.push((game.into(), author.clone()));
        Some(author)
    }

    /// A game from `--game` needs an author only if its name does not tell it from the others.
    fn of_folder(&self, game: &str, folder: &Path) -> Option<String> {
        let mut others = Vec::new();
        for (name, other) in &self.named {
            if name == game && *other != folder {
                others.push(last_first(other));
            }
        }
        let earlier: Vec<&Card> = self.earlier.iter().filter(|card| card.name == game).collect();
        let joins_a_class = !earlier.is_empty() && earlier.iter().all(|card| card.author.is_some());
        if others.is_empty() && !joins_a_class {
            return None;
        }
        // In `class/Ann/homework/frogger`, only `Ann` differs from the other paths.
        let parts = last_first(folder);
        for (index, part) in parts.iter().enumerate() {
            let is_common = others.iter().any(|other| other.get(index) == Some(part));
            if !is_common && !part.eq_ignore_ascii_case(game) {
                return Some(submission::author(Path::new(part)));
            }
        }
        Some(submission::author(Path::new(parts.first()?)))
    }
}

/// The names of a folder and of the folders above it.
fn last_first(folder: &Path) -> Vec<OsString> {
    let whole = folder.canonicalize().unwrap_or(folder.into());
    whole.ancestors().filter_map(Path::file_name).map(OsString::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn authors(folders: &[&'static str], earlier: &[Card]) -> Vec<String> {
        let named = folders.iter().map(|folder| ("pong".into(), Path::new(*folder))).collect();
        let mut authors = Authors { named, earlier, given: Vec::new() };
        let author = |folder: &&str| authors.of("pong", &Source::Folder(folder.into()));
        folders.iter().map(author).map(Option::unwrap_or_default).collect()
    }

    #[test]
    fn games_of_one_name_are_told_apart_by_their_folders() {
        assert_eq!(authors(&["class/Ann"], &[]), [""]);
        assert_eq!(authors(&["class/Ann", "class/Bo/pong"], &[]), ["Ann", "Bo"]);
        assert_eq!(authors(&["Ann/work/pong", "Bo/work/pong"], &[]), ["Ann", "Bo"]);
    }

    #[test]
    fn a_late_game_joins_its_class_but_a_single_game_stays_as_it_was() {
        let cards = [Some("Ann".into()), None].map(|author| Card::new("pong", "", author, &[]));
        assert_eq!(authors(&["late/Bo/pong"], &cards[..1]), ["Bo"]);
        assert_eq!(authors(&["late/Bo/pong"], &cards), [""]);
    }

    #[test]
    fn two_students_of_one_name_are_both_kept() {
        let mut authors = Authors::new(&[], &[]);
        let both = ["Ann", "Ann.zip"]
            .map(|path| authors.of("a", &Source::Submission { path: path.into(), starter: None }));
        assert_eq!(both, [Some("Ann".into()), Some("Ann (2)".into())]);
    }
}

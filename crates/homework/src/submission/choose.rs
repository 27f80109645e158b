//! Chooses the `rules.rs` that is meant. A guess could give a student 0, or another student's 100.

use std::collections::BTreeSet;

use coach::MOST_SOURCE_BYTES;

use super::{RULES, Undecided, is_source, part_of, plain_name, split};
use crate::class::{Entry, has_ending};
use crate::exercise::{self, Exercise};
use crate::{Result, tokens};

pub(super) const IF_A_CLASS: &str = "If that is a class, name each student's work by itself";
/// Further files count only if they are named `rules.rs`.
const MOST_READ: usize = 1000;

struct Source<'a> {
    entry: &'a Entry,
    /// Such as `rules.rs`, in small letters.
    plain_name: String,
    fingerprint: u64,
    /// It has a starter's first line, or most of its functions.
    looks_like_rules: bool,
}

impl Source<'_> {
    fn is_in_src(&self) -> bool {
        has_ending(&format!("/{}", split(&self.entry.name).0), "/src/")
    }

    /// The lowest is the most likely.
    fn rank(&self) -> (bool, bool, usize) {
        let name = &self.entry.name;
        (!split(name).1.eq_ignore_ascii_case(RULES), !self.is_in_src(), name.matches('/').count())
    }

    /// Whether this is the file that cargo builds, in a project that has the other too.
    fn is_built_in_place_of(&self, other: &Self) -> bool {
        let folder = split(&self.entry.name).0;
        !self.rank().0
            && self.is_in_src()
            && other.entry.name.starts_with(&folder[..folder.len() - "src/".len()])
    }
}

/// `is_one_person` if a course site says that all the files are one student's.
pub(super) fn rules<'a>(
    files: &'a [Entry],
    is_one_person: bool,
    exercise: &Exercise,
    doubts: &mut Vec<String>,
) -> Result<Option<&'a Entry>> {
    let blank = tokens::read(exercise.files.bytes("blank/rules.rs")?);
    let (mut likely, others): (Vec<Source>, Vec<Source>) = sources(files, exercise, &blank)?
        .into_iter()
        .partition(|source| source.plain_name == RULES || source.looks_like_rules);
    if likely.is_empty() && others.len() == 1 {
        likely = others;
    }
    likely.sort_by_key(Source::rank);
    let (untouched, changed): (Vec<Source>, Vec<Source>) =
        likely.into_iter().partition(|source| source.fingerprint == tokens::fingerprint(&blank));
    let Some((best, rivals)) = changed.split_first() else {
        doubts.extend(
            untouched.first().map(|own| format!("{} is the untouched starter.", own.entry.name)),
        );
        return Ok(untouched.first().map(|source| source.entry));
    };

    for starter in untouched.iter().filter(|_| !is_one_person) {
        let (first, second) = (&best.entry.name, &starter.entry.name);
        if folders_at_fork(first, second, files) > 2 {
            return Err(Undecided(format!(
                "it has {first} beside several other folders. {IF_A_CLASS}"
            ))
            .into());
        }
        doubts.push(format!("{first} was graded, and not the untouched starter {second}."));
    }
    for rival in rivals {
        let is_same = rival.fingerprint == best.fingerprint;
        // A folder and its own zip are often both there. Two students' equal work would lie side by side.
        let is_a_copy =
            is_same && (is_one_person || rivals.len() == 1 && rival.rank() != best.rank());
        if !is_a_copy && !best.is_built_in_place_of(rival) {
            let (first, second) = (&best.entry.name, &rival.entry.name);
            let more = if rivals.len() > 1 {
                format!(", and {} more", rivals.len() - 1)
            } else {
                "".into()
            };
            let advice = if is_one_person { String::new() } else { format!(". {IF_A_CLASS}") };
            return Err(Undecided(format!("it has both {first} and {second}{more}{advice}")).into());
        }
        if !is_same {
            doubts.push(format!(
                "{} was graded. {} differs from it.",
                best.entry.name, rival.entry.name
            ));
        }
    }
    Ok(Some(best.entry))
}

/// How many folders and archives lie side by side where two paths part.
fn folders_at_fork(first: &str, second: &str, files: &[Entry]) -> usize {
    let mut forks = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    let fork = forks.find(|folder| second.starts_with(folder)).unwrap_or_default();
    let folders =
        files.iter().filter_map(|file| Some(file.name.strip_prefix(fork)?.split_once('/')?.0));
    folders.collect::<BTreeSet<_>>().len()
}

/// The Rust files, without those that are known to be something else than the rules.
fn sources<'a>(
    files: &'a [Entry],
    exercise: &Exercise,
    blank: &[String],
) -> Result<Vec<Source<'a>>> {
    let functions = BTreeSet::from_iter(tokens::after("fn", blank));
    let mut not_rules = BTreeSet::new();
    let mut sources = Vec::new();
    for entry in
        files.iter().filter(|file| is_source(&file.name) && part_of(&file.name, exercise).is_none())
    {
        let plain_name = plain_name(split(&entry.name).1).to_lowercase();
        if sources.len() >= MOST_READ * (1 + usize::from(plain_name == RULES)) {
            continue;
        }
        let bytes = entry.read(MOST_SOURCE_BYTES)?;
        let code = tokens::read(&bytes);
        let modules = tokens::after("mod", &code);
        not_rules.extend(modules.iter().map(|name| format!("{}.rs", name.to_lowercase())));
        let shared =
            functions.intersection(&BTreeSet::from_iter(tokens::after("fn", &code))).count();
        let looks_like_rules =
            exercise::read_stamp(&bytes).is_some() || 2 * shared > functions.len();
        sources.push(Source {
            entry,
            plain_name,
            fingerprint: tokens::fingerprint(&code),
            looks_like_rules,
        });
    }
    not_rules.insert("mod.rs".into());
    not_rules.remove(RULES);
    sources.retain(|source| !not_rules.contains(&source.plain_name));
    Ok(sources)
}

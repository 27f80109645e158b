//! Finds work that is equal once comments, layout and names are set aside. It changes no mark.

use std::collections::BTreeMap;

use crate::exercise::{self, Exercise};
use crate::files::Files;
use crate::tokens;

/// One of the files that students write, and the shape of its code.
pub(super) type Shape = (String, u64);

/// Those of the student's own files that are not as the starter had them.
pub(super) fn shapes(sources: &Files, exercise: &Exercise) -> Vec<Shape> {
    let (blank, parts) = (exercise.source(false), exercise.own_parts());
    let shape = |files: &Files, name: &str| {
        files.bytes(name).ok().map(|code| tokens::shape(&tokens::read(code)))
    };
    let mut shapes = Vec::new();
    for name in sources.0.keys().filter(|name| name.ends_with(".rs")) {
        let Some(own) = shape(sources, name).filter(|&own| Some(own) != shape(&blank, name)) else {
            continue;
        };
        let is_a_part = parts.iter().any(|part| *name == format!("{part}.rs"));
        shapes.push((if is_a_part { name.clone() } else { "a further .rs file".into() }, own));
    }
    shapes.sort();
    shapes.dedup();
    shapes
}

/// Students whose file is the same.
pub(super) struct Match {
    pub(super) file: String,
    /// Their places in the class.
    pub(super) students: Vec<usize>,
    /// What else it equals, in words.
    pub(super) solution: Option<&'static str>,
}

/// The largest come first.
pub(super) fn find(class: &[Vec<Shape>], exercise: &Exercise) -> Vec<Match> {
    let mut solutions = BTreeMap::new();
    let mut add = |files: Files, words| {
        for (_, code) in files.0.iter().filter(|(name, _)| name.ends_with(".rs")) {
            solutions.insert(tokens::shape(&tokens::read(code)), words);
        }
    };
    add(exercise.files.folder("solved"), "your reference solution");
    add(Files::built_in("crates/homework/tests/solutions"), "one of our public solutions");
    for name in exercise::names() {
        add(
            Files::built_in(&format!("{}/{name}/solved", exercise::FOLDER)),
            "one of our public solutions",
        );
    }

    let mut groups: BTreeMap<&Shape, Vec<usize>> = BTreeMap::new();
    for (index, shapes) in class.iter().enumerate() {
        shapes.iter().for_each(|shape| groups.entry(shape).or_default().push(index));
    }
    let mut matches = Vec::new();
    for ((file, shape), students) in groups {
        let solution = solutions.get(shape).copied();
        if students.len() > 1 || solution.is_some() {
            matches.push(Match { file: file.clone(), students, solution });
        }
    }
    matches.sort_by_key(|one| {
        (one.file != "rules.rs", usize::MAX - one.students.len(), one.students[0])
    });
    matches
}

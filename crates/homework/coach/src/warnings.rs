//! Says what works on this computer, but would not for the grader.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use crate::starter::{Starter, code_in, files_in, read};
use crate::{MOST_FILES, MOST_OTHER_BYTES, MOST_SOURCE_BYTES, fingerprints, kept};

/// `checks` is the program that has just been built.
pub(crate) fn all(starter: &Starter, checks: &Path) -> io::Result<Vec<String>> {
    let top = env::current_dir()?;
    let mut warnings = Vec::new();
    for file in fingerprints::changed_files()? {
        let loss = if file.ends_with(".toml") {
            "will not have any library that you add"
        } else {
            "may give you 0 points"
        };
        warnings.push(format!(
            "{file} was changed. The grader uses its own copy, and {loss}. Undo that change."
        ));
    }
    for (file, line) in kept::missing(starter, None) {
        warnings.push(format!("Keep `{line}` in {file}, as the starter had it."));
    }
    let stamp = starter.stamp().split(" (").next().unwrap_or_default();
    if !read("src/rules.rs")?.contains(stamp) {
        warnings.push(format!("Put this back as the first line of src/rules.rs: {stamp}"));
    }

    let mut taken = Vec::new();
    for (ending, most_bytes) in [(".rs", MOST_SOURCE_BYTES), ("other", MOST_OTHER_BYTES)] {
        let mut files = files_in("src");
        files.retain(|file| file.to_lowercase().ends_with(".rs") == (ending == ".rs"));
        let bytes: u64 = files.iter().flat_map(fs::metadata).map(|file| file.len()).sum();
        if files.len() > MOST_FILES || bytes > most_bytes {
            warnings.push(format!(
                "The grader takes at most {MOST_FILES} {ending} files, of {} MB in all. src/ has more.",
                most_bytes / 1_000_000
            ));
        }
        taken.extend(files);
    }
    // Cargo lists the files that went into a program.
    let list = fs::read_to_string(checks.with_extension("d")).unwrap_or_default();
    for file in files_used(&list, &top) {
        let is_given = file.starts_with("given/") || file == "README.md" || file == "Cargo.toml";
        if !is_given && !taken.iter().any(|own| own.eq_ignore_ascii_case(&file)) {
            warnings.push(format!(
                "Your code uses {file}, which the grader will not have. It takes only the files in src/."
            ));
        }
    }
    for (file, text) in code_in("src") {
        if has_own_path(&text, &top) {
            warnings.push(format!(
                "{file} names a folder of this computer, which the grader does not have."
            ));
        }
    }
    Ok(warnings)
}

/// The files in a list such as `program: /a/b.rs /a/my\ c.rs`, by their paths from `top`.
fn files_used(list: &str, top: &Path) -> Vec<String> {
    let (_, files) = list.split_once(": ").unwrap_or_default();
    let mut used = Vec::new();
    for file in files.replace("\\ ", "\0").split_whitespace() {
        let mut path = PathBuf::new();
        for part in Path::new(&file.replace('\0', " ")).components() {
            if part == Component::ParentDir {
                path.pop();
            } else {
                path.push(part);
            }
        }
        used.push(path.strip_prefix(top).unwrap_or(&path).to_string_lossy().replace('\\', "/"));
    }
    used
}

/// Whether a text in the code starts with the starter's folder, or the user's home.
fn has_own_path(code: &str, top: &Path) -> bool {
    let code = code.replace("\\\\", "/").replace('\\', "/");
    let is_named = |folder: &Path| {
        code.contains(&format!("\"{}/", folder.to_string_lossy().replace('\\', "/")))
    };
    is_named(top) || env::home_dir().is_some_and(|home| is_named(&home))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_of_a_build_are_named_from_the_top() {
        let list = "/my\\ hw/target/a: /my\\ hw/src/rules.rs /my\\ hw/src/../art/a\\ b.png /c.rs\n";
        assert_eq!(files_used(list, Path::new("/my hw")), ["src/rules.rs", "art/a b.png", "/c.rs"]);
    }

    #[test]
    fn a_path_of_this_computer_is_noticed() {
        assert!(has_own_path(r#"read("C:\\hw\\src\\car.png")"#, Path::new(r"C:\hw")));
        assert!(!has_own_path(r#"sprite!("car.png") // in /hw/src"#, Path::new("/hw")));
    }
}

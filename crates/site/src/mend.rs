//! One released starter of asteroids has a function that compiles only for Unix and Windows. A page
//! never calls it, so a copy of the starter is built, with one more line.

use std::fs;
use std::path::Path;

use crate::Result;
use crate::project::Project;

const FILE: &str = "given/checker/src/trial.rs";
const BROKEN: &str = "try_clone_to_owned()?;\n    Ok(File::from(copy))";
const MENDED: &str = "try_clone_to_owned()?;
    #[cfg(target_family = \"wasm\")]
    let copy = File::open(\"\")?;
    Ok(File::from(copy))";

pub(crate) fn is_needed(project: &Project) -> bool {
    // The other starters have that function too, but not in their game.
    let games = project.games().unwrap_or_default();
    games.iter().any(|game| game.uses("checks")) && read(&project.root).contains(BROKEN)
}

/// This is only for a copy. A student's own files are never changed.
pub(crate) fn apply(copy: &Project) -> Result<()> {
    if is_needed(copy) {
        fs::write(copy.root.join(FILE), read(&copy.root).replace(BROKEN, MENDED))?;
    }
    Ok(())
}

fn read(root: &Path) -> String {
    fs::read_to_string(root.join(FILE)).unwrap_or_default().replace('\r', "")
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn only_a_game_that_has_the_broken_function_is_mended() {
        for (library, is_broken) in [("checks", true), ("pixbuf", false)] {
            let root = TempDir::new().unwrap();
            let manifest = format!(
                "package.name = 'game'\nworkspace = {{}}\nbin = [{{ name = 'game', path = 'a.rs' }}]\n\
                 dependencies.{library} = '1'"
            );
            fs::write(root.path().join("Cargo.toml"), manifest).unwrap();
            fs::create_dir_all(root.path().join(FILE).with_file_name("")).unwrap();
            fs::write(root.path().join(FILE), BROKEN.replace('\n', "\r\n")).unwrap();

            let project = Project::read(root.path()).unwrap();
            assert_eq!(is_needed(&project), is_broken);
            apply(&project).unwrap();
            assert_eq!(read(root.path()), if is_broken { MENDED } else { BROKEN });
            assert!(!is_needed(&project));
        }
    }
}

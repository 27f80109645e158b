//! The page that goes around a game. playkit finds the page's elements by their ids, and a starter
//! keeps the playkit that it was made with. So each playkit names its page, in its manifest.

use std::path::Path;

use crate::Result;
use crate::project::Project;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Template {
    pub(crate) html: &'static str,
    pub(crate) style: &'static str,
}

impl Template {
    /// Page 1, for the releases whose manifests name no page.
    pub(crate) const EARLIER: Self = Self {
        html: include_str!("../web/earlier/game.html"),
        style: include_str!("../web/earlier/style.css"),
    };
    /// Page 2.
    pub(crate) const PRESENT: Self =
        Self { html: include_str!("../web/game.html"), style: include_str!("../web/style.css") };

    /// The page for the playkit in this folder.
    pub(crate) fn for_playkit(folder: &Path) -> Result<Self> {
        let mut page = None;
        // cargo refuses to describe a copy under `vendor/`. Such a game gets the page it always had.
        if let Ok(project) = Project::read(folder) {
            let playkit = project.packages.iter().find(|package| package.name == "playkit");
            page = playkit.and_then(|package| package.page);
        }
        match page {
            None | Some(1) => Ok(Self::EARLIER),
            Some(2) => Ok(Self::PRESENT),
            Some(_) => Err("its playkit is newer than this site; use a newer site".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn for_manifest(last_line: &str) -> Result<Template> {
        let folder = TempDir::new().unwrap();
        let start = "package.name = 'playkit'\nworkspace = {}\nlib.path = 'lib.rs'\n";
        fs::write(folder.path().join("Cargo.toml"), start.to_owned() + last_line).unwrap();
        Template::for_playkit(folder.path())
    }

    #[test]
    fn each_playkit_gets_the_page_that_it_names() {
        assert!(for_manifest("").unwrap() == Template::EARLIER);
        assert!(for_manifest("package.metadata.site.page = 2").unwrap() == Template::PRESENT);
        assert!(for_manifest("package.metadata.site.page = 3").is_err());
    }

    #[test]
    fn the_playkit_beside_us_names_the_present_page() {
        let playkit = Path::new(env!("CARGO_MANIFEST_DIR")).join("../playkit");
        assert!(Template::for_playkit(&playkit).unwrap() == Template::PRESENT);
    }

    #[test]
    fn both_pages_have_what_the_loader_looks_for() {
        for template in [Template::EARLIER, Template::PRESENT] {
            for id in ["failure", "failure-text", "reload", "loading"] {
                assert!(template.html.contains(&format!("id=\"{id}\"")), "{id}");
            }
        }
    }
}

//! The manifests of a starter. They take their versions and profile from the checkout's, so a
//! starter builds what the checkout has tested.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use toml_edit::{DocumentMut, Item, Table, value};

use crate::exercise::{checkout, read_text};
use crate::{Result, about};

pub(crate) fn read(path: &Path) -> Result<DocumentMut> {
    Ok(read_text(path)?.parse::<DocumentMut>().map_err(about(path))?)
}

/// The cargo that is running us, at work in a folder.
pub(crate) fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}

/// The names of the packages in a folder's `Cargo.lock`.
pub(crate) fn locked_packages(folder: &Path) -> Result<BTreeSet<String>> {
    let lock = read(&folder.join("Cargo.lock"))?;
    let packages = lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten();
    Ok(packages.filter_map(|package| package.get("name")?.as_str()).map(String::from).collect())
}

/// Takes out of a library's manifest what only its own tests, examples and benchmarks need.
pub(crate) fn keep_only_the_library(manifest: &mut DocumentMut) {
    for key in ["dev-dependencies", "test", "example", "bench"] {
        manifest.remove(key);
    }
    if let Some(targets) = manifest.get_mut("target").and_then(Item::as_table_mut) {
        for target in targets.iter_mut().filter_map(|(_, target)| target.as_table_mut()) {
            target.remove("dev-dependencies");
        }
    }
}

/// The dependencies that a manifest takes from its workspace, on any platform.
pub(crate) fn inherited(manifest: &DocumentMut) -> Vec<String> {
    let mut sections = vec![manifest.as_item()];
    if let Some(targets) = manifest.get("target").and_then(Item::as_table) {
        sections.extend(targets.iter().map(|(_, target)| target));
    }
    let mut names = Vec::new();
    for section in sections {
        for kind in ["dependencies", "build-dependencies"] {
            let Some(list) = section.get(kind).and_then(Item::as_table) else { continue };
            let taken = list.iter().filter(|(_, entry)| entry.get("workspace").is_some());
            names.extend(taken.map(|(name, _)| name.to_owned()));
        }
    }
    names
}

/// The manifest at the top of a starter, as it is put together.
pub(crate) struct Root {
    own: DocumentMut,
    checkout: DocumentMut,
}

impl Root {
    pub(crate) fn new(template: &str) -> Result<Self> {
        let mut root =
            Self { own: template.parse()?, checkout: read(&checkout().join("Cargo.toml"))? };
        for key in ["package", "lints"] {
            root.own["workspace"][key] = plain(&root.checkout["workspace"][key]);
        }
        root.own["workspace"]["dependencies"] = Table::new().into();
        Ok(root)
    }

    pub(crate) fn inherited(&self) -> Vec<String> {
        inherited(&self.own)
    }

    /// Adds one of the checkout's dependencies. If that is a crate of the checkout, and was not
    /// added before, returns its folder, which must then be copied to `given/NAME`.
    pub(crate) fn add(&mut self, name: &str) -> Result<Option<PathBuf>> {
        let added = &mut self.own["workspace"]["dependencies"];
        if added.get(name).is_some() {
            return Ok(None);
        }
        let entry = self.checkout["workspace"]["dependencies"].get(name);
        let entry = entry.ok_or(format!("the checkout's Cargo.toml lacks {name}"))?;
        added[name] = entry.clone();
        let Some(path) = entry.get("path").and_then(Item::as_str) else { return Ok(None) };
        added[name]["path"] = value(format!("given/{name}"));
        Ok(Some(checkout().join(path)))
    }

    /// Adds the checkout's profile, but for packages that are not used: cargo would warn of those.
    /// The `often_built` ones are not optimised, so that an edit is checked sooner.
    pub(crate) fn add_profile(&mut self, used: &BTreeSet<String>, often_built: &[&str]) {
        let mut profiles = Table::new();
        profiles.set_implicit(true);
        profiles["dev"] = plain(&self.checkout["profile"]["dev"]);
        if let Some(packages) = profiles["dev"]["package"].as_table_mut() {
            packages.retain(|name, _| name == "*" || used.contains(name));
            for name in often_built {
                packages[name]["opt-level"] = value(0);
            }
        }
        self.own["profile"] = profiles.into();
    }

    pub(crate) fn text(&self) -> String {
        self.own.to_string()
    }
}

/// A copy of a table, without the comments and the place that it had in its own file.
fn plain(item: &Item) -> Item {
    let Some(table) = item.as_table() else { return item.clone() };
    let mut copy = Table::new();
    copy.set_implicit(true);
    for (key, item) in table {
        copy[key] = plain(item);
    }
    copy.into()
}

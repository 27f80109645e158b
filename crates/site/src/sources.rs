//! Where games come from: our checkout, a folder, or what a student handed in.

use std::env;
use std::path::{Path, PathBuf};

use crate::cargo::{self, Builder};
use crate::games::{self, Game, OUR_FOUR, Owner};
use crate::project::Project;
use crate::shared::SharedFolder;
use crate::{Result, mend};

pub(crate) enum Source {
    OurFour,
    /// An example of this workspace, by its name.
    Example(String),
    /// A package anywhere, which is built where it is. Each of its programs becomes a page.
    Folder(PathBuf),
    /// A student's folder or zip. A copy of it is built.
    Submission {
        path: PathBuf,
        starter: Option<PathBuf>,
    },
}

impl Source {
    /// What to call it in a message.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::OurFour => "our four games".into(),
            Self::Example(name) => name.clone(),
            Self::Folder(path) if path == Path::new(".") => "your game".into(),
            Self::Folder(path) | Self::Submission { path, .. } => path.display().to_string(),
        }
    }

    /// Refuses what is wrong with the command or the computer, and not with one game.
    pub(crate) fn check(&self) -> Result<()> {
        match self {
            Self::OurFour | Self::Example(_) => cargo::check_target(&checkout()?),
            Self::Folder(folder) if !folder.is_dir() => {
                Err(format!("{}: there is no such folder", folder.display()).into())
            }
            // It will be named later. Nobody should fetch the target for a game that cannot use it.
            Self::Folder(_) if self.names().is_empty() => Ok(()),
            Self::Folder(folder) => cargo::check_target(folder),
            Self::Submission { .. } => cargo::check_target(&env::temp_dir()),
        }
    }

    /// The names of the games in a `Folder`.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        if let Self::Folder(folder) = self
            && let Ok(project) = Project::read(folder)
        {
            for package in project.games().unwrap_or_default() {
                names.extend(package.programs.clone());
            }
        }
        names
    }

    /// Submissions are built in `temporary`, unless `CARGO_TARGET_DIR` names a lasting folder.
    pub(crate) fn build(&self, temporary: &Path) -> Result<Vec<Result<Game>>> {
        let project = match self {
            Self::OurFour | Self::Example(_) => Project::read(&checkout()?)?,
            Self::Folder(folder) => Project::read(folder)?,
            Self::Submission { path, starter } => {
                let lasting = env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
                let shared = SharedFolder::open(lasting.as_ref().map_or(temporary, Path::new))?;
                return self.build_copy(path, starter.as_deref(), &shared);
            }
        };
        if mend::is_needed(&project) {
            let shared = SharedFolder::open(&project.target)?;
            return self.build_copy(&project.root, None, &shared);
        }
        let what = self.flags(&project)?;
        let shared = if project.is_target_shared {
            Some(SharedFolder::open(&project.target)?)
        } else {
            None
        };
        let builder = Builder::new(&project, shared.as_ref(), self.owner().messages())?;
        games::build(&builder, &what, self.owner())
    }

    fn build_copy(
        &self,
        original: &Path,
        starter: Option<&Path>,
        shared: &SharedFolder,
    ) -> Result<Vec<Result<Game>>> {
        let copy = Project::read(&shared.copy_in(original, starter)?)?;
        let what = self.flags(&copy)?;
        mend::apply(&copy)?;
        games::build(
            &Builder::new(&copy, Some(shared), self.owner().messages())?,
            &what,
            self.owner(),
        )
    }

    fn owner(&self) -> Owner {
        match self {
            Self::OurFour => Owner::Us,
            Self::Example(_) | Self::Folder(_) => Owner::User,
            Self::Submission { .. } => Owner::Student,
        }
    }

    /// cargo's flags for the programs that become pages.
    fn flags(&self, project: &Project) -> Result<Vec<String>> {
        let flag = |package: &str| format!("--package={package}");
        match self {
            Self::OurFour => Ok(OUR_FOUR.map(|game| flag(game.0)).into()),
            // Built with the whole workspace, an example would get the features that other
            // packages' tests ask for, and some of those do not build for the web.
            Self::Example(name) => {
                match project.packages.iter().find(|package| package.examples.contains(name)) {
                    Some(package) => Ok(vec![flag(&package.name), format!("--example={name}")]),
                    None => Err(format!("there is no example named {name:?}").into()),
                }
            }
            Self::Folder(_) | Self::Submission { .. } => {
                Ok(project.games()?.iter().map(|package| flag(&package.name)).collect())
            }
        }
    }
}

fn checkout() -> Result<PathBuf> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if !workspace.join("crates/frogger").is_dir() {
        return Err("our own games are built from the checkout, which is gone; name a game's folder with --game".into());
    }
    Ok(workspace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_game_of_a_class_is_left_out_for_a_slow_demo() {
        let seconds = |source: Source| source.owner().time_limit().as_secs();
        assert_eq!(seconds(Source::Submission { path: "Ann".into(), starter: None }), 20);
        assert_eq!(seconds(Source::Folder("pong".into())), 1800);
        assert_eq!(seconds(Source::Example("speed".into())), 1800);
    }
}

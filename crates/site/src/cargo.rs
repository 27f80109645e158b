//! Has cargo build a project, for this computer and for a browser.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::Result;
use crate::process::{self, Messages};
use crate::project::Project;
use crate::shared::SharedFolder;

const WASM: &str = "wasm32-unknown-unknown";
/// For one run of cargo. It is far more than a slow computer needs.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(30 * 60);
/// A profile for small, fast modules. It is given here, so that a game's manifest needs none.
const FOR_THE_WEB: [&str; 12] = [
    "profile.web.inherits='release'",
    "profile.web.lto=true",
    "profile.web.codegen-units=1",
    "profile.web.strip='debuginfo'",
    // Drawing needs level 3 in the last step too, or its loops get no SIMD. The rest is kept small.
    "profile.web.opt-level=3",
    "profile.web.package.'*'.opt-level='s'",
    "profile.web.package.playkit.opt-level='z'",
    "profile.web.package.pixbuf.opt-level=3",
    // `*` has also caught these macros. They are not in the module, and are slow to optimise.
    "profile.web.package.syn.opt-level=0",
    "profile.web.package.wasm-bindgen-macro.opt-level=0",
    "profile.web.package.wasm-bindgen-macro-support.opt-level=0",
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
];

/// In a shared folder, the program for this computer only makes one picture. It need not be fast.
const FOR_ONE_PICTURE: [&str; 3] = [
    "profile.dev.debug=false",
    "profile.dev.package.playkit.opt-level=0",
    "profile.dev.package.pixbuf.opt-level=0",
];

/// What a run of cargo made, or found to be up to date.
#[derive(Default)]
pub(crate) struct Built {
    pub(crate) programs: Vec<PathBuf>,
    /// The folder of the playkit that they use. It need not be inside the project.
    pub(crate) playkit: Option<PathBuf>,
}

pub(crate) struct Builder<'a> {
    project: &'a Project,
    /// With none, the project is built in its own `target/`.
    shared: Option<&'a SharedFolder>,
    messages: Messages,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        project: &'a Project,
        shared: Option<&'a SharedFolder>,
        messages: Messages,
    ) -> Result<Self> {
        let builder = Self { project, shared, messages };
        if let Some(shared) = shared {
            shared.clean_for(project, |package_flags| {
                builder.run(builder.native("clean").arg("--quiet").args(package_flags))?;
                builder.run(builder.wasm("clean").arg("--quiet").args(package_flags))?;
                Ok(())
            })?;
        }
        Ok(builder)
    }

    /// Builds for this computer. `what` is cargo's flags for which programs.
    pub(crate) fn build_native(&self, what: &[String]) -> Result<Vec<PathBuf>> {
        let mut cargo = self.native("build");
        if self.shared.is_some() {
            for setting in FOR_ONE_PICTURE {
                cargo.args(["--config", setting]);
            }
        }
        Ok(self.build(cargo.args(what))?.programs)
    }

    pub(crate) fn build_wasm(&self, what: &[String]) -> Result<Built> {
        self.build(self.wasm("build").args(what))
    }

    fn native(&self, action: &str) -> Command {
        let mut cargo = command(&self.project.folder);
        cargo.arg(action).env_remove("CARGO_BUILD_TARGET");
        if let Some(shared) = self.shared {
            let target = shared.target();
            cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
            cargo.env("CARGO_INCREMENTAL", "0");
        }
        cargo
    }

    fn wasm(&self, action: &str) -> Command {
        let mut cargo = self.native(action);
        for setting in FOR_THE_WEB {
            cargo.args(["--config", setting]);
        }
        cargo.args(["--target", WASM, "--profile", "web"]);
        cargo
    }

    fn build(&self, cargo: &mut Command) -> Result<Built> {
        let mut built = Built::default();
        for line in self.run(cargo.arg("--message-format=json-render-diagnostics"))?.lines() {
            let message: Value = serde_json::from_str(line).unwrap_or_default();
            built.programs.extend(message["executable"].as_str().map(PathBuf::from));
            if message["target"]["name"] == "playkit"
                && let Some(manifest) = message["manifest_path"].as_str()
            {
                built.playkit = Some(Path::new(manifest).with_file_name(""));
            }
        }
        Ok(built)
    }

    fn run(&self, cargo: &mut Command) -> Result<String> {
        if self.messages == Messages::Kept {
            cargo.arg("--color=never");
        }
        let ended = process::run(cargo, self.messages, TIME_LIMIT)
            .map_err(|error| format!("it does not build: {error}"))?;
        match self.messages {
            _ if ended.is_success => Ok(ended.output),
            Messages::Shown => Err("the game does not build; see cargo's message above".into()),
            Messages::Kept => Err(format!("it does not build: {}", ended.cause()).into()),
        }
    }
}

/// Says what to do if the Rust that is used in this folder cannot build for a browser.
pub(crate) fn check_target(folder: &Path) -> Result<()> {
    let mut rustc = Command::new(tool("RUSTC", "rustc"));
    rustc.args(["--print", "target-libdir", "--target", WASM]).current_dir(folder);
    let asked = process::run(&mut rustc, Messages::Kept, TIME_LIMIT)?;
    if Path::new(asked.output.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("Rust's WebAssembly target is missing. Add it with: rustup target add {WASM}")
        .into())
}

pub(crate) fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(tool("CARGO", "cargo"));
    cargo.current_dir(folder);
    cargo
}

fn tool(variable: &str, usual: &str) -> OsString {
    env::var_os(variable).unwrap_or(usual.into())
}

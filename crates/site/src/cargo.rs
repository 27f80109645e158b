//! Runs cargo, and finds the programs that it built.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;

const WASM: &str = "wasm32-unknown-unknown";
/// A profile for small, fast modules. It is given here, so that a game's manifest needs none.
const FOR_THE_WEB: [&str; 9] = [
    "profile.web.inherits='release'",
    "profile.web.lto=true",
    "profile.web.codegen-units=1",
    "profile.web.strip='debuginfo'",
    // Drawing needs level 3 in the last step too, or its loops get no SIMD. The rest is kept small.
    "profile.web.opt-level=3",
    "profile.web.package.'*'.opt-level='s'",
    "profile.web.package.playkit.opt-level='s'",
    "profile.web.package.pixbuf.opt-level=3",
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
];

/// Builds for this computer. `what` is cargo's flags for which programs.
pub(crate) fn build_native(folder: &Path, what: &[String]) -> Result<Vec<PathBuf>> {
    programs(cargo(folder).args(what))
}

pub(crate) fn build_wasm(folder: &Path, what: &[String]) -> Result<Vec<PathBuf>> {
    check_target(folder)?;
    let mut cargo = cargo(folder);
    for setting in FOR_THE_WEB {
        cargo.args(["--config", setting]);
    }
    programs(cargo.args(["--target", WASM, "--profile", "web"]).args(what))
}

/// The package that has an example. Built with the whole workspace, the example would get the
/// features that other packages' tests ask for, and some of those do not build for the web.
pub(crate) fn package_of(workspace: &Path, example: &str) -> Result<String> {
    let mut cargo = Command::new(tool("CARGO", "cargo"));
    let listed = cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(workspace)
        .output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&listed.stdout)?;
    for package in metadata["packages"].as_array().into_iter().flatten() {
        for target in package["targets"].as_array().into_iter().flatten() {
            if target["name"] == example && target["kind"][0] == "example" {
                return Ok(package["name"].as_str().unwrap_or_default().into());
            }
        }
    }
    Err(format!("there is no example named {example:?}").into())
}

fn check_target(folder: &Path) -> Result<()> {
    let mut rustc = Command::new(tool("RUSTC", "rustc"));
    let asked =
        rustc.args(["--print", "target-libdir", "--target", WASM]).current_dir(folder).output()?;
    if Path::new(String::from_utf8_lossy(&asked.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(format!("Rust's WebAssembly target is missing. Add it with: rustup target add {WASM}")
        .into())
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(tool("CARGO", "cargo"));
    cargo.args(["build", "--message-format=json-render-diagnostics"]).current_dir(folder);
    cargo
}

fn tool(variable: &str, usual: &str) -> OsString {
    env::var_os(variable).unwrap_or(usual.into())
}

fn programs(cargo: &mut Command) -> Result<Vec<PathBuf>> {
    let built = cargo.stderr(Stdio::inherit()).output()?;
    if !built.status.success() {
        return Err("the game does not build; see cargo's message above".into());
    }
    let mut programs = Vec::new();
    for line in String::from_utf8_lossy(&built.stdout).lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        programs.extend(message["executable"].as_str().map(PathBuf::from));
    }
    Ok(programs)
}

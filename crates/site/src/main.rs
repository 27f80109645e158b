//! Builds playkit games into a static web site, and serves it: `cargo run -p site`.
//!
//! `cargo` compiles the games, `pages` puts the files of `web/` around them, and `server` or
//! [`write()`] hands them out.

mod cargo;
mod games;
mod pages;
mod server;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::games::Source;

/// A site's files, by their paths in it.
type Site = BTreeMap<String, Vec<u8>>;
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("site: {error}");
            ExitCode::from(2)
        }
    }
}

fn command() -> Command {
    let flag = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let many = |arg: Arg| arg.action(ArgAction::Append).global(true);
    let out = flag("out", "DIR", "The folder to write").required(true);
    Command::new("site")
        .about("Builds the games for the browser, and serves them on this computer")
        .arg(
            many(flag("game", "DIR", "Take the game in this folder, and not our four"))
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(many(flag("example", "NAME", "Take this example of the workspace, such as catch")))
        .arg(
            flag("port", "N", "The port to serve on; 0 picks a free one")
                .value_parser(value_parser!(u16))
                .default_value("8000"),
        )
        .subcommand(
            Command::new("build")
                .about("Only write the site")
                .arg(out.value_parser(value_parser!(PathBuf))),
        )
}

fn run(arguments: &ArgMatches) -> Result<()> {
    // What can be refused is refused before the long build.
    if let Some(arguments) = arguments.subcommand_matches("build") {
        let folder: &PathBuf = arguments.get_one("out").expect("it is required");
        check_folder(folder)?;
        write(&build(arguments)?, folder)?;
        println!("Wrote {}", folder.display());
        return Ok(());
    }
    let server = server::open(*arguments.get_one("port").expect("it has a default"))?;
    let site = build(arguments)?;
    println!("Serving the games at http://{}/ (Ctrl-C stops)", server.server_addr());
    server::serve(&server, &site);
    Ok(())
}

fn build(arguments: &ArgMatches) -> Result<Site> {
    let mut sources = Vec::new();
    sources.extend(arguments.get_many("game").unwrap_or_default().cloned().map(Source::Folder));
    sources.extend(arguments.get_many("example").unwrap_or_default().cloned().map(Source::Example));
    if sources.is_empty() {
        sources.push(Source::OurFour);
    }
    let mut games = Vec::new();
    for source in sources {
        games.extend(games::build(&source)?);
    }
    pages::site(&games)
}

/// Only a site of ours is written over.
fn check_folder(folder: &Path) -> Result<()> {
    let is_empty = !folder.exists()
        || fs::read_dir(folder).is_ok_and(|mut files| files.all(|file| is_hidden(&file)));
    let is_ours =
        fs::read_to_string(folder.join("index.html")).is_ok_and(|page| page.contains(pages::MARK));
    if is_empty || is_ours {
        return Ok(());
    }
    Err(format!("{}: it holds other files; name a new or empty folder", folder.display()).into())
}

/// Such as the `.git` of a folder that is published.
fn is_hidden(file: &std::io::Result<fs::DirEntry>) -> bool {
    file.as_ref().is_ok_and(|file| file.file_name().to_string_lossy().starts_with('.'))
}

/// Removes nothing.
fn write(site: &Site, folder: &Path) -> Result<()> {
    for (name, bytes) in site {
        let path = folder.join(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_empty_folder_or_an_earlier_site_is_written_to() {
        let folder = tempfile::TempDir::new().unwrap();
        let out = folder.path().join("out");
        assert!(check_folder(&out).is_ok());
        fs::create_dir_all(out.join(".git")).unwrap();
        assert!(check_folder(&out).is_ok());
        write(&pages::site(&[]).unwrap(), &out).unwrap();
        assert!(check_folder(&out).is_ok());
        fs::write(out.join("index.html"), "somebody's page").unwrap();
        assert!(check_folder(&out).is_err() && check_folder(&out.join("index.html")).is_err());
    }
}

//! Builds playkit games into a static web site, and serves it: `cargo run -p site`.
//!
//! `sources` finds the games, `games` has `cargo` compile them, `pages` puts the files of `web/`
//! around them, and `server` or `output` hands them out.

mod authors;
mod cards;
mod cargo;
mod games;
mod mend;
mod output;
mod pages;
mod process;
mod project;
mod server;
mod shared;
mod sources;
mod submission;
mod template;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tempfile::TempDir;

use crate::authors::Authors;
use crate::cards::Card;
use crate::pages::Page;
use crate::project::Project;
use crate::sources::Source;

/// A site's files, by their paths in it.
type Site = BTreeMap<String, Vec<u8>>;
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(2),
        Err(error) => {
            eprintln!("site: {}", printable(&error.to_string()));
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
        .arg(
            many(flag("class", "DIR", "Take each student's folder or zip in this folder"))
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(
            flag("starter", "DIR", "Put a class's files in this starter, if they come without one")
                .global(true)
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

/// Returns whether every game got its page.
fn run(arguments: &ArgMatches) -> Result<bool> {
    // What can be refused is refused before the long build.
    if let Some(arguments) = arguments.subcommand_matches("build") {
        let folder: &PathBuf = arguments.get_one("out").expect("it is required");
        output::check(folder)?;
        let mut pages = output::earlier_pages(folder);
        let failures = add_games(&sources(arguments)?, &mut pages)?;
        if pages.iter().any(|page| page.files.is_some()) {
            output::write(&pages::site(&pages)?, folder)?;
            println!("Wrote {}", folder.display());
            eprintln!("Copy it to a web site. To play on this computer, leave out `build --out`.");
        }
        return Ok(report(&failures));
    }
    let server = server::open(*arguments.get_one("port").expect("it has a default"))?;
    let mut pages = Vec::new();
    let is_complete = report(&add_games(&sources(arguments)?, &mut pages)?);
    if pages.is_empty() {
        return Ok(false);
    }
    let site = pages::site(&pages)?;
    println!("Serving the games at http://{}/ (Ctrl-C stops)", server.server_addr());
    eprintln!("Open that address in your browser.");
    server::serve(&server, &site);
    Ok(is_complete)
}

fn sources(arguments: &ArgMatches) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    sources.extend(arguments.get_many("game").unwrap_or_default().cloned().map(Source::Folder));
    sources.extend(arguments.get_many("example").unwrap_or_default().cloned().map(Source::Example));
    let starter: Option<&PathBuf> = arguments.get_one("starter");
    if let Some(starter) = starter {
        if !arguments.contains_id("class") {
            return Err("--starter is only for --class; to build one starter, use --game".into());
        }
        let is_usable = Project::read(starter).and_then(|project| project.games().map(drop));
        is_usable.map_err(|error| format!("{}: {error}", starter.display()))?;
    }
    for class in arguments.get_many::<PathBuf>("class").unwrap_or_default() {
        for path in submission::list(class)? {
            sources.push(Source::Submission { path, starter: starter.cloned() });
        }
    }
    if sources.is_empty() {
        sources.push(Source::OurFour);
    }
    for source in &sources {
        source.check()?;
    }
    Ok(sources)
}

/// Builds a page for each game, in place of its earlier one. Returns a line on each that failed.
fn add_games(sources: &[Source], pages: &mut Vec<Page>) -> Result<Vec<String>> {
    let temporary = TempDir::new()?;
    let cards = |pages: &[Page]| pages.iter().map(|page| page.card.clone()).collect::<Vec<_>>();
    let earlier = cards(pages);
    let mut authors = Authors::new(sources, &earlier);
    let mut failures = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let label = source.label();
        if sources.len() > 1 {
            eprintln!("Building {} of {}: {}", index + 1, sources.len(), printable(&label));
        }
        for game in source.build(temporary.path()).unwrap_or_else(|error| vec![Err(error)]) {
            match game {
                Ok(game) => {
                    let author = authors.of(&game.name, source);
                    let card = Card::new(&game.name, &game.line, author, &cards(pages));
                    match pages.iter_mut().find(|page| page.card.address == card.address) {
                        Some(earlier) => *earlier = Page::new(card, game),
                        None => pages.push(Page::new(card, game)),
                    }
                }
                Err(error) => failures.push(format!("{label} is left out: {error}")),
            }
        }
    }
    pages.sort_by_key(|page| page.card.order());
    Ok(failures)
}

/// Names the games that are left out. This comes last, where a long build cannot hide it.
fn report(failures: &[String]) -> bool {
    for failure in failures {
        eprintln!("site: {}", printable(failure));
    }
    failures.is_empty()
}

/// Someone's text as one line of limited length, which a terminal will not take for commands.
fn printable(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars().take(600) {
        // From U+202A on, these would reverse the rest of the line.
        match letter {
            '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                line.extend(letter.escape_default());
            }
            _ => line.push(letter),
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_students_words_cannot_command_the_terminal() {
        assert_eq!(printable("Zoë\x1b[2J\n\u{202e}"), r"Zoë\u{1b}[2J\n\u{202e}");
    }
}

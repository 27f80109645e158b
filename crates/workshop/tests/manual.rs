//! The manual must match the code.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// Every file with this extension under a folder, and its text.
fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn pages() -> Vec<(PathBuf, String)> {
    [files(&root().join("docs"), "md"), vec![(root().join("README.md"), read("README.md"))]]
        .concat()
}

fn rust_samples(page: &str) -> Vec<&str> {
    page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

#[test]
fn every_test_that_a_page_names_exists() {
    let code: String =
        files(&root().join("crates"), "rs").into_iter().map(|(_, text)| text).collect();
    let is_test_name = |word: &&str| {
        word.matches('_').count() >= 3
            && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
    };
    let pages = pages();
    let named: Vec<_> =
        pages.iter().flat_map(|(_, text)| text.split('`').filter(is_test_name)).collect();
    let missing: Vec<_> =
        named.iter().filter(|name| !code.contains(&format!("fn {name}("))).collect();
    assert!(named.len() > 35 && missing.is_empty(), "{missing:?}");
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor = |line: &str| {
        let words = line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (name, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            assert!(file.exists(), "{}: {link}", page.display());
            if !heading.is_empty() {
                let text = fs::read_to_string(file).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == heading), "{}: {link}", page.display());
            }
        }
    }
}

#[test]
fn the_readme_gives_the_length_of_each_file_to_read_first() {
    let readme = read("README.md");
    let rows: Vec<_> = readme.lines().filter_map(|line| line.split_once("](crates/")).collect();
    assert_eq!(rows.len(), 6);
    for (_, rest) in rows {
        let (path, length) = rest.split_once(')').unwrap();
        let lines = read(&format!("crates/{path}")).lines().count();
        assert_eq!(length, format!(" | {lines} |"), "{path}");
    }
}

#[test]
fn each_example_bot_is_under_40_lines() {
    for game in ["frogger", "asteroids", "tictactoe"] {
        assert!(read(&format!("crates/{game}/examples/{game}-bot.rs")).lines().count() < 40);
    }
}

#[test]
fn the_seventh_game_is_under_100_lines_and_its_page_shows_all_of_it() {
    let example = read("crates/playkit/examples/catch.rs");
    let page = read("docs/seventh-game.md");
    let shown = rust_samples(&page).concat();
    let code = |text: &str| -> Vec<String> {
        text.lines()
            .filter(|line| !line.is_empty() && !line.starts_with("//!"))
            .map(String::from)
            .collect()
    };
    assert_eq!(code(&shown), code(&example));
    assert!(example.lines().count() < 100);
}

#[test]
fn every_sample_in_a_new_games_readme_is_part_of_a_program_that_is_compiled() {
    let unindented = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let programs = ["crates/homework/templates/game/main.rs", "crates/workshop/src/bin/bricks.rs"];
    let code = unindented(&programs.map(read).concat());
    let readme = read("crates/homework/templates/game/readme.md");
    let samples = rust_samples(&readme);
    assert!(samples.len() > 10);
    for sample in samples {
        assert!(code.contains(&unindented(sample)), "{sample}");
    }
}

#[test]
fn a_new_game_leaves_w_a_s_and_d_for_a_second_player_as_its_readme_says() {
    assert!(read("crates/homework/templates/game/readme.md").contains("keys of their own"));
    assert!(!read("crates/homework/templates/game/main.rs").contains("with_steering"));
}

//! Wildcards, which Windows leaves to the program.

use crate::support::*;

#[test]
fn wildcards_are_expanded_in_any_case() {
    let dir = Dir::new();
    std::fs::create_dir(dir.path("sub")).unwrap();
    for name in ["B.TXT", "sub/a1.md", "sub/a12.md", "other.md"] {
        dir.write(name, OLD);
    }
    dir.despace(&["*.txt", r"sub\a?.md"]).success();
    for (name, text) in
        [(NAME, NEW), ("B.TXT", NEW), ("sub/a1.md", NEW), ("sub/a12.md", OLD), ("other.md", OLD)]
    {
        dir.assert_holds(name, text);
    }
}

#[test]
fn a_bracket_is_no_wildcard() {
    for pattern in ["a[1].txt", "a[1].*"] {
        let dir = Dir::new();
        dir.write("a[1].txt", OLD);
        dir.write("a1.txt", OLD);
        dir.despace(&[pattern]).success();
        dir.assert_holds("a[1].txt", NEW);
        dir.assert_holds("a1.txt", OLD);
    }
}

#[test]
fn a_pattern_that_matches_nothing_is_refused() {
    let dir = Dir::new();
    dir.assert_refuses("*.md", "no file matches", || dir.despace(&["*.md"]));
}

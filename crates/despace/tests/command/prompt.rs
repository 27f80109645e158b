//! Names as people type, paste and drag them.

use crate::support::*;

#[track_caller]
fn assert_edits(typed: &str, name: &str) {
    let dir = Dir::new();
    dir.write(name, OLD);
    dir.pipe(typed, &[]).success();
    dir.assert_holds(name, NEW);
}

#[test]
fn a_line_end_or_a_stray_blank_is_not_part_of_the_name() {
    for typed in [
        "notes.txt",
        "notes.txt\r\n",
        "notes.txt \n",
        " notes.txt\t\r\nmore\n",
        "\u{FEFF}notes.txt\r\n",
    ] {
        assert_edits(typed, NAME);
    }
}

#[test]
fn a_dragged_name_loses_its_quotes_and_escapes() {
    for typed in ["my notes.txt\n", "'my notes.txt' \n", "\"my notes.txt\"\r\n"] {
        assert_edits(typed, "my notes.txt");
    }
    assert_edits("it's\n", "it's");
    if cfg!(unix) {
        assert_edits("my\\ notes.txt \n", "my notes.txt");
        assert_edits("'it'\\''s' \n", "it's");
    }
}

#[test]
fn a_tilde_is_the_home_directory() {
    for typed in ["~/my notes.txt\n", "\"~/my notes.txt\"\n"] {
        let (dir, home) = (Dir::new(), Dir::new());
        home.write("my notes.txt", OLD);
        let mut command = dir.command(DESPACE, &[]);
        command.env("HOME", home.path("")).env("USERPROFILE", home.path(""));
        run(command, typed).success();
        home.assert_holds("my notes.txt", NEW);
    }
}

#[cfg(unix)]
#[test]
fn a_file_named_exactly_as_typed_comes_first() {
    for name in ["'notes.txt'", "notes.txt ", "notes\\.txt", "~/notes.txt"] {
        let dir = Dir::new();
        std::fs::create_dir(dir.path("~")).unwrap();
        dir.write(name, OLD);
        let mut command = dir.command(DESPACE, &[]);
        command.env("HOME", dir.path(""));
        run(command, format!("{name}\n")).success();
        dir.assert_holds(name, NEW);
        dir.assert_holds(NAME, OLD);
    }
}

#[test]
fn a_mistyped_name_never_reaches_another_file() {
    for name in ["notes.txt #2", "notes.txt copy", "notes.txt end #"] {
        let dir = Dir::new();
        let said = stderr(&dir.pipe(format!("{name}\n"), &[]).code(2));
        assert!(said.contains(&format!("despace: {name}: ")), "{said}");
        dir.assert_holds(NAME, OLD);
    }
}

#[test]
fn no_name_gets_a_hint_about_the_filter() {
    for typed in ["", "\n", " \r\n", &"x".repeat(70_000)] {
        let said = stderr(&Dir::new().pipe(typed, &[]).code(2));
        assert!(said.ends_with("to filter standard input, run `despace -`\n"), "{said}");
    }
}

#[test]
fn a_dash_at_the_prompt_is_a_file() {
    assert_edits("-\n", "-");
}

#[test]
fn piped_text_that_names_no_file_gets_the_hint() {
    let failure = Dir::new().pipe("hello   world\n", &[]).code(2);
    let said = String::from_utf8_lossy(&failure.get_output().stderr);
    assert!(said.contains("hello   world: No such file") && said.contains("`despace -`"), "{said}");
}

#[test]
fn a_second_piped_name_is_an_error_that_names_it() {
    for typed in ["notes.txt\nb.txt\n", "notes.txt\r\n\r\n 'b.txt'"] {
        let dir = Dir::new();
        dir.write("b.txt", OLD);
        let said = stderr(&dir.pipe(typed, &[]).code(2));
        assert!(
            said.contains("despace: b.txt: this file and any after it were skipped")
                && said.contains("xargs"),
            "{said}"
        );
        dir.assert_holds(NAME, NEW);
        dir.assert_holds("b.txt", OLD);
    }
}

#[test]
fn other_piped_text_after_the_name_gets_a_warning_and_empty_lines_do_not() {
    let said = stderr(&Dir::new().pipe("notes.txt\nmistyped\n", &[]).success());
    assert!(said.contains("warning: any input after this name is ignored"), "{said}");
    let said = stderr(&Dir::new().pipe("notes.txt\n\n \r\n", &[]).success());
    assert!(!said.contains("warning"), "{said}");
}

#[test]
fn a_pipe_that_stays_open_after_the_name_is_no_hang() {
    use std::io::Write;

    let dir = Dir::new();
    let (input, mut pipe) = std::io::pipe().unwrap();
    pipe.write_all(b"notes.txt\n").unwrap();
    let output = dir.command(DESPACE, &[]).stdin(input).output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("is ignored"));
    dir.assert_holds(NAME, NEW);
}

//! `--diff`.

use crate::support::*;

#[test]
fn diff_prints_hunks_with_context_and_changes_nothing() {
    let old = "1\n2\n3\n4\na  a\nb  b\n5\n6\n7\n8\n9\n10\n11\nc  c";
    let diff = "--- notes.txt\n+++ notes.txt\n\
        @@ -2,8 +2,8 @@\n 2\n 3\n 4\n-a  a\n-b  b\n+a a\n+b b\n 5\n 6\n 7\n\
        @@ -11,4 +11,4 @@\n 9\n 10\n 11\n\
        -c  c\n\\ No newline at end of file\n+c c\n\\ No newline at end of file\n";
    let dir = Dir::with(old);
    dir.despace(&["--diff", NAME]).success().stdout(diff).stderr("");
    dir.despace(&["--diff", "--check", NAME]).code(1).stdout(diff);
    dir.assert_holds(NAME, old);
}

#[test]
fn diff_prints_nothing_for_a_clean_file() {
    Dir::with(NEW).despace(&["--diff", "--check", NAME]).success().stdout("");
}

#[test]
fn diff_reads_standard_input_for_a_dash() {
    let diff = "--- -\n+++ -\n@@ -1,1 +1,1 @@\n-a  b\n+a b\n";
    Dir::new().pipe(OLD, &["--diff", "-"]).success().stdout(diff);
}

#[test]
fn diff_refuses_a_file_over_its_limit() {
    let dir = Dir::new();
    std::fs::File::create(dir.path(NAME)).unwrap().set_len((64 << 20) + 1).unwrap();
    let line = error_line(dir.despace(&["--diff", NAME]));
    assert!(line.contains("too large for --diff (over 64 MiB)"), "{line}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs GNU patch"]
fn patch_turns_the_diff_into_the_edit() {
    let spread = |gap: usize| format!("a  b\n{}", "\n".repeat(gap));
    let texts = [
        (0..10).map(spread).collect::<String>().into_bytes(),
        b"a  b\r\n\r\nc\r\n  d  \r\n".to_vec(),
        b"a  b\r  c\r".to_vec(),
        b"a  b\nno newline".to_vec(),
        b"\xE9  b\n\xFF\n".to_vec(),
        b"--  a\n++  b\n\\  c\n@@  d  ".to_vec(),
        "\u{FEFF}  a\n".into(),
        utf16("\u{FEFF}“a”  b\r\nĊ  c\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}“a”  b\r\nĊ  c\r\n", u16::to_be_bytes),
    ];
    let names = ["plain", "my  notes ", "café", "\"q\\", "tab\tline\n", "sub/file", "-x", "b", "c"];
    let (patched, edited) = (Dir::new(), Dir::new());
    for dir in [&patched, &edited] {
        dir.sh("mkdir sub && ln -s notes.txt link").success();
        for (name, text) in names.iter().zip(&texts) {
            dir.write(name, text);
        }
    }
    edited.despace(&[&["--", "link"], &names[..]].concat()).success();

    let absolute = patched.path("plain");
    let first = ["--diff", "--", "link", absolute.to_str().unwrap()];
    let diff = patched.despace(&[&first, &names[..]].concat()).success();
    run(patched.command("patch", &["-p0", "--fuzz=0"]), &diff.get_output().stdout).success();
    for name in names.into_iter().chain([NAME]) {
        patched.assert_holds(name, edited.read(name));
    }
    assert_eq!(patched.names(), edited.names());
}

#[cfg(unix)]
#[test]
#[ignore = "needs GNU patch and git"]
fn the_commands_in_the_manual_patch_the_right_file() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/despace-command.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    for (command, edited) in [
        ("despace --diff sub/notes.txt > fix.diff && patch -p0 < fix.diff", "here/sub/notes.txt"),
        ("despace --diff sub/notes.txt > fix.diff && git apply -p0 fix.diff", "here/sub/notes.txt"),
        ("(cd .. && despace --diff notes.txt | patch -p0)", NAME),
    ] {
        assert!(manual.contains(command), "{command}");
        // Outside a repository, below the top of one, and at its top.
        for setup in ["true", "git init -q ..", "git init -q ."] {
            let dir = Dir::new();
            let names = [NAME, "here/notes.txt", "here/sub/notes.txt"];
            std::fs::create_dir_all(dir.path("here/sub")).unwrap();
            for name in names {
                dir.write(name, OLD);
            }
            dir.sh(&format!(r#"PATH="${{0%/*}}:$PATH"; cd here && {setup} && {command}"#))
                .success();
            for name in names {
                dir.assert_holds(name, if name == edited { NEW } else { OLD });
            }
        }
    }
}

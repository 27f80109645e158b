//! What `--keep-indent` spares, and the warning without it.

use crate::support::*;

#[test]
fn keep_indent_spares_the_blanks_after_markers() {
    for text in [
        "-   env:\n    name: x\n",
        "?   a: 1\n    b: 2\n:   -   -   c\n        -   d\n",
        "10.  a\r\n     *   b\r\n\r\n1)   c\r\n+ \t d",
        ">     code\n>>  -   a\n>  >      b\n",
    ] {
        assert_squeezes(&["--keep-indent"], text, text);
        assert_squeezes(&["--keep-indent", "--tabs"], text, text);
    }
}

#[test]
fn keep_indent_spares_the_blanks_after_pythons_prompts() {
    let doctest = "    >>> for i in a:\n    ...     if i:\n    ...         b\n";
    let ipython = "In [1]: for i in a:\n   ...:     if i:\n   ...:         b\n";
    for options in [&["--keep-indent"][..], &["--keep-indent", "--portable"]] {
        for text in [doctest.repeat(9), ipython.repeat(9)] {
            assert_squeezes(options, &text, &text);
        }
        assert_squeezes(options, ".  a\n..  b\n....  c\n1...  d", ". a\n.. b\n.... c\n1... d");
    }
}

#[test]
fn keep_indent_squeezes_the_text_after_the_markers_and_what_is_no_marker() {
    assert_squeezes(
        &["--keep-indent"],
        "-   a:   \"b  c\"  -  d\n--  a\n12  a\n1.5  a\n*a*  b\n#  a\n",
        "-   a: \"b c\" - d\n-- a\n12 a\n1.5 a\n*a* b\n# a\n",
    );
}

#[test]
#[ignore = "needs Python with PyYAML and markdown-it"]
fn real_parsers_find_the_same_nesting_after_keep_indent() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/nesting.py");
    run(Dir::new().command(PYTHON, &[script, DESPACE]), "").success();
}

fn warnings(options: &[&str], text: impl AsRef<[u8]>) -> String {
    stderr(&Dir::with(text).despace(&[options, &["-q", NAME]].concat()).success())
}

#[test]
fn flattening_different_depths_gets_one_warning_that_names_the_option() {
    let python = "def f():\n    if a:\n        b\n    c\n";
    let flat = "def f():\n if a:\n b\n c\n";
    assert_squeezes(&[], python, flat);
    for text in [
        python.into(),
        python.replace('\n', "\r\n").into(),
        python.replace('\n', "\r").into(),
        utf16(&format!("\u{FEFF}{python}"), u16::to_be_bytes),
        "\u{FEFF} a\n  b".into(),
        python.repeat(50_000).into(),
        python.replace(":\n", &format!(":\n{}", "no indent\n".repeat(30))).into(),
        // The second depth comes late, and spans the edge of a piece.
        format!("  {}\n    b", "a".repeat((1 << 20) - 5)).into_bytes(),
    ] {
        let said = warnings(&[], text);
        assert_eq!(said.lines().count(), 1, "{said}");
        assert!(said.contains("notes.txt: warning: ") && said.contains("--keep-indent"), "{said}");
        assert!(said.contains("strings") && said.contains("--diff"), "{said}");
    }
    assert!(warnings(&["--tabs"], "\ta\n\t\tb\n").contains("--keep-indent"));
}

#[test]
fn there_is_no_warning_where_no_depths_are_lost() {
    assert_eq!(warnings(&[], "    One  paragraph\nand more.\n  \n    The next.\n      "), "");
    assert_eq!(warnings(&[], "\ta  b\n\t\tc\n"), "");
    assert_eq!(warnings(&["--keep-indent"], "  a  b\n    c\n"), "");
}

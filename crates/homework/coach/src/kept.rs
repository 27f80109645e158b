//! Finds the public items of the blank files that the student has changed.

use crate::starter::{Starter, code_in};

/// Each such item's file and line. With the compiler's `errors`, it is those that they name. With
/// none, it is the fields and constants, whose change the checks may not notice.
pub(crate) fn missing(starter: &Starter, errors: Option<&str>) -> Vec<(String, String)> {
    let code: String = code_in("src").into_iter().map(|(_, text)| text).collect();
    let mut found = Vec::new();
    for part in &starter.parts {
        for line in changed_lines(&part.blank, &code, errors) {
            found.push((format!("src/{}.rs", part.name), line));
        }
    }
    found
}

fn changed_lines(blank: &str, code: &str, errors: Option<&str>) -> Vec<String> {
    let code = plain(code);
    let mut changed = Vec::new();
    for line in blank.lines().map(str::trim).filter(|line| line.starts_with("pub ")) {
        let line = line.trim_end_matches(['{', '}', ',', ' ']);
        let kinds = ["pub", "fn", "struct", "enum", "trait", "const", "use"];
        let name = words(line).find(|word| !kinds.contains(word)).unwrap_or_default();
        let matters = match errors {
            Some(errors) => words(errors).any(|word| word == name),
            None => line.starts_with(&format!("pub {name}:")) || line.starts_with("pub const "),
        };
        if matters && !code.contains(&plain(line)) {
            changed.push(line.replace("(_", "(").replace(" _", " "));
        }
    }
    changed
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The words of some code, without the layout and the `_` before a name that is not used yet.
fn plain(code: &str) -> String {
    let mut text = String::from(" ");
    for line in code.lines() {
        for word in words(&line.split("//").next().unwrap_or_default().replace(')', " closed ")) {
            text += word.trim_start_matches('_');
            text.push(' ');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLANK: &str = "pub struct Game {\n  pub x: i32,\n}\npub fn hop(_far: i32) {}\n";

    #[test]
    fn a_changed_item_is_named_and_a_changed_layout_is_not() {
        let changed = |code, errors| changed_lines(BLANK, code, errors);
        let tidy = "pub struct Game{pub x:i32}\r\npub fn hop(\n far: i32,\n) { run() }";
        assert!(changed(tidy, Some("`x` or `hop` in `Game`")).is_empty());
        let other = "pub struct Game { pub x: usize } // pub x: i32\npub fn hop(far: u8) {}";
        assert_eq!(changed(other, None), ["pub x: i32"]);
        let longer = "pub fn hop(far: i32, high: i32) {}";
        assert_eq!(changed(longer, Some("hop")), ["pub fn hop(far: i32)"]);
        assert_eq!(changed_lines("pub const A: u8 = 48;", "pub const A: u8 = 30;", None).len(), 1);
        assert_eq!(changed(other, Some("self.0.hop(far)")), ["pub fn hop(far: i32)"]);
    }
}

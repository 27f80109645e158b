//! Hints: three for each step, on request, and one for each usual kind of panic.

use std::io;

use crate::outcome::paragraph;
use crate::report::Report;
use crate::{Cause, Check};

/// Some words of a panic's message, and what they usually mean.
const PANICS: [(&str, &str); 8] = [
    (
        "subtract with overflow",
        "A number of a type such as `u32` or `usize` went below 0, but those types cannot be negative. Use `i32`, or test the number before you subtract.",
    ),
    (
        "with overflow",
        "A number grew too large for its type. Did it come from a number below 0? `as usize` makes a negative number very large. If that is not the cause, give the number a limit.",
    ),
    ("by zero", "Your code divided by 0. Have you set the number that you divide by?"),
    ("divisor of zero", "Your code divided by 0. Have you set the number that you divide by?"),
    (
        "index",
        "An index was past the end of a list. Did it come from a number below 0? Indexes start at 0, and a list gets shorter when you remove from it.",
    ),
    ("on a `None` value", "`unwrap` found a `None`. Use `if let Some(value) = ...` there."),
    ("cannot sample empty range", "The range for a random number must go from low to high."),
    ("not yet implemented", "Replace that `todo!()` with your code."),
];

/// A hint that fits what happened, or nothing.
pub(crate) fn for_panic(happened: &str) -> &'static str {
    PANICS.iter().find(|(words, _)| happened.contains(words)).map_or("", |(_, hint)| hint)
}

/// A step's first and last hint. The last may go on with code, which is indented.
fn of_step(text: &str, step: &str) -> Option<(String, String)> {
    let text = text.replace("\r\n", "\n");
    let section = text.split("\n## ").find_map(|part| part.strip_prefix(step)?.strip_prefix('\n'));
    let (nudge, nearly) = section?.trim().split_once("\n\n")?;
    Some((nudge.into(), nearly.into()))
}

/// `words` may name a step, and then how many hints. Otherwise it is the first hint of the first
/// step that is not done.
pub(crate) fn show(
    report: &Report,
    text: &str,
    checks: &[Check],
    words: &[&str],
) -> io::Result<()> {
    let Ok(count @ 1..=3) = words.get(1).map_or(Ok(1), |word| word.parse::<usize>()) else {
        return Err(io::Error::other("the hints of a step are numbered 1, 2 and 3"));
    };
    let chosen = report.chosen(words.first().copied())?;
    let results = chosen.clone().zip(report.run(chosen.clone())?);
    let failed = results.filter_map(|(index, tried)| Some((index, tried.failure?))).next();
    if failed.is_none() && words.is_empty() {
        println!("Every step is done.");
        return Ok(());
    }
    let index = failed.as_ref().map_or(chosen.start, |(index, _)| *index);
    let (number, name) = (index + 1, report.steps[index].name.as_str());
    // The check that fails knows best what is wrong.
    let middle = match &failed {
        Some((_, failure)) if failure.cause == Cause::Wrong => &failure.hint,
        _ => checks.iter().find(|check| check.step == name).map_or("", |check| check.hint),
    };

    println!("\nStep {number}, {name}");
    let Some((nudge, nearly)) = of_step(text, name) else {
        println!(
            "\n{}",
            paragraph("Hint", if middle.is_empty() { "It has none." } else { middle })
        );
        return Ok(());
    };
    for (level, hint) in (1..=count).zip([&nudge, middle, &nearly]) {
        let (words, code) = hint.split_once("\n\n").unwrap_or((hint, ""));
        print!("\n{}", paragraph(&format!("Hint {level}"), &words.replace('\n', " ")));
        for line in code.lines() {
            println!("          {line}");
        }
    }
    match count {
        1 => println!("\nFor a larger hint: cargo hint {number} 2"),
        2 => println!("\nFor nearly the answer: cargo hint {number} 3"),
        _ => println!(),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_gets_a_hint_that_fits_or_none() {
        assert!(for_panic("It panicked: attempt to subtract with overflow").contains("below 0"));
        assert!(for_panic("It panicked: attempt to add with overflow").contains("too large"));
        assert_eq!(for_panic("It panicked: too cold"), "");
    }

    #[test]
    fn a_step_has_a_nudge_and_a_last_hint_with_code() {
        let text =
            "# Hints\r\n\r\n## cars\r\n\r\nA\r\n\r\n## car\r\n\r\nB\r\n\r\nC\r\n\r\n    d\r\n";
        assert_eq!(of_step(text, "car"), Some(("B".into(), "C\n\n    d".into())));
        assert!(of_step(text, "cars").is_none() && of_step(text, "hop").is_none());
    }
}

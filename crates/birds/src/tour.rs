//! What the program prints about birds.

use crate::core::{Bird, Kind, Messenger, Penguin, Plain};

pub(crate) type AnyBird = Box<Bird<dyn Kind>>;

/// Describes one bird of each kind.
pub(crate) fn tour() -> String {
    let mut flock: [AnyBird; 3] = [
        Box::new(Bird::new("Parrot", Plain)),
        Box::new(Bird::new("Emperor Penguin", Penguin)),
        Box::new(Bird::new("War Pigeon", Messenger::with_message("Hello"))),
    ];
    for (eggs, bird) in flock.iter_mut().enumerate() {
        (0..eggs).for_each(|_| bird.lay_egg());
    }
    flock.map(|bird| describe(&bird)).join("\n")
}

/// Describes a bird, with one line for each thing that it can do.
pub(crate) fn describe(bird: &Bird<dyn Kind>) -> String {
    let mut lines = vec![bird.to_string(), format!("  fly: {}", bird.fly())];
    if let Some(penguin) = bird.as_kind::<Penguin>() {
        lines.push(format!("  swim: {}", penguin.swim()));
    } else if let Some(messenger) = bird.as_kind::<Messenger>() {
        lines.push(format!("  deliver: \"{}\"", messenger.deliver()));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// Replaces each character that could control a terminal with its escape code, such as `\n`.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| {
        if c.is_control() || reorders(c) { c.escape_debug().to_string() } else { c.into() }
    };
    text.chars().map(spell).collect()
}

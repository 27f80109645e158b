//! The checks.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use checker::{Check, Verdict, ensure, trying};
use rules::{Bird, Kind, Messenger, Penguin, Plain};

pub const CHECKS: &[Check] = &[
    Check {
        step: "bird",
        run: bird,
        hint: "Give `Bird` a `String` and a `u32`. `String::from(species)` makes a String, and `clone()` copies one. `Bird::fly` can call `self.kind.fly()`.",
    },
    Check {
        step: "display",
        run: display,
        hint: "`write!(out, ...)` takes the same arguments as `println!`. Only one number goes with \"egg\".",
    },
    Check {
        step: "equal",
        run: equal,
        hint: "`eq` and `hash` must look at the same field, and at no other.",
    },
    Check {
        step: "penguin",
        run: penguin,
        hint: "Write a `fn fly` inside `impl Kind for Penguin`. It is used only if `Bird::fly` calls `self.kind.fly()`.",
    },
    Check {
        step: "messenger",
        run: messenger,
        hint: "Keep a `String` in `Messenger`. `match` on the Option in `new`.",
    },
    Check {
        step: "kinds",
        run: kinds,
        hint: "This step in README.md has the two lines that you need. Change the type in them.",
    },
];

/// A kind that the student's code does not know.
struct Newcomer;

impl Kind for Newcomer {}

fn expect_text(what: &str, found: String, due: &str) -> Verdict {
    ensure!(found == due, "{what} gives {due:?}.", "It gives {found:?}.");
    Ok(())
}

/// What birds of every kind do.
fn lays_eggs(mut bird: Bird, species: &str) -> Verdict {
    expect_text("Asking for its species", bird.species(), species)?;
    for eggs in 0..4 {
        ensure!(
            bird.count_eggs() == eggs,
            "After laying {eggs}, it counts {eggs}.",
            "It counts {}.",
            bird.count_eggs()
        );
        bird.lay_egg();
    }
    Ok(())
}

fn bird() -> Verdict {
    for species in ["Parrot", "Barn Owl"] {
        trying(format!(
            "Make a plain bird of species {species:?}, let it lay eggs, and let it fly."
        ));
        lays_eggs(Bird::new(species, Plain), species)?;
        expect_text("Flying", Bird::new(species, Plain).fly(), "I can fly!")?;
    }
    trying("Make a bird of a new kind, which has no `fly` of its own.");
    expect_text("Flying", Bird::new("Robin", Newcomer).fly(), "I can fly!")
}

fn with_eggs(mut bird: Bird, eggs: u32) -> Bird {
    for _ in 0..eggs {
        bird.lay_egg();
    }
    bird
}

fn display() -> Verdict {
    for (species, eggs, due) in [
        ("Parrot", 0, "Parrot has 0 eggs"),
        ("Parrot", 1, "Parrot has 1 egg"),
        ("Parrot", 2, "Parrot has 2 eggs"),
        ("Barn Owl", 1, "Barn Owl has 1 egg"),
        ("Hen", 21, "Hen has 21 eggs"),
    ] {
        trying(format!("Make a bird of species {species:?}, and bring its eggs to {eggs}."));
        expect_text("Displaying it", with_eggs(Bird::new(species, Plain), eggs).to_string(), due)?;
    }
    Ok(())
}

/// Unlike a set's own hasher, this one is the same in every run.
fn hash_of(bird: &Bird) -> u64 {
    let mut hasher = DefaultHasher::new();
    bird.hash(&mut hasher);
    hasher.finish()
}

fn equal() -> Verdict {
    let parrot = Bird::new("Parrot", Plain);
    for (other, which) in [
        (Bird::new("Parrot", Plain), "another new parrot"),
        (with_eggs(Bird::new("Parrot", Plain), 2), "a parrot that has 2 eggs"),
        (Bird::new("Parrot", Messenger::new(Some("Hello"))), "a parrot that is a messenger"),
    ] {
        trying(format!("Compare a new parrot with {which}."));
        ensure!(parrot == other, "They are equal.", "They are not.");
        ensure!(
            hash_of(&parrot) == hash_of(&other),
            "They hash alike.",
            "Their hashes differ, so a set could hold both."
        );
    }
    trying("Compare a parrot with a pigeon.");
    ensure!(parrot != Bird::new("Pigeon", Plain), "They are not equal.", "They are.");

    trying("Hash a parrot, a hen and a barn owl.");
    let hashes = ["Parrot", "Hen", "Barn Owl"].map(|species| hash_of(&Bird::new(species, Plain)));
    ensure!(
        hashes != [hashes[0]; 3],
        "The hash depends on the species.",
        "All three hash alike. Does `hash` give the species to the hasher?"
    );

    trying("Put two parrots and a pigeon into a set.");
    let set =
        HashSet::from(["Parrot", "Pigeon", "Parrot"].map(|species| Bird::new(species, Plain)));
    ensure!(set.len() == 2, "The set has 2 birds.", "It has {}.", set.len());
    Ok(())
}

fn penguin() -> Verdict {
    trying("Make a penguin of species \"Emperor\", and let it fly, swim and lay eggs.");
    let penguin = Bird::new("Emperor", Penguin);
    expect_text("Flying", penguin.fly(), "No flying for me.")?;
    expect_text("Swimming", Penguin.swim(), "I can swim!")?;
    lays_eggs(penguin, "Emperor")
}

fn messenger() -> Verdict {
    for (message, due) in [(Some("Come home"), "Come home"), (Some("Stay"), "Stay"), (None, "")] {
        trying(format!(
            "Make a messenger with the message {message:?}, and let it deliver twice, fly and lay eggs."
        ));
        let messenger = Messenger::new(message);
        expect_text("Delivering", messenger.deliver(), due)?;
        expect_text("Delivering again", messenger.deliver(), due)?;
        let pigeon = Bird::new("Pigeon", messenger);
        expect_text("Flying", pigeon.fly(), "I can fly!")?;
        lays_eggs(pigeon, "Pigeon")?;
    }
    Ok(())
}

fn kinds() -> Verdict {
    for (bird, which, is_penguin, is_messenger) in [
        (Bird::new("Parrot", Plain), "a plain bird", false, false),
        (Bird::new("Emperor", Penguin), "a penguin of species \"Emperor\"", true, false),
        (Bird::new("Pigeon", Messenger::new(Some("Hello"))), "a messenger", false, true),
        (Bird::new("Pigeon", Messenger::new(None)), "a messenger with no message", false, true),
        (Bird::new("Penguin", Plain), "a plain bird of species \"Penguin\"", false, false),
    ] {
        trying(format!("Ask {which} what it is."));
        ensure!(
            bird.is_penguin() == is_penguin,
            "is_penguin gives {is_penguin}.",
            "It gives {}.",
            !is_penguin
        );
        ensure!(
            bird.is_messenger() == is_messenger,
            "is_messenger gives {is_messenger}.",
            "It gives {}.",
            !is_messenger
        );
    }
    Ok(())
}

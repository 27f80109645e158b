//! The assignment's rules, in order.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use birds::core::{Bird, Kind, Messenger, Penguin, Plain};

fn mixed(bird: Bird<impl Kind>) -> Box<Bird<dyn Kind>> {
    Box::new(bird)
}

#[test]
fn a_bird_has_a_species_counts_its_eggs_and_flies() {
    let mut parrot = Bird::new("Parrot", Plain);
    assert_eq!((parrot.species(), parrot.eggs(), parrot.fly()), ("Parrot", 0, "I can fly!"));
    parrot.lay_egg();
    assert_eq!(parrot.eggs(), 1);
}

#[test]
fn only_one_egg_is_singular() {
    let mut parrot = Bird::new("Parrot", Plain);
    for shown in ["Parrot has 0 eggs", "Parrot has 1 egg", "Parrot has 2 eggs"] {
        assert_eq!(parrot.to_string(), shown);
        parrot.lay_egg();
    }
}

#[test]
fn birds_of_one_species_are_one_member_of_a_set() {
    let mut layer = Bird::new("Parrot", Plain);
    layer.lay_egg();
    assert_eq!(layer, Bird::new("Parrot", Messenger::default()));
    assert_ne!(layer, Bird::new("Crow", Plain));
    // A set can find an equal member by luck, so compare the hashes themselves too.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    assert_eq!(hasher.hash_one(&layer), hasher.hash_one(Bird::new("Parrot", Penguin)));
    let flock =
        [mixed(layer), mixed(Bird::new("Parrot", Penguin)), mixed(Bird::new("Crow", Plain))];
    assert_eq!(HashSet::from(flock).len(), 2);
}

#[test]
fn a_penguin_is_a_bird_that_swims_and_does_not_fly() {
    let mut emperor = Bird::new("Emperor", Penguin);
    emperor.lay_egg();
    assert_eq!((emperor.fly(), emperor.swim()), ("No flying for me.", "I can swim!"));
    assert_eq!(emperor.to_string(), "Emperor has 1 egg");
}

#[test]
fn a_messenger_delivers_its_message_or_the_empty_string() {
    let pigeon = Bird::new("Pigeon", Messenger::with_message("Hello"));
    assert_eq!((pigeon.deliver(), pigeon.fly()), ("Hello", "I can fly!"));
    assert_eq!(Bird::new("Pigeon", Messenger::default()).deliver(), "");
}

#[test]
fn a_caller_can_tell_the_three_apart() {
    let flock = [
        mixed(Bird::new("A", Plain)),
        mixed(Bird::new("A", Penguin)),
        mixed(Bird::new("A", Messenger::default())),
    ];
    let kinds = flock
        .map(|bird| (bird.as_kind::<Penguin>().is_some(), bird.as_kind::<Messenger>().is_some()));
    assert_eq!(kinds, [(false, false), (true, false), (false, true)]);
}

//! A tour of the birds in `src/rules.rs`.

use std::collections::HashSet;

use rules::{Bird, Messenger, Penguin, Plain};

fn main() {
    let mut parrot = Bird::new("Parrot", Plain);
    println!("1. A bird of species {:?} flies: {:?}", parrot.species(), parrot.fly());
    parrot.lay_egg();
    println!("   It lays an egg, and counts {}.", parrot.count_eggs());

    println!("2. {parrot}");
    parrot.lay_egg();
    println!("   {parrot}");

    let set = HashSet::from([parrot, Bird::new("Parrot", Plain)]);
    println!("3. Of two parrots, a set keeps {}.", set.len());

    let penguin = Bird::new("Emperor Penguin", Penguin);
    println!("4. A penguin flies: {:?}", penguin.fly());
    println!("   It swims: {:?}", Penguin.swim());

    let messenger = Messenger::new(Some("Come home"));
    println!("5. A pigeon delivers: {:?}", messenger.deliver());

    println!("6. A flock:");
    for bird in [Bird::new("Sparrow", Plain), penguin, Bird::new("War Pigeon", messenger)] {
        let (is_penguin, is_messenger) = (bird.is_penguin(), bird.is_messenger());
        println!("   {:16} penguin: {is_penguin:5}  messenger: {is_messenger}", bird.species());
    }
}

//! Shows the student's birds to the checks.

use std::any::Any;
use std::hash::{DefaultHasher, Hash};

use checks::birds::{BIRDS, Birds, Kind, Messenger, OneBird};

pub fn connect() {
    BIRDS.get_or_init(|| &Student);
}

struct Student;

impl Birds for Student {
    fn bird(&self, species: &str, kind: Kind) -> Box<dyn OneBird> {
        Box::new(Bird(match kind {
            Kind::Plain => rules::Bird::new(species, rules::Plain),
            Kind::Penguin => rules::Bird::new(species, rules::Penguin),
            Kind::Messenger(message) => rules::Bird::new(species, rules::Messenger::new(message)),
        }))
    }

    fn swim(&self) -> String {
        rules::Penguin.swim()
    }

    fn messenger(&self, message: Option<&str>) -> Box<dyn Messenger> {
        Box::new(Pigeon(rules::Messenger::new(message)))
    }

    #[cfg(feature = "since-2")]
    fn kind_flies(&self, kind: Kind) -> Option<String> {
        Some(match kind {
            Kind::Plain => rules::Kind::fly(&rules::Plain),
            Kind::Penguin => rules::Kind::fly(&rules::Penguin),
            Kind::Messenger(message) => rules::Kind::fly(&rules::Messenger::new(message)),
        })
    }
}

struct Pigeon(rules::Messenger);

impl Messenger for Pigeon {
    fn deliver(&self) -> String {
        self.0.deliver()
    }
}

struct Bird(rules::Bird);

impl OneBird for Bird {
    fn species(&self) -> String {
        self.0.species()
    }

    fn lay_egg(&mut self) {
        self.0.lay_egg();
    }

    fn count_eggs(&self) -> u32 {
        self.0.count_eggs() as u32
    }

    fn fly(&self) -> String {
        self.0.fly()
    }

    fn is_penguin(&self) -> bool {
        self.0.is_penguin()
    }

    fn is_messenger(&self) -> bool {
        self.0.is_messenger()
    }

    fn display(&self) -> String {
        self.0.to_string()
    }

    fn compare(&self, other: &dyn Any) -> (bool, bool) {
        let other = other.downcast_ref::<Bird>().expect("every bird is made here");
        (self.0 == other.0, self.0 != other.0)
    }

    fn hash(&self, hasher: &mut DefaultHasher) {
        Hash::hash(&self.0, hasher);
    }
}

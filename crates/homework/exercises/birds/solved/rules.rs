//! Three kinds of bird. README.md gives the steps.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};

/// What the kinds of bird may differ in.
pub trait Kind: Any {
    fn fly(&self) -> String {
        String::from("I can fly!")
    }
}

/// A bird and no more.
pub struct Plain;

impl Kind for Plain {}

pub struct Penguin;

impl Kind for Penguin {
    fn fly(&self) -> String {
        String::from("No flying for me.")
    }
}

impl Penguin {
    pub fn swim(&self) -> String {
        String::from("I can swim!")
    }
}

pub struct Messenger {
    message: String,
}

impl Kind for Messenger {}

impl Messenger {
    pub fn new(message: Option<&str>) -> Messenger {
        Messenger { message: String::from(message.unwrap_or("")) }
    }

    pub fn deliver(&self) -> String {
        self.message.clone()
    }
}

pub struct Bird {
    /// Any one of the kinds.
    pub kind: Box<dyn Kind>,
    species: String,
    eggs: u32,
}

impl Bird {
    pub fn new(species: &str, kind: impl Kind) -> Bird {
        Bird { kind: Box::new(kind), species: String::from(species), eggs: 0 }
    }

    pub fn species(&self) -> String {
        self.species.clone()
    }

    pub fn lay_egg(&mut self) {
        self.eggs += 1;
    }

    pub fn count_eggs(&self) -> u32 {
        self.eggs
    }

    pub fn fly(&self) -> String {
        self.kind.fly()
    }

    pub fn is_penguin(&self) -> bool {
        let kind: &dyn Any = self.kind.as_ref();
        kind.is::<Penguin>()
    }

    pub fn is_messenger(&self) -> bool {
        let kind: &dyn Any = self.kind.as_ref();
        kind.is::<Messenger>()
    }
}

/// What `{}` shows for a bird.
impl fmt::Display for Bird {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let noun = if self.eggs == 1 { "egg" } else { "eggs" };
        write!(out, "{} has {} {noun}", self.species, self.eggs)
    }
}

/// What `==` does for birds.
impl PartialEq for Bird {
    fn eq(&self, other: &Bird) -> bool {
        self.species == other.species
    }
}

impl Eq for Bird {}

/// A set finds a bird by what this gives to the hasher, as in `value.hash(hasher)`.
impl Hash for Bird {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // Equal birds must hash alike, so this too looks only at the species.
        self.species.hash(hasher);
    }
}

//! Three kinds of bird. README.md gives the steps.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};

/// What the kinds of bird may differ in.
pub trait Kind: Any {
    fn fly(&self) -> String {
        String::new()
    }
}

/// A bird and no more.
pub struct Plain;

impl Kind for Plain {}

pub struct Penguin;

impl Kind for Penguin {}

impl Penguin {
    pub fn swim(&self) -> String {
        String::new()
    }
}

pub struct Messenger {}

impl Kind for Messenger {}

impl Messenger {
    pub fn new(_message: Option<&str>) -> Messenger {
        Messenger {}
    }

    pub fn deliver(&self) -> String {
        String::new()
    }
}

pub struct Bird {
    /// Any one of the kinds.
    pub kind: Box<dyn Kind>,
    // Step 1: add your fields here.
}

impl Bird {
    pub fn new(_species: &str, kind: impl Kind) -> Bird {
        Bird { kind: Box::new(kind) }
    }

    pub fn species(&self) -> String {
        String::new()
    }

    pub fn lay_egg(&mut self) {}

    pub fn count_eggs(&self) -> u32 {
        0
    }

    pub fn fly(&self) -> String {
        String::new()
    }

    pub fn is_penguin(&self) -> bool {
        false
    }

    pub fn is_messenger(&self) -> bool {
        false
    }
}

/// What `{}` shows for a bird.
impl fmt::Display for Bird {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "?")
    }
}

/// What `==` does for birds.
impl PartialEq for Bird {
    fn eq(&self, _other: &Bird) -> bool {
        false
    }
}

impl Eq for Bird {}

/// A set finds a bird by what this gives to the hasher, as in `value.hash(hasher)`.
impl Hash for Bird {
    fn hash<H: Hasher>(&self, _hasher: &mut H) {}
}

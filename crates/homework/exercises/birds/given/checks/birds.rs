//! What the checks can see and do of the student's birds. `given/bridge` connects the two.

use std::any::Any;
use std::hash::{DefaultHasher, Hasher};
use std::sync::OnceLock;

pub static BIRDS: OnceLock<&(dyn Birds + Sync)> = OnceLock::new();

pub trait Birds {
    fn bird(&self, species: &str, kind: Kind) -> Bird;
    fn swim(&self) -> String;
    fn messenger(&self, message: Option<&str>) -> Box<dyn Messenger>;
    /// What the trait's own `fly` gives. Starter 1 does not ask.
    fn kind_flies(&self, _kind: Kind) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Plain,
    Penguin,
    Messenger(Option<&'static str>),
}

pub trait Messenger {
    fn deliver(&self) -> String;
}

pub type Bird = Box<dyn OneBird>;

pub trait OneBird: Any {
    fn species(&self) -> String;
    fn lay_egg(&mut self);
    fn count_eggs(&self) -> u32;
    fn fly(&self) -> String;
    fn is_penguin(&self) -> bool;
    fn is_messenger(&self) -> bool;
    fn display(&self) -> String;
    /// What `==` gives, and what `!=` gives.
    fn compare(&self, other: &dyn Any) -> (bool, bool);
    fn hash(&self, hasher: &mut DefaultHasher);
}

pub(crate) fn birds() -> &'static dyn Birds {
    *BIRDS.get().expect("the bridge sets it")
}

pub(crate) fn new(species: &str, kind: Kind) -> Bird {
    birds().bird(species, kind)
}

pub(crate) fn with_eggs(mut bird: Bird, eggs: u32) -> Bird {
    for _ in 0..eggs {
        bird.lay_egg();
    }
    bird
}

pub(crate) fn compare(one: &Bird, other: &Bird) -> (bool, bool) {
    one.compare(other.as_ref())
}

/// Unlike a set's own hasher, this one is the same in every run.
pub(crate) fn hash_of(bird: &Bird) -> u64 {
    let mut hasher = DefaultHasher::new();
    bird.hash(&mut hasher);
    hasher.finish()
}

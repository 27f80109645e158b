//! A base class does three jobs, and Rust has a tool for each:
//!
//! | Job | Here |
//! | --- | --- |
//! | Share state and behaviour | [`Bird`], written once for every kind |
//! | Let a subclass override | A provided method of the trait [`Kind`] |
//! | Let a subclass add | Methods of its own, such as [`Penguin::swim`] |
//!
//! What a bird cannot do does not compile. A parrot cannot swim:
//!
//! ```compile_fail,E0599
//! # use birds::core::*;
//! Bird::new("Parrot", Plain).swim();
//! ```
//!
//! Nor does a penguin deliver:
//!
//! ```compile_fail,E0599
//! # use birds::core::*;
//! Bird::new("Emperor Penguin", Penguin).deliver();
//! ```
//!
//! The same lines compile for the right birds:
//!
//! ```
//! # use birds::core::*;
//! Bird::new("Emperor Penguin", Penguin).swim();
//! Bird::new("War Pigeon", Messenger::default()).deliver();
//! ```

use alloc::string::String;
use core::any::Any;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Deref;

/// A bird of kind `K`. Any `Box<Bird<K>>` converts to `Box<Bird<dyn Kind>>`, for a mixed flock.
///
/// Birds are equal when their species is, whatever their kinds and eggs.
#[derive(Clone, Debug)]
pub struct Bird<K: Kind + ?Sized> {
    species: String,
    eggs: u64,
    // Only the last field may have a size that is unknown, as `dyn Kind`'s is.
    kind: K,
}

/// What kinds of bird may differ in.
pub trait Kind: Any + fmt::Debug {
    /// What the bird says when asked to fly.
    fn fly(&self) -> &'static str {
        "I can fly!"
    }
}

/// A bird and no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain;

impl Kind for Plain {}

/// A bird that swims instead of flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Penguin;

impl Kind for Penguin {
    fn fly(&self) -> &'static str {
        "No flying for me."
    }
}

impl Penguin {
    /// What it says when asked to swim.
    pub fn swim(&self) -> &'static str {
        "I can swim!"
    }
}

/// A bird that may carry a message. The default one has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messenger {
    message: String,
}

impl Kind for Messenger {}

impl Messenger {
    /// A messenger that carries `message`.
    pub fn with_message(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }

    /// Its message, or the empty string if it has none.
    pub fn deliver(&self) -> &str {
        &self.message
    }
}

impl<K: Kind> Bird<K> {
    /// A bird with no eggs.
    pub fn new(species: impl Into<String>, kind: K) -> Self {
        Self { species: species.into(), eggs: 0, kind }
    }
}

impl<K: Kind + ?Sized> Bird<K> {
    /// The name of its species.
    pub fn species(&self) -> &str {
        &self.species
    }

    /// How many eggs it has laid.
    pub fn eggs(&self) -> u64 {
        self.eggs
    }

    /// Lays one more.
    pub fn lay_egg(&mut self) {
        self.eggs += 1;
    }

    /// What it says when asked to fly.
    pub fn fly(&self) -> &'static str {
        self.kind.fly()
    }
}

impl Bird<dyn Kind> {
    /// Tells the kinds in a mixed flock apart: its kind, if that is a `K`.
    pub fn as_kind<K: Kind>(&self) -> Option<&K> {
        (&self.kind as &dyn Any).downcast_ref()
    }
}

/// Lends a bird the methods of its kind, so that a penguin has `swim`.
impl<K: Kind + ?Sized> Deref for Bird<K> {
    type Target = K;

    fn deref(&self) -> &K {
        &self.kind
    }
}

impl<K: Kind + ?Sized> fmt::Display for Bird<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.eggs == 1 { "egg" } else { "eggs" };
        write!(f, "{} has {} {noun}", self.species, self.eggs)
    }
}

impl<K: Kind + ?Sized, L: Kind + ?Sized> PartialEq<Bird<L>> for Bird<K> {
    fn eq(&self, other: &Bird<L>) -> bool {
        self.species == other.species
    }
}

impl<K: Kind + ?Sized> Eq for Bird<K> {}

/// Equal birds must hash alike, so this too looks only at the species.
impl<K: Kind + ?Sized> Hash for Bird<K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.species.hash(state);
    }
}

//! In Java or Python, a base class does three jobs. Rust has a separate tool for each job:
//!
//! | Job | Tool in this file |
//! | --- | --- |
//! | Share state and behaviour | [`Bird`], written once for every kind |
//! | Let a subclass override a method | A default method in the trait [`Kind`] |
//! | Let a subclass add a method | A method of one kind only, such as [`Penguin::swim`] |
//!
//! If you ask a bird for something that it cannot do, you get a compile error. No parrot swims:
//!
//! ```compile_fail,E0599
//! # use birds::core::*;
//! Bird::new("Parrot", Plain).swim();
//! ```
//!
//! A penguin cannot deliver a message:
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

/// A bird of kind `K`. Any `Box<Bird<K>>` converts to `Box<Bird<dyn Kind>>`, so that one list can
/// hold birds of different kinds.
///
/// Two birds are equal when they have the same species. Their kinds and eggs do not matter.
#[derive(Clone, Debug)]
pub struct Bird<K: Kind + ?Sized> {
    species: String,
    eggs: u64,
    // This field must be last, because the compiler does not know the size of a `dyn Kind`.
    kind: K,
}

/// The behaviour that each kind of bird may override.
pub trait Kind: Any + fmt::Debug {
    /// What the bird says when asked to fly.
    fn fly(&self) -> &'static str {
        "I can fly!"
    }
}

/// An ordinary bird, which overrides nothing.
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
    /// What the penguin says when asked to swim.
    pub fn swim(&self) -> &'static str {
        "I can swim!"
    }
}

/// A bird that may carry a message. `Messenger::default()` has no message.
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

    /// Lays one more egg.
    pub fn lay_egg(&mut self) {
        self.eggs += 1;
    }

    /// What the bird says when asked to fly. Its kind decides the answer.
    pub fn fly(&self) -> &'static str {
        self.kind.fly()
    }
}

impl Bird<dyn Kind> {
    /// The bird's kind if that is a `K`, or else `None`. For example, `bird.as_kind::<Penguin>()`.
    pub fn as_kind<K: Kind>(&self) -> Option<&K> {
        (&self.kind as &dyn Any).downcast_ref()
    }
}

/// Lets you call a kind's methods on the bird itself. For example, a `Bird<Penguin>` has `swim`.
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

/// Equal birds must have the same hash, so the hash also uses only the species.
impl<K: Kind + ?Sized> Hash for Bird<K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.species.hash(state);
    }
}

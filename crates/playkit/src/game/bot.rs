//! Bots: functions from a core's state to its moves.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::panic::RefUnwindSafe;

use crate::Setup;

/// A player made of code: it looks at a `State`, and answers with `Moves`.
///
/// A game that takes bots asks [`Setup::bot`] for one as it starts, or else uses its own. Its
/// [demo](crate::Game::demo) then turns the bot's moves into keys, so that a bot can do only what
/// a person can, and its game is an ordinary replay.
pub struct Bot<State, Moves>(RefCell<Think<State, Moves>>);

type Think<State, Moves> = Box<dyn FnMut(&State) -> Moves>;

impl<State, Moves> Bot<State, Moves> {
    /// A plain function serves. A closure can also keep notes from one call to the next.
    pub fn new(think: impl FnMut(&State) -> Moves + 'static) -> Self {
        Self(RefCell::new(Box::new(think)))
    }

    /// What it wants to do now.
    pub fn moves(&self, state: &State) -> Moves {
        self.0.borrow_mut()(state)
    }
}

/// Makes a bot with fresh notes for each game.
type Maker<State, Moves> = Box<dyn Fn() -> Bot<State, Moves> + Send + Sync + RefUnwindSafe>;

/// A program's bot, whatever the types of its game.
#[derive(Clone, Copy)]
pub(crate) struct Guest {
    /// The modes that it can play. The first is the default.
    pub(crate) modes: &'static [&'static str],
    maker: &'static (dyn Any + Send + Sync + RefUnwindSafe),
}

impl fmt::Debug for Guest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a bot for {:?}", self.modes)
    }
}

impl Guest {
    pub(crate) fn new<State: 'static, Moves: 'static>(
        modes: &'static [&'static str],
        think: impl FnMut(&State) -> Moves + Clone + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let maker: Maker<State, Moves> = Box::new(move || Bot::new(think.clone()));
        // It is needed for as long as the program runs.
        Self { modes, maker: Box::leak(Box::new(maker)) }
    }
}

impl Setup {
    /// The bot given to [`crate::Program::main_with_bot`], if there is one with these types.
    pub fn bot<State: 'static, Moves: 'static>(&self) -> Option<Bot<State, Moves>> {
        let maker: &dyn Any = self.guest?.maker;
        Some(maker.downcast_ref::<Maker<State, Moves>>()?())
    }
}

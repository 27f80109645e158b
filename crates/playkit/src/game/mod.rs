//! What a game provides, and what it is given.

pub(crate) mod bot;
pub(crate) mod control;
pub(crate) mod input;
pub(crate) mod keymap;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has thumbs"))]
pub(crate) mod pads;
pub(crate) mod pointer;
pub(crate) mod program;
pub(crate) mod setup;
pub(crate) mod touch;

use pixbuf::{Canvas, Event};

use crate::{DrawnButton, Hands, Input, Sound, Tune};

/// One game in progress. The same [`Setup`](crate::Setup) and input must give the same game.
pub trait Game {
    /// Advances one tick, and returns the sounds that start in it. Steps go on for a moment after
    /// the game's end, for the sake of animations.
    fn step(&mut self, input: &Input) -> Vec<Sound>;

    /// Draws over the whole canvas. Key hints then cover [`theme::FOOTER`](crate::theme::FOOTER).
    fn draw(&self, canvas: &mut Canvas);

    /// The `name: value` lines that `--headless` prints. If you leave it out, it gives the score.
    fn state(&self) -> Vec<(&'static str, String)> {
        vec![("score", self.score().to_string())]
    }

    /// Chooses the next tick's input, for `--demo` and for the small picture in the menu. If you
    /// leave it out, the game runs there with no input.
    fn demo(&self, _hands: &mut Hands) {}

    /// Once the game is over, a few fixed words to head the end screen. For words that are made
    /// with `format!`, write [`Self::ending_text`] instead.
    fn ending(&self) -> Option<&'static str> {
        None
    }

    /// Once the game is over, a few words to head the end screen, such as
    /// `Some(format!("{} bricks!", self.score))`. While the game goes on it is `None`.
    ///
    /// This is how playkit learns that a game is over. If you leave it out, it gives
    /// [`Self::ending`].
    fn ending_text(&self) -> Option<String> {
        self.ending().map(String::from)
    }

    /// What best runs are ranked by, in a [scored](crate::Mode::scored) mode.
    fn score(&self) -> u32 {
        0
    }

    /// True while the picture will not change without input, which lets the window rest.
    fn is_still(&self) -> bool {
        false
    }

    /// How the game stands, in words, for a screen reader. It is read out whenever it changes.
    fn describe(&self) -> Option<String> {
        None
    }

    /// The music to play just now. It is asked for in every tick, and on the end screen too.
    fn music(&self) -> Option<Tune> {
        None
    }

    /// Hazards and scoring, for a second page under F1: up to 16 lines of a name and a few words,
    /// about 11 and 26 characters long.
    fn guide(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The pixel that the player is watching, such as a crash. Panels keep away from it.
    fn focus(&self) -> Option<(i32, i32)> {
        None
    }

    /// In an [open-ended](crate::Program::open_ended) game, whether a player's press or click asks
    /// for the next round. The game and its replay then get R in its place.
    fn means_next_round(&self, _event: Event) -> bool {
        false
    }

    /// A question such as `"Start a new series?"`, if a press or click would do something that is
    /// hard to undo. The game and its replay get the event only after the player has said yes.
    fn question_before(&self, _event: Event) -> Option<&'static str> {
        None
    }

    /// The small buttons in its picture, for which a phone shows large ones.
    fn drawn_buttons(&self) -> Vec<DrawnButton> {
        Vec::new()
    }

    /// In an [open-ended](crate::Program::open_ended) game whose player can change the mode, the
    /// name of the present one. The program starts with that mode the next time.
    fn mode_to_remember(&self) -> Option<&'static str> {
        None
    }

    /// Says where the mouse pointer is. Replays do not keep that, so it may change only the picture,
    /// such as a button that lights up. To steer with the mouse, use [`Input::pointer`].
    fn hover(&mut self, _pointer: Option<(i32, i32)>) {}
}

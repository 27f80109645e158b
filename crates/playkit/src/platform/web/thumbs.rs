//! The buttons that stand for a mode's keys on a touch screen.

use pixbuf::Key;
use web_sys::HtmlElement;

use super::page::{self, document};
use crate::game::buttons::sign_of;
use crate::run::Driver;
use crate::{Program, Run, Touch};

#[derive(Default)]
pub(super) struct Thumbs {
    /// The mode that the buttons were made for.
    mode: Option<&'static str>,
    buttons: Vec<(Key, HtmlElement)>,
}

impl Thumbs {
    /// Makes the buttons for the game on the screen, if a person is playing it.
    pub(super) fn update(&mut self, game: Option<&Run>, program: &Program) {
        let played =
            game.filter(|run| program.touch == Touch::Buttons && run.driver() == Driver::Player);
        let mode = played.map(|run| run.setup().mode);
        if mode.map(|mode| mode.name) == self.mode {
            return;
        }
        self.mode = mode.map(|mode| mode.name);
        for (_, button) in self.buttons.drain(..) {
            button.remove();
        }
        for (key, action) in mode.map(|mode| mode.buttons(program)).unwrap_or_default() {
            let side =
                if matches!(key, Key::Left | Key::Right) { "left-thumb" } else { "right-thumb" };
            let button = button(key, action);
            let _ = page::element(side).append_child(&button);
            self.buttons.push((key, button));
        }
    }

    pub(super) fn light(&self, key: Key, is_down: bool) {
        for (_, button) in self.buttons.iter().filter(|button| button.0 == key) {
            let _ = button.class_list().toggle_with_force("down", is_down);
        }
    }

    pub(super) fn let_go(&self) {
        for &(key, _) in &self.buttons {
            self.light(key, false);
        }
    }
}

fn button(key: Key, action: &str) -> HtmlElement {
    let button: HtmlElement = page::create("button");
    let _ = button.set_attribute("data-key", key.name());
    let _ = button.set_attribute("aria-label", &format!("{action} ({})", key.name()));
    // The word "Space" means nothing to a thumb.
    let sign = if key == Key::Space && !action.is_empty() { "●".into() } else { sign_of(key) };
    for (tag, text) in [("b", sign.as_str()), ("small", action)] {
        let part: HtmlElement = page::create(tag);
        part.set_text_content(Some(text));
        let _ = button.append_child(&part);
    }
    button
}

/// The key of the thumb button at a place on the page, if any.
pub(super) fn key_at(x: i32, y: i32) -> Option<Key> {
    let button =
        document().element_from_point(x as f32, y as f32)?.closest("[data-key]").ok()??;
    Key::named(&button.get_attribute("data-key")?)
}

//! The page's elements, by their ids.

use wasm_bindgen::JsCast;
use web_sys::{Document, HtmlDialogElement, HtmlElement, Window};

pub(super) fn window() -> Window {
    web_sys::window().expect("a window")
}

pub(super) fn document() -> Document {
    window().document().expect("a document")
}

pub(super) fn element(id: &str) -> HtmlElement {
    let found = document().get_element_by_id(id);
    found.unwrap_or_else(|| panic!("the page has no #{id}")).unchecked_into()
}

pub(super) fn create<E: JsCast>(tag: &str) -> E {
    document().create_element(tag).expect("a tag").unchecked_into()
}

/// Leaves the same text alone, or a screen reader would say it again.
pub(super) fn set_text(id: &str, text: &str) {
    let element = element(id);
    if element.text_content().unwrap_or_default() != text {
        element.set_text_content(Some(text));
    }
}

pub(super) fn show(id: &str, is_shown: bool) {
    let element = element(id);
    if element.hidden() == is_shown {
        element.set_hidden(!is_shown);
    }
}

pub(super) fn dialog(id: &str) -> HtmlDialogElement {
    element(id).unchecked_into()
}

pub(super) fn open_dialog() -> Option<HtmlDialogElement> {
    Some(document().query_selector("dialog[open]").ok()??.unchecked_into())
}

/// Opens a dialog in place of any other.
pub(super) fn open(id: &str) {
    close_dialog();
    let _ = dialog(id).show_modal();
}

pub(super) fn close_dialog() {
    if let Some(dialog) = open_dialog() {
        dialog.close();
    }
}

/// Shows a message until the player closes it.
pub(super) fn tell(title: &str, text: &str) {
    set_text("message-title", title);
    set_text("message-text", text);
    open("message");
}

/// Shows why the game cannot go on.
pub(super) fn fail(text: &str) {
    show("loading", false);
    set_text("failure-text", text);
    open("failure");
}

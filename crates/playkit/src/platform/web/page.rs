//! The page's elements, by their ids.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Document, Element, Event, HtmlDialogElement, HtmlElement, MediaQueryList, Window};

pub(super) fn window() -> Window {
    web_sys::window().expect("a window")
}

pub(super) fn document() -> Document {
    window().document().expect("a document")
}

pub(super) fn body() -> HtmlElement {
    document().body().expect("a body")
}

pub(super) fn element(id: &str) -> HtmlElement {
    let found = document().get_element_by_id(id);
    found.unwrap_or_else(|| panic!("the page has no #{id}")).unchecked_into()
}

pub(super) fn create<E: JsCast>(tag: &str) -> E {
    document().create_element(tag).expect("a tag").unchecked_into()
}

/// Adds an element with this text as the last child.
pub(super) fn add(parent: &Element, tag: &str, text: &str) -> HtmlElement {
    let child: HtmlElement = create(tag);
    child.set_text_content(Some(text));
    let _ = parent.append_child(&child);
    child
}

/// Empties an element, and returns it.
pub(super) fn cleared(id: &str) -> HtmlElement {
    let element = element(id);
    element.set_text_content(None);
    element
}

pub(super) fn set_text(id: &str, text: &str) {
    write(&element(id), text);
}

/// Leaves the same text alone, or a screen reader would say it again.
pub(super) fn write(element: &Element, text: &str) {
    if element.text_content().unwrap_or_default() != text {
        element.set_text_content(Some(text));
    }
}

pub(super) fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

pub(super) fn show(id: &str, is_shown: bool) {
    element(id).set_hidden(!is_shown);
}

/// The element at or around an event's target that fits a CSS selector.
pub(super) fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub(super) fn media(query: &str) -> MediaQueryList {
    window().match_media(query).ok().flatten().expect("a media query")
}

pub(super) fn after(ms: i32, work: impl FnOnce() + 'static) {
    let work = Closure::once_into_js(work);
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(work.unchecked_ref(), ms);
}

/// Shows why the game cannot go on.
pub(super) fn fail(text: &str) {
    show("loading", false);
    set_text("failure-text", text);
    let _ = element("failure").unchecked_into::<HtmlDialogElement>().show_modal();
}

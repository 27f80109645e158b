//! The page's own buttons.

use pixbuf::Key;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement, MouseEvent};

use super::page::{self, document, window};
use super::{App, address, files, plain_options};
use crate::run::Driver;
use crate::shell::race_words;
use crate::{Replay, Run};

pub(super) fn listen() {
    on_click("menu", |app| app.tap(Key::Escape));
    on_click("full-screen", switch_full_screen);
    on_click("more", open_more);
    on_click("share", share);
    on_click("share-any", share);
    on_click("copy", |_| copy_link());
    on_click("beat", |app| app.shell.race());
    on_click("skip", |app| app.shell.skip());
    on_click("open", |_| page::element("file").click());
    on_click("save-replay", |app| with_game(app, |run| files::save_replay(&run.whole())));
    on_click("save-gif", |app| {
        app.gif = app.shell.latest_game().map(|run| files::start_gif(run.whole()))
    });
    on_click("save-picture", |app| {
        let mut canvas = app.canvas.clone();
        with_game(app, |run| run.draw(&mut canvas));
        files::save_picture(app.options.program, &canvas);
    });
    page::show("full-screen", document().fullscreen_enabled());
    // Esc leaves full screen without telling the page, and the player meant to pause.
    super::listen(&document(), "fullscreenchange", |app, _: Event| {
        if document().fullscreen_element().is_none() {
            app.leave_alone();
        }
    });
    // A closed dialog gives the keyboard back to its button, where Space would open it again.
    for id in ["more-dialog", "link-dialog", "message", "progress"] {
        super::listen(&page::element(id), "close", |_, _: Event| focus_game());
    }
}

fn on_click(id: &str, act: fn(&mut App)) {
    super::listen(&page::element(id), "click", move |app, _: MouseEvent| {
        act(app);
        focus_game();
    });
}

fn focus_game() {
    if page::open_dialog().is_none() {
        let _ = page::element("game").focus();
    }
}

/// Shows the buttons that suit what is on the screen.
pub(super) fn update(app: &App) {
    let game = app.shell.game();
    let is_replay = game.is_some_and(|run| matches!(run.driver(), Driver::Replay { .. }));
    let is_finished = game.is_some_and(Run::is_finished);
    page::show("menu", game.is_some());
    page::show("share", is_finished);
    page::show("beat", is_replay);
    if let Some(run) = game.filter(|_| is_replay) {
        page::set_text("beat", race_words(run).1);
    }
    page::show("skip", is_replay && !is_finished);
}

fn with_game(app: &App, work: impl FnOnce(&Run)) {
    if let Some(run) = app.shell.latest_game() {
        work(run);
    }
}

fn switch_full_screen(_: &mut App) {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Some(page) = document().document_element() {
        let _ = page.request_fullscreen();
    }
}

fn open_more(app: &mut App) {
    app.leave_alone();
    let game = app.shell.latest_game();
    for id in ["share-any", "save-replay", "save-gif", "state-box"] {
        page::show(id, game.is_some());
    }
    page::set_text("state", &game.map(Run::report).unwrap_or_default());
    page::open("more-dialog");
}

fn share(app: &mut App) {
    let Some(link) = app.shell.latest_game().and_then(|run| run.whole().to_link()) else {
        return page::tell("Too long for a link", "Save the replay, and share that file.");
    };
    link_field().set_value(&(address::plain() + &link));
    page::open("link-dialog");
    copy_link();
}

fn link_field() -> HtmlInputElement {
    page::element("link").unchecked_into()
}

fn copy_link() {
    link_field().select();
    page::set_text("copied", "Copy the link, and send it to anyone.");
    // A page that is not served securely has no clipboard.
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() {
        let done =
            Closure::once(|_: JsValue| page::set_text("copied", "Copied. Send it to anyone."));
        let refused = Closure::once(|_: JsValue| {});
        let _ = clipboard.write_text(&link_field().value()).then2(&done, &refused);
        done.forget();
        refused.forget();
    }
}

impl App {
    pub(super) fn watch(&mut self, replay: Replay) {
        page::close_dialog();
        let mut options = plain_options(self.options.program);
        options.replay = Some(replay);
        self.start(options);
    }
}

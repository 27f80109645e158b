//! Files: replays that are opened or dropped, and what is saved.

use std::io;

use js_sys::futures::spawn_local;
use js_sys::{Array, Date, Uint8Array};
use pixbuf::Canvas;
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, Event, File, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::page::{self, window};
use super::{App, address, with_app};
use crate::run::gif::{ASKED_GIF_TICKS, Gif};
use crate::run::replay::{MAX_BYTES, Refusal, parse, read_text};
use crate::shell::Action;
use crate::words::quote;
use crate::{Replay, ReplayError, Run, Setup};

/// How long a page works on a GIF in each frame.
const GIF_WORK_MS: f64 = 40.0;
const MAKING: &str = "Making the GIF";

/// A GIF that is being made.
pub(super) struct GifJob {
    run: Run,
    end: u32,
    /// `None` until the run has reached the GIF's start.
    gif: Option<Gif<Vec<u8>>>,
}

pub(super) fn listen() {
    super::listen(&page::element("file"), "change", |_, _: Event| {
        let input: HtmlInputElement = page::element("file").unchecked_into();
        open(input.files().and_then(|files| files.get(0)));
        // Or choosing the same file again would be no change.
        input.set_value("");
    });
    // Left alone, a browser would show the file in place of the page.
    super::listen(&window(), "dragover", |_, event: Event| event.prevent_default());
    super::listen(&window(), "drop", |_, event: DragEvent| {
        event.prevent_default();
        open(event.data_transfer().and_then(|data| data.files()?.get(0)));
    });
}

fn open(file: Option<File>) {
    let Some(file) = file else { return };
    spawn_local(async move {
        let text = text_of(&file).await;
        with_app(|app| {
            match text.map_err(Refusal::from).and_then(|text| parse(&text, app.program)) {
                Ok(replay) => app.shell.open_file(replay),
                Err(refusal) => {
                    let words = address::in_words(&refusal, app.program);
                    app.shell.tell(
                        "This file cannot be played",
                        &format!("{}. {words}", quote(&file.name())),
                        None,
                    );
                }
            }
        });
    });
}

async fn text_of(file: &File) -> Result<String, ReplayError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ReplayError::TooLarge);
    }
    let bytes = file
        .array_buffer()
        .await
        .map_err(|_| ReplayError::Io(io::Error::other("it cannot be read")))?;
    read_text(&Uint8Array::new(&bytes).to_vec()[..])
}

pub(super) fn save_replay(app: &mut App, replay: &Replay) {
    let name = file_name(&replay.setup, "replay");
    download(app, &name, "application/octet-stream", replay.to_string().as_bytes());
}

pub(super) fn save_picture(app: &mut App, canvas: &Canvas) {
    let mut bytes = Vec::new();
    canvas.write_png(&mut bytes).expect("room in memory");
    download(app, &format!("{}.png", app.program.name), "image/png", &bytes);
}

pub(super) fn start_gif(app: &mut App, replay: Replay) {
    app.shell.tell(MAKING, "0%", None);
    app.gif = Some(GifJob { end: replay.end, run: Run::replay(replay), gif: None });
}

/// Does a frame's share of the GIF, if one is being made. Closing its message stops that.
pub(super) fn work_on_gif(app: &mut App) {
    let Some(mut job) = app.gif.take().filter(|_| app.shell.is_telling(MAKING)) else { return };
    let stop = Date::now() + GIF_WORK_MS;
    while Date::now() < stop {
        if !job.work().expect("room in memory") {
            app.shell.choose_by_pointer(Action::Back);
            if let Some(gif) = job.gif {
                let bytes = gif.finish().expect("room in memory");
                download(app, &file_name(job.run.setup(), "gif"), "image/gif", &bytes);
            }
            return;
        }
    }
    app.shell.tell(MAKING, &format!("{}%", job.run.tick() * 100 / job.end.max(1)), None);
    app.gif = Some(job);
}

impl GifJob {
    /// Does a little, and says whether there is more.
    fn work(&mut self) -> io::Result<bool> {
        match &mut self.gif {
            Some(gif) => return gif.add_frame(&mut self.run),
            None if self.run.tick() + ASKED_GIF_TICKS < self.end => drop(self.run.step()),
            None => self.gif = Some(Gif::start(&self.run, self.end, Vec::new())?),
        }
        Ok(true)
    }
}

fn file_name(setup: &Setup, extension: &str) -> String {
    format!("{}-{}-{}.{extension}", setup.program.name, setup.mode.name, setup.seed)
}

fn download(app: &mut App, name: &str, kind: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return app.shell.tell("Not saved", "The browser has no room for the file.", None);
    };
    let link: HtmlAnchorElement = page::create("a");
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // By then even a slow browser has taken its copy.
    page::after(60_000, move || drop(Url::revoke_object_url(&url)));
}

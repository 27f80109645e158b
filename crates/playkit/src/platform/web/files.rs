//! Files: replays that are opened or dropped, and what is saved.

use js_sys::{Array, Date, Uint8Array};
use pixbuf::Canvas;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, Event, File, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::page::{self, window};
use super::{App, with_app};
use crate::run::gif::{ASKED_GIF_TICKS, Gif};
use crate::run::replay::MAX_BYTES;
use crate::words::quote;
use crate::{Program, Replay, ReplayError, Run, Setup};

/// How long a page works on a GIF in each frame.
const GIF_WORK_MS: f64 = 40.0;

/// A GIF that is being made.
pub(super) struct GifJob {
    run: Run,
    end: u32,
    /// `None` until the run has reached the GIF's start.
    gif: Option<Gif<Vec<u8>>>,
}

pub(super) fn listen() {
    super::listen(&page::element("file"), "change", |app, _: Event| {
        let input: HtmlInputElement = page::element("file").unchecked_into();
        open(app.options.program, input.files().and_then(|files| files.get(0)));
        // Or choosing the same file again would be no change.
        input.set_value("");
    });
    // Left alone, a browser would show the file in place of the page.
    super::listen(&window(), "dragover", |_, event: Event| event.prevent_default());
    super::listen(&window(), "drop", |app, event: DragEvent| {
        event.prevent_default();
        app.leave_alone();
        open(app.options.program, event.data_transfer().and_then(|data| data.files()?.get(0)));
    });
}

fn open(program: &'static Program, file: Option<File>) {
    let Some(file) = file else { return };
    let name = quote(&file.name());
    let refuse =
        move |cause: String| page::tell("This file cannot be played", &format!("{name}: {cause}"));
    if file.size() > MAX_BYTES as f64 {
        return refuse(ReplayError::TooLarge.to_string());
    }
    // It gets the file's bytes, or else an error.
    let when_read = Closure::once(move |read: JsValue| {
        if !read.is_instance_of::<js_sys::ArrayBuffer>() {
            return refuse("it cannot be read".into());
        }
        match Replay::read(&Uint8Array::new(&read).to_vec()[..], program) {
            Ok(replay) => with_app(|app| {
                super::address::clear();
                app.watch(replay);
            }),
            Err(error) => refuse(error.to_string()),
        }
    });
    let _ = file.array_buffer().then2(&when_read, &when_read);
    when_read.forget();
}

pub(super) fn save_replay(replay: &Replay) {
    let name = file_name(&replay.setup, "replay");
    download(&name, "application/octet-stream", replay.to_string().as_bytes());
}

pub(super) fn save_picture(program: &Program, canvas: &Canvas) {
    let mut bytes = Vec::new();
    canvas.write_png(&mut bytes).expect("room in memory");
    download(&format!("{}.png", program.name), "image/png", &bytes);
}

pub(super) fn start_gif(replay: Replay) -> GifJob {
    page::open("progress");
    GifJob { end: replay.end, run: Run::replay(replay), gif: None }
}

/// Does a frame's share of the GIF, if one is being made. Closing its dialog stops that.
pub(super) fn work_on_gif(app: &mut App) {
    let Some(mut job) = app.gif.take().filter(|_| page::dialog("progress").open()) else { return };
    let stop = Date::now() + GIF_WORK_MS;
    while Date::now() < stop {
        if !job.work().expect("room in memory") {
            page::close_dialog();
            if let Some(gif) = job.gif {
                download(
                    &file_name(job.run.setup(), "gif"),
                    "image/gif",
                    &gif.finish().expect("room in memory"),
                );
            }
            return;
        }
    }
    let done = f64::from(job.run.tick()) / f64::from(job.end.max(1));
    let _ = page::element("progress-bar").set_attribute("value", &format!("{:.0}", 100.0 * done));
    app.gif = Some(job);
}

impl GifJob {
    /// Does a little, and says whether there is more.
    fn work(&mut self) -> std::io::Result<bool> {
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

fn download(name: &str, kind: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return page::tell("Not saved", "The browser has no room for the file.");
    };
    let link: HtmlAnchorElement = page::create("a");
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // By then even a slow browser has taken its copy.
    let free = Closure::once_into_js(move || drop(Url::revoke_object_url(&url)));
    let _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), 60_000);
}

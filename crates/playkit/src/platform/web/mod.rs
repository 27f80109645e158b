//! A browser. The page itself, with the elements that are named here, comes from `site`.
//!
//! Nothing from a link or a file is ever given to the page as HTML, only as text.

mod address;
mod audio;
mod best;
mod buttons;
mod files;
mod gamepad;
mod keyboard;
mod page;
mod pointer;
mod screen;
mod store;
mod thumbs;

use std::cell::RefCell;
use std::process::ExitCode;
use std::time::Duration;

use pixbuf::{Canvas, DeviceEvent, DeviceKey, Key};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

use self::audio::Audio;
use self::best::BestRuns;
use self::files::GifJob;
use self::gamepad::Gamepads;
use self::keyboard::Keyboard;
use self::page::{document, window};
use self::pointer::Fingers;
use self::screen::Screen;
use self::thumbs::Thumbs;
use crate::Program;
use crate::game::bot::Guest;
use crate::records::Date;
use crate::shell::{Controls, Effect, Export, Options, Report, Seeds, Shell};

/// Ticks fall halfway between a 60 Hz display's frames, where jitter cannot make one slip.
const HALF_A_TICK_MS: f64 = 8.0;

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

struct App {
    /// What the shell was started with.
    options: Options,
    shell: Shell,
    controls: Controls,
    canvas: Canvas,
    screen: Screen,
    audio: Audio,
    best_runs: BestRuns,
    keyboard: Keyboard,
    fingers: Fingers,
    thumbs: Thumbs,
    gamepads: Gamepads,
    gif: Option<GifJob>,
    first_frame_ms: Option<f64>,
}

pub(crate) fn main(program: &'static Program, guest: Option<Guest>) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&format!("The game {panic}"))));
    let options = address::options(program, guest);
    let is_touched = window()
        .match_media("(pointer: coarse)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches());
    let mut app = App {
        shell: Shell::new(options.clone(), store::read_preferences(program)),
        options,
        controls: Controls::BrowserKeyboard,
        canvas: crate::canvas(),
        screen: Screen::new(),
        audio: Audio::open(),
        best_runs: BestRuns::new(program),
        keyboard: Keyboard::default(),
        fingers: Fingers::default(),
        thumbs: Thumbs::default(),
        gamepads: Gamepads::default(),
        gif: None,
        first_frame_ms: None,
    };
    app.use_controls(if is_touched { Controls::Touch } else { Controls::BrowserKeyboard });
    APP.set(Some(app));

    address::listen();
    audio::listen();
    buttons::listen();
    files::listen();
    keyboard::listen();
    pointer::listen();
    listen(&window(), "blur", |app, _: Event| app.leave_alone());
    listen(&window(), "pagehide", |app, _: Event| app.leave_alone());
    listen(&document(), "visibilitychange", |app, _: Event| app.leave_alone());
    page::show("loading", false);
    request_frame();
    ExitCode::SUCCESS
}

/// Does nothing after a panic, or for an event that the app itself is causing.
fn with_app(work: impl FnOnce(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut()
            && let Some(app) = app.as_mut()
        {
            work(app);
        }
    });
}

/// Handles an event for as long as the page lives.
fn listen<E: JsCast + 'static>(
    target: &EventTarget,
    name: &str,
    handle: impl Fn(&mut App, E) + 'static,
) {
    let handler = move |event: Event| with_app(|app| handle(app, event.unchecked_into()));
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    target.add_event_listener_with_callback(name, handler.unchecked_ref()).expect("a listener");
}

fn request_frame() {
    let frame = Closure::once_into_js(|ms: f64| {
        with_app(|app| {
            app.frame(ms);
            request_frame();
        });
    });
    window().request_animation_frame(frame.unchecked_ref()).expect("a frame");
}

/// The options of a visitor who has asked for nothing.
fn plain_options(program: &'static Program) -> Options {
    let today = || Date::read(&js_sys::Date::new_0().to_iso_string().as_string()?);
    Options::new(program, Seeds::Random(|| (js_sys::Math::random() * 1e15) as u64), today)
}

impl App {
    fn frame(&mut self, ms: f64) {
        let now_ms = ms - *self.first_frame_ms.get_or_insert(ms) + HALF_A_TICK_MS;
        gamepad::poll(self);
        self.shell.advance(Duration::from_secs_f64(now_ms.max(0.0) / 1000.0));
        self.carry_out_effects(false);
        if self.shell.run().is_none() {
            self.after_leaving();
        }
        let has_changed = self.shell.redraw(&mut self.canvas);
        if self.screen.fit(ms) || has_changed {
            self.screen.present(&self.canvas);
        }
        if has_changed {
            page::set_text("said", &self.shell.describe());
            buttons::update(self);
            self.thumbs.update(self.shell.game(), self.options.program);
        }
        files::work_on_gif(self);
    }

    fn carry_out_effects(&mut self, is_urgent: bool) {
        let (program, mut reports) = (self.options.program, Vec::new());
        for effect in self.shell.take_effects() {
            match effect {
                Effect::Play(sound) => self.audio.play(sound),
                // A recording is saved only when the player asks.
                Effect::Record(_) => {}
                // The same words are on the screen.
                Effect::Warn(_) => {}
                Effect::OfferBest(piece) => reports.extend(self.best_runs.offer(piece)),
                Effect::LoadScores => {
                    reports.extend(store::read_entries(program).map(Report::Ranked))
                }
                Effect::Store(job) => reports.extend(store::work(program, job)),
                Effect::Export(Export::Screenshot(canvas)) => files::save_picture(program, &canvas),
                Effect::Export(Export::Replay(replay)) => files::save_replay(&replay),
                Effect::Export(Export::Gif(replay)) => self.gif = Some(files::start_gif(replay)),
            }
        }
        if is_urgent {
            reports.extend(self.best_runs.save());
        }
        for report in reports {
            self.shell.hear(report);
        }
    }

    /// Pauses and saves, since the player has turned away and the tab may never come back.
    fn leave_alone(&mut self) {
        self.keyboard = Keyboard::default();
        self.fingers = Fingers::default();
        self.thumbs.let_go();
        self.shell.drag(None);
        self.shell.handle(DeviceEvent::FocusLost);
        self.shell.save_now();
        self.carry_out_effects(true);
    }

    /// Ends what is on the screen, and starts what these options ask for.
    fn start(&mut self, options: Options) {
        self.shell.close();
        self.carry_out_effects(true);
        self.shell = Shell::new(options.clone(), self.shell.preferences().clone());
        self.shell.use_controls(self.controls);
        self.options = options;
    }

    /// A page cannot quit. It goes back to its own start, and from there to the list of games.
    fn after_leaving(&mut self) {
        let Options { program, mode, replay, demo, .. } = &self.options;
        let was_at_start = mode.is_none() && replay.is_none() && !demo;
        self.start(plain_options(program));
        if was_at_start {
            page::element("home").click();
        } else {
            address::clear();
        }
    }

    fn use_controls(&mut self, controls: Controls) {
        self.controls = controls;
        self.shell.use_controls(controls);
        let classes = document().body().expect("a body").class_list();
        let _ = classes.toggle_with_force("touch", controls == Controls::Touch);
    }

    fn send(&mut self, key: Key, is_down: bool) {
        let key = DeviceKey::Main(key);
        self.shell.handle(if is_down { DeviceEvent::Down(key) } else { DeviceEvent::Up(key) });
    }

    fn tap(&mut self, key: Key) {
        self.send(key, true);
        self.send(key, false);
    }
}

//! Sound, by Web Audio. Each effect is synthesised whole as it starts.

use std::cell::Cell;

use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, DynamicsCompressorNode, Event};

use super::page::{document, window};
use crate::Sound;
use crate::sound::mixer::Mixer;

/// Sound takes a moment to start, so the one that the first key causes has to wait. After this
/// long, it would no longer belong to that key.
const LONGEST_WAIT_MS: f64 = 500.0;

/// `None` in a browser that has no sound.
pub(super) struct Audio(Option<Output>);

struct Output {
    context: AudioContext,
    /// Keeps many sounds at once from clipping.
    limiter: DynamicsCompressorNode,
    /// The last sound that came while the context was not running, and when it came. They are not
    /// handed to the context, which would play them all at once when it starts.
    waiting: Cell<Option<(Sound, f64)>>,
}

pub(super) fn listen() {
    // Safari resumes sound only within such an event.
    for gesture in ["keydown", "mousedown", "pointerup", "touchend", "click"] {
        super::listen(&window(), gesture, |app, _: Event| app.audio.wake());
    }
    super::listen(&document(), "visibilitychange", |app, _: Event| app.audio.restart());
    super::with_app(|app| {
        if let Some(output) = &app.audio.0 {
            super::listen(&output.context, "statechange", |app, _: Event| app.audio.catch_up());
        }
    });
}

impl Audio {
    /// This takes several frames, so it is not left until the first key. Sound waits for that key.
    pub(super) fn open() -> Self {
        Self(Output::open().ok())
    }

    pub(super) fn wake(&self) {
        if let Some(output) = &self.0
            && !output.is_running()
        {
            let _ = output.context.resume();
        }
    }

    pub(super) fn play(&self, sound: Sound) {
        // With no device, silence is the right result.
        let Some(output) = &self.0 else { return };
        if output.is_running() {
            let _ = output.play(sound);
        } else {
            output.waiting.set(Some((sound, Date::now())));
        }
    }

    /// After a lock, iOS can say that sound is running while it stands still (WebKit bug 263627).
    /// Only suspending it cures that. If it may not resume now, the next tap wakes it.
    fn restart(&self) {
        if let Some(output) = &self.0 {
            let _ = output.context.suspend();
            if !document().hidden() {
                let _ = output.context.resume();
            }
        }
    }

    fn catch_up(&self) {
        if let Some(output) = &self.0
            && output.is_running()
            && let Some((sound, since)) = output.waiting.take()
            && Date::now() - since < LONGEST_WAIT_MS
        {
            let _ = output.play(sound);
        }
    }
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-6.0);
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter, waiting: Cell::new(None) })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn play(&self, sound: Sound) -> Result<(), JsValue> {
        let rate = self.context.sample_rate();
        let (mut mixer, mut samples) = (Mixer::new(rate as u32), Vec::new());
        mixer.play(sound);
        while !mixer.is_silent() {
            samples.push(mixer.sample());
        }
        let buffer = self.context.create_buffer(1, samples.len() as u32, rate)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.limiter)?;
        source.start()
    }
}

//! Sound, by Web Audio. Each effect is synthesised whole as it starts.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, DynamicsCompressorNode, Event};

use super::page::window;
use crate::Sound;
use crate::sound::mixer::Mixer;

/// `None` in a browser that has no sound.
pub(super) struct Audio(Option<Output>);

struct Output {
    context: AudioContext,
    /// Keeps many sounds at once from clipping.
    limiter: DynamicsCompressorNode,
    /// Whether a sound may wait for the context to start, as the one that a gesture causes does.
    may_wait: Cell<bool>,
}

pub(super) fn listen() {
    // Safari suspends sound again in the background, and resumes it only within such an event.
    for gesture in ["keydown", "mousedown", "pointerup", "touchend", "click"] {
        super::listen(&window(), gesture, |app, _: Event| app.audio.wake());
    }
}

impl Audio {
    /// This takes several frames, so it is not left until the first key. Sound waits for that key.
    pub(super) fn open() -> Self {
        Self(Output::open().ok())
    }

    pub(super) fn wake(&self) {
        if let Some(output) = &self.0
            && output.context.state() != AudioContextState::Running
        {
            output.may_wait.set(true);
            let _ = output.context.resume();
        }
    }

    pub(super) fn play(&self, sound: Sound) {
        // With no device, silence is the right result.
        if let Some(output) = &self.0 {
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
        Ok(Self { context, limiter, may_wait: false.into() })
    }

    fn play(&self, sound: Sound) -> Result<(), JsValue> {
        // Sounds must not pile up, to be heard all at once.
        if self.context.state() != AudioContextState::Running && !self.may_wait.replace(false) {
            return Ok(());
        }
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

//! For the systems that no sound library serves. Their games are silent.

use std::sync::mpsc::Receiver;

use super::Source;
use crate::Sound;

pub(super) fn play(_: Receiver<Sound>, _: &Receiver<()>) {
    // Nothing here plays samples, and this tells the compiler that it is no mistake.
    let _ = (Source::new, Source::fill);
}

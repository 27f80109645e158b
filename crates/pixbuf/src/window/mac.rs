//! Quit on macOS. Cmd-Q, the menu and the Dock all send `terminate:` to the application, which
//! would end the process inside minifb, with nothing saved. So we replace that method.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};

type Pointer = *mut c_void;
/// It gets the application, the method's name and the sender.
type Method = extern "C" fn(Pointer, Pointer, Pointer);

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Pointer;
    fn sel_registerName(name: *const c_char) -> Pointer;
    fn class_replaceMethod(
        class: Pointer,
        name: Pointer,
        new: Method,
        types: *const c_char,
    ) -> Pointer;
}

/// How often Quit was chosen.
static QUITS: AtomicUsize = AtomicUsize::new(0);

extern "C" fn count_quit(_: Pointer, _: Pointer, _: Pointer) {
    QUITS.fetch_add(1, Ordering::Relaxed);
}

/// Tells one window of a Quit since it opened.
pub(super) struct Quit {
    earlier: usize,
}

impl Quit {
    pub(super) fn catch() -> Self {
        // SAFETY: these are the signatures in `objc/runtime.h`, and minifb links the framework that
        // has this class. `v@:@` is the type of both `terminate:` and `count_quit`.
        unsafe {
            let class = objc_getClass(c"NSApplication".as_ptr());
            let name = sel_registerName(c"terminate:".as_ptr());
            class_replaceMethod(class, name, count_quit, c"v@:@".as_ptr());
        }
        Self { earlier: QUITS.load(Ordering::Relaxed) }
    }

    pub(super) fn was_chosen(&self) -> bool {
        QUITS.load(Ordering::Relaxed) != self.earlier
    }
}

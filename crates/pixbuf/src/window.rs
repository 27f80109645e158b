//! The window: minifb, with its traps covered.

use std::collections::BTreeSet;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::{Canvas, Event, Key};

/// A resizable window that shows a canvas, and keeps its shape with black bars.
///
/// It has no frame rate of its own: the caller waits, [polls](Self::poll) and
/// [presents](Self::present).
pub struct Window {
    inner: minifb::Window,
    /// On Windows minifb keeps a pointer to this and repaints from it. So it is never
    /// reallocated, and it is declared after `inner`, to be dropped later.
    frame: Box<[u32]>,
    size: (u16, u16),
    key_changes: Receiver<(Key, bool)>,
    held: BTreeSet<Key>,
    button_down: bool,
    focused: bool,
    lost_focus: bool,
}

impl Window {
    /// Opens a window `scale` times as large as a canvas of `size`. Fails when there is no display.
    ///
    /// Call it on the main thread, as macOS demands, and before starting any other thread: only
    /// then can it steer minifb round a crash with input methods on Linux.
    pub fn open(title: &str, size: (u16, u16), scale: u8) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        steer_minifb();
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let (width, height, scale) = (usize::from(size.0), usize::from(size.1), usize::from(scale));
        let mut inner = minifb::Window::new(title, width * scale, height * scale, options)
            .map_err(|error| io::Error::other(error.to_string()))?;
        // minifb's limiter sleeps after reading input, which would add a frame of delay.
        inner.set_target_fps(0);
        let (sender, key_changes) = mpsc::channel();
        inner.set_input_callback(Box::new(KeyListener(sender)));
        Ok(Self {
            inner,
            frame: vec![0; width * height].into(),
            size,
            key_changes,
            held: BTreeSet::new(),
            button_down: false,
            focused: false,
            lost_focus: false,
        })
    }

    /// False once the person has closed it.
    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    /// What happened since the last call, in order.
    ///
    /// No key is ever missed. The mouse button can only be sampled, so to catch a quick click,
    /// poll every few milliseconds.
    pub fn poll(&mut self) -> Vec<Event> {
        self.inner.update();
        let mut events: Vec<Event> = (self.key_changes.try_iter())
            .filter_map(|(key, down)| match down {
                true => self.held.insert(key).then_some(Event::Down(key)),
                false => self.held.remove(&key).then_some(Event::Up(key)),
            })
            .collect();

        let button_down = self.inner.get_mouse_down(MouseButton::Left);
        if button_down && !self.button_down {
            events.extend(self.pointer().map(Event::Click));
        }
        self.button_down = button_down;

        // Only the change can be trusted: the value is always false on X11 with no window
        // manager, and inverted on macOS.
        let focused = self.inner.is_active();
        self.lost_focus = self.focused && !focused && !cfg!(target_os = "macos");
        self.focused = focused;
        if self.lost_focus {
            events.extend(std::mem::take(&mut self.held).into_iter().map(Event::Up));
        }
        events
    }

    /// Whether the last poll found that another window took the keyboard. If so, it also released
    /// the keys that were down.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// The canvas pixel under the mouse pointer, if any.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        // `get_mouse_pos` knows nothing of resizing or the bars.
        let position = self.inner.get_unscaled_mouse_pos(MouseMode::Discard)?;
        canvas_pixel(position, self.inner.get_size(), self.size)
    }

    /// Shows a canvas, which must have the size given to [`Self::open`].
    ///
    /// Present even a still picture a few times a second, or an uncovered window stays black.
    pub fn present(&mut self, canvas: &Canvas) -> io::Result<()> {
        if canvas.size() != self.size {
            return Err(io::Error::other("the canvas is not the size of the window's"));
        }
        self.frame.copy_from_slice(canvas.pixels());
        (self.inner.update_with_buffer(&self.frame, self.size.0.into(), self.size.1.into()))
            .map_err(|error| io::Error::other(error.to_string()))
    }
}

/// Undoes the stretching and the bars.
fn canvas_pixel(
    position: (f32, f32),
    window: (usize, usize),
    canvas: (u16, u16),
) -> Option<(i32, i32)> {
    let (window_width, window_height) = (window.0 as f32, window.1 as f32);
    let (width, height) = (f32::from(canvas.0), f32::from(canvas.1));
    let zoom = (window_width / width).min(window_height / height);
    let x = (position.0 - window_width / 2.0) / zoom + width / 2.0;
    let y = (position.1 - window_height / 2.0) / zoom + height / 2.0;
    ((0.0..width).contains(&x) && (0.0..height).contains(&y)).then_some((x as i32, y as i32))
}

/// Hears every key change. Asking minifb which keys are down would lose short taps.
struct KeyListener(Sender<(Key, bool)>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = translate(key) {
            // The receiver is gone only while the window is being dropped.
            let _ = self.0.send((key, down));
        }
    }
}

/// minifb's names are ours, but for the prefixes on digits and the keypad.
fn translate(key: minifb::Key) -> Option<Key> {
    Key::named(format!("{key:?}").trim_start_matches("Key").trim_start_matches("NumPad"))
}

/// Sets the two environment variables that decide how minifb connects.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn steer_minifb() {
    use std::env::{set_var, var_os};
    if !std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        return;
    }
    let is_set = |name| var_os(name).is_some_and(|value| !value.is_empty());
    // SAFETY: this is the process's only thread, so nothing else is reading the environment.
    unsafe {
        // minifb crashes when this names an input method whose daemon is not running.
        set_var("XMODIFIERS", "@im=none");
        // Prefer X11, since GNOME and WSL2 give a Wayland window no title bar. Unset, the name
        // would default to a real socket, or make libwayland print a complaint.
        if is_set("DISPLAY") || !is_set("WAYLAND_DISPLAY") {
            set_var("WAYLAND_DISPLAY", "/dev/null");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_maps_through_stretching_and_bars() {
        let wide = |position| canvas_pixel(position, (1000, 400), (200, 200));
        assert_eq!(wide((300.0, 0.0)), Some((0, 0)));
        assert_eq!(wide((699.0, 399.0)), Some((199, 199)));
        assert_eq!(wide((299.0, 200.0)), None);
        assert_eq!(wide((700.0, 200.0)), None);
        assert_eq!(canvas_pixel((50.0, 150.0), (100, 300), (200, 100)), Some((100, 50)));
        assert_eq!(canvas_pixel((0.0, 0.0), (0, 0), (200, 100)), None);
    }

    #[test]
    fn minifbs_keys_translate() {
        use minifb::Key as Theirs;
        let theirs =
            [Theirs::Left, Theirs::Key7, Theirs::NumPad7, Theirs::NumPadEnter, Theirs::Period];
        let ours = [Key::Left, Key::Digit7, Key::Digit7, Key::Enter, Key::Period];
        assert_eq!(theirs.map(translate), ours.map(Some));
        assert_eq!(translate(Theirs::LeftShift), None);
    }
}

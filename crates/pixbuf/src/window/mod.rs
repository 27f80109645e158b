//! The window: minifb, with its traps covered.

mod focus;
mod keyboard;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod mac;

use std::collections::BTreeSet;
use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use self::focus::Focus;
use self::keyboard::{Keyboard, Listener};
use crate::{Canvas, DeviceEvent, Event, Key};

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
    key_changes: Receiver<(minifb::Key, bool)>,
    keyboard: Keyboard,
    /// The keys that [`Self::poll`] has reported as down.
    held: BTreeSet<Key>,
    button_down: bool,
    focus: Focus,
    lost_focus: bool,
    #[cfg(target_os = "macos")]
    quit: mac::Quit,
}

impl Window {
    /// Opens a window `scale` times as large as a canvas of `size`. Fails when there is no display.
    ///
    /// Call it on the main thread, as macOS demands, and before starting any other thread: only
    /// then can it avoid a crash in minifb with input methods on Linux.
    pub fn open(title: &str, size: (u16, u16), scale: u8) -> io::Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let (width, height, scale) = (usize::from(size.0), usize::from(size.1), usize::from(scale));
        let connect = || minifb::Window::new(title, width * scale, height * scale, options);
        #[cfg(target_os = "linux")]
        let connected = linux::prepared(connect)?;
        #[cfg(not(target_os = "linux"))]
        let connected = connect();
        let mut inner = connected.map_err(|error| io::Error::other(error.to_string()))?;
        // minifb's limiter sleeps after reading input, which would add a frame of delay.
        inner.set_target_fps(0);
        let (sender, key_changes) = mpsc::channel();
        inner.set_input_callback(Box::new(Listener(sender)));
        Ok(Self {
            inner,
            frame: vec![0; width * height].into(),
            size,
            key_changes,
            keyboard: Keyboard::new(),
            held: BTreeSet::new(),
            button_down: false,
            focus: Focus::Away,
            lost_focus: false,
            #[cfg(target_os = "macos")]
            quit: mac::Quit::catch(),
        })
    }

    /// False once the person has closed it, or on macOS has chosen Quit.
    pub fn is_open(&self) -> bool {
        #[cfg(target_os = "macos")]
        if self.quit.was_chosen() {
            return false;
        }
        self.inner.is_open() && !self.keyboard.asks_to_close
    }

    /// What happened since the last call, in order.
    ///
    /// No key is ever missed, but one pressed with Ctrl, Alt or Cmd is a shortcut and is left out.
    /// The mouse button can only be sampled, so to catch a quick click, poll every few milliseconds.
    pub fn poll(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for event in self.poll_devices() {
            match event {
                DeviceEvent::Down(key) if self.held.insert(key.key()) => {
                    events.push(Event::Down(key.key()));
                }
                DeviceEvent::Up(key) if self.held.remove(&key.key()) => {
                    events.push(Event::Up(key.key()));
                }
                DeviceEvent::Click(at) => events.push(Event::Click(at)),
                DeviceEvent::KeysLost | DeviceEvent::FocusLost => {
                    events.extend(std::mem::take(&mut self.held).into_iter().map(Event::Up));
                }
                DeviceEvent::Down(_) | DeviceEvent::Up(_) => {}
            }
        }
        events
    }

    /// Like [`Self::poll`], but tells the keypad from the other keys, and lost focus from releases.
    /// Use one of the two throughout.
    pub fn poll_devices(&mut self) -> Vec<DeviceEvent> {
        self.inner.update();
        let now = Instant::now();
        let mut events = Vec::new();
        for (key, down) in self.key_changes.try_iter() {
            events.extend(self.keyboard.change(key, down, now));
        }

        let button_down = self.inner.get_mouse_down(MouseButton::Left);
        if button_down && !self.button_down {
            events.extend(self.pointer().map(DeviceEvent::Click));
        }
        self.button_down = button_down;

        // On macOS minifb reports focus wrongly, and the keyboard watches Cmd instead.
        if !cfg!(target_os = "macos") {
            self.focus = self.focus.next(self.inner.is_active(), now);
        }
        match self.focus {
            Focus::Leaving(_) => self.keyboard.forget_modifiers(),
            Focus::Lost => {
                self.keyboard.forget_keys();
                events.push(DeviceEvent::FocusLost);
            }
            Focus::Back => {
                self.keyboard.forget_keys();
                events.push(DeviceEvent::KeysLost);
            }
            Focus::Here | Focus::Away => {}
        }
        self.lost_focus = events.contains(&DeviceEvent::FocusLost);
        events
    }

    /// Whether the last poll found that another window took the keyboard. If so, it also released
    /// the keys that were down.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// Whether the left mouse button was down at the last poll.
    pub fn is_button_down(&self) -> bool {
        self.button_down
    }

    /// The canvas pixel under the mouse pointer, if any.
    pub fn pointer(&self) -> Option<(i32, i32)> {
        // `get_mouse_pos` knows nothing of resizing or the bars.
        let position = self.inner.get_unscaled_mouse_pos(MouseMode::Discard)?;
        canvas_pixel(position, self.inner.get_size(), self.size)
    }

    /// The canvas pixel nearest to the mouse pointer, which may be outside the window. Some
    /// systems give only the place where it left the window.
    pub fn pointer_or_edge(&self) -> Option<(i32, i32)> {
        let position = self.inner.get_unscaled_mouse_pos(MouseMode::Pass)?;
        Some(nearest_pixel(position, self.inner.get_size(), self.size))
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

fn canvas_pixel(
    position: (f32, f32),
    window: (usize, usize),
    canvas: (u16, u16),
) -> Option<(i32, i32)> {
    let (x, y) = on_canvas(position, window, canvas);
    let is_inside = (0.0..canvas.0.into()).contains(&x) && (0.0..canvas.1.into()).contains(&y);
    is_inside.then_some((x as i32, y as i32))
}

fn nearest_pixel(position: (f32, f32), window: (usize, usize), canvas: (u16, u16)) -> (i32, i32) {
    let (x, y) = on_canvas(position, window, canvas);
    let within = |place: f32, length: u16| (place as i32).min(i32::from(length) - 1).max(0);
    (within(x, canvas.0), within(y, canvas.1))
}

/// Undoes the stretching and the bars.
fn on_canvas(position: (f32, f32), window: (usize, usize), canvas: (u16, u16)) -> (f32, f32) {
    let (window_width, window_height) = (window.0 as f32, window.1 as f32);
    let (width, height) = (f32::from(canvas.0), f32::from(canvas.1));
    let zoom = (window_width / width).min(window_height / height);
    let x = (position.0 - window_width / 2.0) / zoom + width / 2.0;
    let y = (position.1 - window_height / 2.0) / zoom + height / 2.0;
    (x, y)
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
    fn outside_the_canvas_the_nearest_pixel_is_on_its_edge() {
        let wide = |position| nearest_pixel(position, (1000, 400), (200, 200));
        let places = [(500.0, 100.0), (299.0, 200.0), (4000.0, -50.0)];
        assert_eq!(places.map(wide), [(100, 50), (0, 100), (199, 0)]);
    }
}

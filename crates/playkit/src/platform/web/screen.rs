//! The page's canvas. The style sheet gives it its size, and this keeps it sharp at any size.

use pixbuf::Canvas;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent};

use super::page::{self, window};
use crate::SIZE;
use crate::game::pointer::on_canvas;

/// From this many screen pixels to one of ours, it does not show that they are shared out unevenly.
const FINE_ZOOM: f64 = 1.9;
/// A frame that comes this long after the last one is late.
const LATE_MS: f64 = 25.0;
/// With no graphics chip, doubling costs frames. It is given up after this many, close together.
const MOST_LATE_FRAMES: f64 = 4.0;

/// A small zoom such as 1.3 makes some pixels twice as wide as others, and smoothing blurs them
/// all. So there the picture is doubled, and the browser shrinks that smoothly.
pub(super) struct Screen {
    shown: Surface,
    /// The picture at its own size, to be doubled from.
    plain: Surface,
    bytes: Vec<u8>,
    last_frame_ms: f64,
    /// It fades with each frame, until it has passed the limit.
    late_frames: f64,
}

struct Surface {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new(element: HtmlCanvasElement) -> Self {
        // A canvas with nothing see-through is quicker to show.
        let options = js_sys::JSON::parse(r#"{"alpha": false}"#).expect("JSON");
        let context = element
            .get_context_with_context_options("2d", &options)
            .ok()
            .flatten()
            .expect("a canvas to draw on");
        let surface = Self { element, context: context.unchecked_into() };
        surface.resize(SIZE as u32);
        surface
    }

    fn resize(&self, side: u32) {
        self.element.set_width(side);
        self.element.set_height(side);
        self.context.set_image_smoothing_enabled(false);
    }
}

impl Screen {
    pub(super) fn new() -> Self {
        Self {
            shown: Surface::new(page::element("game").unchecked_into()),
            plain: Surface::new(page::create("canvas")),
            bytes: vec![0; 4 * (SIZE * SIZE) as usize],
            last_frame_ms: 0.0,
            late_frames: 0.0,
        }
    }

    /// Follows the canvas's size on the screen, and says whether that has wiped it.
    pub(super) fn fit(&mut self, frame_ms: f64) -> bool {
        let keeps_up = self.late_frames < MOST_LATE_FRAMES;
        if keeps_up {
            let is_late = frame_ms - self.last_frame_ms > LATE_MS;
            self.late_frames = 0.98 * self.late_frames + f64::from(u8::from(is_late));
        }
        self.last_frame_ms = frame_ms;

        let element = &self.shown.element;
        let zoom =
            f64::from(element.client_width()) * window().device_pixel_ratio() / f64::from(SIZE);
        let _ = element.class_list().toggle_with_force("fine", zoom >= FINE_ZOOM);
        let side = if keeps_up && zoom > 1.0 && zoom < FINE_ZOOM { 2 * SIZE } else { SIZE } as u32;
        let has_changed = element.width() != side;
        if has_changed {
            self.shown.resize(side);
        }
        has_changed
    }

    pub(super) fn present(&mut self, canvas: &Canvas) {
        for (bytes, pixel) in self.bytes.as_chunks_mut().0.iter_mut().zip(canvas.pixels()) {
            // From 0x00RRGGBB to red, green, blue and opacity.
            *bytes = (pixel << 8 | 0xff).to_be_bytes();
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(&self.bytes), SIZE as u32)
            .expect("a picture");
        let side = f64::from(self.shown.element.width());
        if side == f64::from(SIZE) {
            let _ = self.shown.context.put_image_data(&image, 0.0, 0.0);
        } else {
            let _ = self.plain.context.put_image_data(&image, 0.0, 0.0);
            let (context, plain) = (&self.shown.context, &self.plain.element);
            let _ = context
                .draw_image_with_html_canvas_element_and_dw_and_dh(plain, 0.0, 0.0, side, side);
        }
    }

    /// The canvas pixel at which an event happened, if any.
    pub(super) fn pixel_at(&self, event: &MouseEvent) -> Option<(i32, i32)> {
        let pixel = self.place_of(event);
        (on_canvas(pixel) == pixel).then_some(pixel)
    }

    /// The canvas pixel nearest to where an event happened.
    pub(super) fn pixel_near(&self, event: &MouseEvent) -> (i32, i32) {
        on_canvas(self.place_of(event))
    }

    fn place_of(&self, event: &MouseEvent) -> (i32, i32) {
        let area = self.shown.element.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - area.x()) / area.width();
        let y = (f64::from(event.client_y()) - area.y()) / area.height();
        ((x * f64::from(SIZE)).floor() as i32, (y * f64::from(SIZE)).floor() as i32)
    }
}

//! Writes a run as a small looping GIF, one frame at a time.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pixbuf::{Canvas, Color};

use crate::{Run, SIZE, TICKS_PER_SECOND};

/// Twenty frames a second: a GIF counts in hundredths, and three ticks are exactly five.
const TICKS_PER_FRAME: u32 = 3;
const FRAME_DELAY: u16 = 5;
/// The last picture stays a second longer, so that the result can be read.
const LAST_DELAY: u16 = 100;
/// The palette entry that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

/// A longer GIF is made at half size, to stay within a few megabytes a minute.
const FULL_SIZE_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// Colours whose squared distance is under this share a palette entry.
const SAME_COLOR: u32 = 20 * 20;

/// A GIF that is asked for on the screen takes only a game's last five minutes. A page builds it in
/// memory, and nobody would wait for hours of it.
pub(crate) const ASKED_GIF_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

impl Run {
    /// Plays on to tick `until`, and writes what is seen as a looping GIF, in fixed memory. Over 15
    /// seconds, it has half the canvas's size. `progress` gets the tick of each frame.
    pub fn write_gif(
        &mut self,
        out: impl Write,
        until: u32,
        mut progress: impl FnMut(u32),
    ) -> io::Result<()> {
        let mut gif = Gif::start(self, until, out)?;
        while gif.add_frame(self)? {
            progress(self.tick());
        }
        gif.finish()?.flush()
    }
}

/// A GIF that is being written. A browser adds a few frames at a time, to keep its page alive.
pub(crate) struct Gif<W: Write> {
    encoder: Encoder<W>,
    until: u32,
    canvas: Canvas,
    /// Of this many pixels, across and down, one is taken.
    skip: usize,
    shown: Vec<u32>,
    /// A frame is held back until the picture changes, since only then is its delay known.
    held: Frame<'static>,
}

impl<W: Write> Gif<W> {
    pub(crate) fn start(run: &Run, until: u32, out: W) -> io::Result<Self> {
        let skip = if until.saturating_sub(run.tick()) > FULL_SIZE_TICKS { 2 } else { 1 };
        let (side, mut canvas) = (SIZE as usize / skip, crate::canvas());
        let mut encoder =
            Encoder::new(out, side as u16, side as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let shown = picture_of(run, &mut canvas, skip);
        let held = patch(&shown, side, |_| true).unwrap_or_default();
        Ok(Self { encoder, until, canvas, skip, shown, held })
    }

    /// Plays on for one frame. False if the run was already at the GIF's end.
    pub(crate) fn add_frame(&mut self, run: &mut Run) -> io::Result<bool> {
        if run.tick() >= self.until {
            return Ok(false);
        }
        for _ in 0..TICKS_PER_FRAME.min(self.until - run.tick()) {
            run.step();
        }
        let pixels = picture_of(run, &mut self.canvas, self.skip);
        self.held.delay += FRAME_DELAY;
        let delay_is_full = self.held.delay > u16::MAX - FRAME_DELAY - LAST_DELAY;
        let has_changed = |index| self.shown[index] != pixels[index] || delay_is_full;
        if let Some(next) = patch(&pixels, SIZE as usize / self.skip, has_changed) {
            self.encoder.write_frame(&self.held).map_err(io::Error::other)?;
            self.held = next;
        }
        self.shown = pixels;
        Ok(true)
    }

    pub(crate) fn finish(mut self) -> io::Result<W> {
        self.held.delay += LAST_DELAY;
        self.encoder.write_frame(&self.held).map_err(io::Error::other)?;
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

fn picture_of(run: &Run, canvas: &mut Canvas, skip: usize) -> Vec<u32> {
    run.draw(canvas);
    let mut pixels = Vec::with_capacity(canvas.pixels().len() / (skip * skip));
    for row in canvas.pixels().chunks(SIZE as usize).step_by(skip) {
        pixels.extend(row.iter().step_by(skip));
    }
    pixels
}

/// A frame of only the pixels that `changed`, in their bounding box. `None` if there are none.
fn patch(pixels: &[u32], stride: usize, changed: impl Fn(usize) -> bool) -> Option<Frame<'static>> {
    let changes: Vec<usize> = (0..pixels.len()).filter(|&index| changed(index)).collect();
    let (top, bottom) = (changes.first()? / stride, changes.last()? / stride);
    let columns = || changes.iter().map(|index| index % stride);
    let (left, right) = (columns().min()?, columns().max()?);
    let (width, height) = (right - left + 1, bottom - top + 1);

    // Pixel art comes in runs of one colour, which need only one look-up each.
    let runs = || changes.chunk_by(|&a, &b| pixels[a] == pixels[b]);
    let (palette, entries) = palette(runs().map(|run| (pixels[run[0]], run.len())));
    let mut buffer = vec![UNCHANGED; width * height];
    for run in runs() {
        let entry = entries[&pixels[run[0]]];
        for index in run {
            buffer[(index / stride - top) * width + index % stride - left] = entry;
        }
    }
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: buffer.into(),
        ..Frame::default()
    })
}

/// A palette, and each colour's entry in it. The commonest colours come first and are exact; the
/// many blends on smooth edges share a few entries, which compress far better.
fn palette(runs: impl Iterator<Item = (u32, usize)>) -> (Vec<u8>, HashMap<u32, u8>) {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for (pixel, length) in runs {
        *counts.entry(pixel).or_default() += length;
    }
    let mut ranked: Vec<u32> = counts.keys().copied().collect();
    ranked.sort_by_cached_key(|pixel| (std::cmp::Reverse(counts[pixel]), *pixel));
    let (mut kept, mut entries) = (vec![[0; 3]], HashMap::new());
    for pixel in ranked {
        let color = Color::hex(pixel).channels();
        let nearest = (1..kept.len()).min_by_key(|&entry| distance(kept[entry], color));
        let shared =
            nearest.filter(|&entry| distance(kept[entry], color) < SAME_COLOR || kept.len() == 256);
        entries.insert(pixel, shared.unwrap_or(kept.len()) as u8);
        if shared.is_none() {
            kept.push(color);
        }
    }
    (kept.into_flattened(), entries)
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let apart = |channel: usize| u32::from(one[channel].abs_diff(other[channel]));
    apart(0) * apart(0) + apart(1) * apart(1) + apart(2) * apart(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy::plain;

    #[test]
    fn a_gif_shows_the_run_in_patches_with_its_timing() {
        let (mut run, mut file) = (Run::demo(plain()), Vec::new());
        run.write_gif(&mut file, 60, |_| {}).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&file[..]).unwrap();
        let (mut shown, mut widths, mut hundredths) = (crate::canvas(), Vec::new(), 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (index, rgba) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, rgba)| rgba[3] > 0) {
                let (left, top, width) =
                    (i32::from(frame.left), i32::from(frame.top), i32::from(frame.width));
                let pixel = pixbuf::Rect::new(left + index % width, top + index / width, 1, 1);
                shown.fill_rect(pixel, Color::rgb([rgba[0], rgba[1], rgba[2]]));
            }
            widths.push(frame.width);
            hundredths += frame.delay;
        }
        let mut last = crate::canvas();
        run.draw(&mut last);
        let error = |(&a, &b)| distance(Color::hex(a).channels(), Color::hex(b).channels());
        assert!(
            shown.pixels().iter().zip(last.pixels()).map(error).all(|error| error < SAME_COLOR)
        );
        assert_eq!(decoder.repeat(), Repeat::Infinite);
        assert_eq!((widths, hundredths), (vec![600, 50, 50, 50, 50, 50, 50], 100 + LAST_DELAY));
    }

    #[test]
    fn a_long_gif_has_half_the_size_and_a_still_one_keeps_its_length() {
        let mut file = Vec::new();
        Run::new(plain()).write_gif(&mut file, 901, |_| {}).unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
        let frame = decoder.read_next_frame().unwrap().unwrap();
        assert_eq!((frame.width, frame.delay), (300, 1505 + LAST_DELAY));
    }

    #[test]
    fn past_a_full_palette_a_rare_colour_takes_the_nearest_common_one() {
        let common =
            (0..255).map(|n| ((n % 8 * 32) << 16 | (n / 8 % 8 * 32) << 8 | (n / 64 * 32), 9));
        let (colors, entries) = palette(common.chain([(0x20_40ff, 1)]));
        assert_eq!(colors[3 * usize::from(entries[&0x20_40ff])..][..3], [0x20, 0x40, 0x60]);
    }
}

//! Writes a run as a small looping GIF, one frame at a time.

use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pixbuf::{Canvas, Color};

use crate::Run;

/// Twenty frames a second: a GIF counts in hundredths, and three ticks are exactly five.
const TICKS_PER_FRAME: u32 = 3;
const FRAME_DELAY: u16 = 5;
/// The last picture stays a second longer, so that the result can be read.
const LAST_DELAY: u16 = 100;
/// The palette entry that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

impl Run {
    /// Plays on to tick `until`, and writes what is seen as a looping GIF, in fixed memory.
    /// `progress` gets the tick of each frame.
    pub fn write_gif(
        &mut self,
        out: impl Write,
        until: u32,
        mut progress: impl FnMut(u32),
    ) -> io::Result<()> {
        let (mut shown, mut canvas) = (crate::canvas(), crate::canvas());
        let (width, height) = canvas.size();
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

        self.draw(&mut shown);
        // A frame is held back until the picture changes, since only then is its delay known.
        let mut held = patch(&shown, |_| true).unwrap_or_default();
        while self.tick() < until {
            for _ in 0..TICKS_PER_FRAME.min(until - self.tick()) {
                self.step();
            }
            self.draw(&mut canvas);
            held.delay += FRAME_DELAY;
            let delay_is_full = held.delay > u16::MAX - FRAME_DELAY - LAST_DELAY;
            let (old, new) = (shown.pixels(), canvas.pixels());
            if let Some(next) = patch(&canvas, |index| old[index] != new[index] || delay_is_full) {
                encoder.write_frame(&held).map_err(io::Error::other)?;
                held = next;
            }
            std::mem::swap(&mut shown, &mut canvas);
            progress(self.tick());
        }
        held.delay += LAST_DELAY;
        encoder.write_frame(&held).map_err(io::Error::other)?;
        encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

/// A frame of only the pixels that `changed`, in their bounding box. `None` if there are none.
fn patch(canvas: &Canvas, changed: impl Fn(usize) -> bool) -> Option<Frame<'static>> {
    let (pixels, stride) = (canvas.pixels(), usize::from(canvas.size().0));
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

/// A palette of the 255 commonest colours, and for every colour the entry nearest to it. Flat art
/// stays exact; only rare blends on smooth edges shift a little.
fn palette(runs: impl Iterator<Item = (u32, usize)>) -> (Vec<u8>, HashMap<u32, u8>) {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for (pixel, length) in runs {
        *counts.entry(pixel).or_default() += length;
    }
    let mut ranked: Vec<u32> = counts.keys().copied().collect();
    ranked.sort_by_cached_key(|pixel| (std::cmp::Reverse(counts[pixel]), *pixel));
    let channels = |pixel| Color::hex(pixel).channels();
    let kept: Vec<[u8; 3]> = ranked.iter().take(255).copied().map(channels).collect();
    let nearest = |wanted: [u8; 3]| {
        let distance = |entry: &[u8; 3]| {
            (0..3).map(|i| u32::from(entry[i].abs_diff(wanted[i])).pow(2)).sum::<u32>()
        };
        (1..=u8::MAX)
            .zip(&kept)
            .min_by_key(|(_, entry)| distance(entry))
            .map_or(UNCHANGED, |(index, _)| index)
    };
    let entries = ranked.into_iter().map(|pixel| (pixel, nearest(channels(pixel)))).collect();
    ([&[0; 3], kept.as_flattened()].concat(), entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toy::flags;

    #[test]
    fn a_gif_shows_the_run_in_patches_with_its_timing() {
        let (mut run, mut file) = (flags(&["--demo"]).first_run(), Vec::new());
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
        assert_eq!((shown, decoder.repeat()), (last, Repeat::Infinite));
        assert_eq!((widths, hundredths), (vec![600, 50, 50, 50, 50, 50, 50], 100 + LAST_DELAY));
    }

    #[test]
    fn a_rare_colour_takes_the_nearest_common_one() {
        let (colors, entries) = palette((0..255).map(|blue| (blue, 9)).chain([(0x01_0064, 1)]));
        assert_eq!(colors[3 * usize::from(entries[&0x01_0064])..][..3], [0, 0, 0x64]);
    }
}

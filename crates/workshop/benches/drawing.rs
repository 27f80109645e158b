//! pixbuf's sprites and discs, beside a plain copy and tiny-skia.

use std::hint::black_box;

use pixbuf::{Color, Rect, Sprite};
use tiny_skia::{ColorU8, FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, Transform};
use workshop::{race, report};

const SIZE: usize = playkit::SIZE as usize;

fn main() {
    sprite();
    turned_sprite(32);
    turned_sprite(128);
    disc();
}

/// Places that change from call to call, so that no contender is always aligned.
fn places() -> impl FnMut() -> (i32, i32) {
    let mut call = 0;
    move || {
        call = (call + 1) % 50;
        black_box((100 + call, 100 + call % 7))
    }
}

/// The sitting frog, and the same pixels for the peer.
fn frogs() -> (Sprite, Pixmap) {
    let sheet = Sprite::from_png(arcade_assets::FROGGER).expect("the sheet").scaled(2);
    let frog = sheet.cut(Rect::new(4, 4, 32, 32));
    let mut peers_frog = Pixmap::new(32, 32).expect("a size");
    for (index, pixel) in (0..).zip(peers_frog.pixels_mut()) {
        let color = frog.pixel(index % 32, index / 32).expect("a pixel of the frog");
        let [r, g, b] = color.channels();
        *pixel = ColorU8::from_rgba(r, g, b, (color.alpha() * 255.0) as u8).premultiply();
    }
    (frog, peers_frog)
}

fn sprite() {
    let (frog, peers_frog) = frogs();
    let mut canvas = playkit::canvas();
    let mut pixmap = Pixmap::new(SIZE as u32, SIZE as u32).expect("a size");
    let (rows, mut plain) = (vec![7_u32; 32 * 32], vec![0_u32; SIZE * SIZE]);
    let [mut ours_at, mut copy_at, mut peer_at] = [(); 3].map(|()| places());

    let [ours, copy, peer] = race([
        &mut || black_box(&mut canvas).sprite(&frog, ours_at()),
        &mut || {
            // Like a sprite routine, the copy learns the width only when it runs.
            let ((x, y), width) = (copy_at(), black_box(32));
            for (row, source) in rows.chunks_exact(width).enumerate() {
                plain[(y as usize + row) * SIZE + x as usize..][..width].copy_from_slice(source);
            }
            black_box(&mut plain);
        },
        &mut || {
            let ((x, y), paint) = (peer_at(), PixmapPaint::default());
            pixmap.draw_pixmap(x, y, peers_frog.as_ref(), &paint, Transform::identity(), None);
        },
    ]);
    println!("32 x 32 sprite: {ours:?}; copying its rows: {copy:?}; tiny-skia: {peer:?}");
    report("  times as long as the copy", ours.div_duration_f64(copy), ..=1.5);
    report("  times as fast as tiny-skia", peer.div_duration_f64(ours), 20.0..);
}

/// Both take the nearest pixel, which is tiny-skia's default and its quickest way.
fn turned_sprite(side: i32) {
    let (frog, peers_frog) = frogs();
    let mut canvas = playkit::canvas();
    let mut pixmap = Pixmap::new(SIZE as u32, SIZE as u32).expect("a size");
    let [mut ours_at, mut peer_at] = [(); 2].map(|()| places());
    // A batch goes once round the circle, and meets no quarter turn.
    let degrees_at = |x: i32| x as f32 * 7.2 + 1.0;

    let [ours, peer] = race([
        &mut || {
            let (x, y) = ours_at();
            black_box(&mut canvas).image_turned(&frog, x, y, side, side, degrees_at(x));
        },
        &mut || {
            let ((x, y), scale) = (peer_at(), side as f32 / 32.0);
            let placed = Transform::from_scale(scale, scale)
                .post_rotate(-degrees_at(x))
                .post_translate(x as f32, y as f32);
            pixmap.draw_pixmap(
                -16,
                -16,
                peers_frog.as_ref(),
                &PixmapPaint::default(),
                placed,
                None,
            );
        },
    ]);
    println!("That sprite turned, at {side} x {side}: {ours:?}; tiny-skia: {peer:?}");
    report("  times as fast as tiny-skia", peer.div_duration_f64(ours), 2.0..);
}

fn disc() {
    let mut canvas = playkit::canvas();
    let mut pixmap = Pixmap::new(SIZE as u32, SIZE as u32).expect("a size");
    let path = PathBuilder::from_circle(0.0, 0.0, 30.0).expect("a circle");
    let mut paint = Paint::default();
    paint.set_color_rgba8(200, 100, 50, 255);
    let between_pixels = |(x, y): (i32, i32)| (x as f32 * 1.13, y as f32 * 1.13);
    let [mut ours_at, mut peer_at] = [(); 2].map(|()| places());

    let [ours, peer] = race([
        &mut || {
            black_box(&mut canvas).fill_circle(
                between_pixels(ours_at()),
                black_box(30.0),
                Color::hex(0xc86432),
            )
        },
        &mut || {
            let (x, y) = between_pixels(peer_at());
            pixmap.fill_path(
                &path,
                &paint,
                FillRule::Winding,
                Transform::from_translate(x, y),
                None,
            );
        },
    ]);
    println!("Smooth disc of radius 30: {ours:?}; tiny-skia: {peer:?}");
    report("  times as fast as tiny-skia", peer.div_duration_f64(ours), 8.0..);
}

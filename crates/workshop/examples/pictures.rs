//! Makes every picture in `docs/pictures/`, from the demos with fixed seeds.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use pixbuf::{Canvas, Sprite};
use playkit::{Run, SIZE};

fn main() -> io::Result<()> {
    let create = |name: &str| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/pictures");
        File::create(folder.join(name)).map(BufWriter::new)
    };
    let games = [
        ("frogger", "arcade", 9_130),
        ("asteroids", "arcade", 8_000),
        ("tictactoe", "easy", 230),
        ("balls", "classic", 430),
    ];
    collage(&games)?.write_png(create("games.png")?)?;
    collage(&[("frogger", "classic", 40), ("frogger", "extended", 1_300)])?
        .write_png(create("frogger-assignment.png")?)?;
    collage(&[("asteroids", "classic", 740), ("asteroids", "bonus", 1_210)])?
        .write_png(create("asteroids-assignment.png")?)?;
    for (program, mode, from, until) in [
        ("frogger", "arcade", 8_980, 9_220),
        ("asteroids", "arcade", 7_900, 8_140),
        ("tictactoe", "easy", 0, 300),
        ("balls", "classic", 0, 240),
    ] {
        demo(program, mode, from).write_gif(create(&format!("{program}.gif"))?, until, |_| {})?;
    }
    Ok(())
}

fn demo(program: &str, mode: &str, ticks: u32) -> Run {
    let mut run = Run::demo(workshop::setup(program, mode, 1));
    (0..ticks).for_each(|_| drop(run.step()));
    run
}

/// The frames at these ticks, two to a row.
fn collage(frames: &[(&str, &str, u32)]) -> io::Result<Canvas> {
    const GAP: u16 = 8;
    let step = SIZE as u16 + GAP;
    let mut collage = Canvas::new(2 * step - GAP, frames.len() as u16 / 2 * step - GAP);
    collage.fill(playkit::theme::MIST);
    for (index, &(program, mode, tick)) in (0..).zip(frames) {
        let (mut canvas, mut file) = (playkit::canvas(), Vec::new());
        demo(program, mode, tick).draw(&mut canvas);
        canvas.write_png(&mut file)?;
        collage.sprite(
            &Sprite::from_png(&file)?,
            (index % 2 * i32::from(step), index / 2 * i32::from(step)),
        );
    }
    Ok(collage)
}

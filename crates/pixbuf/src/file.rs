//! Reads and writes PNG files.

use std::io::{self, Cursor, Write};

use crate::{Canvas, Color, Sprite};

/// Builds a PNG file into the program, and gives it as a [`Sprite`](crate::Sprite).
///
/// The file is looked for beside the source file that names it, so `sprite!("car.png")` in
/// `src/main.rs` means `src/car.png`. A missing file is an error when you compile. The file is
/// decoded only once, and each later call copies the pixels.
///
/// ```text
/// let car = pixbuf::sprite!("car.png");
/// canvas.image(&car, 100, 200, 80, 40);
/// ```
///
/// # Panics
///
/// If [`Sprite::from_png`](crate::Sprite::from_png) fails. The message names the file and the cause.
#[macro_export]
macro_rules! sprite {
    ($file:expr $(,)?) => {{
        static SPRITE: ::std::sync::LazyLock<::std::io::Result<$crate::Sprite>> =
            ::std::sync::LazyLock::new(|| $crate::Sprite::from_png(::std::include_bytes!($file)));
        match &*SPRITE {
            ::std::result::Result::Ok(sprite) => $crate::Sprite::clone(sprite),
            ::std::result::Result::Err(cause) => ::std::panic!("cannot load {}: {}", $file, cause),
        }
    }};
}

impl Sprite {
    /// Decodes the bytes of a PNG file of any colour type. To load a file by its name, use
    /// [`sprite!`](crate::sprite!).
    ///
    /// Fails if the file is no PNG, is damaged, or is over [`Self::MAX_SIDE`].
    pub fn from_png(file: &[u8]) -> io::Result<Self> {
        if !file.starts_with(b"\x89PNG") {
            return Err(io::Error::new(io::ErrorKind::InvalidData, why_no_png(file)));
        }
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if width.max(height) > Self::MAX_SIDE as u32 {
            let cause = format!("{width} x {height} is over {} pixels a side", Self::MAX_SIDE);
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        let samples = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width as usize * height as usize * samples];
        reader.next_frame(&mut bytes)?;
        Ok(Self::from_fn(width as i32, height as i32, |x, y| {
            let pixel = &bytes[(y * width as i32 + x) as usize * samples..][..samples];
            u32::from_be_bytes(match *pixel {
                [red, green, blue, alpha] => [alpha, red, green, blue],
                _ => [pixel[1], pixel[0], pixel[0], pixel[0]],
            })
        }))
    }

    /// Writes the sprite as a PNG file, with its transparency. Fails if it has no pixels.
    ///
    /// ```no_run
    /// let sprite = pixbuf::Sprite::new(16, 16);
    /// sprite.write_png(std::fs::File::create("empty.png")?)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let rgba: Vec<u8> =
            self.argb().iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect();
        encode(out, self.width() as u32, self.height() as u32, png::ColorType::Rgba, &rgba)
    }
}

impl Canvas {
    /// Writes the picture as a PNG file.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let rgb: Vec<u8> = self.pixels().iter().flat_map(|&p| Color::hex(p).channels()).collect();
        let (width, height) = self.size();
        encode(out, width.into(), height.into(), png::ColorType::Rgb, &rgb)
    }
}

fn encode(
    out: impl Write,
    width: u32,
    height: u32,
    color_type: png::ColorType,
    samples: &[u8],
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(color_type);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(samples)?;
    Ok(writer.finish()?)
}

fn why_no_png(file: &[u8]) -> String {
    const ADVICE: &str = "Open it in a paint program and save it as a PNG; renaming is not enough";
    if let Some(name) = file_name(file) {
        return format!("from_png needs a file's bytes, not its name. Use sprite!({name:?})");
    }
    match file {
        [] => "the file is empty".to_owned(),
        [0xff, 0xd8, 0xff, ..] => format!("the file is a JPEG, not a PNG. {ADVICE}"),
        [b'G', b'I', b'F', b'8', ..] => format!("the file is a GIF, not a PNG. {ADVICE}"),
        _ => format!("the file is not a PNG. {ADVICE}"),
    }
}

/// The bytes as text, if they look like `brick.png`.
fn file_name(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?;
    let (_, extension) = text.rsplit_once('.')?;
    let is_short = text.len() < 260 && matches!(extension.len(), 3 | 4);
    (is_short && !text.contains(char::is_control)).then_some(text)
}

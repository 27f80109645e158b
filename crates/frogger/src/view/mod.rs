//! Draws the games, and changes nothing.

pub(crate) mod arcade;
mod art;
pub(crate) mod assignment;
mod banner;
pub(crate) mod grid;
mod status;

use pixbuf::{Canvas, Color, Rect, Sprite};
use playkit::SIZE;
use playkit::theme::{DUSK, FOOTER, NIGHT};

const ASPHALT: Color = Color::hex(0x34325a);
/// The strip at the top that has the score.
const HEADER: Rect = Rect::new(0, 0, SIZE, 52);
/// Where the best score is shown: under the player's score.
pub(crate) const BEST_AT: (i32, i32) = (14, 33);

/// Clears the strips above and below the field.
fn frame(canvas: &mut Canvas) {
    canvas.fill_rect(HEADER, DUSK);
    canvas.fill_rect(FOOTER, NIGHT);
}

/// Covers an area with tiles, in an order that looks random but is the same in every frame.
fn tile(canvas: &mut Canvas, area: Rect, tiles: &[Sprite]) {
    let side = tiles[0].width() as usize;
    canvas.clipped(area, |canvas| {
        for y in (area.y..area.bottom()).step_by(side) {
            for x in (area.x..area.right()).step_by(side) {
                let scatter = (x * x / 400 + y * 7 / 20) % 11;
                canvas.sprite(&tiles[scatter as usize % tiles.len()], (x, y));
            }
        }
    });
}

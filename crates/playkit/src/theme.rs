//! The palette, text styles and panels that give the games one look.

use pixbuf::{Align, Canvas, Color, Rect, TextStyle};

use crate::game::control::Hint;
use crate::{KeyHint, SIZE};

/// The darkest colour: backgrounds and outlines.
pub const NIGHT: Color = Color::hex(0x14122b);
/// Panels.
pub const DUSK: Color = Color::hex(0x26224d);
/// Borders, and whatever is idle.
pub const SLATE: Color = Color::hex(0x4c4a7d);
/// Quiet text.
pub const MIST: Color = Color::hex(0xa9abd0);
/// Ordinary text.
pub const PAPER: Color = Color::hex(0xf6f1e4);
/// Keys, scores and whatever is chosen.
pub const GOLD: Color = Color::hex(0xffc94a);
/// Danger.
pub const CORAL: Color = Color::hex(0xff6b5e);
/// Success.
pub const LIME: Color = Color::hex(0x8fe04e);
/// A cool accent.
pub const SKY: Color = Color::hex(0x5cc8ff);
/// A second accent.
pub const VIOLET: Color = Color::hex(0xb888ff);

/// Ordinary text: 16 pixels high, aligned left.
pub const BODY: TextStyle = TextStyle::new(PAPER).size(2);
/// Ordinary text, centred.
pub const CAPTION: TextStyle = BODY.align(Align::Center);
/// A heading: 32 pixels high, centred.
pub const TITLE: TextStyle = CAPTION.size(4).color(GOLD);

/// The strip along the bottom where key hints are laid over the game.
pub const FOOTER: Rect = Rect::new(0, SIZE - 28, SIZE, 28);

/// Draws a box with a border and notched corners.
pub fn panel(canvas: &mut Canvas, area: Rect, fill: Color, border: Color) {
    const EDGE: i32 = 3;
    let inside = area.inset(EDGE);
    canvas.fill_rect(inside, fill);
    for y in [area.y, inside.bottom()] {
        canvas.fill_rect(Rect { y, height: EDGE, ..inside }, border);
    }
    for x in [area.x, inside.right()] {
        canvas.fill_rect(Rect { x, width: EDGE, ..inside }, border);
    }
}

/// Draws text with a dark shadow, so that it can be read over any picture.
pub fn shadowed(canvas: &mut Canvas, text: &str, (x, y): (i32, i32), style: TextStyle) {
    let offset = (style.measure("0").1 / 8).min(4);
    canvas.text(text, (x.saturating_add(offset), y.saturating_add(offset)), style.color(NIGHT));
    canvas.text(text, (x, y), style);
}

/// Draws as many hints as fit, and the one for F1 if the player `has_keys`.
pub(crate) fn footer(canvas: &mut Canvas, hints: &[Hint], has_keys: bool) {
    const HELP: KeyHint = ("F1", "keys");
    const MARGIN: i32 = 10;
    const GAP: i32 = 8;
    const BETWEEN: i32 = 18;
    let width = |(keys, action): (&str, &str)| BODY.measure(keys).0 + GAP + BODY.measure(action).0;
    let draw = |canvas: &mut Canvas, (keys, action): (&str, &str), x: i32| {
        canvas.text(keys, (x, FOOTER.y + 7), BODY.color(GOLD));
        canvas.text(action, (x + BODY.measure(keys).0 + GAP, FOOTER.y + 7), BODY.color(MIST));
    };
    canvas.fill_rect(FOOTER, NIGHT.opacity(0.7));
    let (mut x, mut end) = (MARGIN, SIZE);
    if has_keys {
        end -= MARGIN + width(HELP);
        draw(canvas, HELP, end);
    }
    for (keys, action) in hints {
        let hint = (keys.as_str(), action.as_str());
        if x + width(hint) + BETWEEN > end {
            break;
        }
        draw(canvas, hint, x);
        x += width(hint) + BETWEEN;
    }
}

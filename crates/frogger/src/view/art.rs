//! The sprite sheet, cut up once. `arcade_assets::FROGGER` gives its layout.

use std::sync::LazyLock;

use pixbuf::{Rect, Sprite};

use crate::core::Hop;

/// For the arcade game, whose cells are 40 pixels.
pub(super) static SMALL: LazyLock<Art> = LazyLock::new(|| Art::new(2));
/// For the assignment, whose pictures are twice as large.
pub(super) static LARGE: LazyLock<Art> = LazyLock::new(|| Art::new(4));

/// Frames of something that can face either way along a lane.
pub(super) struct Mover<const N: usize> {
    right: [Sprite; N],
    left: [Sprite; N],
}

impl<const N: usize> Mover<N> {
    fn new(right: [Sprite; N]) -> Self {
        Self { left: right.each_ref().map(Sprite::flipped_x), right }
    }

    pub(super) fn frame(&self, faces_right: bool, frame: u32) -> &Sprite {
        &(if faces_right { &self.right } else { &self.left })[frame as usize % N]
    }
}

pub(super) struct Art {
    /// Sitting and leaping, each in the order of [`Hop`].
    frog: [[Sprite; 4]; 2],
    pub(super) glad_frog: Sprite,
    /// Sitting and hopping.
    pub(super) lady: [Sprite; 2],
    pub(super) riding_lady: Sprite,
    pub(super) heart: Sprite,
    pub(super) home_eyes: [Sprite; 2],
    pub(super) home_jaws: [Sprite; 2],
    pub(super) lily_pad: Sprite,
    pub(super) hedge: Sprite,
    pub(super) fly: [Sprite; 2],
    pub(super) ripple: [Sprite; 2],
    pub(super) flattened: [Sprite; 3],
    pub(super) splash: [Sprite; 3],
    pub(super) dazed: [Sprite; 3],
    pub(super) skull: [Sprite; 3],
    pub(super) red_car: Mover<2>,
    pub(super) blue_car: Mover<2>,
    pub(super) racer: Mover<2>,
    pub(super) bulldozer: Mover<2>,
    pub(super) truck: Mover<2>,
    pub(super) snake: Mover<2>,
    pub(super) crocodile: Mover<2>,
    pub(super) otter: Mover<2>,
    pub(super) biting_otter: Mover<2>,
    pub(super) diving_otter: Mover<2>,
    /// Swimming (two frames), awash and under.
    pub(super) turtle: Mover<4>,
    /// The left end, two middles and the right end.
    pub(super) log: [Sprite; 4],
    pub(super) grass: [Sprite; 4],
}

impl Art {
    fn new(zoom: u8) -> Self {
        let sheet =
            Sprite::from_png(arcade_assets::FROGGER).expect("the sheet is built in").scaled(zoom);
        let zoom = i32::from(zoom);
        let at =
            |x: i32, y: i32, width: i32| Rect::new(x * zoom, y * zoom, width * zoom, 20 * zoom);
        let every_way =
            |up: Sprite| [up.clone(), up.flipped_y(), up.turned().flipped_x(), up.turned()];
        Self {
            frog: sheet.frames(at(0, 0, 20)).map(every_way),
            glad_frog: sheet.cut(at(40, 0, 20)),
            lady: sheet.frames(at(0, 120, 20)),
            riding_lady: sheet.cut(at(40, 120, 20)),
            heart: sheet.cut(at(60, 120, 20)),
            home_eyes: sheet.frames(at(80, 120, 20)),
            home_jaws: sheet.frames(at(120, 120, 20)),
            lily_pad: sheet.cut(at(100, 0, 20)),
            hedge: sheet.cut(at(120, 0, 20)),
            fly: sheet.frames(at(60, 0, 20)),
            ripple: sheet.frames(at(140, 0, 20)),
            flattened: sheet.frames(at(0, 20, 20)),
            splash: sheet.frames(at(60, 20, 20)),
            dazed: sheet.frames(at(120, 20, 20)),
            skull: sheet.frames(at(180, 20, 20)),
            red_car: Mover::new(sheet.frames(at(0, 40, 30))),
            blue_car: Mover::new(sheet.frames(at(60, 40, 30))),
            racer: Mover::new(sheet.frames(at(120, 40, 30))),
            bulldozer: Mover::new(sheet.frames(at(180, 40, 30))),
            truck: Mover::new(sheet.frames(at(0, 60, 50))),
            snake: Mover::new(sheet.frames(at(100, 60, 40))),
            crocodile: Mover::new(sheet.frames(at(0, 100, 80))),
            otter: Mover::new(sheet.frames(at(0, 140, 30))),
            biting_otter: Mover::new(sheet.frames(at(60, 140, 30))),
            diving_otter: Mover::new(sheet.frames(at(120, 140, 30))),
            turtle: Mover::new(sheet.frames(at(80, 80, 20))),
            log: sheet.frames(at(0, 80, 20)),
            grass: sheet.frames(at(160, 100, 20)),
        }
    }

    pub(super) fn frog(&self, facing: Hop, is_leaping: bool) -> &Sprite {
        &self.frog[usize::from(is_leaping)][facing as usize]
    }
}

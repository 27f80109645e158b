//! Sparks that fly from an explosion. They are only drawn, so they are no part of the rules.

use pixbuf::{Canvas, Color, Pen};

use super::copies;
use crate::core::{Body, Vec2, direction};

#[derive(Default)]
pub(crate) struct Debris(Vec<Burst>);

struct Burst {
    center: Vec2,
    /// How many sparks, and how far and long they fly.
    size: f32,
    color: Color,
    age: f32,
}

impl Burst {
    fn progress(&self) -> f32 {
        self.age / (20.0 + self.size)
    }
}

impl Debris {
    /// Blows up a body, with `force` times the sparks that its size would give.
    pub(crate) fn burst(&mut self, body: Body, force: f32, color: Color) {
        self.0.push(Burst { center: body.position, size: body.radius * force, color, age: 0.0 });
    }

    pub(crate) fn step(&mut self) {
        self.0.iter_mut().for_each(|burst| burst.age += 1.0);
        self.0.retain(|burst| burst.progress() < 1.0);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        const GOLDEN_ANGLE: f32 = 137.5;
        for burst in &self.0 {
            let left = 1.0 - burst.progress();
            let reach = (20.0 + 1.4 * burst.size) * (1.0 - 0.8 * left * left);
            let pen = Pen::new(burst.color.opacity(1.5 * left), 2.0);
            for spark in 0..6 + burst.size as u32 / 3 {
                let way = direction(burst.center.x + spark as f32 * GOLDEN_ANGLE);
                let offset = way * reach * (0.5 + (spark % 5) as f32 / 8.0);
                copies(burst.center + offset, 8.0)
                    .for_each(|at| canvas.line(at, at - way * 7.0 * left, pen));
            }
        }
    }
}

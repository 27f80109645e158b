//! Measures a set of pixels.

use std::collections::BTreeMap;

use pixbuf::Rect;

/// Pixels are grouped by squares of this size, so that a dotted shape is still one group.
const SQUARE: i32 = 8;

/// Some pixels of a picture, each as its x and y.
#[derive(Clone, Debug, Default)]
pub struct Pixels(pub Vec<(i32, i32)>);

impl Pixels {
    /// All in an area.
    pub fn of(area: Rect) -> Self {
        let row = |y| (area.x..area.right()).map(move |x| (x, y));
        Self((area.y..area.bottom()).flat_map(row).collect())
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those for which `keep` is true.
    pub fn only(&self, keep: impl Fn((i32, i32)) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&at| keep(at)).collect())
    }

    /// Those in an area.
    pub fn inside(&self, area: Rect) -> Self {
        self.only(|at| area.contains(at))
    }

    /// Those in a circle.
    pub fn within(&self, radius: f32, center: (f32, f32)) -> Self {
        self.only(|(x, y)| (x as f32 + 0.5 - center.0).hypot(y as f32 + 0.5 - center.1) <= radius)
    }

    /// The smallest rectangle that holds them all, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        let (xs, ys) = (self.0.iter().map(|at| at.0), self.0.iter().map(|at| at.1));
        let (left, top) = (xs.clone().min()?, ys.clone().min()?);
        Some(Rect::new(left, top, xs.max()? - left + 1, ys.max()? - top + 1))
    }

    /// The largest group of them that lie close together.
    pub fn largest_group(&self) -> Self {
        let mut squares: BTreeMap<(i32, i32), Vec<(i32, i32)>> = BTreeMap::new();
        for &(x, y) in &self.0 {
            squares.entry((x / SQUARE, y / SQUARE)).or_default().push((x, y));
        }
        let mut largest = Vec::new();
        while let Some((first, mut group)) = squares.pop_first() {
            let mut waiting = vec![first];
            while let Some((x, y)) = waiting.pop() {
                for neighbor in Self::of(Rect::new(x - 1, y - 1, 3, 3)).0 {
                    if let Some(pixels) = squares.remove(&neighbor) {
                        group.extend(pixels);
                        waiting.push(neighbor);
                    }
                }
            }
            if group.len() > largest.len() {
                largest = group;
            }
        }
        Self(largest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dotted_line_is_one_group_and_a_far_spot_is_another() {
        let mut pixels = Pixels::of(Rect::new(300, 300, 2, 2));
        pixels.0.extend((0..6).map(|dot| (100 - 7 * dot, 50 + 7 * dot)));
        assert_eq!(pixels.largest_group().bounds(), Some(Rect::new(65, 50, 36, 36)));
        assert_eq!(Pixels::default().largest_group().bounds(), None);
    }
}

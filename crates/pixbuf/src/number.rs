//! Numbers and points of any type, so that a caller needs no `as`.

/// Any integer or float, such as `300`, `2.5`, a `usize` or an `&f32`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a number", label = "expected a number")]
pub trait Number: Copy {
    /// Its value as an `f64`.
    fn to_float(self) -> f64;
}

macro_rules! numbers {
    ($kind:ident: $($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Number for $type {
            fn to_float(self) -> f64 {
                self as f64
            }
        }
        impl $kind for $type {}
    )*};
}

numbers!(Whole: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
numbers!(Float: f32, f64);

#[diagnostic::do_not_recommend]
impl<N: Number> Number for &N {
    fn to_float(self) -> f64 {
        N::to_float(*self)
    }
}

pub trait Whole: Number {}
pub trait Float: Number {}

/// A pair of numbers, or anything that converts into `(f32, f32)`.
///
/// Rust allows the three implementations side by side only because each has its own `Kind`, which
/// the compiler works out. None takes two `f64`s, so that `(1.0, 2.0)` stays a pair of `f32`s.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a point",
    label = "expected `(x, y)`, with whole numbers or `f32`s"
)]
pub trait Point<Kind> {
    fn to_pair(self) -> (f32, f32);
}

pub struct Converted;
pub struct WholeX;
pub struct WholeY;

#[diagnostic::do_not_recommend]
impl<T: Into<(f32, f32)>> Point<Converted> for T {
    fn to_pair(self) -> (f32, f32) {
        self.into()
    }
}

#[diagnostic::do_not_recommend]
impl<X: Whole, Y: Number> Point<WholeX> for (X, Y) {
    fn to_pair(self) -> (f32, f32) {
        pair(self.0, self.1)
    }
}

#[diagnostic::do_not_recommend]
impl<X: Float, Y: Whole> Point<WholeY> for (X, Y) {
    fn to_pair(self) -> (f32, f32) {
        pair(self.0, self.1)
    }
}

pub(crate) fn pair(x: impl Number, y: impl Number) -> (f32, f32) {
    (x.to_float() as f32, y.to_float() as f32)
}

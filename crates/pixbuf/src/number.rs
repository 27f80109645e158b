//! Numbers of any type, so that a caller needs no `as`.

/// Any integer or float, such as `300`, `2.5`, a `usize` or an `&f32`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a number", label = "expected a number")]
pub trait Number: Copy {
    /// Its value as an `f64`.
    fn to_float(self) -> f64;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Number for $type {
            fn to_float(self) -> f64 {
                self as f64
            }
        }
    )*};
}

numbers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64);

#[diagnostic::do_not_recommend]
impl<N: Number> Number for &N {
    fn to_float(self) -> f64 {
        N::to_float(*self)
    }
}

pub(crate) fn pair(x: impl Number, y: impl Number) -> (f32, f32) {
    (x.to_float() as f32, y.to_float() as f32)
}

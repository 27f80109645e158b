//! Lets the byte loops work on UTF-16, in which a byte 0x20 may be half of some other character.
//!
//! An ASCII unit is narrowed to its one byte, and any other unit to three bytes above 0x7F, which
//! no rule touches. Unlike decoding, this loses nothing: even a lone surrogate comes back.

use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ByteOrder {
    Little,
    Big,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Utf16 {
    order: ByteOrder,
    /// The first half of a unit whose second half has not come.
    odd_byte: Option<u8>,
}

impl Utf16 {
    pub(super) fn new(order: ByteOrder) -> Self {
        Self { order, odd_byte: None }
    }

    pub(super) fn narrow(&mut self, wide: &[u8]) -> Vec<u8> {
        let wide = [self.odd_byte(), wide].concat();
        let (units, odd) = wide.as_chunks();
        self.odd_byte = odd.first().copied();
        let mut narrow = Vec::with_capacity(wide.len());
        for &unit in units {
            match self.reorder(unit) {
                [low @ ..0x80, 0] => narrow.push(low),
                [low, high] => {
                    narrow.extend([0x80 | low >> 7 | high >> 7 << 1, 0x80 | low, 0x80 | high])
                }
            }
        }
        narrow
    }

    pub(super) fn widen(&self, mut narrow: &[u8]) -> Vec<u8> {
        let mut wide = Vec::with_capacity(2 * narrow.len());
        loop {
            let unit;
            (unit, narrow) = match narrow {
                [tops @ 0x80..=0xFF, low, high, rest @ ..] => {
                    ([low & 0x7F | tops << 7, high & 0x7F | tops >> 1 << 7], rest)
                }
                [ascii, rest @ ..] => ([*ascii, 0], rest),
                [] => return wide,
            };
            wide.extend(self.reorder(unit));
        }
    }

    pub(super) fn odd_byte(&self) -> &[u8] {
        self.odd_byte.as_slice()
    }

    /// Turns the text's byte order into low byte first, or back.
    fn reorder(&self, [first, second]: [u8; 2]) -> [u8; 2] {
        match self.order {
            ByteOrder::Little => [first, second],
            ByteOrder::Big => [second, first],
        }
    }
}

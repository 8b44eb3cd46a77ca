//! The same operations as `lanes_simd`, on any machine.

use std::array::from_fn;

#[derive(Clone, Copy)]
pub struct Lanes([u8; 16]);

impl From<[u8; 16]> for Lanes {
    fn from(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }
}

impl From<Lanes> for [u8; 16] {
    fn from(lanes: Lanes) -> Self {
        lanes.0
    }
}

impl Lanes {
    pub const fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }

    fn each(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(from_fn(|i| operation(self.0[i], other.0[i])))
    }

    pub fn eq(self, other: Self) -> Self {
        self.each(other, |a, b| if a == b { 255 } else { 0 })
    }

    /// For bytes below 128, as ranks are.
    pub fn is_positive(self) -> Self {
        self.eq(Self::ZERO).eq(Self::ZERO)
    }

    pub fn and(self, other: Self) -> Self {
        self.each(other, |a, b| a & b)
    }

    pub fn and_not(self, other: Self) -> Self {
        self.each(other, |a, b| a & !b)
    }

    pub fn or(self, other: Self) -> Self {
        self.each(other, |a, b| a | b)
    }

    pub fn sub(self, other: Self) -> Self {
        self.each(other, u8::wrapping_sub)
    }

    pub fn max(self, other: Self) -> Self {
        self.each(other, u8::max)
    }

    pub fn largest(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub fn sum(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// The lanes that are not 0.
    pub fn count(self) -> u8 {
        self.0.into_iter().map(|byte| u8::from(byte != 0)).sum()
    }

    /// The lanes at `places`; 0 for a place past the end.
    pub fn pick(self, places: Self) -> Self {
        Self(places.0.map(|place| self.0.get(usize::from(place)).copied().unwrap_or(0)))
    }

    /// Interleaves the lanes of both: `a0 b0 a1 b1 …`.
    pub fn zip(self, other: Self) -> [Self; 2] {
        [0, 8].map(|start| Self(from_fn(|i| [self, other][i % 2].0[start + i / 2])))
    }

    pub fn halves(self) -> [[u8; 8]; 2] {
        [0, 8].map(|start| from_fn(|i| self.0[start + i]))
    }

    /// Within each half, moves the bytes that are not 0 to the front.
    pub fn pack_halves(self) -> Self {
        let mut packed = [0; 16];
        for start in [0, 8] {
            let mut end = start;
            for &byte in &self.0[start..start + 8] {
                packed[end] = byte;
                end += usize::from(byte != 0);
            }
        }
        Self(packed)
    }
}

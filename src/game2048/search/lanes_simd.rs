//! The vector instructions. `lanes_portable` says what each one does.

use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

/// For each pattern of tiles in eight cells, the shuffle that moves them to the front.
/// An index past 15 gives 0.
static PACK: [u64; 256] = {
    let mut table = [0; 256];
    let mut pattern = 0;
    while pattern < 256 {
        let (mut shuffle, mut cell) = (0x8080_8080_8080_8080_u64, 8);
        while cell > 0 {
            cell -= 1;
            if pattern >> cell & 1 == 1 {
                shuffle = shuffle << 8 | cell;
            }
        }
        table[pattern] = shuffle;
        pattern += 1;
    }
    table
};

impl From<[u8; 16]> for Lanes {
    fn from(bytes: [u8; 16]) -> Self {
        Self(bytemuck::cast(bytes))
    }
}

impl From<Lanes> for [u8; 16] {
    fn from(lanes: Lanes) -> Self {
        bytemuck::cast(lanes.0)
    }
}

impl Lanes {
    pub const fn splat(b: u8) -> Self {
        Self(u8x16(b, b, b, b, b, b, b, b, b, b, b, b, b, b, b, b))
    }

    pub fn eq(self, other: Self) -> Self {
        Self(u8x16_eq(self.0, other.0))
    }

    pub fn is_positive(self) -> Self {
        Self(i8x16_gt(self.0, Self::ZERO.0))
    }

    pub fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    pub fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    pub fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    pub fn sub(self, other: Self) -> Self {
        Self(u8x16_sub(self.0, other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(u8x16_max(self.0, other.0))
    }

    pub fn largest(self) -> u8 {
        let v = u8x16_max(self.0, u64x2_shuffle::<1, 1>(self.0, self.0));
        let v = u8x16_max(v, u64x2_shr(v, 32));
        let v = u8x16_max(v, u64x2_shr(v, 16));
        u8x16_extract_lane::<0>(u8x16_max(v, u64x2_shr(v, 8)))
    }

    pub fn sum(self) -> u32 {
        let v = u16x8_extadd_pairwise_u8x16(self.0);
        let four = u64x2_extract_lane::<0>(v) + u64x2_extract_lane::<1>(v);
        (four.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
    }

    pub fn zip(self, other: Self) -> [Self; 2] {
        [
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self.0, other.0)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                self.0, other.0,
            )),
        ]
    }

    pub fn count(self) -> u8 {
        u8x16_bitmask(self.is_positive().0).count_ones() as u8
    }

    pub fn pick(self, places: Self) -> Self {
        Self(u8x16_swizzle(self.0, places.0))
    }

    pub fn halves(self) -> [[u8; 8]; 2] {
        [u64x2_extract_lane::<0>(self.0).to_le_bytes(), u64x2_extract_lane::<1>(self.0).to_le_bytes()]
    }

    pub fn pack_halves(self) -> Self {
        let [low, high] = u8x16_bitmask(self.is_positive().0).to_le_bytes();
        let shuffle = u64x2(PACK[usize::from(low)], PACK[usize::from(high)]);
        Self(u8x16_swizzle(self.0, v128_or(shuffle, u64x2(0, 0x0808_0808_0808_0808))))
    }
}

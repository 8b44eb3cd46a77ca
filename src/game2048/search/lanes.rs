//! Sixteen bytes at once: simd128 in wasm, and plain arrays everywhere else.
//! A comparison gives 255 in each lane where it holds, and 0 elsewhere.

pub use imp::Lanes;

impl Lanes {
    pub const ZERO: Self = Self::splat(0);

    /// `count - 1`, `count - 2` and so on, wrapping below 0.
    pub fn count_down(count: u8) -> Self {
        Self::splat(count).sub(Self::from([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]))
    }

    /// Eight rows of sixteen become eight vectors of two columns each.
    #[inline(always)]
    pub fn transpose(rows: [Self; 8]) -> [Self; 8] {
        // Each round rotates the bits of a byte's index by one place.
        let round = |[a, b, c, d, e, f, g, h]: [Self; 8]| {
            let [[s, t], [u, v], [w, x], [y, z]] = [a.zip(e), b.zip(f), c.zip(g), d.zip(h)];
            [s, t, u, v, w, x, y, z]
        };
        round(round(round(rows)))
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "lanes_simd.rs"]
mod imp;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[path = "lanes_portable.rs"]
mod imp;

//! Boards already met, so that none is searched twice.
//!
//! A shortest line reaches each of its boards as early as any line can. So a board is skipped if
//! it was ever met after fewer moves, whatever the target was then, or after as many in this pass.
//! Whole boards are compared: a clash of hashes costs time, never an answer.

use super::grid::Grid;

/// The most memory that the boards take.
const BUDGET: usize = 24 << 20;

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// Where its board starts in `words`, from 1; 0 while the slot is unused.
    start: u32,
    height: u8,
    played: u8,
    pass: u8,
}

pub struct Seen {
    slots: Vec<Slot>,
    /// Room is taken when a slot is first used, so a short search touches little memory.
    words: Vec<u64>,
    words_per_row: usize,
    n: usize,
}

impl Seen {
    pub fn new(n: usize, max_moves: usize) -> Self {
        let words_per_row = n.div_ceil(8);
        let fitting = BUDGET / (8 * n * words_per_row + size_of::<Slot>());
        let slots = 1 << fitting.ilog2().min(max_moves as u32 + 1);
        let words = Vec::with_capacity(slots * n * words_per_row);
        Self { slots: vec![Slot::default(); slots], words, words_per_row, n }
    }

    /// Records a board met after `played` moves of a pass, and says whether to search it.
    pub fn is_new(&mut self, grid: &Grid, played: usize, pass: usize) -> bool {
        let (rows, _) = grid.key();
        let per_row = self.words_per_row;
        let key = || {
            rows.iter()
                .flat_map(|row| row.as_chunks().0[..per_row].iter().map(|&word| u64::from_le_bytes(word)))
        };
        let hash = (key()
            .fold(0u64, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
            >> 32) as u32;
        let index = ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize;
        let slot = &mut self.slots[index];
        if slot.start == 0 {
            slot.start = self.words.len() as u32 + 1;
            self.words.resize(self.words.len() + self.n * per_row, 0);
        }
        let stored = &mut self.words[slot.start as usize - 1..][..rows.len() * per_row];
        let (height, played, pass) = (rows.len() as u8, played as u8, pass as u8);
        if (slot.hash, slot.height) == (hash, height) && key().eq(stored.iter().copied()) {
            if slot.played < played || (slot.played, slot.pass) == (played, pass) {
                return false;
            }
        } else {
            let mut at = 0;
            key().for_each(|word| {
                stored[at] = word;
                at += 1;
            });
        }
        *slot = Slot { hash, height, played, pass, ..*slot };
        true
    }
}

//! Boards already met, so that none is searched twice.
//!
//! A shortest line reaches each of its boards as early as any line can. So a board is skipped if
//! it was ever met after fewer moves, whatever the target was then, or after as many in this pass.
//! Whole boards are compared: a clash of hashes costs time, never an answer.

use super::Rank;
use super::grid::Grid;

/// The most memory that the boards take.
const BUDGET: usize = 24 << 20;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Where its board ends in `boards`; 0 while the slot is unused.
    end: u32,
    shape: [u8; 2],
    played: u8,
    pass: u8,
}

pub struct Seen {
    slots: Vec<Slot>,
    /// Room is taken when a slot is first used, so a short search touches little memory.
    boards: Vec<[Rank; 16]>,
    room: usize,
}

fn hash(grid: &Grid) -> u32 {
    const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];
    let sum = grid.fold(0_u64, |sum, cells| {
        let cells = u128::from_le_bytes(cells);
        sum.rotate_left(23)
            ^ (cells as u64).wrapping_mul(ODD[0])
            ^ ((cells >> 64) as u64).wrapping_mul(ODD[1])
    });
    ((sum ^ sum >> 32).wrapping_mul(ODD[0]) >> 32) as u32
}

impl Seen {
    pub fn new(n: usize, max_moves: usize) -> Self {
        let room = n * n.div_ceil(16);
        let fitting = BUDGET / (16 * room + size_of::<Slot>());
        // More slots than this cost a short search more to clear than they save.
        let slots = fitting.min(2 << max_moves.min(20));
        Self { slots: vec![Slot::default(); slots], boards: Vec::with_capacity(slots * room), room }
    }

    /// Records a board met after `played` moves of a pass, and says whether to search it.
    pub fn is_new(&mut self, grid: &Grid, played: usize, pass: usize) -> bool {
        let (shape, played, pass) = (grid.shape(), played as u8, pass as u8);
        let index = (u64::from(hash(grid)) * self.slots.len() as u64) >> 32;
        let slot = &mut self.slots[index as usize];
        if slot.end == 0 {
            self.boards.extend(std::iter::repeat_n([0; 16], self.room));
            slot.end = self.boards.len() as u32;
        }
        let stored = &mut self.boards[slot.end as usize - self.room..];
        // Comparing and replacing share one walk over the cells.
        let (_, changed) = grid.fold((0, 0), |(at, changed), cells| {
            let old = std::mem::replace(&mut stored[at], cells);
            (at + 1, changed | u128::from_le_bytes(old) ^ u128::from_le_bytes(cells))
        });
        let is_same = changed == 0 && slot.shape == shape;
        if is_same && (slot.played < played || (slot.played, slot.pass) == (played, pass)) {
            return false;
        }
        *slot = Slot { shape, played, pass, ..*slot };
        true
    }
}

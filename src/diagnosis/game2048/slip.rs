//! Moves made wrongly. Each works on one lane, listed from the wall.

use super::{Board, Move};

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    /// `2 2 4` gives `8`, but `4 2 2` gives `4 4`.
    MergesWithNext,
    /// Both give `8`.
    Cascades,
    /// Both give `8` too, but `2 2 4 4` gives `4 8`.
    RepeatsUntilStill,
    /// `2 2 2` gives `2 4`, in these moves. Often one loop is copied for the opposite move.
    FromFarEnd(&'static [Move]),
    /// `2 0 2` gives `2 2`.
    MergesBeforeSliding,
    /// `2 2 4` gives `4 0 4`.
    LeavesGaps,
    /// `2 2 4` gives `0 4 4`.
    LeavesGapsInFront,
}

fn slide(lane: &mut Vec<u32>) {
    lane.retain(|&tile| tile != 0);
}

/// Pairs neighbours from the front, and leaves a gap behind each pair.
fn merge(lane: &mut [u32]) {
    for i in 1..lane.len() {
        if lane[i - 1] == lane[i] {
            lane[i - 1] += std::mem::take(&mut lane[i]);
        }
    }
}

impl Slip {
    pub const ALL: [Self; 13] = [
        Self::MergesWithNext,
        Self::Cascades,
        Self::RepeatsUntilStill,
        Self::FromFarEnd(&Move::ALL),
        Self::FromFarEnd(&[Move::Down, Move::Right]),
        Self::FromFarEnd(&[Move::Up, Move::Left]),
        Self::FromFarEnd(&[Move::Up]),
        Self::FromFarEnd(&[Move::Down]),
        Self::FromFarEnd(&[Move::Left]),
        Self::FromFarEnd(&[Move::Right]),
        Self::MergesBeforeSliding,
        Self::LeavesGaps,
        Self::LeavesGapsInFront,
    ];

    pub fn tilt(self, board: &Board, towards: Move) -> Board {
        let n = board.n;
        let mut tiles = vec![0; n * n];
        for index in 0..n {
            let cells = (0..n).map(|distance| towards.cell(n, index, distance));
            let lane = self.lane(cells.clone().map(|cell| board.tiles[cell]).collect(), towards);
            cells.zip(lane).for_each(|(cell, tile)| tiles[cell] = tile);
        }
        Board { n, tiles }
    }

    fn lane(self, mut lane: Vec<u32>, towards: Move) -> Vec<u32> {
        if !matches!(self, Self::MergesBeforeSliding) {
            slide(&mut lane);
        }
        match self {
            Self::MergesWithNext | Self::Cascades => {
                for mut tile in std::mem::take(&mut lane) {
                    while let Some(equal) = lane.pop_if(|last| *last == tile) {
                        tile += equal;
                        if matches!(self, Self::MergesWithNext) {
                            break;
                        }
                    }
                    lane.push(tile);
                }
            }
            Self::RepeatsUntilStill => {
                while lane.windows(2).any(|pair| pair[0] == pair[1]) {
                    merge(&mut lane);
                    slide(&mut lane);
                }
            }
            Self::FromFarEnd(moves) if moves.contains(&towards) => {
                lane.reverse();
                merge(&mut lane);
                lane.reverse();
            }
            _ => merge(&mut lane),
        }
        match self {
            Self::LeavesGaps => {}
            Self::LeavesGapsInFront => {
                for i in 1..lane.len() {
                    if lane[i] == 0 {
                        lane.swap(i - 1, i);
                    }
                }
            }
            _ => slide(&mut lane),
        }
        lane
    }
}

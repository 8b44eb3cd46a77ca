//! One move as a described program makes it. A lane is a row or a column, listed from the wall.

use super::behaviour::{Behaviour, Gaps, Merging};
use super::{Board, Move};

impl Behaviour {
    fn is_faulty_in(&self, towards: Move) -> bool {
        let by_the_rules = self.slides_before_merging
            && !self.pairs_from_far_end
            && (self.merging, self.gaps) == (Merging::Once, Gaps::Closed);
        !by_the_rules && self.only_in.contains(&towards)
    }

    pub fn tilt(&self, board: &Board, towards: Move) -> Board {
        if !self.is_faulty_in(towards) {
            return board.tilt(towards);
        }
        let n = board.n;
        let mut tiles = vec![0; n * n];
        for index in 0..n {
            let cells = (0..n).map(|distance| towards.cell(n, index, distance));
            let lane = self.tilt_lane(cells.clone().map(|cell| board.tiles[cell]).collect());
            cells.zip(lane).for_each(|(cell, tile)| tiles[cell] = tile);
        }
        Board { n, tiles }
    }

    fn tilt_lane(&self, mut lane: Vec<u32>) -> Vec<u32> {
        if self.slides_before_merging {
            slide(&mut lane);
        }
        if self.pairs_from_far_end {
            lane.reverse();
            merge(&mut lane, self.merging);
            lane.reverse();
        } else {
            merge(&mut lane, self.merging);
        }
        match self.gaps {
            Gaps::Closed => slide(&mut lane),
            Gaps::LeftBehind => {}
            Gaps::LeftInFront => {
                for i in 1..lane.len() {
                    if lane[i] == 0 {
                        lane.swap(i - 1, i);
                    }
                }
            }
        }
        lane
    }
}

fn slide(lane: &mut Vec<u32>) {
    lane.retain(|&tile| tile != 0);
}

fn merge(lane: &mut Vec<u32>, merging: Merging) {
    match merging {
        // This leaves a gap behind each pair.
        Merging::Once => {
            for i in 1..lane.len() {
                if lane[i - 1] == lane[i] {
                    lane[i - 1] += std::mem::take(&mut lane[i]);
                }
            }
        }
        Merging::AgainWithNext | Merging::AgainWithEither => {
            for mut tile in std::mem::take(lane) {
                while let Some(equal) = lane.pop_if(|last| *last == tile) {
                    tile += equal;
                    if merging == Merging::AgainWithNext {
                        break;
                    }
                }
                lane.push(tile);
            }
        }
        Merging::UntilNothingChanges => {
            while lane.windows(2).any(|pair| pair[0] == pair[1]) {
                merge(lane, Merging::Once);
                slide(lane);
            }
        }
    }
}

//! The judge for 2048.

mod boards;
mod move_calls;
mod reach;
mod recursion;
mod sequences;
mod wrong_step;

use super::recording::Recording;
use crate::diagnosis::positions::tiles::{Positions, Tiles};
use crate::game2048::{Board, Move};
use boards::Boards;
use move_calls::MoveCalls;
use reach::Search;
use recursion::Tree;

type Finding = super::Finding<Tiles, Move>;

impl Board {
    /// Where a program left the rules, from the `sightings` of its run on this board. It `printed` a
    /// wrong answer, or none. The finding's positions are values in reading order, as the program
    /// held them, so they may be turned or mirrored.
    pub fn judge(
        &self,
        sightings: &str,
        printed: Option<i32>,
        max_moves: usize,
    ) -> Option<super::Finding<Vec<u32>, Move>> {
        let recording = Recording::parse(sightings);
        let boards = Boards::find(&recording, self.into());
        let positions = Positions::new(&self.into(), max_moves);
        let last_seen = || Some(boards.as_ref()?.all.last()?.tiles.clone());
        let finding =
            boards.as_ref().and_then(|boards| first_fault(boards, positions.as_ref(), printed, max_moves));
        let mut finding = finding.or_else(|| Finding::crash(&recording, last_seen()))?;

        let shown = [&finding.before, &finding.right, &finding.yours].into_iter().flatten().next();
        if let Some((positions, index)) = positions.as_ref().and_then(|all| Some((all, all.find(shown?)?))) {
            finding.path.clone_from(&positions.all[index].path);
        }
        Some(finding.map_positions(|tiles| tiles.values.to_vec()))
    }
}

fn first_fault(
    boards: &Boards,
    positions: Option<&Positions>,
    printed: Option<i32>,
    max_moves: usize,
) -> Option<Finding> {
    let tree = Tree::find(boards);
    if let Some(tree) = &tree
        && let Some((parent, child)) = tree.first_stray()
    {
        return tree.explain(parent, child);
    }
    let (positions, move_calls) = (positions?, &MoveCalls::find(boards));

    if let Some(finding) = move_calls.wrong_step(positions) {
        return Some(finding);
    }
    if let Some(finding) = move_calls.not_restored(max_moves).filter(|_| tree.is_none()) {
        return Some(finding);
    }

    if let Some(finding) =
        sequences::first_fault(boards, positions).filter(|_| tree.is_none() && move_calls.is_empty())
    {
        return Some(finding);
    }

    let (printed, answer) = (printed?, positions.answer());
    let search = Search { boards, tree: tree.as_ref(), move_calls, positions, max_moves };
    let excess = i64::from(printed) - i64::from(answer);
    if let Some(finding) = search.extra_step().filter(|_| excess > 0) {
        return Some(finding);
    }
    // The rest speaks of what did not happen.
    if excess == 0 || !boards.recording.is_whole() || tree.as_ref().is_some_and(|tree| !tree.is_whole()) {
        return None;
    }
    search.wrong_score(printed).or_else(|| {
        // A branch that starts from a leftover board may still land on one that its parent can reach.
        let leftover = tree.as_ref().and_then(Tree::first_leftover);
        leftover.or_else(|| search.missed_step()).filter(|_| excess < 0)
    })
}

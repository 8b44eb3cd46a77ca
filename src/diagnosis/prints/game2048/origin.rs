//! The right move that is most like a printed board. Prints do not say which board was moved.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::{Print, Search};
use crate::diagnosis::Kind;
use crate::diagnosis::positions::tiles::Tiles;
use crate::diagnosis::prints::Stray;
use crate::game2048::{Board, Move};

/// The cells of all boards that are tried as the one that was moved.
const MOST_CELLS: usize = 500_000;

/// A board that the rules make, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The printed board that it comes from, counted from 0; `None` if that was not printed.
    pub from: Option<usize>,
    /// The line of the text on which that board starts.
    pub from_line: Option<usize>,
    /// The board that it comes from.
    pub before: Board,
    /// The move that makes it.
    pub towards: Move,
    /// The board.
    pub board: Board,
    /// Moves that make it from the start, if such are known.
    pub moves: Option<Vec<Move>>,
}

/// How unlike a move towards this wall the change is. Even a faulty move seldom carries a tile out
/// of its row or column.
fn unlikeness(before: &Tiles, towards: Move, right: &Tiles, after: &Tiles) -> usize {
    let sum = |tiles: &Tiles, lane| tiles.lane(towards, lane).map(u64::from).sum::<u64>();
    let changes = || (0..before.n).map(|lane| sum(after, lane).cmp(&sum(before, lane)));
    let crosses = changes().any(Ordering::is_gt) && changes().any(Ordering::is_lt);
    right.differences(after).count() + if crosses { after.values.len() } else { 0 }
}

/// A board that may have been moved, and its place among the prints.
type Parent = (Option<usize>, Tiles);

impl Search {
    fn origin(&self, prints: &[Print], (from, tiles): &Parent, towards: Move) -> Option<Origin> {
        let before = tiles.board()?;
        let position = self.positions.find(tiles).map(|index| &self.positions.all[index]);
        let moves = position.filter(|it| it.tiles == *tiles).map(|it| [&it.path[..], &[towards]].concat());
        let from_line = from.map(|from| prints[from].line);
        Some(Origin { from: *from, from_line, board: before.tilt(towards), before, towards, moves })
    }

    /// The different boards that were printed before `index`, latest first, and then the start.
    fn printed_before(&self, prints: &[Print], index: usize) -> Vec<Parent> {
        let mut seen = HashSet::new();
        let parents = (0..index).rev().map(|from| (Some(from), prints[from].tiles.clone()));
        parents
            .chain([(None, self.positions.all[0].tiles.clone())])
            .filter(|(_, tiles)| seen.insert(tiles.clone()))
            .collect()
    }

    /// Whether one right move makes each print from another that can occur. A double merge is two.
    fn shows_only_right_moves(&self, prints: &[Print]) -> bool {
        let after = |tiles: &Tiles| tiles.moves().map(|(_, moved)| moved.class());
        let start = &self.positions.all[0].tiles;
        let mut made: HashSet<Tiles> = after(start).chain([start.class()]).collect();
        // In prints that lead away from the start, each must follow from an earlier one.
        if !made.contains(&prints[0].tiles.class()) || prints[prints.len() - 1].tiles.is_like(start) {
            made.extend(prints.iter().filter(|it| it.is_position()).flat_map(|it| after(&it.tiles)));
        }
        prints.iter().all(|print| {
            let is_made = made.contains(&print.tiles.class());
            made.extend(after(&print.tiles).filter(|_| print.is_position()));
            is_made
        })
    }

    /// The print at `index` beside the right move that is most like it.
    pub(super) fn stray(&self, prints: &[Print], index: usize) -> Option<Stray<Origin>> {
        let Print { line, tiles: ref after, .. } = prints[index];
        let mut parents = self.printed_before(prints, index);
        let makers: Vec<Parent> = parents.iter().filter(|(_, it)| it.leads_to(after)).cloned().collect();
        let is_extra = !makers.is_empty() && self.shows_only_right_moves(prints);
        if is_extra {
            parents = makers.iter().flat_map(|(from, it)| it.turns().map(|it| (*from, it))).collect();
        } else if !makers.is_empty() {
            // This move is right, and the fault lies somewhere before it.
            parents.clear();
        }
        let max_moves = self.positions.max_moves.max(1);
        let unprinted = self.positions.all.iter().take_while(|it| it.path.len() < max_moves);
        let unprinted = unprinted.flat_map(|position| position.tiles.turns().map(|it| (after.n, (None, it))));
        let parents = parents.into_iter().map(|parent| (0, parent)).chain(unprinted);
        let moves = parents.take(MOST_CELLS / after.values.len()).flat_map(|(cost, parent)| {
            let moves = parent.1.moves().filter(|(_, right)| is_extra == (right == after));
            moves.map(move |(towards, right)| {
                (cost + unlikeness(&parent.1, towards, &right, after), parent.clone(), towards)
            })
        });
        let (_, parent, towards) = moves.min_by_key(|&(cost, ..)| cost)?;
        let nearest = self.origin(prints, &parent, towards)?;
        let differing = after.differences(&(&nearest.board).into()).collect();
        let kind = if is_extra { Kind::ExtraStep } else { Kind::WrongStep };
        Some(Stray { kind, index, line, printed: after.values.to_vec(), nearest, differing })
    }

    /// From the print that is nearest to the answer, the move that leads on towards it.
    pub(super) fn missing(&self, prints: &[Print]) -> Option<Origin> {
        if !self.positions.is_whole || !prints.iter().all(Print::is_position) {
            return None;
        }
        let distances = self.positions.distances();
        let candidates = self.printed_before(prints, prints.len()).into_iter().rev().filter_map(|parent| {
            let at = self.positions.find(&parent.1)?;
            let position = &self.positions.all[at];
            let is_in_time = position.path.len().saturating_add(distances[at]) <= self.positions.max_moves;
            is_in_time.then(|| (distances[at], position.tiles != parent.1, parent))
        });
        let (distance, _, parent) =
            candidates.min_by_key(|&(distance, is_turned, _)| (distance, is_turned))?;
        let is_nearer = |moved: &Tiles| self.positions.find(moved).is_some_and(|at| distances[at] < distance);
        let (towards, _) = parent.1.moves().find(|(_, moved)| is_nearer(moved))?;
        self.origin(prints, &parent, towards)
    }
}

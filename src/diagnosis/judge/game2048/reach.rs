//! Judges a search whose moves are all right by how far it got: too far, not far enough, or to the
//! best position.

use super::super::finding::Kind;
use super::super::recording::{Moment, Time};
use super::super::score::wrong_score;
use super::Finding;
use super::boards::{Boards, Sighting};
use super::move_calls::MoveCalls;
use super::recursion::{Node, Tree};
use crate::diagnosis::positions::tiles::{Positions, Tiles};

pub struct Search<'a> {
    pub boards: &'a Boards<'a>,
    pub tree: Option<&'a Tree<'a>>,
    pub move_calls: &'a MoveCalls<'a>,
    pub positions: &'a Positions,
    pub max_moves: usize,
}

impl Search<'_> {
    /// A move past the limit, for a program that printed too much.
    pub fn extra_step(&self) -> Option<Finding> {
        let in_tree = || {
            let nodes = &self.tree?.nodes;
            let past = nodes.iter().find(|node| self.positions.find(&node.tiles).is_none())?;
            Some((self.boards.recording.call_of(past.call), &nodes[past.parent].tiles, &past.tiles))
        };
        // The last move need not be followed by a call.
        let in_leaf = || {
            self.tree?.nodes.iter().filter(|node| node.depth >= self.max_moves).find_map(|node| {
                let is_past = |it: &&Sighting| {
                    it.tiles.largest() > self.positions.answer() && node.tiles.leads_to(&it.tiles)
                };
                let past = self
                    .boards
                    .during(&self.boards.recording.calls[node.call].during)
                    .iter()
                    .find(is_past)?;
                Some((self.move_calls.in_search(past.at), &node.tiles, &past.tiles))
            })
        };
        let (at, before, after) =
            in_tree().or_else(|| self.move_calls.past_limit(self.positions)).or_else(in_leaf)?;
        Some(Finding {
            step: Some(before.moves().find(|(_, moved)| moved.is_like(after))?.0),
            before: Some(before.clone()),
            yours: Some(after.clone()),
            ..Finding::at(Kind::ExtraStep, self.boards.recording, at.call, at.line)
        })
    }

    /// For a program that held a best position, and no larger tile.
    pub fn wrong_score(&self, printed: i32) -> Option<Finding> {
        let (recording, answer) = (self.boards.recording, self.positions.answer());
        if self
            .boards
            .all
            .iter()
            .any(|it| i64::from(it.tiles.largest()) == i64::from(printed) && it.tiles.largest() > answer)
        {
            return None;
        }
        let is_best = |tiles: &Tiles| tiles.largest() == answer && self.positions.find(tiles).is_some();
        let began = self.boards.all.iter().find(|sighting| sighting.tiles == self.boards.start)?.at.time;
        let node = self.tree.and_then(|tree| tree.nodes.iter().skip(1).find(|node| is_best(&node.tiles)));
        let (tiles, search, reached) = if let Some(node) = node {
            (&node.tiles, node.call, recording.call_of(node.call))
        } else if is_best(&self.boards.start) {
            let search = self.first_search(began)?;
            (&self.boards.start, search, recording.call_of(search))
        } else {
            let best = self.boards.all.iter().find(|sighting| is_best(&sighting.tiles))?;
            let at = self.move_calls.in_search(best.at);
            (&best.tiles, at.call, at)
        };
        Some(Finding {
            yours: Some(tiles.clone()),
            ..wrong_score(recording, (printed, answer), began, search, reached)
        })
    }

    /// The call that searches from the start, where no move may ever have been made.
    fn first_search(&self, began: Time) -> Option<usize> {
        let recording = self.boards.recording;
        let later = || (0..recording.calls.len()).filter(|&call| recording.calls[call].during.start > began);
        let tries_moves = |&call: &usize| recording.calls[call].callees.len() >= 4;
        later().find(|&call| recording.calls[call].is_recursive).or_else(|| later().find(tries_moves))
    }

    /// The position nearest to the answer that the program reached in time, and did not follow up.
    pub fn missed_step(&self) -> Option<Finding> {
        let (recording, distances) = (self.boards.recording, self.positions.distances());
        let distance = |tiles: &Tiles, depth: Option<usize>| {
            let index = self.positions.find(tiles)?;
            let depth = depth.unwrap_or(self.positions.all[index].path.len());
            (distances[index].saturating_add(depth) <= self.max_moves).then_some(distances[index])
        };
        let best_move = |tiles: &Tiles| {
            tiles.moves().min_by_key(|(_, moved)| {
                self.positions.find(moved).map_or(usize::MAX, |index| distances[index])
            })
        };

        let (before, at) = if let Some(tree) = self.tree {
            let in_time =
                tree.nodes.iter().filter_map(|node| Some((distance(&node.tiles, Some(node.depth))?, node)));
            let (_, node) =
                in_time.min_by_key(|&(distance, node)| (distance, node.holder.is_none(), node.depth))?;
            let (_, right) = best_move(&node.tiles)?;
            if let Some(child) = idle_child(tree, node) {
                return Some(tree.wrong_step(node, child));
            }
            (&node.tiles, self.turning_point(tree, node, &right)?)
        } else {
            let in_time = self.move_calls.boards().filter_map(|tiles| Some((distance(tiles, None)?, tiles)));
            let (_, before) = in_time.min_by_key(|&(distance, _)| distance)?;
            (before, self.move_calls.in_search(recording.call_of(self.move_calls.last_with(before)?)))
        };
        let (towards, right) = best_move(before).filter(|_| before.largest() < self.positions.answer())?;
        Some(Finding {
            step: Some(towards),
            before: Some(before.clone()),
            right: Some(right),
            ..Finding::at(Kind::MissedStep, recording, at.call, at.line)
        })
    }

    /// The `continue` that dropped the right board, or else where the call ended.
    fn turning_point(&self, tree: &Tree, node: &Node, right: &Tiles) -> Option<Moment> {
        let recording = self.boards.recording;
        if node.holder.is_none() {
            return Some(recording.call_of(tree.nodes[*node.children.last()?].call));
        }
        let call = &recording.calls[node.call];
        let is_own = |sighting: &&Sighting| recording.recursion(sighting.at.call) == Some(node.call);
        let made = self.boards.during(&call.during).iter().filter(is_own).find(|it| it.tiles.is_like(right));
        let dropped = made.and_then(|made| recording.branch(node.call, &(made.at.time..call.during.end)));
        let ended = Moment { time: call.during.end, call: node.call, line: call.last_line };
        let last_child = node.children.last().map(|&child| recording.call_of(tree.nodes[child].call));
        Some(dropped.or(last_child).unwrap_or(ended))
    }
}

/// Of four children, one that has its parent's board while every move that changes nothing has a child
/// already: a direction that does nothing.
fn idle_child<'a>(tree: &'a Tree, node: &Node) -> Option<&'a Node<'a>> {
    let children = || node.children.iter().map(|&child| &tree.nodes[child]);
    let idle_moves = node.tiles.moves().filter(|(_, moved)| *moved == node.tiles).count();
    let mut idle = children().filter(|child| child.tiles == node.tiles);
    let (last, count) = (idle.clone().next_back()?, idle.by_ref().count());
    (node.children.len() == 4 && count > idle_moves && count < 4).then_some(last)
}

//! Follows a recursive search: each call's board must be one move from its caller's.

use std::collections::HashMap;
use std::ops::Range;

use super::super::finding::Kind;
use super::super::recording::{CallId, Function, OUTSIDE, Time, Variable};
use super::super::value::Path;
use super::Finding;
use super::boards::{Boards, Holder, Sighting};
use super::wrong_step::{Step, blame, is_on_the_way};
use crate::diagnosis::positions::tiles::Tiles;

/// One call of the search function.
pub struct Node<'a> {
    pub call: CallId,
    pub holder: Option<Holder<'a>>,
    /// Its board on entry.
    pub tiles: Tiles,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The moves made on the way here.
    pub depth: usize,
}

/// The calls in order. The first node stands for the input, outside the search.
pub struct Tree<'a> {
    boards: &'a Boards<'a>,
    pub nodes: Vec<Node<'a>>,
}

/// Where each call of a function may have its board.
#[derive(Clone, Copy, PartialEq)]
struct Place<'a> {
    function: Function<'a>,
    name: &'a str,
    is_global: bool,
    path: Path,
    /// An array with a board for each depth: the first index grows with every call.
    is_per_depth: bool,
}

impl<'a> Tree<'a> {
    /// The tree in which most calls are a move from their caller.
    pub fn find(boards: &'a Boards<'a>) -> Option<Self> {
        let trees = places(boards).into_iter().filter_map(|place| Self::at(boards, place));
        trees.filter(Self::moves_between_calls).min_by_key(|tree| std::cmp::Reverse(tree.legal_moves()))
    }

    /// A recursion that only lists directions, and plays them at the end, does not move its board
    /// before a first child. One that searches does, unless its first direction is blocked.
    fn moves_between_calls(&self) -> bool {
        let mut changes =
            self.edges().filter(|(parent, child)| parent.call != OUTSIDE && child.tiles != parent.tiles);
        changes.any(|(parent, child)| {
            let is_blocked = || {
                parent.tiles.leads_to(&parent.tiles)
                    && self.own_writes(child).any(|write| {
                        write.at.line != self.boards.recording.calls[child.call].line
                            && write.holder.0.owner != OUTSIDE
                    })
            };
            self.elder_sibling(child).is_none() || is_blocked()
        })
    }

    fn legal_moves(&self) -> usize {
        self.edges()
            .filter(|(parent, child)| {
                !parent.tiles.is_like(&child.tiles) && parent.tiles.leads_to(&child.tiles)
            })
            .count()
    }

    fn at(boards: &'a Boards<'a>, place: Place<'a>) -> Option<Self> {
        let tiles = boards.start.clone();
        let mut nodes =
            vec![Node { call: OUTSIDE, holder: None, tiles, parent: 0, children: Vec::new(), depth: 0 }];
        let mut open: Vec<usize> = Vec::new();
        let calls = &boards.recording.calls;
        for (id, call) in calls.iter().enumerate().filter(|(_, call)| call.function() == place.function) {
            open.retain(|&node| call.during.start < calls[nodes[node].call].during.end);
            let mut path = place.path;
            if place.is_per_depth {
                path.0 = path.0?.checked_add(open.len().try_into().ok()?);
            }
            let holder =
                (Variable { owner: if place.is_global { OUTSIDE } else { id }, name: place.name }, path);
            let Some(tiles) = boards.held(holder, call.entered).cloned() else {
                // The run may have been cut here, or a wrong move may have lost every tile.
                break;
            };
            let (index, parent) = (nodes.len(), open.last().copied().unwrap_or(0));
            if index == 1
                && place.is_global
                && !tiles.is_like(&boards.start)
                && !boards.start.leads_to(&tiles)
            {
                return None;
            }
            let is_start = parent == 0 && tiles.is_like(&boards.start);
            let depth = nodes[parent].depth + usize::from(!is_start);
            nodes[parent].children.push(index);
            nodes.push(Node { call: id, holder: Some(holder), tiles, parent, children: Vec::new(), depth });
            open.push(index);
        }
        Some(Self { boards, nodes })
    }

    fn edges(&self) -> impl Iterator<Item = (&Node<'a>, &Node<'a>)> {
        self.nodes.iter().skip(1).map(|child| (&self.nodes[child.parent], child))
    }

    /// Whether every call of the search function is a node.
    pub fn is_whole(&self) -> bool {
        let calls = &self.boards.recording.calls;
        let function = calls[self.nodes[1].call].function();
        calls.iter().filter(|call| call.function() == function).count() == self.nodes.len() - 1
    }

    fn elder_sibling(&self, child: &Node) -> Option<&Node<'a>> {
        let siblings = self.nodes[child.parent].children.iter().map(|&sibling| &self.nodes[sibling]);
        siblings.take_while(|sibling| sibling.call != child.call).last()
    }

    /// The time in which the parent gets this child's board ready.
    pub fn preparation(&self, child: &Node) -> Range<Time> {
        let calls = &self.boards.recording.calls;
        let from = match self.elder_sibling(child) {
            Some(sibling) => calls[sibling.call].during.end,
            None => calls[self.nodes[child.parent].call].entered,
        };
        from..calls[child.call].during.start
    }

    /// The first call whose board is not a move from its caller's, with that caller.
    pub fn first_stray(&self) -> Option<(&Node<'a>, &Node<'a>)> {
        let moves_on_entry = self.moves_on_entry();
        self.edges().find(|&(parent, child)| match self.elder_sibling(child) {
            Some(sibling) if moves_on_entry => !child.tiles.is_like(&sibling.tiles),
            // The first call has no move to make, and nor has a call that only hands out directions.
            _ if child.tiles.is_like(&parent.tiles) && (parent.call == OUTSIDE || moves_on_entry) => false,
            _ => !parent.tiles.leads_to(&child.tiles),
        })
    }

    /// Says whether a stray's branch started from the wrong board or made a wrong move.
    pub fn explain(&self, parent: &Node<'a>, child: &Node<'a>) -> Option<Finding> {
        if let Some(sibling) = self.elder_sibling(child) {
            if self.moves_on_entry() {
                return Some(self.not_restored(child, &sibling.tiles, (child.holder?, child.tiles.clone())));
            }
            if !self.is_restored(parent, child) || self.is_partly_restored(parent, child) {
                return Some(self.not_restored(child, &parent.tiles, self.leftover(parent, child)?));
            }
        }
        Some(self.wrong_step(parent, child))
    }

    /// The first branch that does not start from its parent's board, whatever it then makes.
    pub fn first_leftover(&self) -> Option<Finding> {
        let is_later = |(_, child): &(&Node, &Node)| self.elder_sibling(child).is_some();
        let mut later =
            self.edges().filter(is_later).filter(|(parent, child)| !self.is_restored(parent, child));
        let finding = later.find_map(|(parent, child)| {
            Some(self.not_restored(child, &parent.tiles, self.leftover(parent, child)?))
        });
        finding.filter(|_| !self.moves_on_entry())
    }

    pub fn wrong_step(&self, parent: &Node, child: &Node) -> Finding {
        let made = self.boards.recording.call_of(child.call);
        let step =
            Step { before: &parent.tiles, after: &child.tiles, during: self.preparation(child), used: made };
        let turns = self.edges().any(|(parent, child)| {
            parent.tiles.leads_to(&child.tiles)
                && !parent.tiles.moves().any(|(_, moved)| moved == child.tiles)
                && parent.tiles != child.tiles
        });
        blame(self.boards, &step, turns)
    }

    /// In `search(board, direction)`, each call makes its own move, and siblings get the same board.
    fn moves_on_entry(&self) -> bool {
        let mut later = self.edges().filter(|(_, child)| self.elder_sibling(child).is_some()).peekable();
        later.peek().is_some()
            && later.all(|(_, child)| {
                let (preparation, caller) =
                    (self.preparation(child), self.boards.recording.calls[child.call].caller);
                let changes = |&call: &CallId| self.boards.effect(call).new_boards().next().is_some();
                let writes = self.own_writes(child).filter(|write| !write.tiles.is_like(&child.tiles));
                let lines =
                    writes.filter(|write| write.at.line != self.boards.recording.calls[child.call].line);
                !self.boards.recording.callees(caller, &preparation).iter().any(changes) && lines.count() == 0
            })
    }

    /// What the parent's own variables and the globals were given while it got this child ready.
    fn own_writes(&self, child: &Node) -> impl Iterator<Item = &'a Sighting<'a>> + use<'a> {
        let caller = self.boards.recording.calls[child.call].caller;
        let sightings = self.boards.during(&self.preparation(child)).iter();
        sightings.filter(move |sighting| [caller, OUTSIDE].contains(&sighting.holder.0.owner))
    }

    /// Whether a later branch started from its parent's board.
    fn is_restored(&self, parent: &Node<'a>, child: &Node) -> bool {
        let is_written = |child| self.own_writes(child).any(|write| write.tiles.is_like(&parent.tiles));
        let is_given = self.mover(child).is_some_and(|call| {
            self.boards
                .effect(call)
                .inputs
                .iter()
                .any(|(holder, tiles)| holder.0.owner == call && tiles.is_like(&parent.tiles))
        });
        let start = self.boards.recording.calls[child.call].during.start;
        let is_kept = parent.holder.is_none_or(|holder| {
            self.boards.held(holder, start).is_some_and(|tiles| tiles.is_like(&parent.tiles))
        });
        // A board that is only read needs no restoring, unless the moves are made on one copy of it.
        let is_cleared = self.own_writes(child).any(|write| write.tiles.count() == 0);
        let has_one_copy = || {
            is_written(&self.nodes[parent.children[0]])
                && !is_cleared
                && self.leftover(parent, child).is_some()
        };
        is_written(child) || is_given || is_kept && !has_one_copy()
    }

    /// Whether the move was given a board that is no stage of a move from the parent's, and that no call made.
    fn is_partly_restored(&self, parent: &Node<'a>, child: &Node<'a>) -> bool {
        let (Some(mover), Some((_, given))) = (self.mover(child), self.leftover(parent, child)) else {
            return false;
        };
        let recording = self.boards.recording;
        let earlier = self.preparation(child).start..recording.calls[mover].during.start;
        let mut stages = recording.callees(recording.calls[mover].caller, &earlier).iter();
        !is_on_the_way(&parent.tiles, &given)
            && !self.boards.effect(mover).inputs().any(|input| input.is_like(&parent.tiles))
            && !stages.any(|&call| self.boards.effect(call).new_boards().any(|made| made.is_like(&given)))
    }

    /// The call that first made this child's board.
    fn mover(&self, child: &Node) -> Option<CallId> {
        let caller = self.boards.recording.calls[child.call].caller;
        let callees = self.boards.recording.callees(caller, &self.preparation(child));
        let makes =
            |&call: &CallId| self.boards.effect(call).new_boards().any(|made| made.is_like(&child.tiles));
        // A move may happen to give a mirror image of its board.
        let mirrors = |&call: &CallId| {
            let effect = self.boards.effect(call);
            effect.outputs.contains(&child.tiles)
                && effect
                    .inputs()
                    .any(|input| *input != child.tiles && input.moves().any(|it| it.1 == child.tiles))
        };
        callees.iter().copied().find(makes).or_else(|| callees.iter().copied().find(mirrors))
    }

    /// The board that a branch did start from, and the variable that held it.
    fn leftover(&self, parent: &Node<'a>, child: &Node<'a>) -> Option<(Holder<'a>, Tiles)> {
        let preparation = self.preparation(child);
        // Between two lines a board is whole; a loop's half-done work is not.
        let writes: Vec<_> = self.own_writes(child).collect();
        let ends_run = |&(index, write): &(usize, &&Sighting)| {
            writes.get(index + 1).is_none_or(|next| next.at.line != write.at.line)
        };
        let written =
            writes.iter().enumerate().filter(ends_run).map(|(_, write)| (write.holder, write.tiles.clone()));
        let changed = writes.iter().map(|write| write.holder).chain(child.holder).chain(parent.holder);
        let kept =
            changed.filter_map(|holder| Some((holder, self.boards.held(holder, preparation.start)?.clone())));
        let fits =
            |(_, tiles): &(Holder, Tiles)| !tiles.is_like(&parent.tiles) && tiles.leads_to(&child.tiles);
        let own: Vec<_> = kept.chain(written).filter(fits).collect();

        let Some(mover) = self.mover(child) else { return own.into_iter().next() };
        let given = self.boards.effect(mover).inputs.into_iter().find(fits)?;
        // The search's own name for it says more than the parameter's.
        Some(own.into_iter().find(|(_, tiles)| *tiles == given.1).unwrap_or(given))
    }

    fn not_restored(&self, child: &Node, right: &Tiles, (holder, yours): (Holder, Tiles)) -> Finding {
        let recording = self.boards.recording;
        let at = recording.call_of(self.mover(child).unwrap_or(child.call));
        Finding {
            variable: Some(holder.0.name.to_owned()),
            yours: Some(yours),
            right: Some(right.clone()),
            ..Finding::at(Kind::NotRestored, recording, at.call, at.line)
        }
    }
}

/// The parameters of each recursive function that hold a board, and then the globals that do.
fn places<'a>(boards: &Boards<'a>) -> Vec<Place<'a>> {
    let calls = &boards.recording.calls;
    let mut first_calls: HashMap<Function, CallId> = HashMap::new();
    let mut places = Vec::new();
    for (id, call) in calls.iter().enumerate().filter(|(_, call)| call.is_recursive) {
        if *first_calls.entry(call.function()).or_insert(id) != id {
            continue;
        }
        for sighting in boards.during(&(0..call.entered)).iter().rev() {
            let (Variable { owner, name }, path) = sighting.holder;
            for is_per_depth in [false, true] {
                let place =
                    Place { function: call.function(), name, is_global: owner != id, path, is_per_depth };
                if [id, OUTSIDE].contains(&owner) && !places.contains(&place) {
                    places.push(place);
                }
            }
        }
    }
    places
}

//! Follows a search through the calls of its move function. That is all there is to see of one that
//! keeps a queue, or that plays each sequence of directions from the start.

use std::collections::{HashMap, HashSet};

use super::super::finding::Kind;
use super::super::recording::{CallId, Function, Moment};
use super::Finding;
use super::boards::{Boards, Effect};
use super::wrong_step::{Step, blame};
use crate::diagnosis::positions::tiles::{Positions, Tiles};

pub struct MoveCalls<'a> {
    boards: &'a Boards<'a>,
    /// The outermost calls of functions that make whole moves, in order.
    calls: Vec<Effect<'a>>,
    tallies: HashMap<Function<'a>, Tally>,
}

/// What the calls of one function did.
#[derive(Default)]
struct Tally {
    changes: usize,
    legal: usize,
    merges: bool,
}

impl Tally {
    fn is_mostly_legal(&self) -> bool {
        self.legal > 0 && 2 * self.legal >= self.changes
    }
}

impl<'a> MoveCalls<'a> {
    pub fn find(boards: &'a Boards<'a>) -> Self {
        let recording = boards.recording;
        let function = |call: CallId| recording.calls[call].function();
        let is_done =
            |&call: &CallId| !recording.calls[call].is_recursive && recording.calls[call].last_line > 0;
        let effects = (0..recording.calls.len()).filter(is_done).map(|call| boards.effect(call));
        let mut calls: Vec<_> =
            effects.filter(|effect| !effect.inputs.is_empty() || !effect.outputs.is_empty()).collect();

        let mut tallies: HashMap<Function, Tally> = HashMap::new();
        for effect in &calls {
            let tally = tallies.entry(function(effect.call)).or_default();
            tally.changes += usize::from(effect.new_boards().next().is_some());
            tally.legal += usize::from(effect.legal_move().is_some());
            tally.merges |= effect.merges();
        }
        // Of `up`, `down`, `left` and `right`, one may never merge on this board, or never be right.
        let mut movers: HashMap<Function, Vec<Function>> = HashMap::new();
        for effect in calls.iter().filter(|effect| tallies[&function(effect.call)].is_mostly_legal()) {
            let known = movers.entry(function(recording.calls[effect.call].caller)).or_default();
            if !known.contains(&function(effect.call)) {
                known.push(function(effect.call));
            }
        }
        calls.retain(|effect| {
            let tally = &tallies[&function(effect.call)];
            let siblings = movers.get(&function(recording.calls[effect.call].caller)).map_or(0, Vec::len);
            tally.is_mostly_legal() && tally.merges || siblings >= 3 && tally.changes > 0
        });

        // A function that plays a whole sequence can pass for a move on a board that soon settles.
        let is_move = |call: &&CallId| {
            tallies.get(&function(**call)).is_some_and(|tally| tally.is_mostly_legal() && tally.merges)
        };
        let plays_sequence =
            |effect: &&Effect| recording.calls[effect.call].callees.iter().filter(is_move).count() >= 4;
        let players: HashSet<_> =
            calls.iter().filter(plays_sequence).map(|effect| function(effect.call)).collect();
        let mut busy_until = 0;
        calls.retain(|effect| {
            let during = &recording.calls[effect.call].during;
            let is_kept = during.start >= busy_until && !players.contains(&function(effect.call));
            busy_until = if is_kept { during.end } else { busy_until };
            is_kept
        });
        Self { boards, calls, tallies }
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// The first call that is given a true position and makes no move of it.
    pub fn wrong_step(&self, positions: &Positions) -> Option<Finding> {
        let recording = self.boards.recording;
        self.calls.iter().enumerate().find_map(|(index, effect)| {
            let after = effect.new_boards().next().filter(|_| effect.legal_move().is_none())?;
            let before = effect.inputs().find(|input| positions.find(input).is_some())?;
            let call = &recording.calls[effect.call];
            // The caller may still finish the move, and a function that is never right may be a restore.
            let next =
                self.calls.get(index + 1).map_or(usize::MAX, |next| recording.calls[next.call].entered);
            let mut later = self
                .boards
                .during(&(call.during.end..next))
                .iter()
                .filter(|it| it.previous.as_ref() == Some(after));
            let is_finished = later.any(|it| !it.tiles.is_like(before) && before.leads_to(&it.tiles));
            let is_restore = self.tallies[&call.function()].legal == 0 && positions.find(after).is_some();
            // It may have fetched its board from a global, and then moved it or not.
            let is_fetched =
                self.boards.globals(call.during.start).any(|held| held == after || held.leads_to(after));
            if is_finished || is_restore || is_fetched || is_some_lanes(before, after) {
                return None;
            }
            let step =
                Step { before, after, during: call.during.clone(), used: recording.call_of(effect.call) };
            let turns = self
                .calls
                .iter()
                .filter_map(Effect::legal_move)
                .any(|(before, after)| !before.moves().any(|it| it.1 == *after));
            Some(blame(self.boards, &step, turns))
        })
    }

    /// The first move of a sequence that is not made on the starting board, in a search that plays them all.
    fn unreset_sequence(&self, max_moves: usize) -> Option<&Effect<'a>> {
        let calls = &self.boards.recording.calls;
        let functions: HashSet<_> = self.calls.iter().map(|effect| calls[effect.call].function()).collect();
        // A move that changes no global has no effect, but it counts here.
        let is_move = |call: CallId| functions.contains(&calls[call].function());
        let moves: Vec<_> =
            (0..calls.len()).filter(|&call| is_move(call) && !is_move(calls[call].caller)).collect();
        if max_moves == 0 || Some(moves.len()) != 4usize.checked_pow(max_moves as u32)?.checked_mul(max_moves)
        {
            return None;
        }
        let firsts: HashSet<_> = moves.into_iter().step_by(max_moves).collect();
        let is_stale = |effect: &&Effect| {
            effect.legal_move().is_some()
                && !self
                    .boards
                    .during(&calls[effect.call].during)
                    .iter()
                    .flat_map(|it| it.previous.iter().chain([&it.tiles]))
                    .any(|tiles| tiles.is_like(&self.boards.start))
        };
        self.calls.iter().filter(|effect| firsts.contains(&effect.call)).find(is_stale)
    }

    /// Where a search that makes all of its moves on one board should have gone back to the start.
    fn unbroken_chain(&self, max_moves: usize) -> Option<&Effect<'a>> {
        let is_start = |tiles: &Tiles| tiles.is_like(&self.boards.start);
        let first = self.calls.iter().position(|effect| effect.legal_move().is_some())?;
        let goes_on = |pair: &[Effect]| {
            let left =
                || pair[0].outputs.iter().chain(pair[0].inputs().filter(|_| pair[0].outputs.is_empty()));
            let is_reset = pair[1].inputs().any(is_start) && !left().any(is_start);
            !is_reset && pair[1].inputs().any(|input| left().any(|board| board.is_like(input)))
        };
        if self.calls.len() <= first + 4 * max_moves || !self.calls[first..].windows(2).all(goes_on) {
            return None;
        }
        // A queue's second move is from the start again; a sequence's, only after the last of its moves.
        let has_queue =
            self.boards.all.iter().any(|sighting| sighting.holder.1.0.is_some_and(|index| index >= 3));
        let later = self
            .calls
            .get(if has_queue { first + 1 } else { max_moves * (first / max_moves.max(1) + 1) }..)?;
        later.iter().find(|effect| effect.inputs().next().is_some_and(|input| !is_start(input)))
    }

    /// A move that should have been made on the starting board, and was made on a leftover.
    pub fn not_restored(&self, max_moves: usize) -> Option<Finding> {
        let start = &self.boards.start;
        let effect = self.unreset_sequence(max_moves).or_else(|| self.unbroken_chain(max_moves))?;
        let (holder, yours) = effect.inputs.first()?.clone();
        let at = self.in_search(self.boards.recording.call_of(effect.call));
        let is_outer = |sighting: &&super::boards::Sighting| {
            sighting.tiles == yours && sighting.holder.0.owner <= at.call
        };
        let outer = self
            .boards
            .during(&(0..at.time))
            .iter()
            .rev()
            .find(is_outer)
            .filter(|_| holder.0.owner == effect.call)
            .map_or(holder, |it| it.holder);
        Some(Finding {
            variable: Some(outer.0.name.to_owned()),
            yours: Some(yours),
            right: Some(start.clone()),
            ..Finding::at(Kind::NotRestored, self.boards.recording, at.call, at.line)
        })
    }

    /// The first legal move from a true position to one beyond the limit.
    pub fn past_limit(&self, positions: &Positions) -> Option<(Moment, &Tiles, &Tiles)> {
        self.calls.iter().find_map(|effect| {
            let (before, after) = effect.legal_move()?;
            let is_past = positions.find(before).is_some() && positions.find(after).is_none();
            is_past.then(|| (self.in_search(self.boards.recording.call_of(effect.call)), before, after))
        })
    }

    /// A moment as the search sees it: in the recursive call, or in the call that makes all the moves.
    pub fn in_search(&self, moment: Moment) -> Moment {
        let recording = self.boards.recording;
        let ends = self.calls.first().zip(self.calls.last());
        let around = ends.map(|(first, last)| {
            recording.around(recording.call_of(first.call), recording.call_of(last.call))
        });
        let around = around.filter(|&around| recording.stack(moment.call).any(|call| call == around));
        let call = recording.recursion(moment.call).or(around).unwrap_or(moment.call);
        Moment { call, line: recording.line_in(call, moment), ..moment }
    }

    /// Every board that a move was given or made.
    pub fn boards(&self) -> impl Iterator<Item = &Tiles> {
        self.calls.iter().flat_map(|effect| effect.inputs().chain(&effect.outputs))
    }

    /// The last move that was made from a board like `tiles`, or else the one that made it.
    pub fn last_with(&self, tiles: &Tiles) -> Option<CallId> {
        let from = self.calls.iter().rfind(|effect| effect.inputs().any(|input| input.is_like(tiles)));
        let to =
            || self.calls.iter().find(|effect| effect.outputs.iter().any(|output| output.is_like(tiles)));
        Some(from.or_else(to)?.call)
    }
}

/// Whether some lanes have moved rightly and the rest not at all: the work of a helper for one lane.
fn is_some_lanes(before: &Tiles, after: &Tiles) -> bool {
    before.moves().any(|(towards, right)| {
        let is_like = |other: &Tiles, lane| after.lane(towards, lane).eq(other.lane(towards, lane));
        (0..before.n).all(|lane| is_like(before, lane) || is_like(&right, lane))
            && (0..before.n).filter(|&lane| !is_like(before, lane)).count() == 1
    })
}

//! Narrows a wrong move down to the function and the line that made it.
//!
//! Many programs build a move from stages, or from one lane at a time. The stage to blame is the first
//! whose result is no longer on the way to the right board:
//!
//! ```text
//! 2 0 2 4  slide→  2 2 4 0  merge→  8 0 0 0  slide→  8 0 0 0        right: 4 4 0 0
//!                  on the way       astray
//! ```

use std::ops::Range;

use super::super::finding::Kind;
use super::super::recording::{CallId, Moment, Time, Write};
use super::Finding;
use super::boards::{Boards, Effect};
use crate::diagnosis::positions::tiles::Tiles;
use crate::game2048::Move;

/// A board that the program made of another, and went on with.
pub struct Step<'a> {
    pub before: &'a Tiles,
    pub after: &'a Tiles,
    pub during: Range<Time>,
    /// Where the search took the result.
    pub used: Moment,
}

/// `turns` says whether the program leaves its boards turned or mirrored.
pub fn blame(boards: &Boards, step: &Step, turns: bool) -> Finding {
    let recording = boards.recording;
    let (mut call, mut during) = (step.used.call, step.during.clone());
    let (mut before, mut after, mut turns) = (step.before.clone(), step.after.clone(), turns);
    let mut moves = Move::ALL.to_vec();
    while let Some(stage) = stage_to_blame(boards, step, call, &during) {
        (call, during) = (stage.call, recording.calls[stage.call].during.clone());
        // Where one call makes the whole step, show the boards as it saw them.
        let input = stage.inputs().find(|input| input.is_like(step.before));
        if let Some((input, output)) = input.zip(stage.outputs.iter().find(|it| it.is_like(step.after))) {
            (before, after) = (input.clone(), output.clone());
            (moves, turns) = habits(boards, call).unwrap_or((moves, turns));
        }
    }

    let (towards, right, yours) = nearest(&before, &after, &moves, turns);
    let cell = yours.differences(&right).next().filter(|_| yours == after);
    let write_line = cell.and_then(|cell| last_write(boards, call, &during, cell, after.values[cell]));
    let call_line = (call != step.used.call).then(|| recording.calls[call].line);
    let lane_line = lane_helper(boards, call, &during, (&before, &yours, &right), towards);
    let line = lane_line.or(call_line).or(write_line).unwrap_or(step.used.line);
    Finding {
        call_line,
        write_line,
        step: Some(towards),
        before: Some(before),
        yours: Some(yours),
        right: Some(right),
        ..Finding::at(Kind::WrongStep, recording, call, line)
    }
}

fn stage_to_blame<'a>(
    boards: &Boards<'a>,
    step: &Step,
    call: CallId,
    during: &Range<Time>,
) -> Option<Effect<'a>> {
    let recording = boards.recording;
    let mut stages: Vec<_> =
        recording.callees(call, during).iter().map(|&callee| boards.effect(callee)).collect();
    stages.retain(|stage| !stage.inputs.is_empty() || !stage.outputs.is_empty());
    let is_astray = |stage: &Effect| {
        let is_lost = |made: &&Tiles| !is_on_the_way(step.before, made);
        // What a restore puts back is the start, and what a scratch board holds does not matter.
        stage.new_boards().next().is_some() && stage.new_boards().all(|made| is_lost(&made))
    };
    // With no stage astray, a merge was left out or a gap left open.
    let is_mover = |stage: &Effect| calls_like(boards, stage.call).any(|other| boards.effect(other).merges());
    let makes_all = |stage: &Effect| {
        stage.inputs().any(|input| input.is_like(step.before))
            && stage.new_boards().any(|made| made.is_like(step.after))
    };
    let only = |test: &dyn Fn(&Effect) -> bool| {
        let mut found = (0..stages.len()).filter(|&index| test(&stages[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let index = stages.iter().position(is_astray).or_else(|| only(&is_mover)).or_else(|| only(&makes_all))?;
    Some(stages.swap_remove(index))
}

/// Whether each lane has the tiles that it had, or those that one move gives it, gaps aside.
pub fn is_on_the_way(before: &Tiles, now: &Tiles) -> bool {
    before.moves().any(|(towards, right)| {
        now.turns().any(|now| {
            (0..now.n).all(|lane| {
                let held = packed(now.lane(towards, lane));
                held == packed(before.lane(towards, lane)) || held == packed(right.lane(towards, lane))
            })
        })
    })
}

fn packed(lane: impl Iterator<Item = u32>) -> Vec<u32> {
    lane.filter(|&tile| tile != 0).collect()
}

/// The first calls of the same function.
fn calls_like(boards: &Boards, call: CallId) -> impl Iterator<Item = CallId> {
    let calls = &boards.recording.calls;
    (0..calls.len()).filter(move |&other| calls[other].function() == calls[call].function()).take(2_000)
}

/// The moves that this function makes when it has these arguments and gets it right, and whether it
/// turns the board as well.
fn habits(boards: &Boards, call: CallId) -> Option<(Vec<Move>, bool)> {
    let numbers = |call| boards.recording.parameters(call).iter().map(Write::number).collect::<Vec<_>>();
    let mut moves = Move::ALL.to_vec();
    let (mut has_moved, mut turns) = (false, false);
    for other in calls_like(boards, call).filter(|&other| numbers(other) == numbers(call)) {
        let effect = boards.effect(other);
        let Some((before, after)) = effect.legal_move() else { continue };
        let made: Vec<_> = before.moves().filter(|(_, moved)| moved.is_like(after)).collect();
        moves.retain(|towards| made.iter().any(|made| made.0 == *towards));
        turns |= !made.iter().any(|made| made.1 == *after);
        has_moved = true;
    }
    (has_moved && !moves.is_empty()).then_some((moves, turns))
}

/// The move that the program most likely meant, its result, and `after` turned to face the same way.
fn nearest(before: &Tiles, after: &Tiles, moves: &[Move], turns: bool) -> (Move, Tiles, Tiles) {
    let mut best = (usize::MAX, (Move::Up, before.clone(), after.clone()));
    for yours in after.turns().take(if turns { 8 } else { 1 }) {
        for (towards, right) in before.moves().filter(|(towards, _)| moves.contains(towards)) {
            // Even a wrong move seldom takes a tile out of its lane, or leaves a gap at the wall.
            let sum = |tiles: &Tiles, lane| tiles.lane(towards, lane).map(u64::from).sum::<u64>();
            let changed_sums = (0..before.n).filter(|&lane| sum(&yours, lane) != sum(before, lane)).count();
            let has_gap =
                |&lane: &usize| yours.lane(towards, lane).next() == Some(0) && sum(&yours, lane) > 0;
            let distance = yours.differences(&right).count()
                + 2 * (changed_sums + (0..before.n).filter(has_gap).count());
            if distance < best.0 {
                best = (distance, (towards, right, yours.clone()));
            }
        }
    }
    best.1
}

/// The line of `call` that last put `tile` into a cell.
fn last_write(boards: &Boards, call: CallId, during: &Range<Time>, cell: usize, tile: u32) -> Option<u32> {
    let mut sightings = boards.during(during).iter().rev();
    let write = sightings.find(|sighting| {
        let is_change = sighting.previous.as_ref().is_some_and(|previous| previous.values[cell] != tile);
        is_change && sighting.tiles.values[cell] == tile && sighting.at.call == call
    })?;
    Some(write.at.line)
}

/// Where `call` has a helper turn a list with a lane's tiles into the wrong lane.
fn lane_helper(
    boards: &Boards,
    call: CallId,
    during: &Range<Time>,
    (before, yours, right): (&Tiles, &Tiles, &Tiles),
    towards: Move,
) -> Option<u32> {
    let recording = boards.recording;
    let lane = (0..before.n).find(|&lane| !yours.lane(towards, lane).eq(right.lane(towards, lane)))?;
    let holds = |write: &Write, tiles: &Tiles| {
        let value = write.value();
        let Some(numbers) =
            value.items().iter().map(|item| item.number()?.try_into().ok()).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let (list, lane) = (packed(numbers.into_iter()), packed(tiles.lane(towards, lane)));
        write.is_list() && (list == lane || list.iter().rev().eq(&lane))
    };
    let helper = recording.callees(call, during).iter().rev().find(|&&callee| {
        let writes = recording.writes(&recording.calls[callee].during);
        writes.iter().any(|write| write.is_parameter && holds(write, before))
            && writes.iter().any(|write| !write.is_parameter && holds(write, yours))
    })?;
    Some(recording.calls[*helper].line)
}

//! Follows a function that plays a whole sequence of moves with no call for each. Nothing marks the end
//! of one move there, but the board that the function leaves must be a true position.

use super::super::recording::Moment;
use super::Finding;
use super::boards::Boards;
use super::wrong_step::{Step, blame};
use crate::diagnosis::positions::tiles::Positions;

/// A search plays hundreds of sequences; a helper for a stage of a move is given all sorts of boards.
const FEWEST_SEQUENCES: usize = 16;

pub fn first_fault(boards: &Boards, positions: &Positions) -> Option<Finding> {
    let recording = boards.recording;
    let is_done = |&call: &usize| !recording.calls[call].is_recursive && recording.calls[call].last_line > 0;
    let effects = (0..recording.calls.len()).filter(is_done).map(|call| boards.effect(call));
    let mut players: Vec<_> =
        effects.filter(|effect| effect.new_boards().any(|made| !made.is_like(&boards.start))).collect();
    let calls_of =
        |function| players.iter().filter(move |effect| recording.calls[effect.call].function() == function);
    let mut functions = players.iter().take(8).map(|effect| recording.calls[effect.call].function());
    let function = functions.find(|&function| calls_of(function).count() >= FEWEST_SEQUENCES)?;
    players.retain(|effect| recording.calls[effect.call].function() == function);
    let is_from_start = |call: usize| {
        boards
            .during(&recording.calls[call].during)
            .iter()
            .take(4 * boards.start.values.len())
            .any(|it| it.tiles == boards.start || it.previous.as_ref() == Some(&boards.start))
    };
    if !players.iter().all(|effect| is_from_start(effect.call)) {
        return None;
    }

    // Of the sequences that end astray, the one that left the rules last shows a single move.
    let astray =
        players.iter().filter(|effect| effect.outputs.iter().all(|output| positions.find(output).is_none()));
    let endings = astray.filter_map(|effect| {
        let sightings = boards.during(&recording.calls[effect.call].during);
        let last_true = sightings.iter().rposition(|it| positions.find(&it.tiles).is_some())?;
        Some((effect.call, &sightings[last_true..], effect.new_boards().next()?))
    });
    // A second merge at the end looks just like one more move, so a legal ending proves neither.
    let endings = endings.filter(|(_, sightings, after)| !sightings[0].tiles.leads_to(after));
    let (call, sightings, after) = endings.min_by_key(|(_, sightings, _)| sightings.len())?;
    let before = &sightings[0].tiles;
    let last = sightings.last()?.at;
    let during = sightings[0].at.time + 1..recording.calls[call].during.end;
    let used = Moment { call, line: recording.line_in(call, last), ..last };
    Some(blame(boards, &Step { before, after, during, used }, false))
}

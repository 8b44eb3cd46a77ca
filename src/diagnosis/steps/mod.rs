//! Cuts a run into steps: a position that a variable held, and the one that the program made of it.
//!
//! Between two steps a variable passes through all sorts of half states, as it is copied, turned, moved
//! or restored. So the judge looks only where a span begins or ends, and learns from the run itself
//! which span that is.

pub mod moves;
pub mod rounds;
pub mod seas;

use std::collections::HashSet;

use super::recording::{Code, Moment, Recording, SpanId};

/// The span that searches: the recursive call that branches, or else the one around all of the steps.
pub fn search(recording: &Recording, steps: &[Moment]) -> Option<SpanId> {
    let spans = &recording.spans;
    // A search is started once, or once for each direction. A recursive helper is started for each step.
    let starts: HashSet<_> = steps.iter().filter_map(|step| recording.recursions(step.span).last()).collect();
    let recursive_steps = if starts.len() <= 5 { steps } else { &[] };
    let nested = |step: &Moment| {
        let call = recording.recursions(step.span).next()?;
        recording.recursions(spans[call].began.span).next().map(|_| spans[call].began.span)
    };
    // Of two functions that call each other, the one with a loop makes the branches.
    let callers = recursive_steps.iter().filter_map(nested).flat_map(|caller| {
        recording.stack(caller).take_while(|&span| recording.recursions(span).next().is_some())
    });
    let is_turn = |&span: &SpanId| matches!(spans[span].code, Code::Turn(..));
    let branching = callers.take(64).min_by_key(|span| !is_turn(span)).map(|span| spans[span].call);
    // A search that steps before it calls itself may never make a step in a nested call.
    let recursive = || recursive_steps.iter().find_map(|step| recording.recursions(step.span).next());
    branching.or_else(recursive).or_else(|| {
        let [first, .., last] = steps else { return None };
        let around = recording.around(*first, last.time);
        // All of a function may set the search up, but all of a script says nothing.
        Some(if recording.function(around).is_some() { spans[around].call } else { around })
            .filter(|&span| recording.function(span).is_some() || !spans[span].is_call())
    })
}

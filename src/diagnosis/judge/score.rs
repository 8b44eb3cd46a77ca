//! Finds the line to look at when a program reached the best position and printed another answer.

use super::finding::{Finding, Kind};
use super::recording::{CallId, Moment, OUTSIDE, Recording, Time};

/// `search` is the call that held the best position at the moment `reached`, and the search began
/// at the time `began`.
pub fn wrong_score<P, S>(
    recording: &Recording,
    (printed, answer): (i32, u32),
    began: Time,
    search: CallId,
    reached: Moment,
) -> Finding<P, S> {
    // A best score outlives the search's branches.
    let mut owners: Vec<_> =
        recording.stack(search).filter(|&call| !recording.calls[call].is_recursive).collect();
    owners.push(OUTSIDE);
    let variables = recording.variables(&owners, Time::MAX);
    let is_in_search = |at: Moment| {
        let function = recording.calls[search].function();
        at.time > began && recording.stack(at.call).any(|call| recording.calls[call].function() == function)
    };
    let ends_as = |number: i64| {
        let mut kept = variables.iter().filter(move |write| write.is(number));
        kept.find(|write| !write.is_parameter && !write.variable.is_result() && is_in_search(write.at))
    };
    let at = |call, line| Finding::at(Kind::WrongScore, recording, call, line);

    if let Some(kept) = ends_as(printed.into()) {
        let variable = Some(kept.variable.name.to_owned());
        return Finding { variable, write_line: Some(kept.at.line), ..at(kept.at.call, kept.at.line) };
    }
    let is_kept_elsewhere = variables.iter().any(|write| write.is(printed) && !write.is_parameter);
    match (ends_as(answer.into()), recording.last_print) {
        (Some(_), Some(print)) if !is_kept_elsewhere => at(print.call, print.line),
        _ if recording.calls[search].is_recursive
            || recording.stack(reached.call).all(|call| call != search) =>
        {
            at(search, recording.calls[search].last_line)
        }
        _ => at(search, recording.line_in(search, reached)),
    }
}

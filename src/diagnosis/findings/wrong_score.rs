//! A search that was seen to be right and to reach a best position, and a print of another number.
//!
//! Many variables hold a small number by chance. Only one that the print names is believed to be the score.

use super::{Finding, Kind};
use crate::diagnosis::recording::{Recording, SpanId, Time, Write};

pub fn find<P, S>(recording: &Recording, search: SpanId, printed: i64, answer: i64) -> Option<Finding<P, S>> {
    let (print, names) = recording.print.as_ref()?;
    let mut named = recording.in_sight(print.span, Time::MAX);
    named.retain(|write| names.contains(&write.variable.name));
    let calls = recording
        .begun(&(print.time..Time::MAX))
        .filter(|&call| recording.spans[call].began.line == print.line);
    named.extend(calls.filter_map(|call| recording.result(call)));

    let holding = |number| named.iter().find(|write| write.number() == Some(number));
    let name = |write: &Write| Some(write.variable.name.to_owned()).filter(|name| !name.is_empty());
    let Some(score) = holding(printed) else {
        return holding(answer).map(|_| Finding::on_line(Kind::WrongScore, recording, *print));
    };
    let write_line = name(score).map(|_| score.at.line);
    Some(Finding {
        variable: name(score),
        write_line,
        ..Finding::in_span(Kind::WrongScore, recording, search)
    })
}

//! What the judge reports. Each kind has a file, which says what must be seen before it is reported.

mod extra_step;
mod missed_step;
mod not_restored;
mod wrong_move;
pub(super) mod wrong_score;
mod wrong_swim;

use serde::Serialize;

use super::positions::picture::Picture;
use super::positions::tiles::Tiles;
use super::recording::{Moment, Recording, SpanId};
use super::steps::moves::Moves;
use super::steps::seas::Seas;
use crate::game2048::Move;
use crate::shark::Fish;

pub use super::Kind;

pub(super) type Finding2048 = Finding<Tiles, Move>;
pub(super) type FindingShark = Finding<Picture, Fish>;

/// The part of a shark's round that went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The bite, before any fish swam.
    Bite,
    /// The swim of one fish.
    Swim,
    /// All fish swam to the right cells, but one faces the wrong way.
    Turn,
    /// The sum of the eaten fish.
    Sum,
}

/// The first thing that went wrong, with positions `P` and steps `S`: moves, or fish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding<P, S> {
    /// What went wrong.
    pub kind: Kind,
    /// The function in which it went wrong; `None` outside all functions.
    pub function: Option<String>,
    /// A line of the region: where the search branched or turned back, or else the first.
    pub line: u32,
    /// The first and the last line of the function or the loop. They are one if the evidence singles it out.
    pub region: (u32, u32),
    /// For a wrong step, where `function` was called.
    pub call_line: Option<u32>,
    /// The line that last wrote the position or the score. It need not be at fault.
    pub write_line: Option<u32>,
    /// The variable that kept a change, or that holds the printed answer.
    pub variable: Option<String>,
    /// Legal steps that lead from the start to the position in question, for a replay.
    pub path: Vec<S>,
    /// The move, the fish that swims, or the fish that is bitten.
    pub step: Option<S>,
    /// For the shark only.
    pub stage: Option<Stage>,
    /// See [`Kind`] for the three positions.
    pub before: Option<P>,
    /// What the program held.
    pub yours: Option<P>,
    /// What the rules make.
    pub right: Option<P>,
    /// For [`Stage::Sum`]: the program's sum, and the right one.
    pub sums: Option<(i32, u32)>,
}

impl<P, S> Finding<P, S> {
    /// A finding in the code that `span` runs.
    pub(super) fn in_span(kind: Kind, recording: &Recording, span: SpanId) -> Self {
        let region = recording.lines(span);
        Self {
            kind,
            function: recording.function(span).map(str::to_owned),
            line: region.0,
            region,
            call_line: None,
            write_line: None,
            variable: None,
            path: Vec::new(),
            step: None,
            stage: None,
            before: None,
            yours: None,
            right: None,
            sums: None,
        }
    }

    /// A finding that is of one line alone.
    pub(super) fn on_line(kind: Kind, recording: &Recording, at: Moment) -> Self {
        Self { line: at.line, region: (at.line, at.line), ..Self::in_span(kind, recording, at.span) }
    }

    /// A finding in the search, which showed at a moment inside it.
    fn in_search(kind: Kind, recording: &Recording, search: SpanId, at: Moment) -> Self {
        let (finding, function) = (Self::in_span(kind, recording, search), recording.call_of(search).code);
        let mut calls = recording.stack(at.span).filter(|&span| recording.spans[span].code == function);
        let line = calls.next().map(|call| recording.seen_from(call, at).line);
        let (from, to) = finding.region;
        Self { line: line.filter(|line| (from..=to).contains(line)).unwrap_or(from), ..finding }
    }

    /// A wrong step that `span` made.
    fn wrong_step(recording: &Recording, span: SpanId, last_write: Option<Moment>) -> Self {
        let call = recording.call_of(span);
        Self {
            call_line: Some(call.began.line).filter(|&line| line > 0 && !call.is_recursive),
            write_line: last_write.map(|at| at.line),
            ..Self::in_span(Kind::WrongStep, recording, span)
        }
    }

    /// The same finding, with its positions in another form.
    pub fn map_positions<Q>(self, convert: impl Fn(P) -> Q) -> Finding<Q, S> {
        Finding {
            kind: self.kind,
            function: self.function,
            line: self.line,
            region: self.region,
            call_line: self.call_line,
            write_line: self.write_line,
            variable: self.variable,
            path: self.path,
            step: self.step,
            stage: self.stage,
            before: self.before.map(&convert),
            yours: self.yours.map(&convert),
            right: self.right.map(&convert),
            sums: self.sums,
        }
    }
}

impl Moves<'_> {
    fn in_search(&self, kind: Kind, at: Moment) -> Option<Finding2048> {
        Some(Finding::in_search(kind, self.recording, self.search_span()?, at))
    }
}

impl Seas<'_> {
    fn in_search(&self, kind: Kind, at: Moment) -> Option<FindingShark> {
        Some(Finding::in_search(kind, self.recording, self.rounds.search()?, at))
    }
}

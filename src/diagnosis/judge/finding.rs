//! What the judge reports.

use serde::Serialize;

use super::recording::{CallId, Recording};
pub use crate::diagnosis::Kind;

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
    /// The line to look at, in that function or at its call.
    pub line: u32,
    /// For a wrong step, where `function` was called.
    pub call_line: Option<u32>,
    /// The line that last wrote the cell or the variable that differs.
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
    /// A finding at `line` of the function that `call` runs.
    pub(super) fn at(kind: Kind, recording: &Recording, call: CallId, line: u32) -> Self {
        let name = recording.calls[call].name;
        Self {
            kind,
            function: (!name.starts_with('<')).then(|| name.to_owned()),
            line,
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

    /// The same finding, with its positions in another form.
    pub fn map_positions<Q>(self, convert: impl Fn(P) -> Q) -> Finding<Q, S> {
        let Self { kind, function, line, call_line, write_line, variable, path, step, stage, sums, .. } =
            self;
        let [before, yours, right] = [self.before, self.yours, self.right].map(|it| it.map(&convert));
        Finding {
            kind,
            function,
            line,
            call_line,
            write_line,
            variable,
            path,
            step,
            stage,
            before,
            yours,
            right,
            sums,
        }
    }

    /// The crash, if the run ended in one at a known line.
    pub(super) fn crash(recording: &Recording, last_seen: Option<P>) -> Option<Self> {
        let crash = recording.crash.filter(|crash| crash.line > 0)?;
        Some(Self { yours: last_seen, ..Self::at(Kind::Crash, recording, crash.call, crash.line) })
    }
}

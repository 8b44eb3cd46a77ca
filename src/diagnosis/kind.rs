//! What prints and recordings both report.

use serde::Serialize;

/// The ways to leave the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A step turned `before` into `yours`; the rules make `right`.
    WrongStep,
    /// A branch started from `yours` in place of `right`.
    NotRestored,
    /// The program reached `before`, and never searched on to `right`, which is on a best line.
    MissedStep,
    /// It went from `before` to `yours`, a move past the limit or a forbidden bite.
    ExtraStep,
    /// It reached `yours`, a best position, and printed another answer.
    WrongScore,
    /// It died; `yours` is the last position seen.
    Crash,
}

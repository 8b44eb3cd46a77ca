//! Reads what a recorder saw of a program's run, and says where the program first left the rules.
//!
//! A recorder knows no rules, and the judge knows no names. It recognises the program's boards because
//! they held true positions, cuts the run into steps, and holds those against the true tree:
//!
//! ```text
//! call 51 30 move                    move, called on line 51,
//! local 30 b [[4,0],[4,2]]           is given this board
//! local 38 b [[0,0],[4,2]]           and loses a tile
//! return 40
//! call 52 45 dfs                     The search goes on from a board that no move makes:
//! local 45 b [[0,0],[4,2]]           a wrong step in lines 30 to 40.
//! ```
//!
//! A wrong finding is worse than none, so whatever is not understood gives `None`.

mod game2048;
mod shark;

use serde::Serialize;

pub use super::findings::{Finding, Kind, Stage};
pub use super::positions::picture::Picture;
pub use super::prints::{Origin, Stray, Trace};
use super::recording::Recording;

/// The positions that a run reached, in order, up to its first wrong step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trail<P, S> {
    /// One for each move, bite and swim that was seen.
    pub visits: Vec<Visit<P, S>>,
    /// Whether the run was followed to its end, so that it reached nothing else.
    pub is_whole: bool,
}

/// A position that a run reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Visit<P, S> {
    /// The line that made it, or that searched on from it.
    pub line: u32,
    /// The legal moves, or the fish eaten, that lead to `right`.
    pub path: Vec<S>,
    /// What the program held.
    pub yours: P,
    /// What the rules make.
    pub right: P,
}

impl<P, S> Trail<P, S> {
    /// The same trail, with its positions in another form.
    pub fn map_positions<Q>(self, convert: impl Fn(P) -> Q) -> Trail<Q, S> {
        let visit = |Visit { line, path, yours, right }| Visit {
            line,
            path,
            yours: convert(yours),
            right: convert(right),
        };
        Trail { visits: self.visits.into_iter().map(visit).collect(), is_whole: self.is_whole }
    }
}

/// A run whose steps have been found. These are the questions that the judge asks of either puzzle.
trait Run {
    type Position;
    type Step;

    /// `None` if the true tree is too large to hold.
    fn answer(&self) -> Option<u32>;
    /// Whether every step that was seen is right.
    fn is_right(&self) -> bool;
    /// Whether it went on from a position that the rules never reach.
    fn leaves_the_tree(&self) -> bool;
    /// The first step that is not right, if it can be explained.
    fn first_fault(&self) -> Option<Finding<Self::Position, Self::Step>>;
    /// Why right steps gave an answer that is too high: the search went too far, or counted too much.
    fn excess(&self, printed: i64) -> Option<Finding<Self::Position, Self::Step>>;
    /// A best position that was reached and not counted, or else the step towards it that was missed.
    fn shortfall(&self, printed: i64, answer: i64) -> Option<Finding<Self::Position, Self::Step>>;
    fn last_seen(&self) -> Option<(Self::Position, Vec<Self::Step>)>;
}

fn judge<R: Run>(
    recording: &Recording,
    run: Option<&R>,
    printed: Option<i32>,
) -> Option<Finding<R::Position, R::Step>> {
    let fault = |run: &R| {
        let numbers = printed.map(i64::from).zip(run.answer().map(i64::from));
        // What looks like a fault in a run with the right answer is believed only if the rules confirm it.
        if numbers.is_some_and(|(printed, answer)| printed == answer) {
            return run.first_fault().filter(|_| run.leaves_the_tree());
        }
        run.first_fault().or_else(|| {
            let (printed, answer) = numbers.filter(|_| run.is_right())?;
            let excess = (printed > answer).then(|| run.excess(printed)).flatten();
            // The rest speaks of what did not happen.
            excess.or_else(|| run.shortfall(printed, answer).filter(|_| recording.is_whole()))
        })
    };
    run.and_then(fault).or_else(|| {
        let crash = Finding::on_line(Kind::Crash, recording, recording.crash.filter(|crash| crash.line > 0)?);
        let (yours, path) = run.and_then(R::last_seen).unzip();
        Some(Finding { yours, path: path.unwrap_or_default(), ..crash })
    })
}

//! Finds out why a program is wrong. Built with the feature `diagnosis`, which is on by default.
//!
//! [`game2048`] and [`shark`] model the known mistakes, and so can name one from answers alone.
//! [`judge`] reads what was seen of a run, and names the line.

mod findings;
pub mod judge;
mod kind;
mod mistakes;
mod positions;
mod prints;
mod recording;
mod steps;

pub use kind::Kind;
pub use mistakes::{Mistake, Suspect, Wording, game2048, shark};
pub use prints::{Origin, Stray, Trace};

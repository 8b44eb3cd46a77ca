//! Finds out why a program is wrong. Built with the feature `diagnosis`, which is on by default.
//!
//! [`game2048`] and [`shark`] model the known mistakes, and so can name one from answers alone.
//! [`judge`] reads what was seen of a run, and names the line. It needs the feature `watch`.

// Some of what the judge shares with the rest is of use to the judge alone.
#![cfg_attr(not(feature = "watch"), allow(dead_code))]

#[cfg(feature = "watch")]
pub mod judge;
mod kind;
mod mistakes;
mod positions;
mod prints;

pub use kind::Kind;
pub use mistakes::{Mistake, Suspect, Wording, game2048, shark};
pub use prints::{Origin, Stray, Trace};

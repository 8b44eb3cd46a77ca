//! Finds out why a program is wrong. Built with the feature `diagnosis`, which is on by default.
//!
//! [`game2048`] and [`shark`] model the known mistakes, and so can name one from answers alone.
//! [`judge`] reads what was seen of a run, and names the line.

pub mod game2048;
pub mod judge;
mod mistake;
pub mod shark;

pub use judge::{Kind, Origin, Stray, Trace};
pub use mistake::{Mistake, Suspect, Wording};

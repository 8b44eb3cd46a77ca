//! Finds out why a program is wrong. Built with the feature `diagnosis`, which is on by default.
//!
//! [`game2048`] and [`shark`] model the known mistakes, and so can name one from answers alone.

pub mod game2048;
mod mistake;
pub mod shark;

pub use mistake::{Mistake, Stray, Suspect, Trace, Wording};

//! The true positions of each puzzle.

pub mod hunts;
pub mod tiles;

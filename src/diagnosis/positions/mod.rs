//! The true positions of each puzzle, and recognising them in a program's values.

pub mod boards;
pub mod held;
pub mod hunts;
pub mod picture;
pub mod tables;
pub mod tiles;

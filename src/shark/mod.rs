//! Teenage Shark (problem 19236): the largest sum of fish that a shark can eat on a 4×4 board.
//!
//! ```
//! use tileshark::shark::{Board, Event};
//!
//! let board: Board = "7 6 2 3 15 6 9 8 / 3 1 1 8 14 7 10 1 / 6 1 13 6 4 3 11 4 / 16 1 8 7 5 2 12 2".parse()?;
//! let prey: Vec<u8> = board.explore().next.iter().map(|hunt| hunt.fish.number()).collect();
//! assert_eq!(prey, [12, 15, 8]);
//!
//! let solution = board.solve();
//! let steps = board.replay(&solution.eaten)?;
//! assert!(matches!(steps[0].event, Event::Eat { from: None, .. }));
//! assert_eq!(steps.last().map(|step| step.sea.score()), Some(solution.answer));
//! # Ok::<(), tileshark::InputError>(())
//! ```

pub(crate) mod board;
mod compass;
mod replay;
mod sea;
mod search;

pub use board::{Board, Fish};
pub use compass::{Cell, Direction};
pub use replay::{Blocked, Event, Obstacle, Step};
pub use sea::{Sea, Shark};
pub use search::{Choice, Hunt, Solution};

#[cfg(feature = "diagnosis")]
pub use crate::diagnosis::shark::{self as mistakes, Position};

/// The length of a side of the board.
pub const SIDE: usize = 4;
/// The number of cells, and of fish.
pub const CELLS: usize = SIDE * SIDE;

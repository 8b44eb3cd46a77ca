//! 2048 (problem 12100): the largest tile that a few moves can make. No new tile ever appears.
//!
//! ```
//! use tileshark::game2048::{Board, Move};
//!
//! let board = Board::new(&[2, 2, 4, 0], 2)?;
//! assert_eq!(board.tilt(Move::Left).tiles(), [4, 0, 4, 0]);
//!
//! let solution = board.solve(5)?;
//! assert_eq!((solution.answer, solution.moves.len()), (8, 2));
//! # Ok::<(), tileshark::InputError>(())
//! ```

mod board;
mod choices;
mod parse;
mod replay;
mod search;
mod tilt;

pub use board::Board;
pub use choices::Choice;
pub use replay::Step;
#[cfg(any(target_arch = "wasm32", feature = "diagnosis"))]
pub(crate) use search::check_max_moves;
pub use search::{Progress, Solution};
pub use tilt::{Move, Slide};

#[cfg(feature = "diagnosis")]
pub use crate::diagnosis::{Origin, game2048 as mistakes};

/// The side of the largest board.
pub const MAX_SIZE: usize = 32;
/// The most moves that a search takes.
pub const MAX_MOVES: usize = 30;
/// The most moves that a replay takes.
pub const MAX_LINE: usize = 1000;

//! Exact solvers for two coding-test puzzles: [2048](game2048) and [Teenage Shark](shark).
//!
//! Both modules have one shape. Text or numbers become a checked `Board`; a search returns a line;
//! a replay turns any line into steps.
//!
//! ```
//! use tileshark::{game2048, shark};
//!
//! let board: game2048::Board = "3\n2 2 2\n4 4 4\n8 8 8".parse()?;
//! let solution = board.solve(5)?;
//! assert_eq!(solution.answer, 16);
//! assert_eq!(board.replay(&solution.moves)?[0].board.largest(), 16);
//!
//! let board: shark::Board = "7 6 2 3 15 6 9 8
//!                            3 1 1 8 14 7 10 1
//!                            6 1 13 6 4 3 11 4
//!                            16 1 8 7 5 2 12 2".parse()?;
//! assert_eq!(board.solve().answer, 33);
//! # Ok::<(), tileshark::InputError>(())
//! ```

#[cfg(feature = "diagnosis")]
pub mod diagnosis;
mod error;
pub mod game2048;
pub mod shark;
mod text;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

#[cfg(feature = "diagnosis")]
pub use diagnosis::{Mistake, Stray, Suspect, Trace, Wording};
pub use error::{Fault, InputError};

// The search's own tests share the naive reference with the tests of the public API.
#[cfg(test)]
extern crate self as tileshark;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;

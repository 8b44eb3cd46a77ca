//! Reads what a recorder saw of a program's run, and says where the program first left the rules.
//!
//! A recorder knows no rules, and the judge knows no names. It recognises the program's boards
//! because they once held the input, and then follows them:
//!
//! ```text
//! call 51 30 move                    move, called on line 51,
//! local 30 b [[4,0],[4,2]]           is given this board
//! local 38 b [[0,0],[4,2]]           and line 38 loses a tile
//! return 40
//! call 52 45 dfs                     The search goes on from a board that no move makes:
//! local 45 b [[0,0],[4,2]]           a wrong step in move.
//! ```
//!
//! A wrong finding is worse than none, so whatever is not understood gives `None`.

mod finding;
pub(crate) mod game2048;
mod recording;
mod score;
pub(crate) mod shark;
mod value;

pub use super::prints::{Origin, Stray, Trace};
pub use finding::{Finding, Kind, Stage};
pub use shark::Picture;

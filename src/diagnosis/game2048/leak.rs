//! The ways in which a search fails to restore its board.

use super::{Move, Order};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leak {
    /// The recursion shares one board.
    Everywhere,
    /// Each call has its own copy, but its four moves share it.
    AmongSiblings,
    /// The backup is a global, which deeper calls overwrite.
    OneBackup,
    /// Restoring makes the backup itself the board, so that later moves change it.
    Alias,
    /// A loop over all lines shares one board.
    AmongLines,
}

impl Leak {
    /// One call of the recursion, and what it leaves in its caller's hands.
    ///
    /// `branch` makes a move and recurses. It returns the state after that move and what the deeper
    /// call left, or `None` to give up. A state is a board, or the moves that made it.
    pub fn call<State: Clone>(
        self,
        order: Order,
        mut state: State,
        mut branch: impl FnMut(&State, Move) -> Option<(State, Option<State>)>,
    ) -> Option<Option<State>> {
        let mut first = None;
        for towards in order {
            let (next, left_behind) = branch(&state, towards)?;
            match self {
                Self::OneBackup => state = left_behind.unwrap_or(state),
                Self::Alias if first.is_none() => first = Some(left_behind.unwrap_or(next)),
                _ => state = left_behind.unwrap_or(next),
            }
        }
        Some(match self {
            Self::AmongSiblings => None,
            Self::Alias => first,
            _ => Some(state),
        })
    }
}

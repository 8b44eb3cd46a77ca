//! How a search gets its board back before it tries the next move, or fails to.

use super::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restoring {
    Always,
    /// The recursion shares one board.
    Never,
    /// Each call has its own copy, but its four moves share it.
    OncePerCall,
    /// The backup is a global, which deeper calls overwrite.
    FromGlobalBackup,
    /// Restoring makes the backup itself the board, so that later moves change it.
    ByAlias,
    /// There is no recursion: a loop plays every sequence of moves on the same board.
    NeverBetweenSequences,
}

/// What trying one move leaves. A state is a board, or the moves that made it.
pub struct Branch<State> {
    pub after_move: State,
    /// What the deeper call made of that state, if it can change its caller's.
    pub after_call: Option<State>,
}

impl Restoring {
    /// One call of the recursion. `try_move` makes a move and recurses, or gives up with `None`.
    /// Unless it gave up, the result is this call's [`Branch::after_call`].
    pub fn call<State>(
        self,
        moves: impl IntoIterator<Item = Move>,
        mut state: State,
        mut try_move: impl FnMut(&State, Move) -> Option<Branch<State>>,
    ) -> Option<Option<State>> {
        // With an alias, only the first move is made on the caller's board.
        let mut callers = None;
        for towards in moves {
            let Branch { after_move, after_call } = try_move(&state, towards)?;
            match self {
                Self::Always => {}
                Self::FromGlobalBackup => state = after_call.unwrap_or(state),
                Self::ByAlias if callers.is_none() => callers = Some(after_call.unwrap_or(after_move)),
                _ => state = after_call.unwrap_or(after_move),
            }
        }
        Some(match self {
            Self::Always | Self::OncePerCall => None,
            Self::ByAlias => callers,
            _ => Some(state),
        })
    }
}

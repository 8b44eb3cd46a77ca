//! The first step at which a described program leaves the rules.

use super::behaviour::{Behaviour, RULES, Scoring};
use super::restoring::{Branch, Restoring};
use super::{Board, Move, Solution};

/// A board, and the moves that were played to make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The moves from the starting board.
    pub moves: Vec<Move>,
    /// The board after them.
    pub board: Board,
}

fn head(moves: &[Move], count: usize) -> &[Move] {
    &moves[..count.min(moves.len())]
}

fn play(behaviour: &Behaviour, start: &Board, moves: &[Move]) -> Position {
    let board = moves.iter().fold(start.clone(), |board, &towards| behaviour.tilt(&board, towards));
    Position { moves: moves.to_vec(), board }
}

/// The position by the rules and the program's. A mistake in scoring changes no board.
pub fn first(
    behaviour: &Behaviour,
    start: &Board,
    max_moves: usize,
    right: &Solution,
    mistaken: &Solution,
) -> [Position; 2] {
    if behaviour.restoring != Restoring::Always {
        return first_unrestored(behaviour, start, max_moves);
    }
    // The moves to follow are those that make the answer that the other side cannot.
    let better = if mistaken.answer > right.answer { mistaken } else { right };
    let moves = if behaviour.scoring == Scoring::EveryBoard { &better.moves[..] } else { &[] };
    let by_rules = head(moves, max_moves);
    let by_program = if behaviour.greedy.is_some() {
        &mistaken.moves
    } else {
        let allowed = moves.windows(2).take_while(|pair| behaviour.repeats_moves || pair[0] != pair[1]);
        head(moves, behaviour.depth.moves(start, max_moves).min(1 + allowed.count()))
    };
    first_unequal(by_rules.len().max(by_program.len()), |count| {
        [play(&RULES, start, head(by_rules, count)), play(behaviour, start, head(by_program, count))]
    })
}

/// The first sixteen sequences of a search differ in their last two moves only, which is enough to
/// show any failure to restore.
fn first_unrestored(behaviour: &Behaviour, start: &Board, max_moves: usize) -> [Position; 2] {
    let shared = vec![behaviour.order[0]; max_moves.saturating_sub(2)];
    let mut sequences = Vec::new();
    list_sequences(behaviour, &shared, shared.clone(), max_moves.min(2), &mut sequences);
    if behaviour.restoring == Restoring::NeverBetweenSequences {
        let mut so_far = Vec::new();
        for [meant, played] in &mut sequences {
            so_far.extend_from_slice(meant);
            played.clone_from(&so_far);
        }
    }
    first_unequal(sequences.len() - 1, |i| {
        let [meant, played] = &sequences[i];
        [play(&RULES, start, meant), play(behaviour, start, played)]
    })
}

/// Lists each sequence that the search means to play, with the moves that it really has played.
fn list_sequences(
    behaviour: &Behaviour,
    meant: &[Move],
    played: Vec<Move>,
    left: usize,
    sequences: &mut Vec<[Vec<Move>; 2]>,
) -> Option<Vec<Move>> {
    if left == 0 {
        sequences.push([meant.to_vec(), played]);
        return None;
    }
    let try_move = |played: &Vec<Move>, towards| {
        let [meant, after_move] = [meant, played].map(|moves| [moves, &[towards]].concat());
        let after_call = list_sequences(behaviour, &meant, after_move.clone(), left - 1, sequences);
        Some(Branch { after_move, after_call })
    };
    behaviour.restoring.call(behaviour.order, played, try_move).flatten()
}

/// Of the pairs numbered 0 to `last`, the first whose boards differ, or else the last.
fn first_unequal(last: usize, pair: impl Fn(usize) -> [Position; 2]) -> [Position; 2] {
    let unequal = (0..last).map(&pair).find(|[right, mistaken]| right.board != mistaken.board);
    unequal.unwrap_or_else(|| pair(last))
}

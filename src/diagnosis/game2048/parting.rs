//! The first step at which a flawed program parts from the rules.

use super::{Board, Flaw, Leak, Move, Order, Solution};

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

fn play(start: &Board, moves: &[Move], tilt: impl Fn(&Board, Move) -> Board) -> Position {
    let board = moves.iter().fold(start.clone(), |board, &towards| tilt(&board, towards));
    Position { moves: moves.to_vec(), board }
}

/// The position by the rules and with the flaw. A flaw in reading the answer changes no board.
pub fn find(
    flaw: Flaw,
    start: &Board,
    max_moves: usize,
    right: &Solution,
    mistaken: &Solution,
) -> [Position; 2] {
    // The line to follow is the one that makes the answer that the other side cannot.
    let line = &if mistaken.answer > right.answer { mistaken } else { right }.moves[..];
    let (by_rules, by_flaw) = match flaw {
        Flaw::Leak(leak, order) => return leaked(start, max_moves, leak, order),
        Flaw::MaxOnlyOnMerge { .. } | Flaw::MaxOnlyAtFullDepth => (head(line, 0), head(line, 0)),
        Flaw::Slip(_) => (line, line),
        Flaw::Count(count) => (head(line, max_moves), head(line, count.moves(start, max_moves))),
        Flaw::NeverRepeats => {
            (line, head(line, 1 + line.windows(2).take_while(|pair| pair[0] != pair[1]).count()))
        }
        Flaw::Greedy { .. } => (line, &mistaken.moves[..]),
    };
    let flawed = |board: &Board, towards| flaw.tilt(board, towards);
    first_difference(by_rules.len().max(by_flaw.len()), |count| {
        [play(start, head(by_rules, count), Board::tilt), play(start, head(by_flaw, count), flawed)]
    })
}

/// The first sixteen lines of a search differ in their last two moves only, and show any leak.
fn leaked(start: &Board, max_moves: usize, leak: Leak, order: Order) -> [Position; 2] {
    let stem = vec![order[0]; max_moves.saturating_sub(2)];
    let mut lines = Vec::new();
    walk(leak, order, &stem, stem.clone(), max_moves.min(2), &mut lines);
    if leak == Leak::AmongLines {
        let mut so_far = Vec::new();
        for [meant, played] in &mut lines {
            so_far.extend_from_slice(meant);
            played.clone_from(&so_far);
        }
    }
    first_difference(lines.len() - 1, |i| lines[i].each_ref().map(|moves| play(start, moves, Board::tilt)))
}

/// Lists each line that the search means to play, with the moves that it really has played.
fn walk(
    leak: Leak,
    order: Order,
    meant: &[Move],
    played: Vec<Move>,
    left: usize,
    lines: &mut Vec<[Vec<Move>; 2]>,
) -> Option<Vec<Move>> {
    if left == 0 {
        lines.push([meant.to_vec(), played]);
        return None;
    }
    let branch = |played: &Vec<Move>, towards| {
        let [meant, played] = [meant, played].map(|moves| [moves, &[towards]].concat());
        Some((played.clone(), walk(leak, order, &meant, played, left - 1, lines)))
    };
    leak.call(order, played, branch).flatten()
}

fn first_difference(last: usize, positions: impl Fn(usize) -> [Position; 2]) -> [Position; 2] {
    let differing = (0..last).map(&positions).find(|[right, mistaken]| right.board != mistaken.board);
    differing.unwrap_or_else(|| positions(last))
}

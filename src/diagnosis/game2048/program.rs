//! Runs a flawed program. Work is counted, not timed, so the same input gives the same result.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::{Board, Count, Flaw, Leak, Move, Order, Solution, Taste};
use crate::game2048::MAX_MOVES;

/// Cells moved in one run: enough for five moves on any board, and some tens of milliseconds.
const BUDGET: usize = 6_000_000;
/// What a move costs beside its cells. It also bounds the memory that small boards take.
const OVERHEAD: usize = 64;
/// Looks of the true search's watcher, which come about a thousand boards apart.
const LOOKS: usize = 500;

/// The program's answer, with its line where it has one, or `None` past the budget.
pub fn run(flaw: Flaw, board: &Board, max_moves: usize) -> Option<Solution> {
    if max_moves > MAX_MOVES {
        return None;
    }
    let ceiling = board.tiles.iter().sum::<u32>().checked_ilog2().map_or(0, |exponent| 1 << exponent);
    let mut program = Program { flaw, ceiling, budget: BUDGET, known: HashMap::new() };
    let bare = |answer| Solution { answer, moves: Vec::new() };
    match flaw {
        Flaw::Leak(Leak::AmongLines, order) => program.all_lines(board, max_moves, order).map(bare),
        Flaw::Leak(..) | Flaw::MaxOnlyOnMerge { .. } => {
            program.search(board, max_moves, None).map(|end| bare(end.best))
        }
        // A board that can move once can move for ever.
        Flaw::MaxOnlyAtFullDepth if max_moves > 0 && Move::ALL.iter().all(|&m| board.tilt(m) == *board) => {
            Some(bare(0))
        }
        Flaw::MaxOnlyAtFullDepth => solve(board, max_moves),
        Flaw::Slip(_) | Flaw::NeverRepeats => program.line(board, max_moves),
        Flaw::Count(count) => solve(board, count.moves(board, max_moves)),
        Flaw::Greedy { taste, order, must_change } => {
            Some(greedy(board, max_moves, taste, order, must_change))
        }
    }
}

impl Count {
    pub fn moves(self, board: &Board, max_moves: usize) -> usize {
        match self {
            Self::OneFewer => max_moves.saturating_sub(1),
            Self::OneMore => max_moves + 1,
            Self::OtherProblem if max_moves == 5 => 10,
            Self::OtherProblem => 5,
            Self::Size => board.n,
        }
    }
}

fn solve(board: &Board, moves: usize) -> Option<Solution> {
    let mut looks = 0..LOOKS;
    let watch = &mut |_: &_| looks.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
    board.solve_watched(moves, watch).ok()?.ok()
}

/// The tiles that a move makes by merging, each twice.
fn merged(board: &Board, towards: Move) -> Vec<u32> {
    let step = board.step(towards);
    step.slides.iter().filter(|slide| slide.merged).map(|slide| step.board.tiles[slide.to]).collect()
}

fn greedy(start: &Board, max_moves: usize, taste: Taste, order: Order, must_change: bool) -> Solution {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    for _ in 0..max_moves {
        let liking = |&towards: &Move| match taste {
            Taste::LargestTile => u64::from(board.tilt(towards).largest()),
            Taste::FewestTiles => merged(&board, towards).len() as u64,
            Taste::Points => merged(&board, towards).into_iter().map(u64::from).sum(),
        };
        let allowed = order.into_iter().rev().filter(|&towards| !must_change || board.tilt(towards) != board);
        let Some(towards) = allowed.max_by_key(liking) else { break };
        board = board.tilt(towards);
        moves.push(towards);
    }
    Solution { answer: board.largest(), moves }
}

/// What a call of the recursion leaves behind.
#[derive(Clone)]
struct End {
    best: u32,
    /// The caller's board, if the call can change it.
    leaked: Option<Board>,
}

struct Program {
    flaw: Flaw,
    /// However tiles merge, none outgrows their sum. Once this is made, the rest of a search is idle.
    ceiling: u32,
    budget: usize,
    /// Calls already made, by board, moves left and forbidden move.
    known: HashMap<(Board, usize, Option<Move>), End>,
}

impl Program {
    fn tilt(&mut self, board: &Board, towards: Move) -> Option<Board> {
        self.budget = self.budget.checked_sub(board.tiles.len() + OVERHEAD)?;
        Some(self.flaw.tilt(board, towards))
    }

    fn forbidden_after(&self, towards: Move) -> Option<Move> {
        matches!(self.flaw, Flaw::NeverRepeats).then_some(towards)
    }

    /// The usual recursion, with the flaw in it.
    fn search(&mut self, board: &Board, left: usize, forbidden: Option<Move>) -> Option<End> {
        let mut best = if let Flaw::MaxOnlyOnMerge { from } = self.flaw { from } else { board.largest() };

        if left == 0 || best >= self.ceiling {
            return Some(End { best, leaked: None });
        }
        let (flaw, key) = (self.flaw, (board.clone(), left, forbidden));
        if let Some(end) = self.known.get(&key) {
            return Some(end.clone());
        }
        let mut branch = |board: &Board, towards| {
            if best >= self.ceiling {
                return Some((board.clone(), None));
            }
            if let Flaw::MaxOnlyOnMerge { .. } = flaw {
                best = merged(board, towards).into_iter().fold(best, u32::max);
            }
            let next = self.tilt(board, towards)?;
            let below = self.search(&next, left - 1, self.forbidden_after(towards))?;
            best = best.max(below.best);
            Some((next, below.leaked))
        };
        let mut leaked = None;
        if let Flaw::Leak(leak, order) = flaw {
            leaked = leak.call(order, board.clone(), branch)?;
        } else {
            for towards in Move::ALL.into_iter().filter(|&towards| Some(towards) != forbidden) {
                branch(board, towards)?;
            }
        }
        let end = End { best, leaked };
        self.known.insert(key, end.clone());
        Some(end)
    }

    /// Searches, then follows the best answer down to get a line that makes it.
    fn line(&mut self, start: &Board, max_moves: usize) -> Option<Solution> {
        let answer = self.search(start, max_moves, None)?.best;
        let (mut board, mut moves) = (start.clone(), Vec::new());
        self.budget = BUDGET;
        while board.largest() < answer {
            let forbidden = moves.last().and_then(|&last| self.forbidden_after(last));
            let (towards, next) =
                Move::ALL.into_iter().filter(|&it| Some(it) != forbidden).find_map(|towards| {
                    let next = self.tilt(&board, towards)?;
                    let end =
                        self.search(&next, max_moves - moves.len() - 1, self.forbidden_after(towards))?;
                    (end.best == answer).then_some((towards, next))
                })?;
            moves.push(towards);
            board = next;
        }
        Some(Solution { answer, moves })
    }

    fn all_lines(&mut self, start: &Board, length: usize, order: Order) -> Option<u32> {
        let lines = 4_usize.checked_pow(length as u32)?;
        self.budget.checked_sub(lines.checked_mul(length * (start.tiles.len() + OVERHEAD))?)?;
        let moves =
            (0..lines).flat_map(|line| (0..length).rev().map(move |digit| order[line >> (2 * digit) & 3]));
        Some(moves.fold(start.clone(), |board, towards| board.tilt(towards)).largest())
    }
}

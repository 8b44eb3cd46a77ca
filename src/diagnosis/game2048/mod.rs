//! Wrong programs, modelled as small variations on the rules.
//!
//! ```
//! use tileshark::game2048::Board;
//!
//! let board: Board = "2\n2 0\n0 8".parse()?;
//! let suspects = board.suspects(5, &board.solve(5)?, 0);
//! assert_eq!(suspects.found[0].mistake.id, "max-only-on-merge");
//! # Ok::<(), tileshark::InputError>(())
//! ```

mod catalog;
mod leak;
mod parting;
mod program;
mod slip;
mod trace;

pub use catalog::MISTAKES;
pub use parting::Position;
pub use trace::Origin;

use crate::game2048::{Board, Move, Solution};
use crate::{Mistake, Suspect};
use leak::Leak;
use slip::Slip;

/// One variant of one mistake.
#[derive(Clone, Copy, Debug)]
pub struct Model(Flaw);

/// The order in which a program tries the moves. A right program's answer does not depend on it.
type Order = [Move; 4];

#[derive(Clone, Copy, Debug)]
enum Flaw {
    Leak(Leak, Order),
    MaxOnlyOnMerge { from: u32 },
    MaxOnlyAtFullDepth,
    Slip(Slip),
    Count(Count),
    NeverRepeats,
    Greedy { taste: Taste, order: Order, must_change: bool },
}

impl Flaw {
    /// A move as a program with this flaw makes it.
    fn tilt(self, board: &Board, towards: Move) -> Board {
        if let Self::Slip(slip) = self { slip.tilt(board, towards) } else { board.tilt(towards) }
    }
}

#[derive(Clone, Copy, Debug)]
enum Count {
    OneFewer,
    OneMore,
    /// Ten for five, and five for any other limit.
    OtherProblem,
    Size,
}

/// What a greedy program looks for.
#[derive(Clone, Copy, Debug)]
enum Taste {
    LargestTile,
    FewestTiles,
    Points,
}

impl Model {
    /// Every variant of every mistake, in the order of [`MISTAKES`].
    pub fn all() -> Vec<Self> {
        let orders: Vec<Order> = (0..256_usize)
            .map(|digits| [6, 4, 2, 0].map(|shift| Move::ALL[digits >> shift & 3]))
            .filter(|order| Move::ALL.iter().all(|towards| order.contains(towards)))
            .collect();
        let mut flaws = Vec::new();
        for leak in [Leak::Everywhere, Leak::AmongSiblings, Leak::OneBackup, Leak::Alias, Leak::AmongLines] {
            flaws.extend(orders.iter().map(|&order| Flaw::Leak(leak, order)));
        }
        flaws.extend([
            Flaw::MaxOnlyOnMerge { from: 0 },
            Flaw::MaxOnlyOnMerge { from: 2 },
            Flaw::MaxOnlyAtFullDepth,
        ]);
        flaws.extend(Slip::ALL.map(Flaw::Slip));
        flaws.extend([Count::OneFewer, Count::OneMore, Count::OtherProblem, Count::Size].map(Flaw::Count));
        flaws.push(Flaw::NeverRepeats);
        for taste in [Taste::LargestTile, Taste::FewestTiles, Taste::Points] {
            for must_change in [false, true] {
                flaws.extend(orders.iter().map(|&order| Flaw::Greedy { taste, order, must_change }));
            }
        }
        flaws.into_iter().map(Self).collect()
    }

    /// The mistake of which this is a variant.
    pub fn mistake(self) -> &'static Mistake {
        match self.0 {
            Flaw::Leak(..) => &catalog::STATE_NOT_RESTORED,
            Flaw::MaxOnlyOnMerge { .. } => &catalog::MAX_ONLY_ON_MERGE,
            Flaw::MaxOnlyAtFullDepth => &catalog::MAX_ONLY_AT_FULL_DEPTH,
            Flaw::Slip(Slip::MergesWithNext | Slip::Cascades | Slip::RepeatsUntilStill) => {
                &catalog::MERGES_TWICE
            }
            Flaw::Slip(Slip::FromFarEnd(_)) => &catalog::MERGES_FROM_FAR_END,
            Flaw::Slip(Slip::MergesBeforeSliding) => &catalog::NO_MERGE_ACROSS_GAPS,
            Flaw::Slip(Slip::LeavesGaps | Slip::LeavesGapsInFront) => &catalog::GAPS_LEFT_AFTER_MERGE,
            Flaw::Count(_) => &catalog::WRONG_MOVE_COUNT,
            Flaw::NeverRepeats => &catalog::NEVER_REPEATS_DIRECTION,
            Flaw::Greedy { .. } => &catalog::GREEDY,
        }
    }

    /// What such a program prints, or `None` if that is too much work to find out.
    pub fn answer(self, board: &Board, max_moves: usize) -> Option<u32> {
        program::run(self.0, board, max_moves).map(|solution| solution.answer)
    }
}

/// The mistakes of which one variant gives every one of these answers.
pub fn diagnose(runs: impl IntoIterator<Item = (Board, u32)>, max_moves: usize) -> Vec<&'static Mistake> {
    let mut models = Model::all();
    for (board, answer) in runs {
        models.retain(|model| model.answer(&board, max_moves) == Some(answer));
    }
    let mut mistakes: Vec<_> = models.into_iter().map(Model::mistake).collect();
    mistakes.dedup_by_key(|mistake| mistake.id);
    mistakes
}

/// The mistakes that would give one wrong answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suspects {
    /// Those that give it.
    pub found: Vec<Suspect<Position>>,
    /// Those that take too long to try on this board with this many moves.
    pub unchecked: Vec<&'static Mistake>,
}

impl Board {
    /// Which mistakes give `answer`, when `right` is the solution. None explains the right answer.
    pub fn suspects(&self, max_moves: usize, right: &Solution, answer: u32) -> Suspects {
        let mut suspects = Suspects::default();
        if answer == right.answer {
            return suspects;
        }
        for variants in Model::all().chunk_by(|a, b| a.mistake().id == b.mistake().id) {
            let mistake = variants[0].mistake();
            for &Model(flaw) in variants {
                // The costlier variants come later, and would run out too.
                let Some(solution) = program::run(flaw, self, max_moves) else {
                    suspects.unchecked.push(mistake);
                    break;
                };
                if solution.answer == answer {
                    let [right, mistaken] = parting::find(flaw, self, max_moves, right, &solution);
                    suspects.found.push(Suspect { mistake, right, mistaken });
                    break;
                }
            }
        }
        suspects
    }
}

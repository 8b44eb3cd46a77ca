//! Wrong programs, modelled as small variations on the rules.
//!
//! ```
//! use tileshark::shark::Board;
//!
//! let board: Board = "7 6 2 3 15 6 9 8 / 3 1 1 8 14 7 10 1 / 6 1 13 6 4 3 11 4 / 16 1 8 7 5 2 12 2".parse()?;
//! assert!(board.suspects(33 - 7).iter().any(|suspect| suspect.mistake.id == "first-fish-not-counted"));
//! # Ok::<(), tileshark::InputError>(())
//! ```

mod catalog;
mod position;
mod program;
mod table;
mod trace;

pub use catalog::MISTAKES;
pub use position::Position;

use crate::shark::{Board, Fish};
use crate::{Mistake, Suspect};
use program::Round;

/// One variant of one mistake.
#[derive(Clone, Copy, Debug)]
pub struct Model(Flaw);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    Leak(Leak, Look),
    Undo(Undo),
    AvoidsEmptyCells,
    StopsAtGap,
    OneCell,
    EveryCellStaysBlocked,
    FirstCellStaysBlocked,
    Clockwise,
    TurnNotKept,
    /// The branch for an empty cell forgets it.
    TurnKeptOnlyInSwaps,
    DirectionsStay,
    /// Only a swim into an empty cell takes the direction along.
    DirectionsStayInSwaps,
    /// The swimmer takes its direction along, and leaves a copy for the other fish.
    DirectionCopied,
    /// Whatever is in each cell swims, so a fish may swim twice or not at all.
    EachCell,
    /// The same, but it skips a fish that has swum.
    EachCellOnce,
    /// The fish are listed in reading order first.
    ListedByCell,
    FirstFishNotCounted,
    Greedy,
}

/// What one branch of the search leaves behind for the next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Leak {
    Everything,
    /// Only the eaten fish is put back.
    Swims,
    /// The rows are copied, but the fish in them are shared.
    TurnsAndBites,
    Turns,
    Bites,
    /// The prey is removed before the copy is made.
    OwnBite,
    /// One copy is made before the loop over the prey.
    OwnRound,
    /// Each prey is added to the same sum.
    Sum,
}

/// What is wrong with the undo of a program that keeps one map and a table of fish.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Undo {
    SwimsStay,
    /// The backup is a global, which deeper calls overwrite.
    OneBackup,
    MapOnly,
    PreyStaysDead,
    PreyNotPutBack,
}

/// When the program looks for prey. It matters only if the board changes meanwhile.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Look {
    BeforeEachBite,
    /// Prey that is gone by its turn adds the mark of an empty cell to the sum.
    Once {
        empty: i32,
    },
}

impl Model {
    /// Every variant of every mistake, in the order of [`MISTAKES`].
    pub fn all() -> Vec<Self> {
        let flaws = [
            Flaw::Leak(Leak::Everything, Look::BeforeEachBite),
            Flaw::Leak(Leak::Everything, Look::Once { empty: 0 }),
            Flaw::Leak(Leak::Everything, Look::Once { empty: -1 }),
            Flaw::Leak(Leak::Swims, Look::BeforeEachBite),
            Flaw::Leak(Leak::TurnsAndBites, Look::BeforeEachBite),
            Flaw::Leak(Leak::TurnsAndBites, Look::Once { empty: 0 }),
            Flaw::Leak(Leak::TurnsAndBites, Look::Once { empty: -1 }),
            Flaw::Leak(Leak::Turns, Look::BeforeEachBite),
            Flaw::Leak(Leak::Bites, Look::BeforeEachBite),
            Flaw::Leak(Leak::OwnBite, Look::BeforeEachBite),
            Flaw::Leak(Leak::OwnRound, Look::Once { empty: 0 }),
            Flaw::Leak(Leak::Sum, Look::BeforeEachBite),
            Flaw::Undo(Undo::SwimsStay),
            Flaw::Undo(Undo::OneBackup),
            Flaw::Undo(Undo::MapOnly),
            Flaw::Undo(Undo::PreyStaysDead),
            Flaw::Undo(Undo::PreyNotPutBack),
            Flaw::AvoidsEmptyCells,
            Flaw::StopsAtGap,
            Flaw::OneCell,
            Flaw::EveryCellStaysBlocked,
            Flaw::FirstCellStaysBlocked,
            Flaw::Clockwise,
            Flaw::TurnNotKept,
            Flaw::TurnKeptOnlyInSwaps,
            Flaw::DirectionsStay,
            Flaw::DirectionsStayInSwaps,
            Flaw::DirectionCopied,
            Flaw::EachCell,
            Flaw::EachCellOnce,
            Flaw::ListedByCell,
            Flaw::FirstFishNotCounted,
            Flaw::Greedy,
        ];
        flaws.map(Self).to_vec()
    }

    /// The mistake of which this is a variant.
    pub fn mistake(self) -> &'static Mistake {
        match self.0 {
            Flaw::Leak(..) | Flaw::Undo(_) => &catalog::STATE_NOT_RESTORED,
            Flaw::AvoidsEmptyCells => &catalog::FISH_AVOID_EMPTY_CELLS,
            Flaw::StopsAtGap => &catalog::SHARK_STOPS_AT_GAP,
            Flaw::OneCell => &catalog::SHARK_ONE_CELL,
            Flaw::EveryCellStaysBlocked | Flaw::FirstCellStaysBlocked => &catalog::SHARK_CELL_NOT_CLEARED,
            Flaw::Clockwise => &catalog::TURNS_CLOCKWISE,
            Flaw::TurnNotKept | Flaw::TurnKeptOnlyInSwaps => &catalog::TURN_NOT_KEPT,
            Flaw::DirectionsStay | Flaw::DirectionsStayInSwaps | Flaw::DirectionCopied => {
                &catalog::SWAP_LEAVES_DIRECTIONS
            }
            Flaw::EachCell | Flaw::EachCellOnce | Flaw::ListedByCell => &catalog::GRID_ORDER,
            Flaw::FirstFishNotCounted => &catalog::FIRST_FISH_NOT_COUNTED,
            Flaw::Greedy => &catalog::GREEDY,
        }
    }

    /// What such a program prints.
    pub fn answer(self, board: &Board) -> u32 {
        best(&program::run(self.0, board)).score
    }
}

/// The mistakes of which one variant gives every one of these answers.
pub fn diagnose(runs: impl IntoIterator<Item = (Board, u32)>) -> Vec<&'static Mistake> {
    let mut models = Model::all();
    for (board, answer) in runs {
        models.retain(|model| model.answer(&board) == answer);
    }
    let mut mistakes: Vec<_> = models.into_iter().map(Model::mistake).collect();
    mistakes.dedup_by_key(|mistake| mistake.id);
    mistakes
}

fn best(rounds: &[Round]) -> &Position {
    let bites = rounds.iter().map(|round| &round[0]);
    bites.fold(&rounds[0][0], |best, bite| if bite.score > best.score { bite } else { best })
}

impl Board {
    /// Which mistakes give `answer`. None explains the right answer.
    pub fn suspects(&self, answer: u32) -> Vec<Suspect<Position>> {
        let right = self.solve();
        let mut suspects: Vec<Suspect<Position>> = Vec::new();
        for model in Model::all().into_iter().filter(|_| answer != right.answer) {
            let (mistake, rounds) = (model.mistake(), program::run(model.0, self));
            if best(&rounds).score == answer
                && suspects.last().is_none_or(|last| last.mistake.id != mistake.id)
            {
                // The hunt to follow is the one with the sum that the other side cannot reach.
                let hunt = if answer > right.answer { &best(&rounds).eaten } else { &right.eaten };
                let [right, mistaken] = self.parting(hunt, &rounds);
                suspects.push(Suspect { mistake, right, mistaken });
            }
        }
        suspects
    }

    /// The first positions along `hunt` that differ. A side that cannot take a bite stays where it is.
    fn parting(&self, hunt: &[Fish], rounds: &[Round]) -> [Position; 2] {
        let mut pair = [Position::start(self), Position::start(self)];
        for eaten in (1..=hunt.len()).map(|bites| &hunt[..bites]) {
            let right = self.last_round(eaten).unwrap_or_default();
            let mistaken = rounds.iter().find(|round| round[0].eaten == eaten).map_or(&[][..], Vec::as_slice);
            for step in 0..right.len().max(mistaken.len()) {
                for (shown, round) in pair.iter_mut().zip([&right[..], mistaken]) {
                    round.get(step).inspect(|position| shown.clone_from(position));
                }
                let [a, b] = &pair;
                if (a.cells, a.shark, a.score) != (b.cells, b.shark, b.score) {
                    return pair;
                }
            }
        }
        pair
    }
}

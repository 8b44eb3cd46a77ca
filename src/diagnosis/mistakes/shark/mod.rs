//! Models of wrong shark programs, which name a mistake from answers alone.
//!
//! A model describes a program by how it differs from the rules. One whose shark looks no further
//! than the next cell is `Behaviour { reach: Reach::OneCell, ..RULES }`, listed in `catalog` beside
//! the mistake's words. People write this search in two ways, which go wrong differently: `grid`
//! runs a program that copies its grid, and `undo` one that undoes each branch. A mistake is a
//! suspect if one of its variants prints what the real program printed:
//!
//! ```text
//!  7  2 15  9    by the rules, the shark eats 7 and then 26 more: 33
//!  3  1 14 10    the model with `counts_first_fish: false` makes 26
//!  6 13  4 11    so it explains a program that printed 26,
//! 16  8  5 12    and the step to show is the first bite, where the sums are 7 and 0
//! ```
//!
//! ```
//! use tileshark::shark::Board;
//!
//! let board: Board = "7 6 2 3 15 6 9 8 / 3 1 1 8 14 7 10 1 / 6 1 13 6 4 3 11 4 / 16 1 8 7 5 2 12 2".parse()?;
//! assert!(board.suspects(26).iter().any(|suspect| suspect.mistake.id == "first-fish-not-counted"));
//! # Ok::<(), tileshark::InputError>(())
//! ```

mod behaviour;
mod catalog;
mod grid;
mod position;
mod undo;

pub use catalog::MISTAKES;
pub use position::Position;

use crate::diagnosis::positions::hunts;
use crate::shark::{Board, Fish};
use crate::{Mistake, Suspect};
use behaviour::Variant;
use position::Round;

/// One variant of one mistake.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    mistake: &'static Mistake,
    variant: &'static Variant,
}

impl Model {
    /// Every variant of every mistake, in the order of [`MISTAKES`].
    pub fn all() -> Vec<Self> {
        let mut models = Vec::new();
        for entry in catalog::CATALOG {
            models.extend(entry.variants.iter().map(|variant| Self { mistake: &entry.mistake, variant }));
        }
        models
    }

    /// The mistake of which this is a variant.
    pub fn mistake(self) -> &'static Mistake {
        self.mistake
    }

    /// What such a program prints.
    pub fn answer(self, board: &Board) -> u32 {
        best_bite(&self.rounds(board)).score
    }

    /// Every round that such a program plays, in its own order; at least one.
    fn rounds(self, board: &Board) -> Vec<Round> {
        match self.variant {
            Variant::Copies(behaviour) => grid::run(behaviour, board),
            Variant::Undoes(undo) => undo::run(undo, board),
        }
    }
}

/// The mistakes of which one variant gives every one of these answers.
pub fn diagnose(runs: impl IntoIterator<Item = (Board, u32)>) -> Vec<&'static Mistake> {
    let mut models = Model::all();
    for (board, answer) in runs {
        models.retain(|model| model.answer(&board) == answer);
    }
    super::distinct(models.iter().map(|model| model.mistake))
}

fn best_bite(rounds: &[Round]) -> &Position {
    let bites = rounds.iter().map(|round| &round[0]);
    bites.fold(&rounds[0][0], |best, bite| if bite.score > best.score { bite } else { best })
}

impl Board {
    /// Which mistakes give `answer`. None explains the right answer.
    pub fn suspects(&self, answer: u32) -> Vec<Suspect<Position>> {
        let right = self.solve();
        let mut suspects: Vec<Suspect<Position>> = Vec::new();
        for model in Model::all().into_iter().filter(|_| answer != right.answer) {
            let (mistake, rounds) = (model.mistake, model.rounds(self));
            let best = best_bite(&rounds);
            if best.score == answer && suspects.last().is_none_or(|last| last.mistake.id != mistake.id) {
                // The hunt to follow is the one with the sum that the other side cannot reach.
                let hunt = if answer > right.answer { &best.eaten } else { &right.eaten };
                let [right, mistaken] = self.first_difference(hunt, &rounds);
                suspects.push(Suspect { mistake, right, mistaken });
            }
        }
        suspects
    }

    /// The first positions along `hunt` that differ. A side that cannot take a bite stays where it is.
    fn first_difference(&self, hunt: &[Fish], rounds: &[Round]) -> [Position; 2] {
        let mut pair = [Position::start(self), Position::start(self)];
        let by_rules = hunts::Round::first(self).with_descendants();
        for eaten in (1..=hunt.len()).map(|bites| &hunt[..bites]) {
            let right = by_rules.iter().filter(|round| round.eaten == eaten);
            let right: Round =
                right.flat_map(|it| (0..it.seas.len()).map(|i| Position::in_round(it, i))).collect();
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

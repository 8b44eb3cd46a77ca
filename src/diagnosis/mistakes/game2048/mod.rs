//! Models of wrong 2048 programs, which name a mistake from answers alone.
//!
//! A model describes a program by how it differs from the rules. One that lets a new tile merge
//! again is `Behaviour { merging: Merging::AgainWithNext, ..RULES }`, listed in `catalog` beside the
//! mistake's words. `search` runs such a description, and a mistake is a suspect if one of its
//! variants prints what the real program printed. `difference` then finds the step to show:
//!
//! ```text
//!  0 4 4    by the rules, five moves make 8
//!  0 0 0    the model makes 16, and so explains a program that printed 16
//!  2 4 2    along the model's moves, the first two boards that differ are the ones to show
//! ```
//!
//! ```
//! use tileshark::game2048::Board;
//!
//! let board: Board = "3\n0 4 4\n0 0 0\n2 4 2".parse()?;
//! let suspects = board.suspects(5, &board.solve(5)?, 16);
//! assert!(suspects.found.iter().any(|suspect| suspect.mistake.id == "merges-twice"));
//! # Ok::<(), tileshark::InputError>(())
//! ```

mod behaviour;
mod catalog;
mod difference;
mod restoring;
mod search;
mod tilt;

pub use catalog::MISTAKES;
pub use difference::Position;

use crate::game2048::{Board, Move, Solution};
use crate::{Mistake, Suspect};
use behaviour::Behaviour;

/// One variant of one mistake.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    mistake: &'static Mistake,
    behaviour: Behaviour,
}

impl Model {
    /// Every variant of every mistake, in the order of [`MISTAKES`].
    pub fn all() -> Vec<Self> {
        let mut models = Vec::new();
        for entry in catalog::CATALOG {
            let behaviours = entry.variants.iter().flat_map(|variant| variant.in_every_order());
            models.extend(behaviours.map(|behaviour| Self { mistake: &entry.mistake, behaviour }));
        }
        models
    }

    /// The mistake of which this is a variant.
    pub fn mistake(self) -> &'static Mistake {
        self.mistake
    }

    /// What such a program prints, or `None` if that is too much work to find out.
    pub fn answer(self, board: &Board, max_moves: usize) -> Option<u32> {
        search::run(&self.behaviour, board, max_moves).map(|solution| solution.answer)
    }
}

/// The mistakes of which one variant gives every one of these answers.
pub fn diagnose(runs: impl IntoIterator<Item = (Board, u32)>, max_moves: usize) -> Vec<&'static Mistake> {
    let mut models = Model::all();
    for (board, answer) in runs {
        models.retain(|model| model.answer(&board, max_moves) == Some(answer));
    }
    super::distinct(models.iter().map(|model| model.mistake))
}

/// The mistakes that would give one wrong answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suspects {
    /// Those that give it.
    pub found: Vec<Suspect<Position>>,
    /// Those of which no variant gave it, but some take too long on this board with this many moves.
    pub unchecked: Vec<&'static Mistake>,
}

impl Board {
    /// Which mistakes give `answer`, when `right` is the solution. None explains the right answer.
    pub fn suspects(&self, max_moves: usize, right: &Solution, answer: u32) -> Suspects {
        self.suspects_among(&Model::all(), max_moves, right, answer)
    }

    fn suspects_among(&self, models: &[Model], max_moves: usize, right: &Solution, answer: u32) -> Suspects {
        let mut suspects = Suspects::default();
        if answer == right.answer {
            return suspects;
        }
        for variants in models.chunk_by(|a, b| a.mistake.id == b.mistake.id) {
            let mistake = variants[0].mistake;
            let mut tried_all = true;
            let found = variants.iter().find_map(|Model { behaviour, .. }| {
                let solution = search::run(behaviour, self, max_moves);
                tried_all &= solution.is_some();
                let solution = solution.filter(|solution| solution.answer == answer)?;
                Some(difference::first(behaviour, self, max_moves, right, &solution))
            });
            match found {
                Some([right, mistaken]) => suspects.found.push(Suspect { mistake, right, mistaken }),
                None if !tried_all => suspects.unchecked.push(mistake),
                None => {}
            }
        }
        suspects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_costly_variant_does_not_hide_a_cheap_one() {
        let tiles: Vec<u32> = (0..400).map(|cell| 2 << (cell * cell / 13 % 10)).collect();
        let board = Board::new(&tiles, 20).unwrap();
        // The exact search refuses one move more than its limit, which is the quickest way to run out.
        let max_moves = crate::game2048::MAX_MOVES;
        let mut models = Model::all();
        models.retain(|model| {
            matches!(model.behaviour.depth, behaviour::Depth::OneMore | behaviour::Depth::OtherProblem)
        });
        assert_eq!(models[0].answer(&board, max_moves), None);

        let five_moves = board.solve(5).unwrap();
        let better = Solution { answer: 2 * five_moves.answer, ..five_moves.clone() };
        let suspects = board.suspects_among(&models, max_moves, &better, five_moves.answer);
        assert_eq!((suspects.found[0].mistake.id, suspects.unchecked), ("wrong-move-count", vec![]));
    }
}

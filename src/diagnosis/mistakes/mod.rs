//! Known mistakes as data, and what the two puzzles' lists of them have in common.

pub mod game2048;
pub mod shark;

use serde::Serialize;

/// A known way to get a puzzle wrong.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// A stable name, such as `merges-twice`.
    pub id: &'static str,
    /// The mistake in English.
    pub en: Wording,
    /// The mistake in Korean.
    pub ko: Wording,
    /// Small boards in judge format. Every variant of the mistake gets at least one of them wrong.
    pub traps: &'static [&'static str],
    /// Another mistake that no board can tell from one variant of this one.
    pub twin: Option<&'static str>,
}

/// A mistake in a puzzle's catalog, with a description of each program that makes it.
pub struct Entry<Variant: 'static> {
    pub mistake: Mistake,
    pub variants: &'static [Variant],
}

pub const fn mistakes_of<Variant, const N: usize>(catalog: &[Entry<Variant>]) -> [&Mistake; N] {
    let mut mistakes = [&catalog[0].mistake; N];
    let mut i = 0;
    while i < N {
        mistakes[i] = &catalog[i].mistake;
        i += 1;
    }
    mistakes
}

/// Each mistake once, given those of some models in the catalog's order.
pub fn distinct(mistakes: impl Iterator<Item = &'static Mistake>) -> Vec<&'static Mistake> {
    let mut mistakes: Vec<_> = mistakes.collect();
    mistakes.dedup_by_key(|mistake| mistake.id);
    mistakes
}

/// A mistake in one language.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Wording {
    /// A few words, for a list.
    pub title: &'static str,
    /// One sentence on what the program does.
    pub explanation: &'static str,
    /// One sentence on the fix.
    pub hint: &'static str,
}

/// A mistake that gives some wrong answer, and the first step at which it leaves the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect<Position> {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// That step by the rules.
    pub right: Position,
    /// That step with the mistake.
    pub mistaken: Position,
}

//! The rounds of a shark program.
//!
//! The first fish to swim show which loop makes them swim. Each run of that loop is a round. It must begin
//! from its parent's sea, less one fish, and end in the sea that the rules make of that.

use std::collections::HashSet;

use crate::diagnosis::positions::held::{Change, Held};
use crate::diagnosis::positions::hunts::{Grid, Round, agrees};
use crate::diagnosis::positions::tables::{Column, Meaning};
use crate::diagnosis::recording::{Code, Moment, Recording, SpanId, Time};
use crate::shark::{Cell, Sea};

/// The input is read within this many writes of a list.
const FIRST_WRITES: usize = 600;
/// A swap takes three writes at most, so this many are of several fish.
const FIRST_SWIMS: usize = 7;

/// One run of the loop of swims.
pub struct Swims<'a> {
    pub span: SpanId,
    pub began: Moment,
    /// The grid as the run began, and after each change.
    pub grids: Vec<&'a Change<'a, Grid>>,
    /// The recursive calls that were running.
    depth: usize,
}

impl Swims<'_> {
    pub fn last(&self) -> &Change<'_, Grid> {
        self.grids[self.grids.len() - 1]
    }

    /// The grid just before `time`.
    pub fn grid_at(&self, time: Time) -> &Grid {
        &self.grids.iter().rfind(|it| it.at.time < time).unwrap_or(&self.grids[0]).now
    }
}

/// A run of swims, and the round that it stands for.
pub struct Played<'a> {
    pub swims: Swims<'a>,
    pub round: Round,
    /// An index into the rounds played.
    pub parent: Option<usize>,
    /// Each grid that showed one of the round's seas, with that sea.
    pub matches: Vec<(usize, usize)>,
}

impl Played<'_> {
    pub fn is_complete(&self) -> bool {
        agrees(&self.swims.last().now, self.round.end())
    }
}

/// Why the judge could follow no further.
pub enum Stray<'a> {
    /// The last round played has a wrong swim, or began with a bite that the rules forbid.
    LastRound,
    /// These swims began from a grid that no bite makes of that parent's sea.
    Start(Swims<'a>, usize),
    /// The grid does not show where the shark is, and the swims leave it open.
    Unclear,
}

pub struct Rounds<'a> {
    pub held: &'a Held<'a, Grid>,
    pub played: Vec<Played<'a>>,
    pub stray: Option<Stray<'a>>,
    /// Whether the search went deeper after the stray.
    pub has_later_swims: bool,
}

/// The grids of fish in each kind of table in which the input turns up.
pub fn grids<'a>(recording: &'a Recording<'a>, first: &Round) -> impl Iterator<Item = Held<'a, Grid>> {
    let mut columns = Vec::new();
    for write in recording.writes.iter().filter(|write| write.is_list()).take(FIRST_WRITES) {
        for (_, list) in write.value().lists().into_iter().filter(|(_, list)| list.items().len() >= 4) {
            for column in Column::all_true_of(list, first.start()) {
                if matches!(column.meaning, Meaning::Fish(_)) && !columns.contains(&column) {
                    columns.push(column);
                }
            }
        }
    }
    columns.sort_by_key(|column| column.table);
    // With few fish left, a grid of directions could agree by chance.
    let rounds = first.clone().with_descendants();
    let early = rounds.iter().filter(|round| round.eaten.len() < 10);
    let seas: Vec<Sea> = early.flat_map(|round| [*round.start(), *round.end()]).collect();
    columns.into_iter().map(move |column| {
        let read = |list: &_| column.read(list).grid();
        Held::collect(recording, read, |grid| seas.iter().any(|sea| agrees(grid, sea)))
    })
}

/// The loop in which fish first change places.
pub fn swim_loop<'a>(held: &Held<'a, Grid>, sea: &Sea) -> Option<Code<'a>> {
    let is_whole =
        |grid: &Grid| sea.living().all(|fish| grid.iter().filter(|&&it| it == Some(fish)).count() == 1);
    let starts = held.changes.iter().enumerate().filter(|(_, start)| agrees(&start.now, sea));
    let firsts = starts.filter_map(|(index, start)| {
        let later = held.changes[index + 1..].iter().filter(|it| it.is_in_same_place(start));
        let swims: Vec<_> = later.take(FIRST_SWIMS).collect();
        let (first, last) = (swims.first()?, swims.get(FIRST_SWIMS - 1)?);
        let changed_cells = start.now.iter().zip(&first.now).filter(|(old, new)| old != new).count();
        let is_swim = !agrees(&first.now, sea) && changed_cells <= 2;
        (is_swim && swims.iter().any(|it| is_whole(&it.now) && !agrees(&it.now, sea)))
            .then_some((first.at, last.at.time))
    });
    let (first, last) = firsts.take(FIRST_SWIMS).min_by_key(|it| it.1)?;
    Some(held.recording.spans[held.recording.around(first, last)].code)
}

impl<'a> Rounds<'a> {
    /// `None` unless the first round is seen.
    pub fn follow(held: &'a Held<'a, Grid>, swim_loop: Code, first: &Round) -> Option<Self> {
        let mut rounds = Self { held, played: Vec::new(), stray: None, has_later_swims: false };
        let mut has_guessed = false;
        let mut runs = held.recording.runs_of(swim_loop).filter_map(|span| swims_of(held, span));
        for swims in runs.by_ref() {
            let (guesses, parents) = rounds.guesses(&swims, first);
            let guess = guesses.first().cloned();
            let waiting = rounds.waiting(&swims, guess.as_ref());
            let Some((round, parent)) =
                guess.filter(|(it, parent)| waiting.is_empty() || rounds.is_legal(it, *parent))
            else {
                rounds.stray = Some(match (&waiting[..], parents.last()) {
                    (&[parent], _) | ([], Some(&parent)) => Stray::Start(swims, parent),
                    _ => Stray::Unclear,
                });
                break;
            };
            has_guessed |= guesses.len() > 1;
            let played = Played { matches: matches(&swims, &round), swims, round, parent };
            let is_right = played.is_complete() && rounds.is_legal(&played.round, parent);
            rounds.played.push(played);
            if !is_right {
                rounds.stray = Some(Stray::LastRound);
                break;
            }
        }
        rounds.has_later_swims = runs.next().is_some();
        if has_guessed && rounds.stray.is_some() {
            rounds.stray = Some(Stray::Unclear);
        }
        (!rounds.played.is_empty()).then_some(rounds)
    }

    pub fn is_legal(&self, round: &Round, parent: Option<usize>) -> bool {
        let bitten = round.start().shark().cell;
        parent.is_none_or(|parent| self.played[parent].round.end().prey().any(|cell| cell == bitten))
    }

    /// A round that was played, its parent, and so on back to the first.
    pub fn hunt(&self, last: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(last, |&it| self.played[it].parent)
    }

    pub fn is_played(&self, round: &Round) -> bool {
        self.played.iter().any(|played| played.round.eaten == round.eaten)
    }

    /// What became of the grids between the last round played and the swims that strayed.
    pub fn changes_before(&self, swims: &Swims) -> &[Change<'a, Grid>] {
        let since = self.played.last().map_or(0, |it| it.swims.last().at.time + 1);
        self.held.during(&(since..swims.began.time))
    }

    /// The rounds that fit a run of swims best, with their parents; and the parents that were possible.
    fn guesses(&self, swims: &Swims, first: &Round) -> (Vec<(Round, Option<usize>)>, Vec<usize>) {
        let ancestors = self.hunt(self.played.len().checked_sub(1));
        let outer = ancestors.filter(|&it| self.played[it].swims.depth < swims.depth).take(1);
        // With no recursion, any round may be the parent.
        let parents: Vec<_> =
            if swims.depth > 0 { outer.collect() } else { (0..self.played.len()).collect() };

        let grid = &swims.grids[0].now;
        let bites = parents.iter().flat_map(|&parent| Cell::all().map(move |cell| (parent, cell)));
        let bites = bites.filter(|&(parent, cell)| agrees(grid, &self.played[parent].round.end().bite(cell)));
        let mut guesses: Vec<_> =
            bites.map(|(parent, cell)| (self.played[parent].round.after_bite(cell), Some(parent))).collect();
        if (parents.is_empty() || swims.depth == 0) && agrees(grid, first.start()) {
            guesses.push((first.clone(), None));
        }
        // A grid that still has its prey does not show where the shark is. Only the swims do.
        let rank = |(round, parent): &(Round, Option<usize>)| {
            let is_complete = agrees(&swims.last().now, round.end());
            (is_complete, is_complete && self.is_legal(round, *parent), matches(swims, round).len())
        };
        let best = guesses.iter().map(rank).max();
        guesses.retain(|guess| Some(rank(guess)) == best);
        guesses.sort_by_key(|(round, parent)| (!self.is_legal(round, *parent), self.is_played(round)));
        // A round may be played again, and then is its own parent's child twice.
        let mut hunts = HashSet::new();
        guesses.retain(|(round, _)| hunts.insert(round.eaten.clone()));
        (guesses, parents)
    }

    /// In a search with no recursion, the rounds with several bites of which one has yet to be played: any
    /// one, or the one in the cell of a guess. The right cell on the wrong sea is no forbidden bite.
    fn waiting(&self, swims: &Swims, guess: Option<&(Round, Option<usize>)>) -> Vec<usize> {
        let is_waiting = |next: Round| {
            guess.is_none_or(|(round, _)| round.start().shark().cell == next.start().shark().cell)
                && !self.is_played(&next)
        };
        let has_waiting = |round: &Round| round.next().count() > 1 && round.next().any(is_waiting);
        (0..self.played.len()).filter(|&it| swims.depth == 0 && has_waiting(&self.played[it].round)).collect()
    }

    /// The number of rounds before the search first came back, in which nothing can be left over.
    pub fn first_descent(&self) -> usize {
        (1..self.played.len()).find(|&it| self.played[it].parent != Some(it - 1)).unwrap_or(self.played.len())
    }

    pub fn search(&self) -> Option<SpanId> {
        super::search(self.held.recording, &self.played.iter().map(|it| it.swims.began).collect::<Vec<_>>())
    }
}

/// The grid that a span changes most, if the span came to an end.
fn swims_of<'a>(held: &'a Held<'a, Grid>, span: SpanId) -> Option<Swims<'a>> {
    let (recording, this) = (held.recording, &held.recording.spans[span]);
    // Without sightings of loops, the span is the search's own call, and its swims end where it branches.
    let mut inner = recording.begun(&(this.entered..this.ended)).map(|id| &recording.spans[id]);
    let end = inner.find(|it| it.code == this.code).map_or(this.ended, |branch| branch.began.time);
    let changes = held.during(&(this.entered..end));
    let history = |start: &'a Change<'a, Grid>| -> Vec<_> {
        [start].into_iter().chain(changes.iter().filter(|it| it.is_in_same_place(start))).collect()
    };
    let grids = held.inputs(span).into_iter().rev().map(history).max_by_key(Vec::len)?;
    let began = Moment { span, time: this.entered, line: recording.lines(span).0 };
    (grids.len() > 1 && end != Time::MAX).then(|| Swims {
        span,
        began,
        grids,
        depth: recording.recursions(span).count(),
    })
}

/// How far a run of swims keeps to a round.
fn matches(swims: &Swims, round: &Round) -> Vec<(usize, usize)> {
    let mut found = vec![(0, 0)];
    for (index, grid) in swims.grids.iter().enumerate().skip(1) {
        let (last, sea) = found[found.len() - 1];
        // A swap takes three writes at most. Later grids agree only by chance, or since two wrongs cancel.
        if index > last + 3 {
            break;
        }
        if round.seas.get(sea + 1).is_some_and(|next| agrees(&grid.now, next)) {
            found.push((index, sea + 1));
        }
    }
    found
}

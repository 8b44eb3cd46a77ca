//! Follows a program's grid round by round, until it stops showing a true sea.
//!
//! Copying and restoring change a grid too, through all sorts of half states. So the first round, which
//! comes before any restoring, teaches the judge which lines make fish swim. A later round begins when
//! one of those lines changes a grid, and that grid must then be its parent's sea, less one fish.

use super::super::recording::{Function, Moment, OUTSIDE, Recording};
use super::grids::Sighting;
use crate::diagnosis::positions::hunts::{Grid, Round, agrees, distance};
use crate::shark::Cell;

/// A swap takes three writes at most, and each may be seen under a few names.
const MOST_CHANGES_IN_A_SWIM: usize = 8;

/// A round that the program began.
pub struct Played {
    pub round: Round,
    /// An index into the rounds played.
    pub parent: Option<usize>,
    /// The sighting of its first swim, and the last one that showed one of its seas.
    pub first: usize,
    pub last: Option<usize>,
    /// How many fish swam rightly, and how many of those swims were seen one by one.
    pub swims: usize,
    swims_seen: usize,
    /// Whether another bite, here or earlier in this hunt, would have looked the same.
    pub is_doubtful: bool,
    /// The recursive calls that were running.
    depth: usize,
}

impl Played {
    pub fn is_complete(&self) -> bool {
        self.swims + 1 == self.round.seas.len()
    }
}

/// Why the judge could follow no further.
pub enum Stop {
    /// The last round played has a wrong swim.
    WrongSwim,
    /// The last round played began with a bite that the rules forbid.
    ForbiddenBite,
    /// This sighting is a swim in a grid that no bite makes of the parent's sea.
    WrongStart { first: usize, parent: Option<usize> },
}

pub struct Rounds<'a> {
    pub recording: &'a Recording<'a>,
    pub sightings: &'a [Sighting<'a>],
    pub played: Vec<Played>,
    pub stop: Option<Stop>,
    swim_lines: Vec<u32>,
    /// Lines that changed a grid before any fish swam.
    early_lines: Vec<u32>,
    swim_function: Function<'a>,
    /// Its caller, if it is a helper for one swap: a search that undoes its swims may use that too.
    swim_caller: Option<Function<'a>>,
    /// Whether that function does nothing else to a grid.
    only_swims: bool,
}

impl<'a> Rounds<'a> {
    /// `None` if no fish is seen to swim.
    pub fn follow(recording: &'a Recording<'a>, sightings: &'a [Sighting<'a>], root: &Round) -> Option<Self> {
        let first = sightings.iter().position(|it| it.leaves(root.start()))?;
        let writer = &recording.calls[sightings[first].at.call];
        let changes =
            |range: std::ops::Range<usize>| sightings[range].iter().filter(|it| it.previous.is_some());
        let mut rounds = Self {
            recording,
            sightings,
            played: Vec::new(),
            stop: None,
            swim_lines: Vec::new(),
            early_lines: changes(0..first).map(|it| it.at.line).collect(),
            swim_function: writer.function(),
            swim_caller: None,
            only_swims: false,
        };
        let played = rounds.play(root.clone(), None, first);
        let is_later = |it: &Sighting| writer.during.contains(&it.at.time) && !agrees(&it.grid, root.end());
        let goes_on =
            played.is_complete() && changes(played.last.unwrap_or(first)..sightings.len()).any(is_later);
        rounds.only_swims = !writer.is_recursive && !goes_on;
        let caller = &recording.calls[writer.caller];
        let is_helper = writer.during.end <= rounds.ended(&played).time && caller.caller != OUTSIDE;
        rounds.swim_caller = is_helper.then(|| caller.function());

        let mut next = Ok(played);
        loop {
            let played = match next {
                Ok(played) => played,
                Err(stop) => break rounds.stop = Some(stop),
            };
            let last = played.last.unwrap_or(played.first);
            rounds.swim_lines.extend(changes(played.first..last + 1).map(|it| it.at.line));
            rounds.swim_lines.sort_unstable();
            rounds.swim_lines.dedup();
            rounds.stop = rounds.fault_in(&played);
            rounds.played.push(played);
            let Some(first) = rounds.next_swim(last).filter(|_| rounds.stop.is_none()) else { break };
            next = rounds.identify(root, first);
        }
        Some(rounds)
    }

    fn is_legal(&self, played: &Played) -> bool {
        let bitten = played.round.start().shark().cell;
        played.parent.is_none_or(|parent| self.played[parent].round.end().prey().any(|cell| cell == bitten))
    }

    fn fault_in(&self, played: &Played) -> Option<Stop> {
        if !self.is_legal(played) {
            return Some(Stop::ForbiddenBite);
        }
        (!played.is_complete()).then_some(Stop::WrongSwim)
    }

    pub fn is_swim(&self, at: Moment) -> bool {
        let is_near = self.only_swims || self.swim_lines.last().is_some_and(|&last| at.line < last);
        let is_in_function = self.recording.calls[at.call].function() == self.swim_function;
        let caller = self.recording.calls[self.recording.calls[at.call].caller].function();
        if is_in_function && self.swim_caller.is_some_and(|known| known != caller) {
            return false;
        }
        self.swim_lines.contains(&at.line)
            || is_in_function && is_near && !self.early_lines.contains(&at.line)
    }

    /// Whether this is in a function that is there for the swims, and not in the search.
    pub fn is_in_swim_function(&self, at: Moment) -> bool {
        self.only_swims && self.recording.calls[at.call].function() == self.swim_function
    }

    /// The first swim after a round that ended with the sighting `last`.
    fn next_swim(&self, last: usize) -> Option<usize> {
        (last + 1..self.sightings.len()).find(|&index| {
            let Sighting { at, grid, previous, .. } = &self.sightings[index];
            // A caller's variable shows a change once more when the call returns.
            let is_echo = *grid == self.sightings[index - 1].grid || *grid == self.sightings[last].grid;
            previous.is_some_and(|previous| distance(&previous, grid) <= 3) && !is_echo && self.is_swim(*at)
        })
    }

    /// Which round begins with the sighting `first`.
    fn identify(&self, root: &Round, first: usize) -> Result<Played, Stop> {
        let from = self.start_of(first);
        let depth = self.depth(first);
        let mut ancestors =
            std::iter::successors(Some(self.played.len() - 1), |&index| self.played[index].parent);
        let parent = ancestors.find(|&index| self.played[index].depth < depth);
        // With no recursion, any round may be the parent.
        let parents = if depth > 0 { Vec::from_iter(parent) } else { (0..self.played.len()).collect() };

        let bites = parents.iter().flat_map(|&parent| Cell::all().map(move |cell| (parent, cell)));
        let bites =
            bites.filter(|&(parent, cell)| agrees(&from, &self.played[parent].round.end().bite(cell)));
        let guesses = bites
            .map(|(parent, cell)| self.play(self.played[parent].round.after_bite(cell), Some(parent), first));
        let again =
            (parent.is_none() && agrees(&from, root.start())).then(|| self.play(root.clone(), None, first));
        // A grid that still has its prey does not show where the shark is. Only the swims do.

        let rank = |guess: &Played| (guess.is_complete(), self.is_legal(guess), guess.swims_seen);
        let mut guesses: Vec<_> = guesses.chain(again).collect();
        let best = guesses.iter().map(rank).max();
        guesses.retain(|guess| Some(rank(guess)) == best);
        guesses.sort_by_key(|guess| self.played.iter().all(|played| played.round.eaten != guess.round.eaten));
        let has_rivals = guesses.len() > 1;
        let mut played =
            guesses.pop().ok_or(Stop::WrongStart { first, parent: parent.or_else(|| self.queued(None)) })?;
        // The right cell on the wrong sea is not a forbidden bite.
        if let Some(parent) =
            self.queued(Some(played.round.start().shark().cell)).filter(|_| !self.is_legal(&played))
        {
            return Err(Stop::WrongStart { first, parent: Some(parent) });
        }
        played.is_doubtful = has_rivals && played.is_complete() && self.is_legal(&played)
            || played.parent.is_some_and(|parent| self.played[parent].is_doubtful);
        Ok(played)
    }

    /// In a search that keeps a queue, the last round with several bites of which one, or the one in this
    /// cell, has yet to be played.
    fn queued(&self, cell: Option<Cell>) -> Option<usize> {
        let has_queue =
            self.played.iter().all(|played| played.depth == 0) && self.sightings.iter().any(|it| it.is_part);
        let is_waiting = |next: &Round| {
            cell.is_none_or(|cell| next.start().shark().cell == cell)
                && self.played.iter().all(|played| played.round.eaten != next.eaten)
        };
        let has_waiting = |played: &Played| {
            played.round.next().count() > 1 && played.round.next().any(|next| is_waiting(&next))
        };
        self.played.iter().rposition(has_waiting).filter(|_| has_queue)
    }

    /// The grid in which the sighting `first` is a swim.
    pub fn start_of(&self, first: usize) -> Grid {
        self.sightings[first].previous.unwrap_or(self.sightings[first].grid)
    }

    fn depth(&self, sighting: usize) -> usize {
        let stack = self.recording.stack(self.sightings[sighting].at.call);
        stack.filter(|&call| self.recording.calls[call].is_recursive).count()
    }

    /// How far the sightings from `first` on keep to a round.
    fn play(&self, round: Round, parent: Option<usize>, first: usize) -> Played {
        let mut played = Played {
            round,
            parent,
            first,
            last: None,
            swims: 0,
            swims_seen: 0,
            is_doubtful: false,
            depth: self.depth(first),
        };
        let mut changes = 0;
        for (index, sighting) in self.sightings.iter().enumerate().skip(first) {
            if played.is_complete() || changes > MOST_CHANGES_IN_A_SWIM {
                break;
            }
            changes += usize::from(index == first || sighting.grid != self.sightings[index - 1].grid);
            let later = &played.round.seas[played.swims + 1..];
            // Two fish may swap and swap back, so a grid that has not changed proves nothing.
            let has_changed = !agrees(&sighting.grid, &played.round.seas[played.swims]);
            if let Some(skipped) = later.iter().position(|sea| has_changed && agrees(&sighting.grid, sea)) {
                (played.swims, played.last, changes) = (played.swims + skipped + 1, Some(index), 0);
                played.swims_seen += 1;
            }
        }
        played
    }

    pub fn began(&self, played: &Played) -> Moment {
        self.sightings[played.first].at
    }

    pub fn ended(&self, played: &Played) -> Moment {
        self.sightings[played.last.unwrap_or(played.first)].at
    }

    /// Whether the search had come back from another round before it played this one.
    pub fn is_later_branch(&self, index: usize) -> bool {
        index > 0 && self.played[index].parent != Some(index - 1)
    }

    /// The rounds before the search first came back, in which nothing can be left over.
    pub fn first_descent(&self) -> &[Played] {
        let length = (0..self.played.len()).find(|&index| self.is_later_branch(index));
        &self.played[..length.unwrap_or(self.played.len())]
    }
}

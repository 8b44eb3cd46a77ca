//! A branch that begins from what an earlier one left.
//!
//! The witness is one variable in two branches of the same search: right in the first, and not in a later one.

use super::{Finding2048, FindingShark, Kind, Stage};
use crate::diagnosis::positions::boards::Seen;
use crate::diagnosis::positions::held::Change;
use crate::diagnosis::positions::hunts::Round;
use crate::diagnosis::positions::tables::{Meaning, Reading};
use crate::diagnosis::recording::{Moment, Write};
use crate::diagnosis::steps::moves::{Moves, Step};
use crate::diagnosis::steps::rounds::{Played, Swims};
use crate::diagnosis::steps::seas::Seas;

impl<'a> Moves<'a> {
    /// Whether a step is known to begin from its call's board, so that a wrong result is a wrong move.
    pub fn is_restored(&self, step: &Step) -> bool {
        let is_before = |it: &Change<Seen>| it.now.is_like(&step.before);
        let in_sight = self.held.in_sight(self.moment(step).span, step.during.start);
        self.elder(step).is_none()
            || self.made_in_advance(step).is_some()
            || self.held.during(&step.during).iter().any(is_before) && !self.are_all_leftovers()
            || in_sight.into_iter().any(is_before) && self.leftover(step).is_none()
    }

    /// Whether every stray is a legal move from the board that the last branch left. A wrong move is not so kind.
    fn are_all_leftovers(&self) -> bool {
        let is_leftover = |step: &Step| {
            let mut left = self.held.in_sight(self.moment(step).span, step.during.start).into_iter();
            left.any(|it| it.variable.name == step.variable && it.now.leads_to(&step.after))
        };
        let strays = || self.between_calls.iter().filter(|step| !step.is_right);
        strays().count() > 3 && strays().all(is_leftover)
    }

    /// The board from which a step is a legal move, in a variable that held the right one for the first branch.
    fn leftover(&self, step: &Step) -> Option<&Change<'a, Seen>> {
        let (recording, eldest) = (self.recording, &self.between_calls[step.eldest?]);
        let boards = |step: &Step| {
            let at = self.moment(step);
            let stages = recording.inside(recording.spans[at.span].call, &step.during);
            let times = stages.map(|stage| recording.spans[stage].began.time).chain([at.time]);
            times.flat_map(|time| self.held.in_sight(at.span, time)).collect::<Vec<_>>()
        };
        let right = self.right_start(step);
        let first = boards(eldest);
        let was_right =
            |it: &Change<Seen>| first.iter().any(|old| old.is_in_same_place(it) && old.now.is_like(right));
        // The step's own result is no leftover, unless an earlier branch held it too.
        let earlier = self.held.during(&(eldest.during.start..step.during.start));
        let fits = |it: &Change<Seen>| {
            if it.now.is_like(&step.after) {
                earlier.iter().any(|old| old.now.is_like(&it.now))
            } else {
                it.now.leads_to(&step.after)
            }
        };
        let leftovers =
            boards(step).into_iter().filter(|it| !it.now.is_like(right) && fits(it) && was_right(it));
        leftovers.min_by_key(|it| it.variable.name != step.variable)
    }

    /// In `search(board, direction)`, each call makes its own move, and siblings get the same board.
    fn right_start<'s>(&'s self, step: &'s Step) -> &'s Seen {
        let is_later = |it: &&Step| self.elder(it).is_some();
        let moves = |it: &Step| {
            let before_call = it.during.start..self.moment(it).time;
            self.held.during(&before_call).iter().any(|made| !made.now.is_like(&it.after))
        };
        match step.eldest {
            Some(eldest) if !self.between_calls.iter().filter(is_later).any(moves) => {
                &self.between_calls[eldest].after
            }
            _ => &step.before,
        }
    }

    pub fn not_restored(&self, step: &Step) -> Option<Finding2048> {
        let leftover = self.leftover(step)?;
        Some(Finding2048 {
            variable: Some(leftover.variable.name.to_owned()),
            yours: Some(leftover.now.tiles.clone()),
            right: Some(self.right_start(step).tiles.clone()),
            ..self.in_search(Kind::NotRestored, self.moment(step))?
        })
    }

    /// A search that makes each of its many moves on the result of the last one, and so never goes back.
    pub fn unbroken_chain(&self) -> Option<Finding2048> {
        let (runs, max_moves) = (&self.runs, self.positions.max_moves);
        let is_chain = runs.windows(2).all(|pair| pair[1].before.is_like(&pair[0].after));
        let step = runs.get(max_moves..)?.iter().find(|step| step.before.position != Some(0))?;
        (is_chain && runs.len() > 4 * max_moves && self.between_calls.is_empty()).then_some(())?;
        let at = self.moment(step);
        let in_sight = self.held.in_sight(at.span, at.time);
        let own = in_sight.iter().find(|it| it.now == step.before && it.path.0.is_none());
        Some(Finding2048 {
            variable: Some(own.map_or(step.variable, |it| it.variable.name).to_owned()),
            before: Some(runs[0].before.tiles.clone()),
            yours: Some(step.before.tiles.clone()),
            ..self.in_search(Kind::NotRestored, at)?
        })
    }
}

impl<'a> Seas<'a> {
    /// Whether the variable in which a later branch's grid was made had been given its parent's sea again.
    pub fn is_restored(&self, swims: &Swims, parent: &Played) -> bool {
        let changes = self.rounds.changes_before(swims);
        let Some(made) = changes.iter().position(|it| it.now == swims.grids[0].now) else { return false };
        let mut earlier = changes[..made].iter().filter(|it| it.is_in_same_place(&changes[made]));
        earlier.any(|it| it.now == parent.swims.last().now)
    }

    /// A later branch's grid, which no bite makes of the sea that the first branch was given.
    pub fn stale_grid(&self, swims: &Swims, parent: &Played) -> Option<FindingShark> {
        let (sea, grid) = (parent.round.end(), swims.grids[0]);
        let write = self.recording.in_sight(swims.span, swims.began.time);
        Some(FindingShark {
            yours: Some(self.picture(swims, swims.began.time, sea).without_shark()),
            right: Some(sea.into()),
            ..self.in_branch(swims, &parent.round, write.iter().find(|it| it.variable == grid.variable)?)?
        })
    }

    /// A later branch whose grid is right, while another table, right on the first way down, is not.
    pub fn stale_table(&self, index: usize) -> Option<FindingShark> {
        let descent = &self.rounds.played[..self.rounds.first_descent()];
        let Played { swims, round, .. } = self.rounds.played.get(index).filter(|_| index >= descent.len())?;
        let (recording, tables, sea) = (self.recording, self.tables(swims, swims.began.time), round.start());
        let (write, fish) = tables.iter().find_map(|(write, reading)| {
            let is_same = |(other, it): &(&Write, Reading)| {
                (recording.slot(other.variable), it.column)
                    == (recording.slot(write.variable), reading.column)
            };
            let was_right = descent.iter().all(|it| {
                let tables = self.tables(&it.swims, it.swims.began.time);
                tables
                    .iter()
                    .filter(|it| is_same(it))
                    .all(|(_, reading)| reading.is_borne_out(it.round.start()))
            });
            let is_flags = |it: &Meaning| matches!(it, Meaning::Alive(_));
            let has_rival = is_flags(&reading.column.meaning)
                && tables.iter().any(|(_, it)| is_flags(&it.column.meaning) && it.is_borne_out(sea));
            Some((write, reading.wrong_fish(sea).filter(|_| was_right && !has_rival)?))
        })?;
        Some(FindingShark {
            step: Some(fish),
            stage: Some(Stage::Bite),
            // Places and flags do not show in a picture.
            yours: Some(self.picture(swims, swims.began.time, sea)).filter(|it| it.differs(&sea.into())),
            right: Some(sea.into()),
            ..self.in_branch(swims, round, write)?
        })
    }

    /// A variable that held the sum all the way down, and in the next branch has fish of the last one in it.
    pub fn stale_sum(&self) -> Option<FindingShark> {
        let recording = self.recording;
        let (descent, later) = self.rounds.played.split_at(self.rounds.first_descent());
        let next = later.first()?;
        let in_sight = |played: &Played| {
            let search = recording.recursions(played.swims.span).next().unwrap_or(played.swims.span);
            recording.in_sight(search, played.swims.began.time)
        };
        let meal = |round: &Round| u32::from(round.start().meal().number());
        // The sum may be raised before the swims or after them. It is older than the best, which is set from it.
        in_sight(next).into_iter().rev().flat_map(|write| [(write, 0), (write, 1)]).find_map(
            |(write, lag)| {
                let sum = |played: &Played| played.round.score() - lag * meal(&played.round);
                let held = |played| {
                    in_sight(played).iter().find(|it| it.variable.name == write.variable.name)?.number()
                };
                // The best so far looks just like the sum on the way down, but no fish is added to it afterwards.
                let left = descent.iter().skip(next.round.eaten.len() - 1).scan(sum(next), |sum, it| {
                    *sum += meal(&it.round);
                    Some(i64::from(*sum))
                });
                let number = write.number().filter(|&number| left.collect::<Vec<_>>().contains(&number))?;
                descent.iter().all(|it| held(it) == Some(sum(it).into())).then_some(())?;
                Some(FindingShark {
                    stage: Some(Stage::Sum),
                    write_line: Some(write.at.line),
                    sums: Some((number.try_into().ok()?, sum(next))),
                    right: Some(next.round.start().into()),
                    variable: Some(write.variable.name.to_owned()),
                    ..self.in_branch(&next.swims, &next.round, write)?
                })
            },
        )
    }

    /// The search's own name for a value says more than a parameter's.
    fn in_branch(&self, swims: &Swims, round: &Round, write: &Write) -> Option<FindingShark> {
        let (recording, search) = (self.recording, self.rounds.search()?);
        let call = recording.recursions(swims.span).next().unwrap_or(search);
        let in_sight = recording.in_sight(call, swims.began.time);
        let own = in_sight.iter().copied().find(|it| it.text == write.text);
        let is_named = in_sight.iter().any(|it| it.variable == write.variable);
        let name = own.filter(|_| !is_named).unwrap_or(write).variable.name;
        Some(FindingShark {
            path: round.eaten.clone(),
            variable: Some(name.to_owned()),
            ..FindingShark::in_search(Kind::NotRestored, recording, search, self.branch_start(swims))
        })
    }

    /// Where the search set out on the branch of some swims: at its recursive call, if that came since the last round.
    pub(super) fn branch_start(&self, swims: &Swims) -> Moment {
        let recording = self.recording;
        let earlier =
            self.rounds.played.iter().rfind(|it| it.swims.span < swims.span).map_or(0, |it| it.swims.span);
        let calls = recording.recursions(swims.span).take_while(|&call| call > earlier);
        calls.last().map_or(swims.began, |call| recording.spans[call].began)
    }
}

//! The positions that a program's variables held, through time.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::diagnosis::recording::value::{Path, Value};
use crate::diagnosis::recording::{Moment, OUTSIDE, Recording, SpanId, Time, Variable, Write, between};

/// A variable, or a part of one, gets a position that it did not have just before.
pub struct Change<'a, P> {
    pub at: Moment,
    pub variable: Variable<'a>,
    pub path: Path,
    pub now: P,
}

impl<P> Change<'_, P> {
    pub fn is_in_same_place(&self, other: &Self) -> bool {
        (self.variable, self.path) == (other.variable, other.path)
    }
}

/// What one place held: since when, and which change that was, or none if it is no position.
struct History<'a> {
    name: &'a str,
    path: Path,
    entries: Vec<(Time, Option<usize>)>,
}

pub struct Held<'a, P> {
    pub recording: &'a Recording<'a>,
    pub changes: Vec<Change<'a, P>>,
    /// By the call that owns the place.
    histories: HashMap<SpanId, Vec<History<'a>>>,
}

impl<'a, P: PartialEq> Held<'a, P> {
    /// Many lists can be `read` as a position. A variable is one if, in any call, it ever held a true one.
    pub fn collect(
        recording: &'a Recording<'a>,
        mut read: impl FnMut(&Value) -> Option<P>,
        is_true: impl Fn(&P) -> bool,
    ) -> Self {
        let (mut readings, mut slots) = (Vec::new(), HashSet::new());
        for write in recording.writes.iter().filter(|write| write.is_list() || write.text == "null") {
            let read_part = |(path, list): (Path, &Value)| Some((path, read(list)?));
            let parts: Vec<_> = write.value().lists().into_iter().filter_map(read_part).collect();
            for (path, now) in &parts {
                let slot = (recording.slot(write.variable), *path);
                if !slots.contains(&slot) && is_true(now) {
                    slots.insert(slot);
                }
            }
            readings.push((write, parts));
        }
        let mut held = Self { recording, changes: Vec::new(), histories: HashMap::new() };
        for (write, mut parts) in readings {
            parts.retain(|(path, _)| slots.contains(&(recording.slot(write.variable), *path)));
            held.add(write, parts);
        }
        held
    }

    fn add(&mut self, &Write { at, variable, .. }: &Write<'a>, parts: Vec<(Path, P)>) {
        let (histories, name) = (self.histories.entry(variable.owner).or_default(), variable.name);
        for gone in
            histories.iter_mut().filter(|it| it.name == name && parts.iter().all(|part| part.0 != it.path))
        {
            gone.entries.push((at.time, None));
        }
        for (path, now) in parts {
            let known = histories.iter().position(|it| (it.name, it.path) == (name, path));
            let index = known.unwrap_or_else(|| {
                histories.push(History { name, path, entries: Vec::new() });
                histories.len() - 1
            });
            let entries = &mut histories[index].entries;
            if entries.last().and_then(|last| last.1).is_none_or(|last| self.changes[last].now != now) {
                entries.push((at.time, Some(self.changes.len())));
                self.changes.push(Change { at, variable, path, now });
            }
        }
    }

    pub fn during(&self, within: &Range<Time>) -> &[Change<'a, P>] {
        between(&self.changes, within, |change| change.at.time)
    }

    /// What each place that a span can name held just before `time`: its call's own, then the globals,
    /// each newest first.
    pub fn in_sight(&self, span: SpanId, time: Time) -> Vec<&Change<'a, P>> {
        let owners = [self.recording.spans[span].call, OUTSIDE];
        let histories = owners.iter().filter_map(|owner| self.histories.get(owner)).flatten();
        let mut found: Vec<_> = histories
            .filter_map(|history| between(&history.entries, &(0..time), |entry| entry.0).last()?.1)
            .map(|index| &self.changes[index])
            .collect();
        found.sort_by_key(|it| (it.variable.owner == OUTSIDE, std::cmp::Reverse(it.at.time)));
        found
    }

    /// The positions that a span could see as it began.
    pub fn inputs(&self, span: SpanId) -> Vec<&Change<'a, P>> {
        self.in_sight(span, self.recording.spans[span].entered)
    }

    /// The positions that a span returned, or left in variables that were there before it.
    pub fn outputs(&self, span: SpanId) -> Vec<&Change<'a, P>> {
        let (this, inputs) = (&self.recording.spans[span], self.inputs(span));
        let is_kept = |it: &Change<P>| {
            it.variable.owner != span
                || it.variable.name.is_empty()
                || inputs.iter().any(|input| input.is_in_same_place(it))
        };
        let mut last = self.in_sight(span, this.ended);
        last.retain(|it| it.at.time >= this.entered && is_kept(it));
        last
    }
}

//! A recorder's sightings as a tree of calls and a list of writes. `docs/watching.md` has the format.

use std::collections::HashMap;
use std::ops::Range;

use super::value::Value;

/// The number of a sighting.
pub type Time = usize;
/// An index into [`Recording::calls`].
pub type CallId = usize;

/// The call that stands for whatever runs before and around `main`.
pub const OUTSIDE: CallId = 0;

/// A function is known by the line of its definition and its name.
pub type Function<'a> = (u32, &'a str);

pub struct Call<'a> {
    pub name: &'a str,
    pub defined: u32,
    /// Where it was called.
    pub line: u32,
    pub caller: CallId,
    pub callees: Vec<CallId>,
    pub during: Range<Time>,
    /// The time by which its parameters have been reported.
    pub entered: Time,
    /// Where it returned; 0 if it never did.
    pub last_line: u32,
    /// Whether its function is ever seen to call itself, directly or not.
    pub is_recursive: bool,
}

impl<'a> Call<'a> {
    pub fn function(&self) -> Function<'a> {
        (self.defined, self.name)
    }
}

/// When and where something happened.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub time: Time,
    pub call: CallId,
    pub line: u32,
}

/// A global belongs to [`OUTSIDE`]. A returned value is a variable with no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable<'a> {
    pub owner: CallId,
    pub name: &'a str,
}

impl Variable<'_> {
    pub fn is_result(self) -> bool {
        self.name.is_empty()
    }
}

pub struct Write<'a> {
    pub at: Moment,
    pub variable: Variable<'a>,
    pub is_parameter: bool,
    /// Parsed on demand: as values, a long recording would take ten times the memory.
    text: &'a str,
}

impl Write<'_> {
    pub fn value(&self) -> Value {
        Value::parse(self.text)
    }

    pub fn is_list(&self) -> bool {
        self.text.starts_with('[')
    }

    /// Whether the value is this number.
    pub fn is(&self, number: impl Into<i64>) -> bool {
        self.number().map(i64::from) == Some(number.into())
    }

    /// An integer, alone or as all of a list: Python programs keep a score in `[0]`.
    pub fn number(&self) -> Option<i32> {
        self.text.trim_start_matches('[').trim_end_matches(']').parse().ok()
    }
}

#[derive(Default)]
pub struct Recording<'a> {
    pub calls: Vec<Call<'a>>,
    pub writes: Vec<Write<'a>>,
    /// Each `break` and `continue`.
    pub branches: Vec<Moment>,
    pub last_print: Option<Moment>,
    pub crash: Option<Moment>,
    /// Whether the recorder stopped early.
    pub is_cut: bool,
}

impl<'a> Recording<'a> {
    /// Skips whatever is not a sighting, since the program's own stderr is mixed in.
    pub fn parse(text: &'a str) -> Self {
        let mut recording = Self::default();
        recording.open(OUTSIDE, 0, 0, 0, "<outside>");
        let mut running = OUTSIDE;
        for (time, sighting) in text.split('\u{1e}').skip(1).enumerate() {
            // One with no line end was cut off by the runner.
            let Some((sighting, _)) = sighting.split_once('\n') else { break };
            running = recording.add(sighting.trim_end(), time, running).unwrap_or(running);
            if recording.is_cut || recording.crash.is_some() {
                break;
            }
        }
        recording.mark_recursion();
        recording
    }

    /// Returns the call that runs next.
    fn add(&mut self, sighting: &'a str, time: Time, call: CallId) -> Option<CallId> {
        self.is_cut = sighting == "cut";
        let mut fields = sighting.split(' ');
        let word = fields.next()?;
        let at = Moment { time, call, line: fields.next()?.parse().ok()? };
        match word {
            "call" => {
                return Some(self.open(call, time, at.line, fields.next()?.parse().ok()?, fields.next()?));
            }
            "return" if call != OUTSIDE => {
                if let Some(text) = fields.next() {
                    self.write(at, Variable { owner: call, name: "" }, text);
                }
                (self.calls[call].during.end, self.calls[call].last_line) = (time + 1, at.line);
                return Some(self.calls[call].caller);
            }
            "local" => self.write(at, Variable { owner: call, name: fields.next()? }, fields.next()?),
            "global" => self.write(at, Variable { owner: OUTSIDE, name: fields.next()? }, fields.next()?),
            "branch" => self.branches.push(at),
            "print" => self.last_print = Some(at),
            "crash" => self.crash = Some(at),
            _ => {}
        }
        None
    }

    fn open(&mut self, caller: CallId, time: Time, line: u32, defined: u32, name: &'a str) -> CallId {
        let id = self.calls.len();
        if id != OUTSIDE {
            self.calls[caller].callees.push(id);
        }
        let (callees, during, entered) = (Vec::new(), time..Time::MAX, time + 1);
        self.calls.push(Call {
            name,
            defined,
            line,
            caller,
            callees,
            during,
            entered,
            last_line: 0,
            is_recursive: false,
        });
        id
    }

    fn write(&mut self, at: Moment, variable: Variable<'a>, text: &'a str) {
        let call = &mut self.calls[at.call];
        let is_own = variable.owner == at.call && at.call != OUTSIDE && !variable.is_result();
        let is_parameter = is_own && at.time == call.entered && at.line == call.defined;
        call.entered += usize::from(is_parameter);
        self.writes.push(Write { at, variable, is_parameter, text });
    }

    fn mark_recursion(&mut self) {
        // Calls are in order of their start, so a call is nested if an earlier one has not ended.
        let mut functions: HashMap<Function, (Time, bool)> = HashMap::new();
        for call in &self.calls {
            let (busy_until, is_recursive) = functions.entry(call.function()).or_default();
            *is_recursive |= call.during.start < *busy_until;
            *busy_until = call.during.end.max(*busy_until);
        }
        for call in &mut self.calls {
            call.is_recursive = functions[&call.function()].1;
        }
    }

    /// Whether the run was seen to its proper end, so that what was not seen did not happen.
    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.crash.is_none()
    }

    /// The call, its caller, and so on outwards.
    pub fn stack(&self, call: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(Some(call), |&call| (call != OUTSIDE).then(|| self.calls[call].caller))
    }

    /// The innermost recursive call on the stack.
    pub fn recursion(&self, call: CallId) -> Option<CallId> {
        self.stack(call).find(|&call| self.calls[call].is_recursive)
    }

    /// The innermost call that was running at both moments.
    pub fn around(&self, first: Moment, last: Moment) -> CallId {
        self.stack(first.call).find(|&call| last.time < self.calls[call].during.end).unwrap_or(OUTSIDE)
    }

    /// The line that `outer` was at, at a moment inside it.
    pub fn line_in(&self, outer: CallId, moment: Moment) -> u32 {
        let inner = self.stack(moment.call).take_while(|&call| call != outer).last();
        inner.map_or(moment.line, |call| self.calls[call].line)
    }

    /// The moment at which a call is made, in its caller.
    pub fn call_of(&self, call: CallId) -> Moment {
        let Call { caller, line, ref during, .. } = self.calls[call];
        Moment { time: during.start, call: caller, line }
    }

    /// The calls that `call` itself starts within a time.
    pub fn callees(&self, call: CallId, within: &Range<Time>) -> &[CallId] {
        between(&self.calls[call].callees, within, |&callee| self.calls[callee].during.start)
    }

    pub fn writes(&self, within: &Range<Time>) -> &[Write<'a>] {
        between(&self.writes, within, |write| write.at.time)
    }

    pub fn parameters(&self, call: CallId) -> &[Write<'a>] {
        self.writes(&(self.calls[call].during.start..self.calls[call].entered))
    }

    pub fn result(&self, call: CallId) -> Option<&Write<'a>> {
        let last = self.writes(&self.calls[call].during).last()?;
        (last.variable.is_result() && last.at.call == call).then_some(last)
    }

    /// The last write before `time` to each variable of these calls.
    pub fn variables(&self, owners: &[CallId], time: Time) -> Vec<&Write<'a>> {
        let mut found: Vec<&Write> = Vec::new();
        for write in
            self.writes(&(0..time)).iter().rev().filter(|write| owners.contains(&write.variable.owner))
        {
            if !found.iter().any(|later| later.variable == write.variable) {
                found.push(write);
            }
        }
        found
    }

    /// The same for a variable in every call of its function.
    pub fn slot(&self, variable: Variable<'a>) -> (Function<'a>, &'a str) {
        (self.calls[variable.owner].function(), variable.name)
    }

    /// The first `break` or `continue` of `call` within a time.
    pub fn branch(&self, call: CallId, within: &Range<Time>) -> Option<Moment> {
        between(&self.branches, within, |branch| branch.time)
            .iter()
            .find(|branch| branch.call == call)
            .copied()
    }
}

/// The part of a list in order of time that falls within a time.
pub fn between<'a, T>(list: &'a [T], within: &Range<Time>, time: impl Fn(&T) -> Time) -> &'a [T] {
    let rest = &list[list.partition_point(|item| time(item) < within.start)..];
    &rest[..rest.partition_point(|item| time(item) < within.end)]
}

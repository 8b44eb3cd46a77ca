//! A run as a tree of spans and a list of writes.
//!
//! A span is one call, one run of a loop, or one turn of it. So a move that is written inline is as
//! easy to see as one that has a function.

mod parse;
pub mod value;

use std::collections::HashMap;
use std::ops::Range;

use value::Value;

/// The number of a sighting.
pub type Time = usize;
/// An index into [`Recording::spans`], which are in order of their start.
pub type SpanId = usize;

/// The span that stands for whatever runs before and around `main`.
pub const OUTSIDE: SpanId = 0;

/// What a span runs: a function by its first line and its name, or a loop by its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code<'a> {
    Function(u32, &'a str),
    Loop(u32, u32),
    Turn(u32, u32),
}

pub struct Span<'a> {
    pub code: Code<'a>,
    /// Where it began, in its parent.
    pub began: Moment,
    /// The call that it is, or is a loop of.
    pub call: SpanId,
    /// The time by which its parameters have been reported.
    pub entered: Time,
    /// `Time::MAX` if it never ended.
    pub ended: Time,
    /// Whether it is a call of a function that is ever seen to call itself, directly or not.
    pub is_recursive: bool,
    /// The writes to its own variables.
    writes: Vec<usize>,
}

impl Span<'_> {
    pub fn during(&self) -> Range<Time> {
        self.began.time..self.ended
    }

    pub fn has_ended(&self) -> bool {
        self.ended != Time::MAX
    }

    pub fn is_call(&self) -> bool {
        matches!(self.code, Code::Function(..))
    }
}

/// When and where something happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub time: Time,
    pub span: SpanId,
    pub line: u32,
}

/// A global belongs to [`OUTSIDE`]. A returned value is a variable with no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable<'a> {
    pub owner: SpanId,
    pub name: &'a str,
}

/// The same for a variable in every call of its function.
pub type Slot<'a> = (Code<'a>, &'a str);

pub struct Write<'a> {
    pub at: Moment,
    pub variable: Variable<'a>,
    /// Parsed on demand: as values, a long recording would take ten times the memory.
    pub text: &'a str,
}

impl Write<'_> {
    pub fn value(&self) -> Value {
        Value::parse(self.text)
    }

    pub fn is_list(&self) -> bool {
        self.text.starts_with('[')
    }

    /// An integer, alone or as all of a list: Python programs keep a score in `[0]`.
    pub fn number(&self) -> Option<i64> {
        self.text.trim_start_matches('[').trim_end_matches(']').parse().ok()
    }
}

/// What has been seen of a function's source.
#[derive(Default)]
struct Outline {
    last_line: u32,
    has_loop: bool,
}

#[derive(Default)]
pub struct Recording<'a> {
    pub spans: Vec<Span<'a>>,
    pub writes: Vec<Write<'a>>,
    outlines: HashMap<Code<'a>, Outline>,
    /// Each `break`, `continue` and `return`.
    pub exits: Vec<Moment>,
    /// The last print, and the names in its statement.
    pub print: Option<(Moment, Vec<&'a str>)>,
    pub crash: Option<Moment>,
    /// Whether the recorder stopped early.
    is_cut: bool,
}

impl<'a> Recording<'a> {
    /// Whether the run was seen to its proper end, so that what was not seen did not happen.
    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.crash.is_none()
    }

    /// The call that a span is, or is a loop of.
    pub fn call_of(&self, span: SpanId) -> &Span<'a> {
        &self.spans[self.spans[span].call]
    }

    /// The spans that run some code, in order.
    pub fn runs_of(&self, code: Code) -> impl Iterator<Item = SpanId> {
        (0..self.spans.len()).filter(move |&span| self.spans[span].code == code)
    }

    /// The span, its parent, and so on outwards.
    pub fn stack(&self, span: SpanId) -> impl Iterator<Item = SpanId> {
        std::iter::successors(Some(span), |&span| (span != OUTSIDE).then(|| self.spans[span].began.span))
    }

    /// The recursive calls on the stack, innermost first.
    pub fn recursions(&self, span: SpanId) -> impl Iterator<Item = SpanId> {
        self.stack(span).filter(|&span| self.spans[span].is_recursive)
    }

    /// The innermost span that was running from one moment to a later time.
    pub fn around(&self, first: Moment, last: Time) -> SpanId {
        self.stack(first.span).find(|&span| last < self.spans[span].ended).unwrap_or(OUTSIDE)
    }

    /// The spans that begin within a time.
    pub fn begun(&self, within: &Range<Time>) -> Range<SpanId> {
        let first_from = |time| self.spans.partition_point(|span| span.began.time < time);
        first_from(within.start)..first_from(within.end)
    }

    /// The outermost spans inside `outer` that lie wholly within a time.
    pub fn inside(&self, outer: SpanId, within: &Range<Time>) -> impl Iterator<Item = SpanId> {
        let fits = move |span: SpanId| {
            span > outer
                && self.spans[span].began.time >= within.start
                && self.spans[span].ended <= within.end
        };
        self.begun(within).filter(move |&span| fits(span) && !fits(self.spans[span].began.span))
    }

    /// A moment as `call` sees it: in its own line, if it is inside a callee.
    pub fn seen_from(&self, call: SpanId, moment: Moment) -> Moment {
        let callees = self.stack(moment.span).take_while(|&span| self.spans[span].call != call);
        callees.last().map_or(moment, |callee| self.spans[callee].began)
    }

    /// The first and the last line of a span's code.
    pub fn lines(&self, span: SpanId) -> (u32, u32) {
        match self.spans[span].code {
            Code::Loop(from, to) | Code::Turn(from, to) => (from, to),
            code @ Code::Function(from, _) => {
                (from, self.outlines.get(&code).map_or(0, |it| it.last_line).max(from))
            }
        }
    }

    pub fn has_loop(&self, call: SpanId) -> bool {
        self.outlines.get(&self.spans[call].code).is_some_and(|outline| outline.has_loop)
    }

    /// The name of the function that a span runs in; `None` outside all functions.
    pub fn function(&self, span: SpanId) -> Option<&'a str> {
        let Code::Function(_, name) = self.call_of(span).code else { return None };
        Some(name).filter(|name| !name.starts_with('<'))
    }

    /// All writes to a call's own variables.
    pub fn writes_of(&self, call: SpanId) -> impl DoubleEndedIterator<Item = &Write<'a>> {
        self.spans[call].writes.iter().map(|&index| &self.writes[index])
    }

    pub fn result(&self, call: SpanId) -> Option<&Write<'a>> {
        self.writes_of(call).next_back().filter(|write| write.variable.name.is_empty())
    }

    /// The last write before `time` to each variable that a span can name, its own first.
    pub fn in_sight(&self, span: SpanId, time: Time) -> Vec<&Write<'a>> {
        let mut found: Vec<&Write> = Vec::new();
        for owner in [self.spans[span].call, OUTSIDE] {
            let earlier = between(&self.spans[owner].writes, &(0..time), |&index| self.writes[index].at.time);
            for write in earlier.iter().rev().map(|&index| &self.writes[index]) {
                if found.iter().all(|later| later.variable != write.variable) {
                    found.push(write);
                }
            }
        }
        found
    }

    pub fn slot(&self, variable: Variable<'a>) -> Slot<'a> {
        (self.spans[variable.owner].code, variable.name)
    }
}

/// The part of a list in order of time that falls within a time.
pub fn between<'a, T>(list: &'a [T], within: &Range<Time>, time: impl Fn(&T) -> Time) -> &'a [T] {
    let rest = &list[list.partition_point(|item| time(item) < within.start)..];
    &rest[..rest.partition_point(|item| time(item) < within.end)]
}

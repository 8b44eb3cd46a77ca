//! Reads a recorder's sightings.
//!
//! A sighting is one line on stderr that starts with U+001E. The program's own stderr may be mixed in,
//! even in front of that character. Fields are separated by one space. Lines are those of the original
//! source, from 1.
//!
//! | Sighting | Meaning |
//! | --- | --- |
//! | `call CALLER_LINE DEF_LINE NAME` | One of the program's own functions, methods, constructors or lambdas is entered. `CALLER_LINE` is 0 for `main`. The parameters follow as `local`, with `DEF_LINE`. |
//! | `return LINE [VALUE]` | It returns, from a `return` statement or its last line. Every call has one, unless the program ends or crashes first. |
//! | `local LINE NAME VALUE` | A variable of the running call is new, or has another value than was last reported for this call. `LINE` is the statement that just ran. |
//! | `global LINE NAME VALUE` | The same for a global or a static field. |
//! | `loop FIRST_LINE LAST_LINE` | A turn of a loop begins. It is not repeated while nothing else is seen. |
//! | `branch LINE` | A `continue` or `break` is about to run. |
//! | `print LINE NAME…` | A statement with these names in it is about to write to stdout. |
//! | `crash LINE` | The program dies in this line. |
//! | `cut` | The recorder has reached a bound and says no more. The program runs on. |
//!
//! ```text
//! 12  void fill(int a[21][21], int tile) {       call 30 12 fill
//!                                                local 12 a []
//!                                                local 12 tile 2
//! 13    a[1][1] = tile;                          local 13 a [[],[0,2]]
//!                                                global 13 board [[],[0,2]]
//! 14  }                                          return 14
//! ```
//!
//! Changes are looked for after each statement that may write, and before each call. The variables are
//! every integer, and every array, container or object with integers inside. Counters that a `for`
//! declares are left out. The fields of `this` are locals; one that a parameter hides is named
//! `this->x` or `this.x`.

use std::collections::HashMap;

use super::{Code, Moment, OUTSIDE, Recording, Span, SpanId, Time, Variable, Write};

impl<'a> Recording<'a> {
    /// Skips whatever is not a sighting, since the program's own stderr is mixed in.
    pub fn parse(text: &'a str) -> Self {
        let mut recording = Self::default();
        let mut running = recording.open(Code::Function(0, "<outside>"), Moment::default());
        for (time, sighting) in (1..).zip(text.split('\u{1e}').skip(1)) {
            // One with no line end was cut off by the runner.
            let sighting = sighting.split_once('\n').map_or("cut", |(sighting, _)| sighting.trim_end());
            recording.is_cut = sighting == "cut";
            recording.add(sighting, time, &mut running);
            if !recording.is_whole() {
                break;
            }
        }
        recording.mark_recursion();
        recording
    }

    fn add(&mut self, sighting: &'a str, time: Time, running: &mut SpanId) -> Option<()> {
        let mut fields = sighting.split(' ');
        let (word, line) = (fields.next()?, fields.next()?.parse().ok()?);
        // No sighting ends a loop. It is over when its call is seen on another line.
        while let Code::Loop(from, to) | Code::Turn(from, to) = self.spans[*running].code
            && (word == "return" || !(from..=to).contains(&line))
        {
            self.close(running, time);
        }
        let (at, call) = (Moment { time, span: *running, line }, self.spans[*running].call);
        let outline = self.outlines.entry(self.spans[call].code).or_default();
        if word != "global" {
            outline.last_line = outline.last_line.max(line);
        }
        match word {
            "call" => *running = self.open(Code::Function(fields.next()?.parse().ok()?, fields.next()?), at),
            "return" if call != OUTSIDE => {
                if let Some(text) = fields.next() {
                    self.write(at, Variable { owner: call, name: "" }, text);
                }
                self.exits.push(at);
                self.close(running, time + 1);
            }
            "loop" => {
                let last = fields.next()?.parse().ok().filter(|&last| last >= line)?;
                (outline.last_line, outline.has_loop) = (outline.last_line.max(last), true);
                if self.spans[*running].code == Code::Turn(line, last) {
                    self.close(running, time);
                } else {
                    *running = self.open(Code::Loop(line, last), at);
                }
                *running = self.open(Code::Turn(line, last), Moment { span: *running, ..at });
            }
            "local" => self.write(at, Variable { owner: call, name: fields.next()? }, fields.next()?),
            "global" => self.write(at, Variable { owner: OUTSIDE, name: fields.next()? }, fields.next()?),
            "branch" => self.exits.push(Moment { span: call, ..at }),
            "print" => self.print = Some((Moment { span: call, ..at }, fields.collect())),
            "crash" => self.crash = Some(at),
            _ => {}
        }
        Some(())
    }

    fn open(&mut self, code: Code<'a>, began: Moment) -> SpanId {
        let id = self.spans.len();
        let call = if matches!(code, Code::Function(..)) { id } else { self.spans[began.span].call };
        let (entered, ended) = (began.time + 1, Time::MAX);
        self.spans.push(Span { code, began, call, entered, ended, is_recursive: false, writes: Vec::new() });
        id
    }

    fn close(&mut self, running: &mut SpanId, time: Time) {
        let is_last = *running + 1 == self.spans.len();
        let span = &mut self.spans[*running];
        (span.ended, *running) = (time, span.began.span);
        // Most turns of most loops write nothing, and would only take memory.
        if is_last
            && !span.is_call()
            && self.writes.last().is_none_or(|write| write.at.time < span.began.time)
        {
            self.spans.pop();
        }
    }

    fn write(&mut self, at: Moment, variable: Variable<'a>, text: &'a str) {
        let owner = &mut self.spans[variable.owner];
        let is_on_first_line = matches!(owner.code, Code::Function(line, _) if line == at.line);
        owner.entered +=
            usize::from(is_on_first_line && at.time == owner.entered && !variable.name.is_empty());
        owner.writes.push(self.writes.len());
        self.writes.push(Write { at, variable, text });
    }

    fn mark_recursion(&mut self) {
        // A call is nested if an earlier one of its function has not ended.
        let mut functions: HashMap<Code, (Time, bool)> = HashMap::new();
        for call in self.spans.iter().filter(|span| span.is_call()) {
            let (busy_until, is_recursive) = functions.entry(call.code).or_default();
            *is_recursive |= call.began.time < *busy_until;
            *busy_until = call.ended.max(*busy_until);
        }
        for span in &mut self.spans {
            span.is_recursive = functions.get(&span.code).is_some_and(|function| function.1);
        }
    }
}

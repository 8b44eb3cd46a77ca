//! The moves of a 2048 program.
//!
//! ```text
//! search(A)                      In a recursive search, a step leads from a call's board to its callee's,
//!     copy, slide, merge, slide  however many stages it took.
//!     search(B)
//!
//! move(A) → B                    Otherwise it is one run of the function or the loop's body that makes
//! move(B) → C                    the most legal moves.
//! ```

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::diagnosis::positions::boards::{self, Seen};
use crate::diagnosis::positions::held::{Change, Held};
use crate::diagnosis::positions::tiles::{Positions, Tiles};
use crate::diagnosis::recording::{Code, Moment, OUTSIDE, Recording, SpanId, Time};
use crate::game2048::{Board, Move};

pub struct Step<'a> {
    pub before: Seen,
    pub after: Seen,
    pub variable: &'a str,
    /// The span that made it, or the recursive call that was given its result.
    pub span: SpanId,
    /// The time in which it was made, with whatever prepared it.
    pub during: Range<Time>,
    /// In a recursive search, the first step of the same call.
    pub eldest: Option<usize>,
    /// In a recursive search, the moves that it has used up.
    pub depth: usize,
    /// Whether it is a legal move, or changes nothing.
    pub is_right: bool,
}

impl Step<'_> {
    pub fn is_idle(&self) -> bool {
        self.before.is_like(&self.after)
    }
}

/// A call of the search that is still running.
struct Caller {
    ended: Time,
    board: Seen,
    depth: usize,
    eldest: Option<usize>,
    /// When it began, or its last callee returned.
    since: Time,
}

/// Code that makes moves from one variable to another, or in place.
struct Mover<'a> {
    code: Code<'a>,
    from: &'a str,
    to: &'a str,
    /// Its legal moves, between true positions.
    legal: Vec<(usize, usize)>,
}

pub struct Moves<'a> {
    pub recording: &'a Recording<'a>,
    pub held: Held<'a, Seen>,
    pub positions: Positions,
    /// The steps between the calls of a recursive search.
    pub between_calls: Vec<Step<'a>>,
    /// The runs of the code that moves.
    pub runs: Vec<Step<'a>>,
    movers: Vec<Mover<'a>>,
}

impl<'a> Moves<'a> {
    pub fn find(recording: &'a Recording<'a>, start: &Board, max_moves: usize) -> Option<Self> {
        let positions = Positions::as_deep_as_fits(start, max_moves);
        let held = boards::find(recording, &positions)?;
        let (between_calls, runs, movers) = Default::default();
        let mut moves = Self { recording, held, positions, between_calls, runs, movers };
        moves.movers = moves.movers();
        moves.runs = moves.runs_of_mover().unwrap_or_default();
        // A helper may be recursive too, to slide one tile. Few of its calls are a whole move apart.
        let enough = moves.legal_moves(&moves.runs) / 4;
        let searches = moves.searches().into_iter().map(|steps| (moves.legal_moves(&steps), steps));
        let best = searches.rev().max_by_key(|search| search.0).filter(|search| search.0 >= enough);
        moves.between_calls = best.map_or(Vec::new(), |search| search.1);
        Some(moves)
    }

    /// The surer of the two views.
    pub fn steps(&self) -> &[Step<'a>] {
        if self.between_calls.is_empty() { &self.runs } else { &self.between_calls }
    }

    /// Where the search made a step.
    pub fn moment(&self, step: &Step) -> Moment {
        self.recording.spans[step.span].began
    }

    pub fn search_span(&self) -> Option<SpanId> {
        let moments = self.steps().iter().map(|step| Moment { span: step.span, ..self.moment(step) });
        super::search(self.recording, &moments.collect::<Vec<_>>())
    }

    /// The fewest moves that lead to a board like this one.
    pub fn path_to(&self, tiles: &Tiles) -> Option<Vec<Move>> {
        Some(self.positions.all[self.positions.find(tiles)?].path.clone())
    }

    /// The first step of the same call, unless this is that one.
    pub fn elder(&self, step: &Step) -> Option<&Step<'a>> {
        Some(&self.between_calls[step.eldest?]).filter(|eldest| eldest.span != step.span)
    }

    fn siblings(&self, step: &Step) -> impl Iterator<Item = &Step<'a>> {
        let eldest = step.eldest;
        self.between_calls.iter().filter(move |other| other.eldest == eldest)
    }

    /// The first step that is no move. Only one whose result the program went on with counts.
    pub fn first_stray(&self) -> Option<&Step<'a>> {
        if !self.between_calls.is_empty() {
            let find = |is_stray: &dyn Fn(&&Step) -> bool| self.between_calls.iter().find(is_stray);
            return find(&|step| !step.is_right).or_else(|| find(&|step| self.is_dead_direction(step)));
        }
        let stray = self.runs.iter().position(|step| !step.is_right)?;
        let (step, later) = self.runs[stray..].split_first()?;
        later.iter().any(|next| next.before.is_like(&step.after)).then_some(step)
    }

    /// One of four branches changes nothing, on a board that every move changes.
    fn is_dead_direction(&self, step: &Step) -> bool {
        step.is_idle()
            && !step.before.leads_to(&step.before)
            && self.siblings(step).count() == 4
            && self.siblings(step).any(|sibling| !sibling.is_idle())
    }

    fn legal_move(&self, before: &Seen, after: &Seen) -> Option<(usize, usize)> {
        let (from, to) = before.position.zip(after.position)?;
        (from != to && self.positions.all[from].next.contains(&to)).then_some((from, to))
    }

    /// The number of different legal moves.
    fn legal_moves(&self, steps: &[Step]) -> usize {
        steps
            .iter()
            .filter_map(|step| self.legal_move(&step.before, &step.after))
            .collect::<HashSet<_>>()
            .len()
    }

    /// The steps of each recursive function, with each variable that may be its board.
    fn searches(&self) -> Vec<Vec<Step<'a>>> {
        let (spans, mut functions) = (&self.recording.spans, HashSet::new());
        let firsts =
            (0..spans.len()).filter(|&call| spans[call].is_recursive && functions.insert(spans[call].code));
        let places =
            firsts.flat_map(|call| self.held.inputs(call).into_iter().map(move |board| (call, board)));
        // A recursion that only lists directions, to play them at the end, never moves before a first branch.
        let moves = |steps: &Vec<Step>| {
            (1..steps.len()).any(|index| steps[index].eldest == Some(index) && !steps[index].is_idle())
        };
        places.filter_map(|(call, board)| self.search(spans[call].code, board)).filter(moves).collect()
    }

    fn search(&self, function: Code, first: &Change<'a, Seen>) -> Option<Vec<Step<'a>>> {
        let start = self.held.changes.iter().find(|it| it.now.position == Some(0))?;
        let mut steps: Vec<Step> = Vec::new();
        let outside = Caller {
            ended: Time::MAX,
            board: start.now.clone(),
            depth: 0,
            eldest: None,
            since: start.at.time,
        };
        let mut running = vec![outside];
        let mut layers = HashMap::new();
        for id in self.recording.runs_of(function) {
            let call = &self.recording.spans[id];
            running.retain(|caller| call.began.time < caller.ended);
            let nesting = running.len();
            let Caller { board: before, depth, eldest, since, .. } = running.last_mut()?;
            let mut boards = self.held.inputs(id);
            boards.retain(|it| {
                it.variable.name == first.variable.name
                    && (it.variable.owner == OUTSIDE) == (first.variable.owner == OUTSIDE)
            });
            // An array may have a board for each depth. The one in use has just changed, or did at this depth before.
            if let Some(changed) = boards.iter().find(|it| it.at.time >= *since) {
                layers.insert(nesting, changed.path);
            }
            let in_use = boards.iter().find(|it| layers.get(&nesting) == Some(&it.path));
            let Some(after) = in_use.or(boards.first()) else {
                // Where the recorder was cut off, the last call may have no board yet.
                return (!call.has_ended()).then_some(steps);
            };
            let (after, eldest) = (after.now.clone(), Some(*eldest.get_or_insert(steps.len())));
            let is_right = before.is_like(&after) || before.leads_to(&after);
            // Unless its first board is a true one, this variable may only look like a board.
            if steps.is_empty() && !is_right {
                return None;
            }
            let during = std::mem::replace(since, call.ended)..call.entered;
            let depth = *depth + usize::from(nesting > 1 || !before.is_like(&after));
            let (before, variable) = (before.clone(), first.variable.name);
            steps.push(Step {
                before,
                after: after.clone(),
                variable,
                span: id,
                during,
                eldest,
                depth,
                is_right,
            });
            running.push(Caller {
                ended: call.ended,
                board: after,
                depth,
                eldest: None,
                since: call.entered,
            });
        }
        Some(steps)
    }

    /// The code that is seen to merge tiles in a legal move, which a helper that only slides never does.
    /// First comes what makes the most different moves, and the least else.
    fn movers(&self) -> Vec<Mover<'a>> {
        let mut movers: Vec<Mover> = Vec::new();
        let mut changing_runs: HashMap<Code, usize> = HashMap::new();
        for (id, span) in self.recording.spans.iter().enumerate() {
            if !span.has_ended()
                || span.is_recursive
                || self.held.during(&(span.entered..span.ended)).is_empty()
            {
                continue;
            }
            // A queue holds many boards, and among so many some are a move apart. Only its newest counts.
            let [inputs, outputs] = [self.held.inputs(id), self.held.outputs(id)].map(|mut boards| {
                let mut names = HashSet::new();
                // A function that is given a board does not move the input, which stays in a global.
                let has_own = boards.iter().any(|it| it.variable.owner == id);
                boards.retain(|it| (it.variable.owner == id || !has_own) && names.insert(it.variable.name));
                boards
            });
            let is_new = |output: &&Change<Seen>| {
                output.now.position.is_none()
                    || inputs.iter().all(|it| it.now.position != output.now.position)
            };
            *changing_runs.entry(span.code).or_default() += usize::from(outputs.iter().any(is_new));
            for (input, output) in inputs.iter().flat_map(|input| outputs.iter().map(move |it| (input, it))) {
                let Some(legal) = self.legal_move(&input.now, &output.now) else { continue };
                let (code, from, to) = (span.code, input.variable.name, output.variable.name);
                match movers.iter_mut().find(|it| (it.code, it.from, it.to) == (code, from, to)) {
                    Some(mover) => mover.legal.push(legal),
                    None => movers.push(Mover { code, from, to, legal: vec![legal] }),
                }
            }
        }
        let count = |position: usize| self.positions.all[position].tiles.count();
        movers.retain(|mover| mover.legal.iter().any(|&(from, to)| count(to) < count(from)));
        movers.sort_by_cached_key(|it| {
            let share = (100 * it.legal.len() / changing_runs[&it.code].max(1)).min(100);
            let score = share * it.legal.iter().collect::<HashSet<_>>().len();
            std::cmp::Reverse((score, matches!(it.code, Code::Function(..)), it.from == it.to))
        });
        movers
    }

    /// Whether this code is ever seen to make a whole move, merges and all.
    pub fn is_mover(&self, code: Code) -> bool {
        self.movers.iter().any(|mover| mover.code == code)
    }

    /// Whether a step is in fact a right move from its board, and then another from the result.
    pub fn is_several_moves(&self, step: &Step) -> bool {
        let spans = &self.recording.spans;
        let function = self.movers.iter().map(|mover| mover.code).find(|it| matches!(it, Code::Function(..)));
        let calls = self.recording.begun(&step.during).filter(|&id| Some(spans[id].code) == function);
        let made = calls.filter_map(|call| {
            let (inputs, outputs) = (self.held.inputs(call), self.held.outputs(call));
            let mut pairs = inputs.iter().flat_map(|from| outputs.iter().map(|to| (&from.now, &to.now)));
            pairs.find(|(from, to)| !from.is_like(to) && from.leads_to(to))
        });
        let made: Vec<_> = made.collect();
        let from_results =
            |from: &Seen| !from.is_like(&step.before) && made.iter().any(|it| it.1.is_like(from));
        made.iter().any(|(from, to)| to.is_like(&step.after) && from_results(from))
    }

    fn runs_of_mover(&self) -> Option<Vec<Step<'a>>> {
        let spans = &self.recording.spans;
        let is_run = |&id: &SpanId| spans[id].has_ended() && !spans[id].is_recursive;
        let &Mover { code, from, to, .. } = self.movers.first()?;
        let run = |id: SpanId| {
            let inputs = self.held.inputs(id);
            let after =
                self.held.in_sight(id, spans[id].ended).into_iter().find(|it| it.variable.name == to)?;
            let mut sources = inputs.iter().filter(|it| it.variable.name == from).chain(&inputs);
            let usual = sources.clone().next()?;
            let source = sources.find(|it| it.now.is_like(&after.now) || it.now.leads_to(&after.now));
            let before = source.unwrap_or(usual);
            Some(Step {
                before: before.now.clone(),
                after: after.now.clone(),
                variable: before.variable.name,
                span: id,
                during: spans[id].during(),
                eldest: None,
                depth: 0,
                is_right: source.is_some(),
            })
        };
        Some(self.recording.runs_of(code).filter(is_run).filter_map(run).collect())
    }
}

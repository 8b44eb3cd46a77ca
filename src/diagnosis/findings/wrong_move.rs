//! A 2048 step that is no move, narrowed to the code that made it.
//!
//! Many programs build a move from stages, or from one lane at a time. The stage to blame is the first
//! whose result is no longer on the way to the right board:
//!
//! ```text
//! 2 0 2 4  slide→  2 2 4 0  merge→  8 0 0 0  slide→  8 0 0 0        right: 4 4 0 0
//!                  on the way       astray
//! ```

use std::collections::HashSet;
use std::ops::Range;

use super::Finding2048;
use crate::diagnosis::positions::tiles::Tiles;
use crate::diagnosis::recording::value::Value;
use crate::diagnosis::recording::{Code, SpanId, Time, Write};
use crate::diagnosis::steps::moves::{Moves, Step};
use crate::game2048::Move;

/// What some code does shows within this many of its runs.
const FIRST_RUNS: usize = 500;

impl Moves<'_> {
    pub fn wrong_move(&self, step: &Step) -> Finding2048 {
        let recording = self.recording;
        let during = self.made_in_advance(step).unwrap_or(step.during.clone());
        let (before, yours, towards, right) = self.nearest_move(step, &during);

        let last_write =
            self.held.during(&during).iter().find(|it| it.now.is_like(&step.after)).map(|it| it.at);
        // The search may make its move before the loop in which it calls itself.
        let used = self.moment(step);
        let around = last_write
            .filter(|at| at.time < used.time)
            .map_or(used.span, |at| recording.around(at, used.time));
        let outer = if step.eldest.is_some() { around } else { step.span };
        let (mut span, mut within) = (outer, during.clone());
        while let Some(stage) = self.stage_to_blame(step, span, &within) {
            (span, within) = (stage, recording.spans[stage].during());
        }
        let lane = (0..before.n)
            .find(|&lane| packed(yours.lane(towards, lane)) != packed(right.lane(towards, lane)));
        let lanes = lane.map(|lane| [&before, &yours].map(|tiles| packed(tiles.lane(towards, lane))));
        let span =
            lanes.and_then(|lanes| self.lane_helper(&within, lanes)).unwrap_or(self.with_setup(span, outer));

        let finding = Finding2048::wrong_step(recording, span, last_write);
        Finding2048 {
            line: if span == outer && step.eldest.is_some() { used.line } else { finding.line },
            step: Some(towards),
            before: Some(before),
            yours: Some(yours),
            right: Some(right),
            ..finding
        }
    }

    /// A search may make all of its children before it goes into the first.
    pub(super) fn made_in_advance(&self, step: &Step) -> Option<Range<Time>> {
        let (spans, eldest) = (&self.recording.spans, self.elder(step)?);
        let caller = spans[self.moment(step).span].call;
        let makes =
            |&span: &SpanId| self.held.outputs(span).iter().any(|it| it.now.tiles == step.after.tiles);
        let has_no_work = self.work(step, caller, &step.during).next().is_none();
        let maker = self.work(step, caller, &eldest.during).find(makes).filter(|_| has_no_work)?;
        Some(spans[maker].during())
    }

    /// The spans within a time that make a new board, and do not just copy or turn one.
    fn work(&self, step: &Step, outer: SpanId, within: &Range<Time>) -> impl Iterator<Item = SpanId> {
        let stages = self.recording.inside(outer, within);
        stages.filter(move |&stage| self.new_boards(step, stage).next().is_some())
    }

    fn new_boards(&self, step: &Step, span: SpanId) -> impl Iterator<Item = &Tiles> {
        let (inputs, since) = (self.held.inputs(span), step.during.start);
        let outputs = self.held.outputs(span).into_iter().map(|it| &it.now.tiles);
        outputs.filter(move |made| {
            // What an earlier step left in a global is no source of a copy.
            let mut sources = inputs.iter().filter(|it| it.at.time >= since);
            (made.count() > 0 || step.after.count() == 0)
                && !made.is_like(&step.before)
                && !sources.any(|it| it.now.is_like(made))
        })
    }

    fn stage_to_blame(&self, step: &Step, span: SpanId, within: &Range<Time>) -> Option<SpanId> {
        let (recording, spans) = (self.recording, &self.recording.spans);
        let is_astray =
            |&stage: &SpanId| self.new_boards(step, stage).all(|made| !is_on_the_way(&step.before, made));
        // Between two turns of a loop over lanes or tiles, a board is in pieces. A call leaves it whole.
        if matches!(spans[span].code, Code::Loop(..)) {
            let mut calls = recording.begun(within).filter(|&id| spans[id].is_call());
            let is_first_wrong = |&call: &SpanId| {
                let began_right =
                    self.held.inputs(call).iter().any(|it| is_on_the_way(&step.before, &it.now));
                began_right && self.new_boards(step, call).next().is_some() && is_astray(&call)
            };
            return calls.find(is_first_wrong);
        }
        let stages: Vec<_> = self.work(step, span, within).collect();
        let makes_all = |&stage: &SpanId| {
            self.held.inputs(stage).iter().any(|it| it.now.is_like(&step.before))
                && self.new_boards(step, stage).any(|made| made.is_like(&step.after))
        };
        // With no stage astray, a merge was left out or a gap left open, and one that did nothing may be why.
        let is_alone = |&stage: &SpanId| {
            recording.inside(span, within).all(|other| stages.contains(&other) || !self.ever_works(other))
                && stages.iter().all(|&other| {
                    other == stage || self.held.inputs(other).iter().any(|it| it.now.is_like(&step.before))
                })
        };
        // A loop that wrote nothing leaves no span, so it may be that stage.
        let is_sure =
            |&stage: &SpanId| self.is_mover(spans[stage].code) || !recording.has_loop(spans[span].call);
        let whole =
            stages.iter().copied().find(makes_all).filter(|it| is_astray(it) || is_alone(it) && is_sure(it));
        whole.or_else(|| stages.iter().copied().find(is_astray))
    }

    /// Whether any run of the same code does more than copy, turn or clear a board.
    fn ever_works(&self, span: SpanId) -> bool {
        self.recording.runs_of(self.recording.spans[span].code).take(FIRST_RUNS).any(|id| {
            let inputs = self.held.inputs(id);
            let is_new = |made: &Tiles| made.count() > 0 && !inputs.iter().any(|it| it.now.is_like(made));
            !inputs.is_empty() && self.held.outputs(id).iter().any(|it| is_new(&it.now))
        })
    }

    /// A function whose one loop makes all its changes is blamed whole, with the lines that set the loop up.
    fn with_setup(&self, span: SpanId, search: SpanId) -> SpanId {
        let spans = &self.recording.spans;
        let call = spans[span].call;
        let mut seen = HashSet::from([spans[span].code]);
        let is_rival = |id: SpanId| {
            let is_own_loop = !spans[id].is_call() && spans[spans[id].began.span].code == spans[call].code;
            is_own_loop && seen.insert(spans[id].code) && self.ever_works(id)
        };
        if call < search || spans[call].is_recursive || (0..spans.len()).any(is_rival) { span } else { call }
    }

    /// The call that was given a list with a lane's tiles, and made the wrong ones of them.
    fn lane_helper(&self, within: &Range<Time>, [before, yours]: [Vec<u32>; 2]) -> Option<SpanId> {
        let recording = self.recording;
        let holds = |write: &Write, lane: &[u32]| {
            let tile = |item: &Value| u32::try_from(item.number()?).ok();
            let tiles = write.value().items().iter().map(tile).collect::<Option<Vec<_>>>().map(packed);
            write.is_list() && tiles.is_some_and(|tiles| tiles == lane || tiles.iter().rev().eq(lane))
        };
        recording.begun(within).rev().filter(|_| before != yours).find(|&call| {
            let is_given = |write: &Write| write.at.time < recording.spans[call].entered;
            recording.writes_of(call).any(|write| is_given(write) && holds(write, &before))
                && recording.writes_of(call).any(|write| !is_given(write) && holds(write, &yours))
        })
    }

    /// The step's two boards as the program held them, turned the same way; then the move that it most likely
    /// meant, and that move's result.
    fn nearest_move(&self, step: &Step, during: &Range<Time>) -> (Tiles, Tiles, Move, Tiles) {
        let ways_held = |tiles: &Tiles| {
            let mut seen = HashSet::new();
            let held = self.held.during(during).iter().map(|it| &it.now.tiles).filter(|it| it.is_like(tiles));
            held.filter(|&it| seen.insert(it)).cloned().collect::<Vec<_>>()
        };
        let (mut befores, mut afters) = (ways_held(&step.before), ways_held(&step.after));
        // Of pairs that fit equally well, the one held nearest to the move itself comes first.
        befores.reverse();
        befores.push(step.before.tiles.clone());
        afters.push(step.after.tiles.clone());
        let pairs = befores.iter().flat_map(|before| afters.iter().map(move |yours| (before, yours)));
        let guesses = pairs.flat_map(|(before, yours)| {
            before.moves().map(|(towards, right)| (before.clone(), yours.clone(), towards, right))
        });
        let distance = |(before, yours, towards, right): &(Tiles, Tiles, Move, Tiles)| {
            // Even a wrong move seldom takes a tile out of its lane, or leaves a gap at the wall.
            let sum = |tiles: &Tiles, lane| tiles.lane(*towards, lane).map(u64::from).sum::<u64>();
            let has_gap = |lane| yours.lane(*towards, lane).next() == Some(0) && sum(yours, lane) > 0;
            let oddities = (0..before.n)
                .map(|it| usize::from(sum(yours, it) != sum(before, it)) + usize::from(has_gap(it)));
            yours.differences(right).count() + 2 * oddities.sum::<usize>()
        };
        let as_it_is =
            (step.before.tiles.clone(), step.after.tiles.clone(), Move::Up, step.before.tiles.clone());
        guesses.min_by_key(distance).unwrap_or(as_it_is)
    }
}

/// Whether, for some move, each lane has made no merge but those of the rules, gaps aside.
///
/// Count a lane up from the wall. A merge takes out one running sum, and keeps the others:
/// `2 2 4` has 2, 4 and 8, and `4 4` has 4 and 8.
fn is_on_the_way(before: &Tiles, now: &Tiles) -> bool {
    before.moves().any(|(towards, right)| {
        let sums = |tiles: &Tiles, lane| -> HashSet<u64> {
            let add = |sum: &mut u64, tile| Some(std::mem::replace(sum, *sum + u64::from(tile)));
            tiles.lane(towards, lane).chain([0]).scan(0, add).collect()
        };
        now.turns().any(|now| {
            (0..now.n).all(|it| {
                sums(&now, it).is_subset(&sums(before, it)) && sums(&now, it).is_superset(&sums(&right, it))
            })
        })
    })
}

fn packed(lane: impl IntoIterator<Item = u32>) -> Vec<u32> {
    lane.into_iter().filter(|&tile| tile != 0).collect()
}

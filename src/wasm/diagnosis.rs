//! The exports that find a program's mistake.

use js_sys::Reflect;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::Js;
use super::args::{self, List};
use super::options::{self, Options};
use super::output::{Typed, object, to_js};
use crate::{Fault, Mistake, Stray, Suspect, Trace, game2048, shark};

const MAX_RUNS: usize = 100_000;

impl Serialize for game2048::mistakes::Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object! { moves: &self.moves, flat: Typed(self.board.tiles()) }.serialize(serializer)
    }
}

impl Serialize for game2048::Origin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { from, from_line, before, towards, board, moves } = self;
        let (before, flat) = (Typed(before.tiles()), Typed(board.tiles()));
        object! { from, from_line, before, r#move: towards, flat, moves }.serialize(serializer)
    }
}

impl Serialize for shark::Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { eaten, swimmer, cells, shark, score } = self;
        object! { eaten, swimmer, cells: Typed(cells), shark, score }.serialize(serializer)
    }
}

fn ids(mistakes: &[&Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|mistake| mistake.id).collect()
}

fn suspects_to_js<P: Serialize>(found: &[Suspect<P>], unchecked: &[&Mistake]) -> Js {
    let found =
        found.iter().map(|Suspect { mistake, right, mistaken }| object! { id: mistake.id, right, mistaken });
    to_js(&object! { found: found.collect::<Vec<_>>(), unchecked: ids(unchecked) })
}

fn trace_to_js<N: Serialize>(trace: Trace<N>) -> Js {
    let Trace { right, unchecked, stray, doubtful: _, missing, unread } = trace;
    let stray = stray.map(|Stray { kind, index, line, printed, nearest, differing }| {
        object! { kind, index, line, printed: Typed(printed), nearest, differing }
    });
    to_js(&object! { right, unchecked, stray, doubtful: None::<usize>, missing, unread })
}

fn field(run: &JsValue, name: &str) -> Js {
    if run.is_object() {
        Reflect::get(run, &name.into())
    } else {
        Err(args::refuse(Fault::BadRun, run).into())
    }
}

/// Hands `diagnose` the runs one at a time, so that many large boards never swell the wasm's memory.
fn diagnose_runs<Board>(
    runs: &JsValue,
    board: impl Fn(&JsValue) -> Js<Board>,
    diagnose: impl FnOnce(&mut dyn Iterator<Item = (Board, u32)>) -> Vec<&'static Mistake>,
) -> Js {
    let runs = List::new(runs)?.at_most(MAX_RUNS, Fault::TooManyRuns)?;
    let read = |index| {
        let run = runs.get(index)?;
        let answer = args::whole_number(&field(&run, "answer")?, Fault::BadAnswer)?;
        Ok((board(&run)?, answer))
    };
    let mut refusal = None;
    let mistakes =
        diagnose(&mut (0..runs.length).map_while(|index| read(index).map_err(|it| refusal = Some(it)).ok()));
    refusal.map_or_else(|| to_js(&ids(&mistakes)), Err)
}

/// The known mistakes on 2048.
#[wasm_bindgen(js_name = mistakes2048, skip_typescript)]
pub fn mistakes_2048() -> Js {
    to_js(&&game2048::mistakes::MISTAKES[..])
}

/// The known mistakes on Teenage Shark.
#[wasm_bindgen(js_name = mistakesShark, skip_typescript)]
pub fn mistakes_shark() -> Js {
    to_js(&&shark::mistakes::MISTAKES[..])
}

/// Which mistakes give this answer on this board.
#[wasm_bindgen(js_name = suspects2048, skip_typescript)]
pub fn suspects_2048(flat: &JsValue, n: &JsValue, answer: &JsValue, options: &JsValue) -> Js {
    let board = super::game2048::board(flat, n)?;
    let (answer, options) = (args::whole_number(answer, Fault::BadAnswer)?, Options::read(options)?);
    let right = board.solve_watched(options.max_moves, &mut options.watcher())??;
    let suspects = board.suspects(options.max_moves, &right, answer);
    suspects_to_js(&suspects.found, &suspects.unchecked)
}

/// Which mistakes give this answer on this board.
#[wasm_bindgen(js_name = suspectsShark, skip_typescript)]
pub fn suspects_shark(cells: &JsValue, answer: &JsValue) -> Js {
    let board = super::shark::board(cells)?;
    suspects_to_js(&board.suspects(args::whole_number(answer, Fault::BadAnswer)?), &[])
}

/// The mistakes of which one variant gives all these answers.
#[wasm_bindgen(js_name = diagnose2048, skip_typescript)]
pub fn diagnose_2048(runs: &JsValue, max_moves: &JsValue) -> Js {
    let max_moves = options::max_moves(max_moves)?;
    let board = |run: &JsValue| super::game2048::board(&field(run, "flat")?, &field(run, "n")?);
    diagnose_runs(runs, board, |runs| game2048::mistakes::diagnose(runs, max_moves))
}

/// The mistakes of which one variant gives all these answers.
#[wasm_bindgen(js_name = diagnoseShark, skip_typescript)]
pub fn diagnose_shark(runs: &JsValue) -> Js {
    let board = |run: &JsValue| super::shark::board(&field(run, "cells")?);
    diagnose_runs(runs, board, |runs| shark::mistakes::diagnose(runs))
}

/// What each variant of each mistake prints for this board.
#[wasm_bindgen(js_name = predict2048, skip_typescript)]
pub fn predict_2048(flat: &JsValue, n: &JsValue, max_moves: &JsValue) -> Js {
    let (board, max_moves) = (super::game2048::board(flat, n)?, options::max_moves(max_moves)?);
    let predictions = game2048::mistakes::Model::all()
        .into_iter()
        .map(|model| object! { id: model.mistake().id, answer: model.answer(&board, max_moves) });
    to_js(&predictions.collect::<Vec<_>>())
}

/// What each variant of each mistake prints for this board.
#[wasm_bindgen(js_name = predictShark, skip_typescript)]
pub fn predict_shark(cells: &JsValue) -> Js {
    let board = super::shark::board(cells)?;
    let predictions = shark::mistakes::Model::all()
        .into_iter()
        .map(|model| object! { id: model.mistake().id, answer: model.answer(&board) });
    to_js(&predictions.collect::<Vec<_>>())
}

/// Finds the first printed board that cannot occur.
#[wasm_bindgen(js_name = trace2048, skip_typescript)]
pub fn trace_2048(flat: &JsValue, n: &JsValue, printed: &JsValue, options: &JsValue) -> Js {
    let (board, printed) = (super::game2048::board(flat, n)?, args::text(printed)?);
    trace_to_js(board.trace_within(&printed, Options::read(options)?.max_moves)?)
}

/// Finds the first printed grid that cannot occur.
#[wasm_bindgen(js_name = traceShark, skip_typescript)]
pub fn trace_shark(cells: &JsValue, printed: &JsValue) -> Js {
    trace_to_js(super::shark::board(cells)?.trace(&args::text(printed)?)?)
}

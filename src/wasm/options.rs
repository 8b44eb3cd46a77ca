//! The options of a search, and the clock that enforces them.

use std::ops::ControlFlow;

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use super::args::{class, is_array, keys, refuse, whole_number};
use super::{Js, output};
use crate::Fault;
use crate::game2048::{Progress, check_max_moves};

const DEFAULT_MOVES: usize = 5;
const PROGRESS_EVERY_MS: f64 = 50.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = performance)]
    fn now() -> Result<f64, JsValue>;
}

thread_local! {
    // Made once: decoding a name costs as much as solving a small board.
    static NAMES: [JsValue; 3] = ["maxMoves", "timeLimitMs", "onProgress"].map(JsValue::from);
}

pub fn max_moves(value: &JsValue) -> Js<usize> {
    let given =
        if value.is_undefined() { DEFAULT_MOVES } else { whole_number(value, Fault::BadMaxMoves)? as usize };
    Ok(check_max_moves(given)?)
}

/// Why a search ended early.
pub enum Stop {
    TimeLimit(Progress),
    /// By the caller's `onProgress`, or by a clock that stands in for the real one.
    Thrown(JsValue),
}

impl From<Stop> for JsValue {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TimeLimit(progress) => output::time_limit_error(&progress.best, progress.upper_bound, None),
            Stop::Thrown(thrown) => thrown,
        }
    }
}

pub struct Options {
    pub max_moves: usize,
    time_limit_ms: f64,
    on_progress: Option<Function>,
}

impl Options {
    pub fn read(value: &JsValue) -> Js<Self> {
        let mut options = Self { max_moves: DEFAULT_MOVES, time_limit_ms: 10_000.0, on_progress: None };
        if value.is_undefined() {
            return Ok(options);
        }
        if !value.is_object() || is_array(value)? || class(value).is_some() {
            return Err(refuse(Fault::BadOptions, value).into());
        }
        for key in keys(value)? {
            if !NAMES.with(|names| names.contains(&key)) {
                return Err(refuse(Fault::UnknownOption, &key).into());
            }
        }
        let given = |i: usize| {
            Js::Ok(Some(NAMES.with(|names| Reflect::get(value, &names[i]))?).filter(|v| !v.is_undefined()))
        };
        if let Some(moves) = given(0)? {
            options.max_moves = max_moves(&moves)?;
        }
        if let Some(limit) = given(1)? {
            options.time_limit_ms =
                limit.as_f64().filter(|&ms| ms >= 0.0).ok_or_else(|| refuse(Fault::BadTimeLimit, &limit))?;
        }
        if let Some(callback) = given(2)? {
            options.on_progress =
                Some(callback.dyn_into().map_err(|other| refuse(Fault::BadCallback, &other))?);
        }
        Ok(options)
    }

    /// Watches one search: it keeps the time limit, and reports progress.
    pub fn watcher(&self) -> impl FnMut(&Progress) -> ControlFlow<Stop> {
        // The clock starts at the first call, a fraction of a millisecond in: most searches make none.
        let mut started = None;
        let mut next_report = PROGRESS_EVERY_MS;
        let mut watch = move |progress: &Progress| {
            let time = now().map_err(Stop::Thrown)?;
            let elapsed = time - *started.get_or_insert(time);
            if elapsed >= self.time_limit_ms {
                return Err(Stop::TimeLimit(progress.clone()));
            }
            if let Some(callback) = self.on_progress.as_ref().filter(|_| elapsed >= next_report) {
                next_report = elapsed + PROGRESS_EVERY_MS;
                let report = output::to_js(progress).map_err(Stop::Thrown)?;
                callback.call1(&JsValue::UNDEFINED, &report).map_err(Stop::Thrown)?;
            }
            Ok(())
        };
        move |progress| watch(progress).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    }
}

//! The exports that judge a recorded run.

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::args::refuse;
use super::output::{Typed, object, to_js};
use super::{Js, options};
use crate::diagnosis::judge::Picture;
use crate::{Fault, InputError};

/// Recorders stop well short of this many characters.
const MOST_SIGHTINGS: u32 = 40_000_000;

/// What lies past the limit is taken as not seen.
fn sightings(value: &JsValue) -> Result<String, InputError> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| refuse(Fault::NotText, value))?;
    let ending = if text.length() > MOST_SIGHTINGS { "\u{1e}cut\n" } else { "" };
    Ok(String::from(text.slice(0, MOST_SIGHTINGS)) + ending)
}

/// A wrong program may print a negative number, or none.
fn printed(value: &JsValue) -> Result<Option<i32>, InputError> {
    if value.is_null() {
        return Ok(None);
    }
    let number = value.as_f64().filter(|&number| f64::from(number as i32) == number);
    number.map(|number| Some(number as i32)).ok_or_else(|| refuse(Fault::BadAnswer, value))
}

/// Where a recorded run on this board left the rules.
#[wasm_bindgen(js_name = judge2048, skip_typescript)]
pub fn judge_2048(
    flat: &JsValue,
    n: &JsValue,
    recorded: &JsValue,
    answer: &JsValue,
    max_moves: &JsValue,
) -> Js {
    let board = super::game2048::board(flat, n)?;
    let finding = board.judge(&sightings(recorded)?, printed(answer)?, options::max_moves(max_moves)?);
    to_js(&finding.map(|finding| finding.map_positions(Typed)))
}

/// Where a recorded run on this board left the rules.
#[wasm_bindgen(js_name = judgeShark, skip_typescript)]
pub fn judge_shark(cells: &JsValue, recorded: &JsValue, answer: &JsValue) -> Js {
    let finding = super::shark::board(cells)?.judge(&sightings(recorded)?, printed(answer)?);
    to_js(&finding.map(|finding| finding.map_positions(shown)))
}

/// The boards that a recorded run reached.
#[wasm_bindgen(js_name = trail2048, skip_typescript)]
pub fn trail_2048(flat: &JsValue, n: &JsValue, recorded: &JsValue, max_moves: &JsValue) -> Js {
    let trail = super::game2048::board(flat, n)?.trail(&sightings(recorded)?, options::max_moves(max_moves)?);
    to_js(&trail.map(|trail| trail.map_positions(Typed)))
}

/// The seas that a recorded run reached.
#[wasm_bindgen(js_name = trailShark, skip_typescript)]
pub fn trail_shark(cells: &JsValue, recorded: &JsValue) -> Js {
    let trail = super::shark::board(cells)?.trail(&sightings(recorded)?);
    to_js(&trail.map(|trail| trail.map_positions(shown)))
}

fn shown(Picture { cells, shark }: Picture) -> impl Serialize {
    object! { cells: Typed(cells), shark }
}

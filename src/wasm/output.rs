//! Results as plain data, and errors as real JavaScript errors.

use js_sys::{Error, Reflect, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::Js;
use crate::InputError;
use crate::game2048::{Move, Solution};

pub fn to_js(value: &impl Serialize) -> Js {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

/// Numbers that leave as a `Uint32Array`.
pub struct Typed<T>(pub T);

impl<T: AsRef<[u32]>> Serialize for Typed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&Uint32Array::from(self.0.as_ref()), serializer)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn assign(to: &JsValue, from: &JsValue) -> Result<JsValue, JsValue>;
}

fn error(message: &str, fields: Js) -> JsValue {
    fields.and_then(|fields| assign(&Error::new(message), &fields)).unwrap_or_else(|failure| failure)
}

/// Our own refusal of a board, or `null`. What the caller's getter threw is thrown again.
pub fn refusal<T>(board: Js<T>) -> Js {
    let Err(error) = board else { return Ok(JsValue::NULL) };
    if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "InputError") {
        Ok(error)
    } else {
        Err(error)
    }
}

impl From<InputError> for JsValue {
    fn from(input: InputError) -> Self {
        #[derive(Serialize)]
        struct Fields<'a> {
            name: &'a str,
            code: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            row: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            column: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            found: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            expected: Option<usize>,
        }
        let InputError { fault, ref found, expected, line, row, column } = input;
        let fields = Fields {
            name: "InputError",
            code: fault.code(),
            line,
            row,
            column,
            found: found.as_deref(),
            expected,
        };
        error(&input.to_string(), to_js(&fields))
    }
}

/// A first move as JavaScript sees it. It has an upper bound only within a `TimeLimitError`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub r#move: Move,
    pub changes: bool,
    pub answer: u32,
    pub moves: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upper_bound: Option<u32>,
}

/// `choices` is what `choices2048` knows of each move.
pub fn time_limit_error(best: &Solution, upper_bound: u32, choices: Option<&[Choice]>) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Fields<'a> {
        name: &'a str,
        best: &'a Solution,
        upper_bound: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        choices: Option<&'a [Choice]>,
    }
    let message =
        format!("the time limit passed; the answer is at least {} and at most {upper_bound}", best.answer);
    error(&message, to_js(&Fields { name: "TimeLimitError", best, upper_bound, choices }))
}

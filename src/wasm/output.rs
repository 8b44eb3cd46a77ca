//! Results as plain data, and errors as real JavaScript errors.

use std::convert::identity;

use js_sys::{Error, Reflect, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::Js;
use super::args::keys;
use crate::InputError;
use crate::game2048::{Move, Solution};

pub fn to_js(value: &impl Serialize) -> Js {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

/// A value that leaves as a plain object, written like a struct with no name: `object! { n, flat: Typed(tiles) }`.
macro_rules! object {
    ($($field:ident $(: $value:expr)?),+ $(,)?) => {{
        // Each field has a type parameter of its own name, so no type need be spelled out.
        #[allow(non_camel_case_types)]
        mod unnamed {
            #[derive(serde::Serialize)]
            #[serde(rename_all = "camelCase")]
            pub struct Object<$($field),+> { $(pub $field: $field),+ }
        }
        unnamed::Object { $($field $(: $value)?),+ }
    }};
}
pub(super) use object;

/// Numbers that leave as a `Uint32Array`.
pub struct Typed<T>(pub T);

impl<T: AsRef<[u32]>> Serialize for Typed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&Uint32Array::from(self.0.as_ref()), serializer)
    }
}

/// It has only those of the fields that are not `None`.
fn error(message: &str, fields: &impl Serialize) -> Js {
    let (error, fields) = (Error::new(message), to_js(fields)?);
    for key in keys(&fields)? {
        let value = Reflect::get(&fields, &key)?;
        if !value.is_null() {
            Reflect::set(&error, &key, &value)?;
        }
    }
    Ok(error.into())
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
        let InputError { fault, ref found, expected, line, row, column } = input;
        let fields = object! { name: "InputError", code: fault.code(), line, row, column, found, expected };
        error(&input.to_string(), &fields).unwrap_or_else(identity)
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
    let message =
        format!("the time limit passed; the answer is at least {} and at most {upper_bound}", best.answer);
    error(&message, &object! { name: "TimeLimitError", best, upper_bound, choices }).unwrap_or_else(identity)
}

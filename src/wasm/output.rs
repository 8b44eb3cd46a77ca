//! Results as plain data, and errors as real JavaScript errors.

use js_sys::{Error, Object, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::Js;
use crate::InputError;
use crate::game2048::{Progress, Solution};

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

fn error(name: &str, message: &str, fields: Js) -> JsValue {
    let error = Error::new(message);
    error.set_name(name);
    fields.map_or_else(
        |failure| failure,
        |fields| Object::assign(&error, fields.unchecked_ref::<Object>()).into(),
    )
}

impl From<InputError> for JsValue {
    fn from(input: InputError) -> Self {
        #[derive(Serialize)]
        struct Fields<'a> {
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
        let fields = Fields { code: fault.code(), line, row, column, found: found.as_deref(), expected };
        error("InputError", &input.to_string(), to_js(&fields))
    }
}

pub fn time_limit_error(progress: &Progress) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Fields<'a> {
        best: &'a Solution,
        upper_bound: u32,
    }
    let Progress { ref best, upper_bound, .. } = *progress;
    let message =
        format!("the time limit passed; the answer is at least {} and at most {upper_bound}", best.answer);
    error("TimeLimitError", &message, to_js(&Fields { best, upper_bound }))
}

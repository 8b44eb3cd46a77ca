//! Reads JavaScript values without coercing them.

use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint32Array};
use wasm_bindgen::prelude::*;

use super::Js;
use crate::text::{MAX_TEXT, excerpt};
use crate::{Fault, InputError};

// js-sys has these too, but without `catch`, and a Proxy can make any of them throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    pub fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    pub fn keys(value: &JsValue) -> Result<js_sys::Array, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Uint32Array, js_name = "prototype.set.call")]
    fn copy(to: &mut [u32], from: &JsValue) -> Result<(), JsValue>;

    type HasLength;
    /// An `Option` is converted inside the `try`; a bare number would be converted after it.
    #[wasm_bindgen(catch, method, getter)]
    fn length(this: &HasLength) -> Result<Option<u32>, JsValue>;

    /// Safe on any primitive. It also keeps float formatting out of the wasm.
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> JsString;
}

/// An error that shows the value as its author would have written it.
pub fn refuse(fault: Fault, value: &JsValue) -> InputError {
    let written = || excerpt(&String::from(stringify(value).slice(0, 64)));
    fault.found(match value {
        _ if value.is_string() => format!("\"{}\"", written()),
        _ if value.is_bigint() => written() + "n",
        _ if value.is_function() => "a function".into(),
        _ if is_array(value).unwrap_or(false) => "an array".into(),
        _ if value.is_object() => {
            class(value).map_or("an object".into(), |class| format!("an object of type {class}"))
        }
        _ => written(),
    })
}

/// The name of a built-in class such as `Map`; plain objects have none.
pub fn class(value: &JsValue) -> Option<String> {
    Some(excerpt(&Reflect::get(value, &Symbol::to_string_tag()).ok()?.as_string()?))
}

pub fn whole_number(value: &JsValue, fault: Fault) -> Result<u32, InputError> {
    let number = value.as_f64().filter(|&number| f64::from(number as u32) == number);
    number.map(|number| number as u32).ok_or_else(|| refuse(fault, value))
}

pub fn text(value: &JsValue) -> Result<String, InputError> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| refuse(Fault::NotText, value))?;
    if text.length() as usize > MAX_TEXT { Err(Fault::TextTooLong.into()) } else { Ok(text.into()) }
}

/// The quick way for a `Uint32Array` of just the right length, which spares a call to ask for it:
/// a longer one makes the copy fail, and a shorter one leaves the last number as it was.
pub fn copy_exact(value: &JsValue, out: &mut [u32]) -> bool {
    let last = out.len() - 1;
    out[last] = u32::MAX;
    value.is_instance_of::<Uint32Array>() && copy(out, value).is_ok() && out[last] != u32::MAX
}

/// An array or a `Uint32Array`. Its length can be checked before anything is copied.
pub struct List<'a> {
    value: &'a JsValue,
    typed: bool,
    pub length: usize,
}

impl<'a> List<'a> {
    pub fn new(value: &'a JsValue) -> Js<Self> {
        Self::if_list(value)?.ok_or_else(|| refuse(Fault::NotAList, value).into())
    }

    pub fn if_list(value: &'a JsValue) -> Js<Option<Self>> {
        // One made in another frame or test sandbox fails `instanceof`.
        let typed = value.is_instance_of::<Uint32Array>()
            || (ArrayBuffer::is_view(value) && class(value).as_deref() == Some("Uint32Array"));
        if !typed && !is_array(value)? {
            return Ok(None);
        }
        let length = value.unchecked_ref::<HasLength>().length()?;
        Ok(length.map(|length| Self { value, typed, length: length as usize }))
    }

    /// Refuses a list longer than `most`.
    pub fn at_most(self, most: usize, fault: Fault) -> Result<Self, InputError> {
        if self.length > most { Err(fault.found(self.length).expected(most)) } else { Ok(self) }
    }

    pub fn get(&self, index: usize) -> Js {
        Reflect::get_u32(self.value, index as u32)
    }

    pub fn map<T>(&self, read: impl Fn(&JsValue) -> Result<T, InputError>) -> Js<Vec<T>> {
        (0..self.length).map(|index| Ok(read(&self.get(index)?)?)).collect()
    }

    /// Fills `out`, the numbers of a board `n` wide, exactly. `fault` says what each must be.
    pub fn read_numbers(&self, out: &mut [u32], fault: fn(usize) -> Fault, n: usize) -> Js<()> {
        if self.length != out.len() {
            return Err(Fault::WrongLength.found(self.length).expected(out.len()).into());
        }
        if self.typed {
            return copy(out, self.value);
        }
        let per_cell = out.len() / (n * n);
        for (i, number) in out.iter_mut().enumerate() {
            *number = whole_number(&self.get(i)?, fault(i)).map_err(|error| error.at(i / per_cell, n))?;
        }
        Ok(())
    }
}

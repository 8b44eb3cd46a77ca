//! Reads JavaScript values without coercing them.

use js_sys::{Array, ArrayBuffer, JsString, Reflect, Symbol, Uint32Array};
use wasm_bindgen::prelude::*;

use super::Js;
use crate::text::{MAX_TEXT, excerpt};
use crate::{Fault, InputError};

#[wasm_bindgen]
extern "C" {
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
        _ if Array::is_array(value) => "an array".into(),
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

/// An array or a `Uint32Array`. Its length can be checked before anything is copied.
pub struct List<'a> {
    value: &'a JsValue,
    typed: bool,
    pub length: usize,
}

impl<'a> List<'a> {
    pub fn new(value: &'a JsValue) -> Result<Self, InputError> {
        // One made in another frame or test sandbox fails `instanceof`.
        let typed = value.is_instance_of::<Uint32Array>()
            || (ArrayBuffer::is_view(value) && class(value).as_deref() == Some("Uint32Array"));
        let length = match typed {
            true => value.unchecked_ref::<Uint32Array>().length(),
            false if Array::is_array(value) => value.unchecked_ref::<Array>().length(),
            false => return Err(refuse(Fault::NotAList, value)),
        };
        Ok(Self { value, typed, length: length as usize })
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

    /// Fills `out` exactly. `place` adds where a bad value stands, and `fault` says what it is not.
    pub fn read_numbers(&self, out: &mut [u32], fault: fn(usize) -> Fault, n: usize) -> Js<()> {
        if self.length != out.len() {
            return Err(Fault::WrongLength.found(self.length).expected(out.len()).into());
        }
        if self.typed {
            self.value.unchecked_ref::<Uint32Array>().copy_to(out);
            return Ok(());
        }
        let per_cell = out.len() / (n * n);
        for (i, number) in out.iter_mut().enumerate() {
            *number = whole_number(&self.get(i)?, fault(i)).map_err(|error| error.at(i / per_cell, n))?;
        }
        Ok(())
    }
}

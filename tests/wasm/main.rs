//! The vector path and the exports, in headless Chrome.

#![cfg(target_arch = "wasm32")]

#[path = "../support/mod.rs"]
mod support;

use js_sys::{JSON, Reflect};
use tileshark::wasm;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const _: () = assert!(cfg!(target_feature = "simd128"), "these tests are for the vector path");

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn field(value: &JsValue, name: &str) -> JsValue {
    Reflect::get(value, &name.into()).unwrap()
}

#[wasm_bindgen_test]
fn every_size_matches_the_reference() {
    support::check_every_size();
}

#[wasm_bindgen_test]
fn deep_searches_match_the_reference() {
    support::check_deep_searches();
}

#[wasm_bindgen_test]
fn sharks_match_the_reference() {
    support::check_sharks();
}

#[wasm_bindgen_test]
fn an_export_returns_plain_data() {
    let solution = wasm::solve_2048(&json("[2, 0, 2, 0]"), &2.into(), &JsValue::UNDEFINED).unwrap();
    assert_eq!(JSON::stringify(&solution).unwrap(), r#"{"answer":4,"moves":["up"]}"#);
}

#[wasm_bindgen_test]
fn an_export_checks_its_own_arguments() {
    let error = wasm::solve_2048(&json(r#"[2, 2, "8", 2]"#), &2.into(), &JsValue::UNDEFINED).unwrap_err();
    assert_eq!(field(&error, "name"), "InputError");
    assert_eq!(field(&error, "code"), "bad-tile");
    assert_eq!((field(&error, "row"), field(&error, "column")), (2.into(), 1.into()));
}

//! The JavaScript exports. They convert, and do nothing else; `types/` describes them.
//!
//! Every parameter is a `JsValue`, because wasm-bindgen would quietly turn -1, 2.5 or "8" into some
//! other number.
//!
//! Every call into JavaScript that can run a caller's code catches. An exception that passed through
//! Rust would skip its clean-up, and a few hundred of those use up the wasm's stack.

mod args;
#[cfg(feature = "diagnosis")]
mod diagnosis;
mod game2048;
#[cfg(feature = "watch")]
mod judge;
mod options;
mod output;
mod shark;

use wasm_bindgen::prelude::*;

#[cfg(feature = "diagnosis")]
pub use diagnosis::{
    diagnose_2048, diagnose_shark, mistakes_2048, mistakes_shark, predict_2048, predict_shark, suspects_2048,
    suspects_shark, trace_2048, trace_shark,
};
pub use game2048::{choices_2048, parse_2048, print_2048, replay_2048, solve_2048, validate_2048};
#[cfg(feature = "watch")]
pub use judge::{judge_2048, judge_shark, trail_2048, trail_shark};
pub use shark::{
    choices_shark, explore_shark, parse_shark, print_shark, replay_shark, solve_shark, validate_shark,
};

// These stand in for the generated types, in which every `JsValue` is `any`.
#[wasm_bindgen(typescript_custom_section)]
const SOLVE_TYPES: &str = include_str!("types/solve.d.ts");
#[cfg(feature = "diagnosis")]
#[wasm_bindgen(typescript_custom_section)]
const DIAGNOSIS_TYPES: &str = include_str!("types/diagnosis.d.ts");
#[cfg(feature = "watch")]
#[wasm_bindgen(typescript_custom_section)]
const WATCH_TYPES: &str = include_str!("types/watch.d.ts");

/// An `Err` is thrown: one of our errors, or whatever the caller's own getter or callback threw.
type Js<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

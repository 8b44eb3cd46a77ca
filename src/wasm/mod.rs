//! The JavaScript exports. They convert, and do nothing else; `js/tileshark.d.ts` describes them.
//!
//! Every parameter is a `JsValue`, because wasm-bindgen would quietly turn -1, 2.5 or "8" into some
//! other number.

mod args;
#[cfg(feature = "diagnosis")]
mod diagnosis;
mod game2048;
mod options;
mod output;
mod shark;

use wasm_bindgen::prelude::*;

#[cfg(feature = "diagnosis")]
pub use diagnosis::{
    diagnose_2048, diagnose_shark, mistakes_2048, mistakes_shark, suspects_2048, suspects_shark, trace_2048,
    trace_shark,
};
pub use game2048::{parse_2048, print_2048, replay_2048, solve_2048};
pub use shark::{explore_shark, parse_shark, print_shark, replay_shark, solve_shark};

/// An `Err` is thrown: one of our errors, or whatever the caller's own getter or callback threw.
type Js<T = JsValue> = Result<T, JsValue>;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

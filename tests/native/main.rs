//! The Rust library, tested natively.

#![cfg(not(target_arch = "wasm32"))]

mod game2048;
mod mistakes;
mod shark;
#[path = "../support/mod.rs"]
mod support;
mod text;
mod trace;

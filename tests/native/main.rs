//! The Rust library, tested natively.

#![cfg(not(target_arch = "wasm32"))]

mod game2048;
#[cfg(feature = "diagnosis")]
mod mistakes;
mod shark;
#[path = "../support/mod.rs"]
mod support;
mod text;
#[cfg(feature = "diagnosis")]
mod trace;

//! The Rust library, tested natively.

#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "diagnosis")]
mod corpus;
mod game2048;
#[cfg(feature = "diagnosis")]
mod mistakes;
#[cfg(feature = "diagnosis")]
mod prints;
mod shark;
#[path = "../support/mod.rs"]
mod support;
mod text;

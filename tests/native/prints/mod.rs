//! Printed boards: examples, and whole programs that print in many styles.

mod examples;
mod game2048;
mod program_2048;
mod shark;

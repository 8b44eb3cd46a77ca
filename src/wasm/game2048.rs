//! The exports for 2048.

use std::cmp::Reverse;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::Js;
use super::args::{self, List};
use super::options::{Options, Stop};
use super::output::{self, Choice, Typed, object, to_js};
use crate::game2048::{Board, MAX_LINE, Move, Solution};
use crate::{Fault, InputError};

pub(super) fn board(flat: &JsValue, n: &JsValue) -> Js<Board> {
    let n = args::whole_number(n, Fault::BadSize)? as usize;
    let mut tiles = vec![0; Board::cell_count(n)?];
    if !args::copy_exact(flat, &mut tiles) {
        List::new(flat)?.read_numbers(&mut tiles, |_| Fault::BadTile, n)?;
    }
    Ok(Board::new(&tiles, n)?)
}

fn read_move(value: &JsValue) -> Result<Move, InputError> {
    // Compared on the JavaScript side, so that a huge string is never copied.
    let names = Move::ALL.map(|towards| JsValue::from(towards.name()));
    let index = names.iter().position(|name| name == value);
    Ok(Move::ALL[index.ok_or_else(|| args::refuse(Fault::BadMove, value))?])
}

/// Finds the largest tile that a few moves can make, and a shortest line to it.
#[wasm_bindgen(js_name = solve2048, skip_typescript)]
pub fn solve_2048(flat: &JsValue, n: &JsValue, options: &JsValue) -> Js {
    let (board, options) = (board(flat, n)?, Options::read(options)?);
    to_js(&board.solve_watched(options.max_moves, &mut options.watcher())??)
}

/// Finds the largest tile that can be made through each of the four moves.
#[wasm_bindgen(js_name = choices2048, skip_typescript)]
pub fn choices_2048(flat: &JsValue, n: &JsValue, options: &JsValue) -> Js {
    let (board, options) = (board(flat, n)?, Options::read(options)?);
    let Some(moves_after) = options.max_moves.checked_sub(1) else { return Ok(Array::new().into()) };
    let mut choices = Vec::new();
    for towards in Move::ALL {
        let (Solution { answer, moves }, upper_bound) =
            match board.solve_through(towards, moves_after, &mut options.watcher())? {
                Ok(best) => (best, None),
                Err(Stop::TimeLimit(progress)) => (progress.best, Some(progress.upper_bound)),
                Err(thrown) => return Err(thrown.into()),
            };
        choices.push(Choice {
            r#move: towards,
            changes: board.tilt(towards) != board,
            answer,
            moves,
            upper_bound,
        });
    }
    if choices.iter().all(|choice| choice.upper_bound.is_none()) {
        to_js(&choices)
    } else {
        Err(unfinished(choices))
    }
}

/// The error for choices of which some ran out of time.
fn unfinished(mut choices: Vec<Choice>) -> JsValue {
    let bounds = choices.iter_mut().map(|choice| *choice.upper_bound.get_or_insert(choice.answer));
    let upper_bound = bounds.fold(0, u32::max);
    let best = choices.iter().min_by_key(|choice| (Reverse(choice.answer), choice.moves.len()));
    let Choice { answer, moves, .. } = best.unwrap_or(&choices[0]);
    output::time_limit_error(&Solution { answer: *answer, moves: moves.clone() }, upper_bound, Some(&choices))
}

/// Returns what is wrong with a board, or `null`.
#[wasm_bindgen(js_name = validate2048, skip_typescript)]
pub fn validate_2048(flat: &JsValue, n: &JsValue) -> Js {
    output::refusal(board(flat, n))
}

/// Plays any moves and returns one step for each.
#[wasm_bindgen(js_name = replay2048, skip_typescript)]
pub fn replay_2048(flat: &JsValue, n: &JsValue, moves: &JsValue) -> Js {
    let mut board = board(flat, n)?;
    let steps = Array::new();
    // One step at a time, so that a long replay of a large board does not swell the wasm's memory.
    for towards in List::new(moves)?.at_most(MAX_LINE, Fault::TooManyMoves)?.map(read_move)? {
        let step = board.step(towards);
        let flat = Typed(step.board.tiles());
        steps.push(&to_js(&object! { r#move: towards, flat, slides: step.slides })?);
        board = step.board;
    }
    Ok(steps.into())
}

/// Reads a board from text, in judge format or as people paste it.
#[wasm_bindgen(js_name = parse2048, skip_typescript)]
pub fn parse_2048(text: &JsValue) -> Js {
    let board: Board = args::text(text)?.parse()?;
    to_js(&object! { flat: Typed(board.tiles()), n: board.size() })
}

/// Writes a board in judge format.
#[wasm_bindgen(js_name = print2048, skip_typescript)]
pub fn print_2048(flat: &JsValue, n: &JsValue) -> Js<String> {
    Ok(board(flat, n)?.to_string())
}

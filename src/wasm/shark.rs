//! The exports for Teenage Shark.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::Js;
use super::args::{self, List};
use super::output::{self, Typed, object, to_js};
use crate::shark::{Board, CELLS, Event, Fish, SIDE, Step};
use crate::{Fault, InputError};

// A hunt is solved in less time than serde takes to write the result. These pass numbers directly.
#[wasm_bindgen]
extern "C" {
    type Plain;
    #[wasm_bindgen(method)]
    fn push(this: &Plain, fish: u8);
    #[wasm_bindgen(method, setter)]
    fn set_answer(this: &Plain, answer: u32);
    #[wasm_bindgen(method, setter)]
    fn set_eaten(this: &Plain, eaten: &Plain);
}

pub(super) fn board(cells: &JsValue) -> Js<Board> {
    let mut numbers = [0; 2 * CELLS];
    if args::copy_exact(cells, &mut numbers) {
        return Ok(Board::new(&numbers)?);
    }
    let list = List::new(cells)?;
    if list.length == CELLS {
        for cell in 0..CELLS {
            for (i, value) in (2 * cell..).zip(pair(&list.get(cell)?, cell)?) {
                numbers[i] =
                    args::whole_number(&value, Board::fault_at(i)).map_err(|error| error.at(cell, SIDE))?;
            }
        }
    } else {
        list.read_numbers(&mut numbers, Board::fault_at, SIDE)?;
    }
    Ok(Board::new(&numbers)?)
}

fn pair(value: &JsValue, cell: usize) -> Js<[JsValue; 2]> {
    match List::if_list(value)? {
        Some(pair) if pair.length == 2 => Ok([pair.get(0)?, pair.get(1)?]),
        None if value.is_object() => {
            Ok([Reflect::get(value, &"fish".into())?, Reflect::get(value, &"direction".into())?])
        }
        _ => Err(args::refuse(Fault::BadCell, value).at(cell, SIDE).into()),
    }
}

fn read_fish(value: &JsValue) -> Result<Fish, InputError> {
    Fish::new(args::whole_number(value, Fault::BadFish)?).ok_or_else(|| args::refuse(Fault::BadFish, value))
}

fn read_hunt(eaten: &JsValue) -> Js<Vec<Fish>> {
    List::new(eaten)?.at_most(CELLS, Fault::TooManyBites)?.map(read_fish)
}

fn step_to_js(Step { event, sea }: &Step) -> Js {
    let (cells, shark, score) = (Typed(sea.numbers()), sea.shark(), sea.score());
    let sight: Vec<_> = shark.sight().collect();
    match event {
        Event::Eat { fish, from, to } => {
            to_js(&object! { kind: "eat", fish, from, to, cells, shark, sight, score })
        }
        Event::Swim { fish, from, to, blocked, swapped_with } => to_js(&object! {
            kind: "swim", fish, from, to, blocked, swapped_with, cells, shark, sight, score
        }),
    }
}

/// Finds the hunt with the largest sum.
#[wasm_bindgen(js_name = solveShark, skip_typescript)]
pub fn solve_shark(cells: &JsValue) -> Js {
    let solution = board(cells)?.solve();
    let (result, eaten) = (Object::new().unchecked_into::<Plain>(), Array::new().unchecked_into::<Plain>());
    solution.eaten.iter().for_each(|fish| eaten.push(fish.number()));
    result.set_answer(solution.answer);
    result.set_eaten(&eaten);
    Ok(result.into())
}

/// Lists the bites that may follow a hunt, each with the best hunt through it.
#[wasm_bindgen(js_name = choicesShark, skip_typescript)]
pub fn choices_shark(cells: &JsValue, eaten: &JsValue) -> Js {
    to_js(&board(cells)?.choices(&read_hunt(eaten)?)?)
}

/// Returns what is wrong with a board, or `null`.
#[wasm_bindgen(js_name = validateShark, skip_typescript)]
pub fn validate_shark(cells: &JsValue) -> Js {
    output::refusal(board(cells))
}

/// Plays any legal hunt: each bite, then one swim for each living fish.
#[wasm_bindgen(js_name = replayShark, skip_typescript)]
pub fn replay_shark(cells: &JsValue, eaten: &JsValue) -> Js {
    Ok(board(cells)?.replay(&read_hunt(eaten)?)?.iter().map(step_to_js).collect::<Js<Array>>()?.into())
}

/// Returns the tree of all hunts.
#[wasm_bindgen(js_name = exploreShark, skip_typescript)]
pub fn explore_shark(cells: &JsValue) -> Js {
    to_js(&board(cells)?.explore())
}

/// Reads a board from text, in judge format or as people paste it.
#[wasm_bindgen(js_name = parseShark, skip_typescript)]
pub fn parse_shark(text: &JsValue) -> Js {
    to_js(&Typed(args::text(text)?.parse::<Board>()?.numbers()))
}

/// Writes a board in judge format.
#[wasm_bindgen(js_name = printShark, skip_typescript)]
pub fn print_shark(cells: &JsValue) -> Js<String> {
    Ok(board(cells)?.to_string())
}

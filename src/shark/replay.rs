//! Any legal hunt as steps that can be drawn.

use serde::Serialize;

use super::{Board, Cell, Direction, Fish, Sea};
use crate::{Fault, InputError};

/// One bite or one swim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What happens.
    pub event: Event,
    /// The sea afterwards.
    pub sea: Sea,
}

/// What happens in a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The shark eats.
    Eat {
        /// The fish eaten.
        fish: Fish,
        /// Where the shark was; `None` for the first bite.
        from: Option<Cell>,
        /// Where it eats.
        to: Cell,
    },
    /// A fish swims.
    Swim {
        /// The fish that swims.
        fish: Fish,
        /// Where it was.
        from: Cell,
        /// Where it goes.
        to: Cell,
        /// The directions that it tried first, in order.
        blocked: Vec<Blocked>,
        /// The fish that it changes places with.
        swapped_with: Option<Fish>,
    },
}

/// A direction that a fish could not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blocked {
    /// Where it faced.
    pub direction: Direction,
    /// What was in the way.
    pub by: Obstacle,
}

/// What makes a fish turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// The edge of the board.
    Wall,
    /// The shark.
    Shark,
}

impl Board {
    /// Plays a hunt, finished or not: each bite, then one swim for each living fish.
    pub fn replay(&self, eaten: &[Fish]) -> Result<Vec<Step>, InputError> {
        let mut steps: Vec<Step> = Vec::new();
        for (bite, &fish) in (1..).zip(eaten) {
            let before = steps.last().map(|step| step.sea);
            let after = match before {
                None => Some(Sea::enter(self)).filter(|sea| sea.meal() == fish),
                Some(sea) => sea.prey().find(|&cell| sea.fish(cell) == Some(fish)).map(|cell| sea.bite(cell)),
            };
            let mut sea = after.ok_or_else(|| Fault::IllegalBite.found(fish.0).expected(bite))?;
            let event = Event::Eat { fish, from: before.map(|sea| sea.shark().cell), to: sea.shark().cell };
            steps.push(Step { event, sea });
            for fish in sea.living() {
                steps.push(Step { event: swim(&mut sea, fish), sea });
            }
        }
        Ok(steps)
    }
}

/// Lets a fish swim, and reads what happened from the difference.
fn swim(sea: &mut Sea, fish: Fish) -> Event {
    let (from, faced) = sea.place(fish);
    sea.swim(fish);
    let (to, taken) = sea.place(fish);
    let blocked = faced
        .turns()
        .take_while(|&direction| direction != taken)
        .map(|direction| Blocked {
            direction,
            by: from.neighbour(direction).map_or(Obstacle::Wall, |_| Obstacle::Shark),
        })
        .collect();
    Event::Swim { fish, from, to, blocked, swapped_with: sea.fish(from) }
}

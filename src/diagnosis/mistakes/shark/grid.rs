//! Runs a described program that keeps a grid of fish with their directions, and copies it.

use super::behaviour::{Behaviour, Blocked, Directions, PreySearch, Reach, SwimOrder, Unrestored};
use super::position::{Position, Round};
use crate::shark::{Board, CELLS, Cell, Direction, Fish, Shark, board};

/// Programs empty a cell by clearing its number, so the direction stays behind.
#[derive(Clone, Copy)]
struct Slot {
    fish: Fish,
    direction: Direction,
    eaten: bool,
}

#[derive(Clone, Copy)]
struct Grid {
    slots: [Slot; CELLS],
    /// Where fish may not swim.
    blocked: [bool; CELLS],
}

impl Grid {
    fn fish(&self, cell: Cell) -> Option<Fish> {
        let slot = self.slots[cell.index()];
        (!slot.eaten).then_some(slot.fish)
    }

    fn find(&self, fish: Fish) -> Option<Cell> {
        Cell::all().find(|&cell| self.fish(cell) == Some(fish))
    }

    fn numbers(&self) -> [u32; 2 * CELLS] {
        board::numbers(self.slots.map(|slot| (!slot.eaten).then_some((slot.fish, slot.direction))))
    }

    /// A fish with no way out stays as it is.
    fn swim(&mut self, from: Cell, behaviour: &Behaviour) {
        let faced = self.slots[from.index()].direction;
        let mut turns: Vec<Direction> = faced.turns().collect();
        if behaviour.turns_clockwise {
            turns[1..].reverse();
        }
        let is_open = |&to: &Cell| {
            !self.blocked[to.index()] && (behaviour.enters_empty_cells || self.fish(to).is_some())
        };
        let way = turns
            .into_iter()
            .find_map(|direction| Some((direction, from.neighbour(direction).filter(is_open)?)));
        let Some((direction, to)) = way else { return };

        let (mut swimmer, mut other) = (self.slots[from.index()], self.slots[to.index()]);
        let directions =
            if other.eaten { behaviour.directions_in_moves } else { behaviour.directions_in_swaps };
        (swimmer.direction, other.direction) = match directions {
            Directions::Carried => (direction, other.direction),
            Directions::TurnForgotten => (faced, other.direction),
            Directions::LeftInCells => (other.direction, direction),
            Directions::Copied => (direction, direction),
        };
        (self.slots[from.index()], self.slots[to.index()]) = (other, swimmer);
    }

    /// Lets the fish swim in the program's order, and calls `watch` after each.
    fn swim_all(&mut self, behaviour: &Behaviour, mut watch: impl FnMut(&Self, Fish)) {
        let start = *self;
        let mut swum = Vec::new();
        for (cell, number) in Cell::all().zip(Fish::all()) {
            let from = match behaviour.swim_order {
                SwimOrder::EachCell => Some(cell),
                SwimOrder::EachCellOnce => self.fish(cell).filter(|fish| !swum.contains(fish)).map(|_| cell),
                SwimOrder::ListedByCell => start.fish(cell).and_then(|fish| self.find(fish)),
                SwimOrder::ByNumber => self.find(number),
            };
            if let Some((from, fish)) = from.and_then(|from| Some((from, self.fish(from)?))) {
                self.swim(from, behaviour);
                swum.push(fish);
                watch(self, fish);
            }
        }
    }

    /// The cells that the shark considers, with or without a fish in them.
    fn sight(&self, shark: Shark, reach: Reach) -> Vec<Cell> {
        let ahead = shark.cell.ahead(shark.direction);
        match reach {
            Reach::AnyDistance => ahead.collect(),
            Reach::UpToAGap => ahead.take_while(|&cell| self.fish(cell).is_some()).collect(),
            Reach::OneCell => ahead.take(1).collect(),
            Reach::LargestFish => ahead.max_by_key(|&cell| self.fish(cell)).into_iter().collect(),
        }
    }

    /// Keeps the unrestored part of `after`, the grid as the branch that ate in `prey` left it.
    fn keep(&mut self, unrestored: Unrestored, prey: Cell, after: &Self) {
        let meal = self.slots[prey.index()];
        match unrestored {
            Unrestored::Nothing | Unrestored::Sum => {}
            Unrestored::Everything | Unrestored::OwnRound => self.slots = after.slots,
            Unrestored::AllButThePrey => {
                self.slots = after.slots;
                self.slots[prey.index()] = meal;
            }
            Unrestored::OwnBite => self.slots[prey.index()].eaten = true,
            Unrestored::SharedFish { turns, bites } => {
                for slot in &mut self.slots {
                    let shared = after.slots.iter().find(|other| other.fish == slot.fish).unwrap_or(slot);
                    let direction = if turns { shared.direction } else { slot.direction };
                    let eaten = if bites { shared.eaten } else { slot.eaten };
                    *slot = Slot { direction, eaten, ..*slot };
                }
            }
        }
    }
}

pub fn run(behaviour: &Behaviour, board: &Board) -> Vec<Round> {
    let slots = board.0.map(|(fish, direction)| Slot { fish, direction, eaten: false });
    let mut rounds = Vec::new();
    let grid = Grid { slots, blocked: [false; CELLS] };
    hunt(behaviour, grid, Cell::TOP_LEFT, &Position::start(board), &mut rounds);
    rounds
}

/// Bites in `cell`, lets the fish swim and tries each prey. Returns the grid as the call leaves it.
fn hunt(
    behaviour: &Behaviour,
    mut grid: Grid,
    cell: Cell,
    before: &Position,
    rounds: &mut Vec<Round>,
) -> Grid {
    let (meal, shark) = (grid.fish(cell), Shark { cell, direction: grid.slots[cell.index()].direction });
    grid.slots[cell.index()].eaten = true;
    if behaviour.blocked != Blocked::EveryCellOfTheHunt {
        grid.blocked = [false; CELLS];
        grid.blocked[0] = behaviour.blocked == Blocked::FirstCellToo;
    }
    grid.blocked[cell.index()] = true;

    let mut bite = before.after_bite(meal, shark, grid.numbers());
    if before.shark.is_none() && !behaviour.counts_first_fish {
        bite.score = 0;
    }
    if let (PreySearch::Once { empty_mark }, None) = (behaviour.prey_search, meal) {
        bite.score = bite.score.saturating_add_signed(empty_mark);
    }
    let mut round = vec![bite.clone()];
    grid.swim_all(behaviour, |grid, fish| round.push(bite.after_swim(fish, grid.numbers())));
    rounds.push(round);

    let after_swims = grid;
    for prey in grid.sight(shark, behaviour.reach) {
        let searched = if behaviour.prey_search == PreySearch::BeforeEachBite { &grid } else { &after_swims };
        let Some(fish) = searched.fish(prey) else { continue };
        let after = hunt(behaviour, grid, prey, &bite, rounds);
        grid.keep(behaviour.unrestored, prey, &after);
        if behaviour.unrestored == Unrestored::Sum {
            bite.score += u32::from(fish.number());
        }
    }
    if behaviour.unrestored == Unrestored::OwnRound { after_swims } else { grid }
}

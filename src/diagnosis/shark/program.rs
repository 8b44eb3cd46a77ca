//! The usual solution, a grid and a recursion, with one flaw in it.

use super::{Flaw, Leak, Look, table};
use crate::shark::{Board, CELLS, Cell, Direction, Fish, Position, Shark, board};

/// The positions after a bite and after each swim that follows it.
pub type Round = Vec<Position>;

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
    fn swim(&mut self, from: Cell, flaw: Flaw) {
        let faced = self.slots[from.index()].direction;
        let mut turns: Vec<Direction> = faced.turns().collect();
        if flaw == Flaw::Clockwise {
            turns[1..].reverse();
        }
        let is_open = |&to: &Cell| {
            !self.blocked[to.index()] && (flaw != Flaw::AvoidsEmptyCells || self.fish(to).is_some())
        };
        let way = turns
            .into_iter()
            .find_map(|direction| Some((direction, from.neighbour(direction).filter(is_open)?)));
        let Some((direction, to)) = way else { return };

        let (mut swimmer, mut other) = (self.slots[from.index()], self.slots[to.index()]);
        (swimmer.direction, other.direction) = match flaw {
            Flaw::TurnNotKept => (faced, other.direction),
            Flaw::TurnKeptOnlyInSwaps if other.eaten => (faced, other.direction),
            Flaw::DirectionsStay => (other.direction, direction),
            Flaw::DirectionsStayInSwaps if !other.eaten => (other.direction, direction),
            Flaw::DirectionCopied => (direction, direction),
            _ => (direction, other.direction),
        };
        (self.slots[from.index()], self.slots[to.index()]) = (other, swimmer);
    }

    /// Lets the fish swim in the flaw's order, and calls `watch` after each.
    fn swim_all(&mut self, flaw: Flaw, mut watch: impl FnMut(&Self, Fish)) {
        let start = *self;
        let mut swum = Vec::new();
        for (cell, number) in Cell::all().zip(Fish::all()) {
            let from = match flaw {
                Flaw::EachCell => Some(cell),
                Flaw::EachCellOnce => self.fish(cell).filter(|fish| !swum.contains(fish)).map(|_| cell),
                Flaw::ListedByCell => start.fish(cell).and_then(|fish| self.find(fish)),
                _ => self.find(number),
            };
            if let Some((from, fish)) = from.and_then(|from| Some((from, self.fish(from)?))) {
                self.swim(from, flaw);
                swum.push(fish);
                watch(self, fish);
            }
        }
    }

    /// The cells that the shark considers, with or without a fish in them.
    fn sight(&self, shark: Shark, flaw: Flaw) -> Vec<Cell> {
        let ahead = shark.cell.ahead(shark.direction);
        match flaw {
            Flaw::StopsAtGap => ahead.take_while(|&cell| self.fish(cell).is_some()).collect(),
            Flaw::OneCell => ahead.take(1).collect(),
            Flaw::Greedy => ahead.max_by_key(|&cell| self.fish(cell)).into_iter().collect(),
            Flaw::Leak(_, Look::Once { .. }) => ahead.filter(|&cell| self.fish(cell).is_some()).collect(),
            _ => ahead.collect(),
        }
    }

    /// Takes over what the branch that ate in `prey` leaves behind in `after`.
    fn leak(&mut self, leak: Leak, prey: Cell, after: &Self) {
        let meal = self.slots[prey.index()];
        match leak {
            Leak::Everything | Leak::OwnRound => self.slots = after.slots,
            Leak::Sum => {}
            Leak::Swims => {
                self.slots = after.slots;
                self.slots[prey.index()] = meal;
            }
            Leak::OwnBite => self.slots[prey.index()].eaten = true,
            Leak::TurnsAndBites | Leak::Turns | Leak::Bites => {
                for slot in &mut self.slots {
                    let shared = after.slots.iter().find(|other| other.fish == slot.fish).unwrap_or(slot);
                    let direction = if leak == Leak::Bites { slot.direction } else { shared.direction };
                    let eaten = if leak == Leak::Turns { slot.eaten } else { shared.eaten };
                    *slot = Slot { direction, eaten, ..*slot };
                }
            }
        }
    }
}

/// Every round that the program plays, in its own order; at least one.
pub fn run(flaw: Flaw, board: &Board) -> Vec<Round> {
    if let Flaw::Undo(undo) = flaw {
        return table::run(undo, board);
    }
    let slots = board.0.map(|(fish, direction)| Slot { fish, direction, eaten: false });
    let mut rounds = Vec::new();
    hunt(flaw, Grid { slots, blocked: [false; CELLS] }, Cell::TOP_LEFT, &Position::start(board), &mut rounds);
    rounds
}

/// Returns the grid as the call leaves it.
fn hunt(flaw: Flaw, mut grid: Grid, cell: Cell, before: &Position, rounds: &mut Vec<Round>) -> Grid {
    let (meal, shark) = (grid.fish(cell), Shark { cell, direction: grid.slots[cell.index()].direction });
    grid.slots[cell.index()].eaten = true;
    if flaw != Flaw::EveryCellStaysBlocked {
        grid.blocked = [false; CELLS];
        grid.blocked[0] = flaw == Flaw::FirstCellStaysBlocked;
    }
    grid.blocked[cell.index()] = true;

    let mut bite = before.after_bite(meal, shark, grid.numbers());
    match (flaw, meal) {
        (Flaw::FirstFishNotCounted, _) if before.shark.is_none() => bite.score = 0,
        (Flaw::Leak(_, Look::Once { empty }), None) => bite.score = bite.score.saturating_add_signed(empty),
        _ => {}
    }
    let mut round = vec![bite.clone()];
    grid.swim_all(flaw, |grid, fish| round.push(bite.after_swim(fish, grid.numbers())));
    rounds.push(round);

    let swum = grid;
    for prey in grid.sight(shark, flaw) {
        let meal = grid.fish(prey);
        if meal.is_some() || matches!(flaw, Flaw::Leak(_, Look::Once { .. })) {
            let after = hunt(flaw, grid, prey, &bite, rounds);
            match flaw {
                Flaw::Leak(Leak::Sum, _) => bite.score += meal.map_or(0, |fish| fish.number().into()),
                Flaw::Leak(leak, _) => grid.leak(leak, prey, &after),
                _ => {}
            }
        }
    }
    if matches!(flaw, Flaw::Leak(Leak::OwnRound, _)) { swum } else { grid }
}

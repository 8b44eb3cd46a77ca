//! Runs a described program that keeps one map and a list of fish, and undoes each branch.
//! When the undo misses something, the map and the list come to disagree.

use super::behaviour::Undo;
use super::position::{Position, Round};
use crate::shark::{Board, CELLS, Cell, Direction, Fish, Shark, board};

/// A fish that is on the map twice can be eaten twice, so a hunt need not end by itself.
const MOST_ROUNDS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Empty,
    Shark,
    Fish(Fish),
}

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    direction: Direction,
    living: bool,
}

#[derive(Clone, Copy)]
struct State {
    map: [Mark; CELLS],
    list: [Entry; CELLS],
}

impl State {
    fn numbers(&self) -> [u32; 2 * CELLS] {
        let shown = |mark| {
            if let Mark::Fish(fish) = mark { Some((fish, self.list[fish.index()].direction)) } else { None }
        };
        board::numbers(self.map.map(shown))
    }

    fn swim(&mut self, fish: Fish) {
        let Entry { cell: from, direction, .. } = self.list[fish.index()];
        let open = |direction| {
            Some((direction, from.neighbour(direction).filter(|to| self.map[to.index()] != Mark::Shark)?))
        };
        let Some((direction, to)) = direction.turns().find_map(open) else { return };
        let other = std::mem::replace(&mut self.map[to.index()], Mark::Fish(fish));
        self.map[from.index()] = other;
        if let Mark::Fish(other) = other {
            self.list[other.index()].cell = from;
        }
        self.list[fish.index()] = Entry { cell: to, direction, living: true };
    }
}

struct Search {
    undo: Undo,
    state: State,
    last_backup: State,
    rounds: Vec<Round>,
}

pub fn run(&undo: &Undo, board: &Board) -> Vec<Round> {
    let entry = |cell: Cell| Entry { cell, direction: board.0[cell.index()].1, living: true };
    let mut state =
        State { map: board.0.map(|(fish, _)| Mark::Fish(fish)), list: [entry(Cell::TOP_LEFT); CELLS] };
    Cell::all().for_each(|cell| state.list[board.0[cell.index()].0.index()] = entry(cell));
    let mut search = Search { undo, state, last_backup: state, rounds: Vec::new() };
    search.hunt(Cell::TOP_LEFT, board.0[0].0, &Position::start(board));
    search.rounds
}

impl Search {
    fn hunt(&mut self, cell: Cell, meal: Fish, before: &Position) {
        self.state.map[cell.index()] = Mark::Shark;
        self.state.list[meal.index()].living = false;
        let backup = self.state;
        self.last_backup = backup;

        let shark = Shark { cell, direction: backup.list[meal.index()].direction };
        let bite = before.after_bite(Some(meal), shark, backup.numbers());
        let mut round = vec![bite.clone()];
        for fish in Fish::all().filter(|fish| backup.list[fish.index()].living) {
            self.state.swim(fish);
            round.push(bite.after_swim(fish, self.state.numbers()));
        }
        self.rounds.push(round);

        for prey in cell.ahead(shark.direction) {
            let Mark::Fish(fish) = self.state.map[prey.index()] else { continue };
            if self.rounds.len() == MOST_ROUNDS || bite.eaten.len() == 2 * CELLS {
                break;
            }
            self.state.map[cell.index()] = Mark::Empty;
            self.hunt(prey, fish, &bite);
            self.state.list[fish.index()].living = self.undo.revives_prey;
            if self.undo.returns_prey {
                self.state.map[prey.index()] = Mark::Fish(fish);
            }
            self.state.map[cell.index()] = Mark::Shark;
        }
        let backup = if self.undo.backup_is_global { self.last_backup } else { backup };
        if self.undo.restores_map {
            self.state.map = backup.map;
        }
        if self.undo.restores_list {
            self.state.list = backup.list;
        }
    }
}

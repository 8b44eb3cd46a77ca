//! The other usual solution: one map, a table of fish, and an undo after each branch.
//! When the undo misses something, the map and the table come to disagree.

use super::Undo;
use super::program::Round;
use crate::shark::{Board, CELLS, Cell, Direction, Fish, Position, Shark, board};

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
    table: [Entry; CELLS],
}

impl State {
    fn numbers(&self) -> [u32; 2 * CELLS] {
        let shown = |mark| {
            if let Mark::Fish(fish) = mark { Some((fish, self.table[fish.index()].direction)) } else { None }
        };
        board::numbers(self.map.map(shown))
    }

    fn swim(&mut self, fish: Fish) {
        let Entry { cell: from, direction, .. } = self.table[fish.index()];
        let open = |direction| {
            Some((direction, from.neighbour(direction).filter(|to| self.map[to.index()] != Mark::Shark)?))
        };
        let Some((direction, to)) = direction.turns().find_map(open) else { return };
        let other = std::mem::replace(&mut self.map[to.index()], Mark::Fish(fish));
        self.map[from.index()] = other;
        if let Mark::Fish(other) = other {
            self.table[other.index()].cell = from;
        }
        self.table[fish.index()] = Entry { cell: to, direction, living: true };
    }
}

struct Program {
    undo: Undo,
    state: State,
    last_backup: State,
    rounds: Vec<Round>,
}

pub fn run(undo: Undo, board: &Board) -> Vec<Round> {
    let entry = |cell: Cell| Entry { cell, direction: board.0[cell.index()].1, living: true };
    let mut state =
        State { map: board.0.map(|(fish, _)| Mark::Fish(fish)), table: [entry(Cell::TOP_LEFT); CELLS] };
    Cell::all().for_each(|cell| state.table[board.0[cell.index()].0.index()] = entry(cell));
    let mut program = Program { undo, state, last_backup: state, rounds: Vec::new() };
    program.hunt(Cell::TOP_LEFT, board.0[0].0, &Position::start(board));
    program.rounds
}

impl Program {
    fn hunt(&mut self, cell: Cell, meal: Fish, before: &Position) {
        self.state.map[cell.index()] = Mark::Shark;
        self.state.table[meal.index()].living = false;
        let backup = self.state;
        self.last_backup = backup;

        let shark = Shark { cell, direction: backup.table[meal.index()].direction };
        let bite = before.after_bite(Some(meal), shark, backup.numbers());
        let mut round = vec![bite.clone()];
        for fish in Fish::all().filter(|fish| backup.table[fish.index()].living) {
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
            self.state.table[fish.index()].living = self.undo != Undo::PreyStaysDead;
            if self.undo != Undo::PreyNotPutBack {
                self.state.map[prey.index()] = Mark::Fish(fish);
            }
            self.state.map[cell.index()] = Mark::Shark;
        }
        match self.undo {
            Undo::SwimsStay => {}
            Undo::OneBackup => self.state = self.last_backup,
            Undo::MapOnly => self.state.map = backup.map,
            Undo::PreyStaysDead | Undo::PreyNotPutBack => self.state = backup,
        }
    }
}

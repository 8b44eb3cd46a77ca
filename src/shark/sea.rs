//! The rules of a round: the shark bites, each fish swims, and the shark looks ahead.

use serde::Serialize;

use super::{Board, CELLS, Cell, Direction, Fish, board};

/// Where the shark is, and where it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shark {
    /// The cell of its last bite.
    pub cell: Cell,
    /// The direction of the last fish that it ate.
    pub direction: Direction,
}

impl Shark {
    /// Its line of sight: the cells from it to the wall, nearest first.
    pub fn sight(self) -> impl Iterator<Item = Cell> {
        self.cell.ahead(self.direction)
    }
}

/// The board during a hunt. It is small, so a search copies it and has nothing to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sea {
    /// An eaten fish stays here as a placeholder, so that every swim is a plain swap.
    fish_in: [Fish; CELLS],
    /// These two have an entry for each fish.
    cell_of: [Cell; CELLS],
    direction_of: [Direction; CELLS],
    /// One bit for each fish.
    living: u16,
    shark: Shark,
    score: u8,
}

impl Sea {
    /// The sea right after the first bite.
    pub(crate) fn enter(board: &Board) -> Self {
        let shark = Shark { cell: Cell::TOP_LEFT, direction: board.0[0].1 };
        let mut sea = Self {
            fish_in: board.0.map(|(fish, _)| fish),
            cell_of: [shark.cell; CELLS],
            direction_of: [shark.direction; CELLS],
            living: u16::MAX,
            shark,
            score: 0,
        };
        for (cell, (fish, direction)) in Cell::all().zip(board.0) {
            (sea.cell_of[fish.index()], sea.direction_of[fish.index()]) = (cell, direction);
        }
        sea.bite(shark.cell)
    }

    /// The sea after the shark eats the fish in `cell` and takes its direction.
    pub(crate) fn bite(mut self, cell: Cell) -> Self {
        let fish = self.fish_in[cell.index()];
        self.living &= !(1 << fish.index());
        self.shark = Shark { cell, direction: self.direction_of[fish.index()] };
        self.score += fish.0;
        self
    }

    /// The living fish, lowest number first.
    pub(crate) fn living(&self) -> impl Iterator<Item = Fish> + use<> {
        let mut rest = self.living;
        std::iter::from_fn(move || {
            let fish = (rest != 0).then(|| Fish(rest.trailing_zeros() as u8 + 1));
            rest &= rest.wrapping_sub(1);
            fish
        })
    }

    /// One fish turns until it faces neither a wall nor the shark, and swims.
    pub(crate) fn swim(&mut self, fish: Fish) {
        let (from, facing) = self.place(fish);
        let (to, direction) = from.way_out(facing, self.shark.cell);
        let other = std::mem::replace(&mut self.fish_in[to.index()], fish);
        self.fish_in[from.index()] = other;
        self.cell_of[other.index()] = from;
        (self.cell_of[fish.index()], self.direction_of[fish.index()]) = (to, direction);
    }

    /// Lets every fish swim.
    pub(crate) fn swim_all(&mut self) {
        self.living().for_each(|fish| self.swim(fish));
    }

    pub(crate) fn place(&self, fish: Fish) -> (Cell, Direction) {
        (self.cell_of[fish.index()], self.direction_of[fish.index()])
    }

    /// The fish that the shark ate last.
    pub(crate) fn meal(&self) -> Fish {
        self.fish_in[self.shark.cell.index()]
    }

    pub(crate) fn is_living(&self, fish: Fish) -> bool {
        self.living >> fish.index() & 1 == 1
    }

    /// The living fish in a cell.
    pub fn fish(&self, cell: Cell) -> Option<Fish> {
        Some(self.fish_in[cell.index()]).filter(|&fish| self.is_living(fish))
    }

    /// The cells with a fish straight ahead of the shark, nearest first.
    pub fn prey(&self) -> impl Iterator<Item = Cell> {
        self.shark.sight().filter(|&cell| self.fish(cell).is_some())
    }

    /// The shark.
    pub fn shark(&self) -> Shark {
        self.shark
    }

    /// The sum eaten so far.
    pub fn score(&self) -> u32 {
        self.score.into()
    }

    /// A fish and its direction for each cell; an empty cell and the shark's cell are `0 0`.
    pub fn numbers(&self) -> [u32; 2 * CELLS] {
        board::numbers(std::array::from_fn(|i| {
            self.fish(Cell(i as u8)).map(|fish| (fish, self.place(fish).1))
        }))
    }
}

//! A program's 2048 board, which may hold any numbers and may be turned or mirrored.
//!
//! Turning or mirroring a board changes no answer, and many programs do it so as to write only one
//! of the four moves. So the judge compares boards up to these eight symmetries.

use std::collections::HashMap;
use std::rc::Rc;

use crate::game2048::{Board, Move};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles {
    pub n: usize,
    pub values: Rc<[u32]>,
}

impl From<&Board> for Tiles {
    fn from(board: &Board) -> Self {
        Self { n: board.size(), values: board.tiles().into() }
    }
}

impl Tiles {
    fn turned_values(&self, symmetry: u8) -> impl Iterator<Item = u32> {
        let n = self.n;
        let flip = move |index, bit: u8| if symmetry & bit == 0 { index } else { n - 1 - index };
        (0..n * n).map(move |cell| {
            let (row, column) = (flip(cell / n, 1), flip(cell % n, 2));
            self.values[if symmetry & 4 == 0 { row * n + column } else { column * n + row }]
        })
    }

    /// The board in all eight ways, first as it is.
    pub fn turns(&self) -> impl Iterator<Item = Self> {
        (0..8).map(|symmetry| Self { n: self.n, values: self.turned_values(symmetry).collect() })
    }

    /// Equal up to symmetry.
    pub fn is_like(&self, other: &Self) -> bool {
        (0..8).any(|symmetry| self.turned_values(symmetry).eq(other.values.iter().copied()))
    }

    /// The one board that stands for all that are like this one.
    pub fn class(&self) -> Self {
        self.turns().min().unwrap_or_else(|| self.clone())
    }

    pub fn largest(&self) -> u32 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    /// The number of tiles.
    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&tile| tile != 0).count()
    }

    /// `None` if a number is not a tile.
    pub fn board(&self) -> Option<Board> {
        Board::new(&self.values, self.n).ok()
    }

    /// The four moves and their results; none if a number is not a tile.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let board = self.board();
        Move::ALL
            .into_iter()
            .filter_map(move |towards| Some((towards, (&board.as_ref()?.tilt(towards)).into())))
    }

    /// Whether one move makes a board like `after`.
    pub fn leads_to(&self, after: &Self) -> bool {
        self.moves().any(|(_, moved)| moved.is_like(after))
    }

    /// A row or column, from the wall of a move outwards.
    pub fn lane(&self, towards: Move, lane: usize) -> impl Iterator<Item = u32> {
        (0..self.n).map(move |distance| self.values[towards.cell(self.n, lane, distance)])
    }

    /// The cells in which two boards differ.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&cell| self.values[cell] != other.values[cell])
    }
}

/// Every position within the move limit, up to symmetry, in order of the moves that it takes.
pub struct Positions {
    pub all: Vec<Position>,
    pub max_moves: usize,
    /// False if the last moves did not fit in memory.
    pub is_whole: bool,
    by_class: HashMap<Tiles, usize>,
}

pub struct Position {
    /// As `path` leaves it.
    pub tiles: Tiles,
    /// The shortest way there.
    pub path: Vec<Move>,
    /// Where the four moves lead; empty at the move limit.
    pub next: Vec<usize>,
}

impl Positions {
    /// The cells of all positions, with some more for each one's upkeep: about 25 MB.
    const MOST_CELLS: usize = 3_000_000;

    pub fn as_deep_as_fits(start: &Board, max_moves: usize) -> Self {
        let start = Tiles::from(start);
        let mut all = vec![Position { tiles: start.clone(), path: Vec::new(), next: Vec::new() }];
        let mut by_class = HashMap::from([(start.class(), 0)]);
        let (mut depth, mut deepest) = (0, 0..1);
        let most = Self::MOST_CELLS / (start.values.len() + 40);
        while depth < max_moves && all.len() + 3 * deepest.len() <= most {
            for from in deepest.clone() {
                for (towards, tiles) in all[from].tiles.moves() {
                    let to = *by_class.entry(tiles.class()).or_insert(all.len());
                    if to == all.len() {
                        let path = [&all[from].path[..], &[towards]].concat();
                        all.push(Position { tiles, path, next: Vec::new() });
                    }
                    all[from].next.push(to);
                }
            }
            (depth, deepest) = (depth + 1, deepest.end..all.len());
        }
        Self { all, max_moves, is_whole: depth == max_moves, by_class }
    }

    /// The index of the position that is like `tiles`.
    pub fn find(&self, tiles: &Tiles) -> Option<usize> {
        self.by_class.get(&tiles.class()).copied()
    }

    /// The largest tile of them all.
    pub fn answer(&self) -> u32 {
        self.all.iter().map(|position| position.tiles.largest()).max().unwrap_or(0)
    }

    /// For each position, the fewest moves from it to the answer's tile, or `usize::MAX`.
    pub fn distances(&self) -> Vec<usize> {
        let answer = self.answer();
        let is_best = |position: &Position| position.tiles.largest() == answer;
        let mut distances: Vec<_> =
            self.all.iter().map(|it| if is_best(it) { 0 } else { usize::MAX }).collect();
        for distance in 0..self.all.last().map_or(0, |deepest| deepest.path.len() + 1) {
            for (index, position) in self.all.iter().enumerate() {
                if distances[index] == usize::MAX && position.next.iter().any(|&to| distances[to] == distance)
                {
                    distances[index] = distance + 1;
                }
            }
        }
        distances
    }
}

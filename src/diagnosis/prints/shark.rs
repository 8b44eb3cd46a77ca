//! Printed seas. One is right if some hunt passes through it.
//!
//! Each grid is read in every way that programs write one: fish from 1 or from 0, in any field of a
//! cell, turned or padded. With so many fish, a wrong way never fits by chance.

use std::array::from_fn;

use super::boards::{Boards, Verdict};
use super::cells::{BAD_NUMBER, Cell as Fields, NOTHING};
use super::rows::{Layout, Rows};
use super::{Stray, Trace};
use crate::InputError;
use crate::diagnosis::Kind;
use crate::diagnosis::positions::hunts::{Grid, Round, agrees_in};
use crate::diagnosis::positions::tiles::Tiles;
use crate::shark::{Board, CELLS, Cell, Fish, Position, SIDE, Sea};

/// Other numbers seldom hold so many different fish by chance.
const MANY_FISH: u32 = 9;
/// Two seas that have nothing to do with each other seldom have so many fish in the same cells.
const CLOSE_FISH: usize = 7;

/// One way to read a printed grid.
#[derive(Clone)]
struct Reading {
    fish: Grid,
    /// As printed; [`BAD_NUMBER`] or more where there is none.
    directions: [u32; CELLS],
    is_turned: bool,
}

fn bits(fish: impl Iterator<Item = Fish>) -> u32 {
    fish.fold(0, |bits, fish| bits | 1 << fish.number())
}

impl Reading {
    /// One bit for each fish in it.
    fn held(&self) -> u32 {
        bits(self.fish.iter().flatten().copied())
    }

    fn repeated(&self) -> u32 {
        self.fish.iter().flatten().count() as u32 - self.held().count_ones()
    }

    fn holds_fish_of(&self, round: &Round) -> bool {
        bits(round.start().living()) & !self.held() == 0
    }

    /// How far its fish are from the round's: lost, repeated, or eaten and still there.
    fn oddities(&self, round: &Round) -> u32 {
        let (held, living) = (self.held(), bits(round.start().living()));
        // Programs keep all the eaten fish, or the last, or none.
        let kept = (held & !living & !bits([round.start().meal()].into_iter())).count_ones();
        let eaten = kept.min(CELLS as u32 - held.count_ones());
        (living & !held).count_ones() + self.repeated() + eaten + u32::from(held.count_ones() < MANY_FISH)
    }

    /// The cells whose fish are not the sea's. The shark's own may hold any mark.
    fn misplaced(&self, sea: &Sea) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| cell != sea.shark().cell && !agrees_in(cell, self.fish[cell.index()], sea))
    }

    /// The directions counted from 1, or 0 where they are not printed or not understood.
    fn directions(&self, sea: &Sea, swims: usize) -> [u32; CELLS] {
        // The next fish may be printed while it turns.
        let turning = sea.living().nth(swims);
        let pairs = Cell::all().filter_map(|cell| {
            let fish =
                self.fish[cell.index()].filter(|&fish| sea.is_living(fish) && Some(fish) != turning)?;
            let printed = self.directions[cell.index()];
            (printed < BAD_NUMBER).then(|| (printed % 8, u32::from(sea.place(fish).1.number()) % 8))
        });
        let pairs: Vec<(u32, u32)> = pairs.collect();
        let errors =
            |offset: u32| pairs.iter().filter(|&&(printed, right)| (printed + offset) % 8 != right).count();
        let offset = u32::from(errors(1) < errors(0));
        // The program may number the directions in a way of its own, or the field may be no direction.
        let is_own_numbering = pairs.iter().all(|a| pairs.iter().all(|b| a.1 != b.1 || a.0 == b.0));
        let is_understood =
            errors(offset) <= if is_own_numbering { pairs.len() / 12 } else { pairs.len() / 2 };
        self.directions
            .map(|it| if is_understood && it < BAD_NUMBER { (it % 8 + offset + 7) % 8 + 1 } else { 0 })
    }

    /// The cells that differ from the sea after `swims` swims of the round.
    fn differing(&self, round: &Round, swims: usize) -> Vec<usize> {
        let sea = &round.seas[swims];
        let (directions, right) = (self.directions(sea, swims), sea.numbers());
        let turning = sea.living().nth(swims).map(|fish| sea.place(fish).0);
        let faces_wrongly = |cell: Cell| {
            let (printed, right) = (directions[cell.index()], right[2 * cell.index() + 1]);
            Some(cell) != turning && printed != 0 && right != 0 && printed != right
        };
        let misplaced: Vec<Cell> = self.misplaced(sea).collect();
        Cell::all()
            .filter(|&cell| misplaced.contains(&cell) || faces_wrongly(cell))
            .map(Cell::index)
            .collect()
    }
}

/// A row of single numbers as pairs. If it is short, the cells with no fish have one mark each.
fn pair_up(mut row: &[Fields]) -> Option<Vec<Fields>> {
    let is_full = row.len() == 2 * SIDE;
    let mut cells = Vec::new();
    while let Some((&[fish, NOTHING, ..], rest)) = row.split_first() {
        let direction = rest.first().filter(|_| is_full || Fish::new(fish).is_some());
        cells.push([fish, direction.map_or(NOTHING, |it| it[0]), NOTHING, NOTHING]);
        row = &rest[usize::from(direction.is_some())..];
    }
    (row.is_empty() && cells.len() == SIDE).then_some(cells)
}

/// The true hunts, in which prints are looked up.
struct Hunts<'a> {
    rows: &'a Rows,
    rounds: Vec<Round>,
    /// For each of the eight symmetries, where each cell comes from.
    turns: Vec<Tiles>,
}

impl Hunts<'_> {
    /// The ways to make sixteen cells of the grid that starts at row `start`.
    fn layouts(&self, start: usize) -> Vec<Vec<Fields>> {
        let paired = |skip: usize| -> Option<Vec<Fields>> {
            let rows: Option<Vec<_>> = self.rows.grid(start).map(|row| pair_up(&row[skip..])).collect();
            Some(rows?.concat())
        };
        let mut layouts: Vec<_> =
            [0, 1].into_iter().filter_map(paired).chain(self.rows.crops(start)).collect();
        // In `0:7 2 15 9`, the row's number reads as part of the first cell.
        if let Some(cells) =
            layouts.last().filter(|cells| (0..CELLS).all(|i| (cells[i][1] != NOTHING) == (i % SIDE == 0)))
        {
            let last_field =
                |cell: &Fields| [cell[usize::from(cell[1] != NOTHING)], NOTHING, NOTHING, NOTHING];
            layouts.push(cells.iter().map(last_field).collect());
        }
        layouts
    }

    /// The readings of a grid that may be a sea.
    fn readings(&self, start: usize) -> Vec<Reading> {
        let mut readings = Vec::new();
        for cells in self.layouts(start) {
            let is_used = |field: usize| {
                cells.iter().filter(|cell| cell.get(field).is_some_and(|&it| it != NOTHING)).count() > 2
            };
            for (field, first_fish) in
                (0..4).filter(|&field| is_used(field)).flat_map(|it| [(it, 1), (it, 0)])
            {
                let direction = if is_used(field + 1) { Some(field + 1) } else { field.checked_sub(1) };
                let read = |(turn, Tiles { values: from, .. }): (usize, &Tiles)| Reading {
                    fish: from_fn(|i| {
                        Fish::new(cells[from[i] as usize][field].saturating_add(1 - first_fish))
                    }),
                    directions: from_fn(|i| {
                        direction.map_or(NOTHING, |field| cells[from[i] as usize][field])
                    }),
                    is_turned: turn > 0,
                };
                let plain = read((0, &self.turns[0]));
                if self.oddities(&plain).is_some()
                    || self.rounds.iter().any(|round| plain.holds_fish_of(round))
                {
                    readings.extend(self.turns.iter().enumerate().map(read));
                }
            }
        }
        readings
    }

    /// How far the fish are from those of the nearest round, or `None` if the grid is no sea.
    fn oddities(&self, reading: &Reading) -> Option<u32> {
        let oddities = self.rounds.iter().map(|round| reading.oddities(round)).min()?;
        // A wrong program may have eaten other fish than any hunt does.
        let has_many_fish = reading.held().count_ones() > MANY_FISH && reading.repeated() <= 1;
        (oddities <= 2 || has_many_fish).then_some(oddities)
    }

    /// The earliest round that passes through the grid.
    fn round_of(&self, readings: &[Reading]) -> Option<&Round> {
        readings.iter().find_map(|reading| {
            self.rounds.iter().filter(|round| reading.holds_fish_of(round)).find(|round| {
                (0..round.seas.len()).any(|swims| {
                    reading.misplaced(&round.seas[swims]).next().is_none()
                        && reading.differing(round, swims).is_empty()
                })
            })
        })
    }

    fn verdict(&self, start: usize) -> Verdict {
        let readings = self.readings(start);
        if self.round_of(&readings).is_some() {
            return Verdict::Right;
        }
        let is_direction_or_flag = |cell: &Fields| matches!(cell, [..=8 | BAD_NUMBER, NOTHING, ..]);
        match readings.iter().filter_map(|reading| self.oddities(reading)).min() {
            Some(0) => Verdict::Wrong,
            Some(_) => Verdict::Lacking,
            None if self.rows.grid(start).flatten().all(is_direction_or_flag) => Verdict::Other,
            None => Verdict::NoBoard,
        }
    }

    /// The grid beside the sea that it is most like.
    fn stray(&self, index: usize, start: usize) -> Option<Stray<Position>> {
        let readings = self.readings(start);
        let seas =
            self.rounds.iter().flat_map(|round| (0..round.seas.len()).map(move |swims| (round, swims)));
        let pairs = readings.iter().flat_map(|reading| seas.clone().map(move |sea| (reading, sea)));
        let (reading, (round, swims)) = pairs.min_by_key(|&(reading, (round, swims))| {
            let misplaced = reading.misplaced(&round.seas[swims]).count();
            // The fish that are gone tell the round. One that is kept after its bite lies under the shark.
            let (meal, shark) = (Some(round.start().meal()), round.start().shark().cell);
            let is_uneaten = reading.fish.contains(&meal) && reading.fish[shark.index()] != meal;
            let of_other_round = reading.oddities(round) as usize + usize::from(is_uneaten);
            // Programs mostly print between rounds and unturned, and go wrong early.
            let is_midway = (1..round.seas.len() - 1).contains(&swims);
            let rarity = round.eaten.len() + usize::from(is_midway) + 3 * usize::from(reading.is_turned);
            let unlikeness = CELLS * of_other_round + misplaced + 2 * rarity;
            (unlikeness, if misplaced == 0 { reading.differing(round, swims).len() } else { 0 })
        })?;
        let cells = reading.fish.iter().zip(reading.directions(&round.seas[swims], swims));
        let printed =
            cells.flat_map(|(fish, direction)| fish.map_or([0, 0], |fish| [fish.number().into(), direction]));
        Some(Stray {
            kind: Kind::WrongStep,
            index,
            line: self.rows.line(start),
            printed: printed.collect(),
            nearest: Position::in_round(round, swims),
            differing: reading.differing(round, swims),
        })
    }

    /// The first bite of the best hunt after the last that the prints show.
    fn missing(&self, board: &Board, shown: &[&Round]) -> Option<Position> {
        let best = board.solve();
        if shown.iter().any(|round| round.score() == best.answer) {
            return None;
        }
        let on_the_way = shown.iter().filter(|round| best.eaten.starts_with(&round.eaten));
        let bites = on_the_way.map(|round| round.eaten.len()).max().unwrap_or(1);
        let eaten = best.eaten.get(..=bites)?;
        self.rounds.iter().find(|round| round.eaten == eaten).map(|round| Position::in_round(round, 0))
    }
}

/// Whether more fish are in their right cells than chance puts there.
fn is_close(Stray { printed, nearest, .. }: &Stray<Position>) -> bool {
    let fish = printed.iter().zip(nearest.cells).step_by(2);
    fish.filter(|&(&printed, right)| printed == right && right != 0).count() >= CLOSE_FISH
}

impl Board {
    /// Finds the first printed grid that no hunt passes through.
    ///
    /// Any marks for the shark and for empty cells will do, and eaten fish may stay. Fish and
    /// directions may be counted from 0 or from 1; directions are compared if they are printed.
    pub fn trace(&self, printed: &str) -> Result<Trace<Position>, InputError> {
        let rows = Rows::read(printed, &Layout { side: SIDE, pairs: true, row: |cells| Some(cells) })?;
        let turns = Tiles { n: SIDE, values: (0..CELLS as u32).collect() }.turns().collect();
        let hunts = Hunts { rows: &rows, rounds: Round::first(self).with_descendants(), turns };
        let Boards { all: boards, unread } = Boards::find(&rows, |start| hunts.verdict(start));
        if boards.is_empty() {
            return Err(rows.refusal(printed));
        }
        if let Some(index) = boards.iter().position(|&(_, verdict)| verdict != Verdict::Right) {
            // With no sea right and the first far from any, they may all come from another input.
            let has_right_sea = boards.iter().any(|&(_, verdict)| verdict == Verdict::Right);
            let stray = hunts.stray(index, boards[index].0).filter(|it| has_right_sea || is_close(it));
            let unread = if stray.is_some() { unread } else { Some(rows.line(boards[index].0)) };
            return Ok(Trace { stray, ..Trace::new(index, unread) });
        }
        let shown: Vec<_> =
            boards.iter().filter_map(|&(start, _)| hunts.round_of(&hunts.readings(start))).collect();
        Ok(Trace { missing: hunts.missing(self, &shown), ..Trace::new(boards.len(), unread) })
    }
}

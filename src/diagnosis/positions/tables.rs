//! The ways in which programs write a sea down. Each is a table with an entry for each cell or for
//! each fish, and each field of those entries is a column that may mean something:
//!
//! ```text
//! sea[r][c]  = [7, 5]           by cell: the fish, from 1; its direction, from 0
//! fish[7]    = [0, 2, 6, true]  by fish: its row; its column; its direction, from 1; alive
//! ```
//!
//! Sixteen shuffled fish do not match by chance, so the judge tries every column on the known sea.

use crate::diagnosis::positions::hunts::Grid;
use crate::diagnosis::recording::value::Value;
use crate::shark::{CELLS, Cell, Fish, SIDE, Sea};

const MOST_FIELDS: usize = 6;

/// How a list's entries are told apart. The number is what the program counts from.
/// A list of the fish passes for cells until it is sorted, so the kinds that are surest come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// Rows of cells.
    Rows(usize),
    /// Rows of eight numbers, as in the input.
    Pairs,
    /// A map from a row and a column.
    CellKeys(i32),
    /// Sixteen cells in reading order.
    Cells,
    /// The index is the fish.
    FishIndex(usize),
    /// This field is the fish.
    FishField(usize, i32),
}

/// The fields of the entry for each cell, or for each fish.
type Entries = [Vec<Option<i32>>; CELLS];

impl Table {
    fn all() -> impl Iterator<Item = Self> {
        let by_field = (0..MOST_FIELDS).flat_map(|field| [0, 1].map(|first| Self::FishField(field, first)));
        let by_cell =
            [Self::Rows(0), Self::Rows(1), Self::Pairs, Self::CellKeys(0), Self::CellKeys(1), Self::Cells];
        by_cell.into_iter().chain([Self::FishIndex(0), Self::FishIndex(1)]).chain(by_field)
    }

    fn is_by_cell(self) -> bool {
        matches!(self, Self::Rows(_) | Self::Pairs | Self::Cells | Self::CellKeys(_))
    }

    fn read(self, list: &Value) -> Entries {
        let by_index = |entry: &dyn Fn(usize) -> Vec<Option<i32>>| std::array::from_fn(entry);
        let by_key = |key: &dyn Fn(&[Option<i32>]) -> Option<i32>| {
            let mut entries = by_index(&|_| vec![None]);
            for fields in list.items().iter().map(Value::leaves) {
                if let Some(entry) = key(&fields).and_then(|key| entries.get_mut(usize::try_from(key).ok()?))
                {
                    *entry = fields;
                }
            }
            entries
        };
        let field = |fields: &[Option<i32>], index: usize, first| {
            fields.get(index).unwrap_or(&Some(0)).and_then(|it| it.checked_sub(first))
        };
        let side = |fields: &[Option<i32>], index, first| {
            field(fields, index, first).filter(|it| (0..4).contains(it))
        };
        match self {
            Self::Rows(first) => by_index(&|cell| entry(list.get(first + cell / SIDE), first + cell % SIDE)),
            Self::Pairs => by_index(&|cell| {
                [0, 1].map(|field| list.get(cell / SIDE).get(2 * (cell % SIDE) + field).number()).to_vec()
            }),
            Self::Cells => by_index(&|cell| entry(list, cell)),
            Self::CellKeys(first) => {
                by_key(&|fields| Some(4 * side(fields, 0, first)? + side(fields, 1, first)?))
            }
            Self::FishIndex(first) => by_index(&|fish| entry(list, first + fish)),
            Self::FishField(index, first) => by_key(&|fields| field(fields, index, first)),
        }
    }
}

/// A bare number among lists marks an entry that is not there, even if it is the number of a fish.
fn entry(list: &Value, index: usize) -> Vec<Option<i32>> {
    let items = list.items();
    let is_mark = items.get(index).is_some_and(|item| !item.is_list()) && items.iter().any(Value::is_list);
    if is_mark { vec![None] } else { list.get(index).leaves() }
}

/// What a field says about a fish. The number is what the program counts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Fish(i32),
    Direction(i32),
    Row(i32),
    Column(i32),
    /// The value that a living fish has.
    Alive(i32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Column {
    pub table: Table,
    field: usize,
    pub meaning: Meaning,
}

impl Column {
    /// The columns of a list that say what is true of a sea.
    pub fn all_true_of(list: &Value, sea: &Sea) -> Vec<Self> {
        let mut found = Vec::new();
        for table in Table::all() {
            let meanings: &[fn(i32) -> Meaning] = if table.is_by_cell() {
                &[Meaning::Fish, Meaning::Direction]
            } else {
                &[Meaning::Direction, Meaning::Row, Meaning::Column, Meaning::Alive]
            };
            let mut reading = Self { table, field: 0, meaning: Meaning::Fish(0) }.read(list);
            for meaning in meanings.iter().flat_map(|meaning| [0, 1].map(meaning)) {
                for field in 0..MOST_FIELDS {
                    reading.column = Self { table, field, meaning };
                    found.extend(reading.is_borne_out(sea).then_some(reading.column));
                }
            }
        }
        found
    }

    pub fn read(self, list: &Value) -> Reading {
        Reading { column: self, entries: self.table.read(list) }
    }
}

/// A column as a list held it.
pub struct Reading {
    pub column: Column,
    entries: Entries,
}

impl Reading {
    fn get(&self, index: usize) -> Option<i64> {
        let fields = &self.entries[index];
        if *fields == [None] {
            None
        } else {
            fields.get(self.column.field).unwrap_or(&Some(0)).map(i64::from)
        }
    }

    fn of(&self, cell: Cell, fish: Fish) -> Option<i64> {
        self.get(if self.column.table.is_by_cell() { cell.index() } else { fish.index() })
    }

    /// For a column of fish.
    pub fn grid(&self) -> Option<Grid> {
        let Meaning::Fish(first) = self.column.meaning else { return None };
        Some(std::array::from_fn(|cell| Fish::new((self.get(cell)? + 1 - i64::from(first)).try_into().ok()?)))
    }

    /// For a column of directions: that of the fish in a cell, from 1 to 8.
    pub fn direction(&self, cell: Cell, fish: Fish) -> Option<u32> {
        let Meaning::Direction(first) = self.column.meaning else { return None };
        u32::try_from((self.of(cell, fish)? - i64::from(first)).rem_euclid(8) + 1).ok()
    }

    /// The first fish of which this column says something other than the sea does.
    pub fn wrong_fish(&self, sea: &Sea) -> Option<Fish> {
        Fish::all().find(|&fish| {
            let (cell, direction) = sea.place(fish);
            let is_not =
                |value: usize, first: i32| self.of(cell, fish) != Some(value as i64 + i64::from(first));
            match self.column.meaning {
                // The last meal may not be marked yet.
                Meaning::Alive(value) if !sea.is_living(fish) => fish != sea.meal() && !is_not(0, value),
                _ if !sea.is_living(fish) => false,
                Meaning::Alive(value) => is_not(0, value),
                Meaning::Fish(first) => is_not(fish.index(), first),
                Meaning::Row(first) => is_not(cell.index() / SIDE, first),
                Meaning::Column(first) => is_not(cell.index() % SIDE, first),
                Meaning::Direction(_) => self.direction(cell, fish) != Some(direction.number().into()),
            }
        })
    }

    /// Any field that is the same for all fish agrees as a flag, but a real one sets the last meal apart.
    pub fn is_borne_out(&self, sea: &Sea) -> bool {
        let meal = self.get(sea.meal().index());
        let is_constant = matches!(self.column.meaning, Meaning::Alive(value) if meal.is_none_or(|held| held == i64::from(value)));
        !is_constant && self.wrong_fish(sea).is_none()
    }
}
